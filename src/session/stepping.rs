//! Plays the steps that time has made due.

use std::time::Duration;

use snake_engine::{Cell, Direction, Events, Game, MAX_SNAKES};

use super::{Ending, Phase, Session};

/// How long a player's crashing step waits for a saving turn.
const GRACE: Duration = Duration::from_millis(80);
/// After a frame this long the player has lost sight of the game, so it pauses.
const LONG_STALL: Duration = Duration::from_millis(1000);
/// Fast-forward plays hundreds of meals in a frame. Nobody could see or hear more than a few.
const MOST_EVENTS: usize = 8;

/// Something to show and to sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    Ate { snake: usize, cell: Cell, step: u64 },
    Bonus { snake: usize, cell: Cell, points: u32 },
    Crashed { snake: usize },
    Ended(Ending),
}

impl GameEvent {
    /// Adds to `list` what happened in the step that led to `game`.
    pub(super) fn note(list: &mut Vec<Self>, game: &Game, events: Events) {
        for (snake, cell) in game.snakes().iter().map(|snake| snake.head()).enumerate() {
            if events.ate(snake) && list.len() < MOST_EVENTS {
                list.push(Self::Ate { snake, cell, step: game.steps() });
            }
            if events.bonus(snake) > 0 && list.len() < MOST_EVENTS {
                list.push(Self::Bonus { snake, cell, points: events.bonus(snake) });
            }
            if events.crashed(snake) {
                list.push(Self::Crashed { snake });
            }
        }
    }
}

impl Session {
    /// Lets one frame's time pass. Pilots stop for this frame once `has_time` says no.
    pub fn advance(&mut self, elapsed: Duration, mut has_time: impl FnMut() -> bool) {
        if matches!(self.phase, Phase::Over(_)) {
            self.since_end = self.since_end.saturating_add(elapsed);
        }
        if self.phase != Phase::Running {
            return;
        }
        let elapsed = self.clock.running_time(elapsed);
        if elapsed > LONG_STALL && self.has_player() {
            return self.pause();
        }
        if !self.clock.is_holding() {
            self.played = self.played.saturating_add(elapsed.min(LONG_STALL));
            self.record.notes.played_millis = u64::try_from(self.played.as_millis()).unwrap_or(u64::MAX);
        }
        self.clock.run(elapsed, self.game.speed());
        while self.phase == Phase::Running && self.clock.is_due(self.game.speed(), Duration::ZERO) {
            let directions = self.directions();
            let grace_is_over = self.clock.is_due(self.game.speed(), GRACE);
            if !grace_is_over && self.would_crash_a_player(&directions) {
                self.is_in_grace = true;
                return;
            }
            self.step(&directions);
            let is_behind = self.clock.is_due(self.game.speed(), Duration::ZERO) && !has_time();
            if std::mem::take(&mut self.is_in_grace) || is_behind {
                self.clock.drop_backlog();
            }
        }
    }

    fn directions(&mut self) -> [Direction; MAX_SNAKES] {
        let mut directions = [Direction::Up; MAX_SNAKES];
        for (snake, seat) in self.seats.iter_mut().enumerate() {
            directions[snake] = seat.direction(self.game.view(snake));
        }
        directions
    }

    fn would_crash_a_player(&self, directions: &[Direction]) -> bool {
        self.has_player() && {
            let events = self.game.clone().step(directions);
            self.seats.iter().enumerate().any(|(snake, seat)| seat.is_player() && events.crashed(snake))
        }
    }

    fn step(&mut self, directions: &[Direction]) {
        self.clock.tick(self.game.speed());
        let events = self.record.play(&mut self.game, directions);
        self.seats.iter_mut().for_each(|seat| seat.stepped());
        GameEvent::note(&mut self.events, &self.game, events);
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(&self.game, events.ate(0));
        }
        if self.way_out.first() == Some(&self.game.snakes()[0].heading()) {
            self.way_out.remove(0);
        } else {
            self.way_out.clear();
        }
        self.end_if_decided();
    }

    pub(super) fn end_if_decided(&mut self) {
        if let Some(ending) = Ending::of(&self.game, self.players) {
            self.end(ending);
        }
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.phase = Phase::Over(ending);
        self.since_end = Duration::ZERO;
        self.clock = Default::default();
        self.way_out.clear();
        self.seats.iter_mut().for_each(|seat| seat.forget_turns());
        self.events.push(GameEvent::Ended(ending));
    }
}
