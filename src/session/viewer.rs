//! Plays a record back, with pause, single steps, speed and seeking.

use std::time::Duration;

use snake_engine::{Game, Record, Speed};

use super::{Clock, GameEvent, Pace, Timeline};

pub struct Viewer {
    timeline: Timeline,
    game: Game,
    clock: Clock,
    is_playing: bool,
    own_speed: Option<Speed>,
    events: Vec<GameEvent>,
}

impl Viewer {
    /// A viewer that plays `record` from its start.
    pub fn new(record: Record) -> Self {
        let game = record.start();
        let timeline = Timeline::new(record);
        Self {
            timeline,
            game,
            clock: Clock::default(),
            is_playing: true,
            events: Vec::new(),
            own_speed: None,
        }
    }

    /// Plays at this speed, whatever the record's.
    pub fn at_speed(self, own_speed: Option<Speed>) -> Self {
        Self { own_speed, ..self }
    }

    fn speed(&self) -> Speed {
        self.own_speed.unwrap_or(self.game.speed())
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn pace(&self) -> Pace {
        self.clock.pace
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.clock.pace = pace;
    }

    pub fn glide(&self) -> f32 {
        self.clock.glide(self.speed())
    }

    pub fn take_events(&mut self) -> Vec<GameEvent> {
        std::mem::take(&mut self.events)
    }

    /// Plays or pauses. At the end, it plays again from the start.
    pub fn toggle(&mut self) {
        if !self.is_playing && self.game.steps() == self.timeline.steps() {
            self.seek(0);
        }
        self.is_playing = !self.is_playing;
        self.clock.restart(self.speed());
    }

    pub fn pause(&mut self) {
        self.is_playing = false;
    }

    /// Shows the position after `step` steps, and pauses there.
    pub fn seek(&mut self, step: u64) {
        self.game = self.timeline.at(step);
        self.clock = Clock::at_pace(self.clock.pace);
        self.pause();
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if !self.is_playing {
            return;
        }
        let elapsed = self.clock.running_time(elapsed);
        self.clock.run(elapsed, self.speed());
        while self.clock.is_due(self.speed(), Duration::ZERO) {
            self.clock.tick(self.speed());
            match self.timeline.record().replay_step(&mut self.game) {
                Some(events) => GameEvent::note(&mut self.events, &self.game, events),
                None => return self.seek(self.timeline.steps()),
            }
        }
    }
}
