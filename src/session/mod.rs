//! A game in real time: phases, the clock, and who steers.
//!
//! Nothing here draws or reads a clock. The interface hands in commands and elapsed time, so the
//! tests need no window and never sleep.

mod clock;
pub mod daily;
mod ending;
mod ghost;
mod rewind;
mod seat;
mod stepping;
#[cfg(test)]
mod tests;
mod timeline;
mod turns;
mod viewer;

use std::time::Duration;

use snake_engine::{Cell, Direction, Game, MapError, Notes, Record, Setup, Speed};
use snake_pilot::{Kind, Pilot};

pub use clock::Pace;
pub use ending::Ending;
pub use ghost::{Ghost, Lead};
pub use stepping::Happening;
pub use timeline::Timeline;
pub use viewer::Viewer;

use crate::settings::Choices;
use clock::Clock;
use seat::Seat;

/// Keys do nothing for this long after a game ends, so that a late one does not start the next.
const KEY_LOCK: Duration = Duration::from_millis(300);
/// The pause in which a player finds the snake again after a pilot steered it.
const TAKE_BACK: Duration = Duration::from_millis(900);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for each player's first direction.
    Ready,
    Running,
    Paused,
    Over(Ending),
}

/// One game, from its first step to its end.
pub struct Session {
    record: Record,
    game: Game,
    /// Who steers each snake.
    seats: Vec<Seat>,
    /// How many snakes are not rivals. They come first.
    players: usize,
    phase: Phase,
    clock: Clock,
    /// A player's step is due and would crash, so it waits for a saving turn.
    is_in_grace: bool,
    played: Duration,
    since_end: Duration,
    ghost: Option<Ghost>,
    /// After a rewind, the moves that would have saved the snake.
    way_out: Vec<Direction>,
    happenings: Vec<Happening>,
}

impl Session {
    /// A new game as the player has chosen it.
    pub fn chosen(choices: &Choices, seed: u64) -> Result<Self, MapError> {
        let mut record = Record::new(choices.setup(seed)?)?;
        let steered_by = |snake| match (snake, choices.pilot) {
            (0, Some(pilot)) => pilot.name(),
            _ if snake < choices.players => Notes::PLAYER,
            _ => choices.rival.name(),
        };
        record.notes.steered_by = (0..record.moves().len()).map(|snake| steered_by(snake).into()).collect();
        record.notes.board_name = choices.board.name();
        record.notes.ranked = choices.pilot.is_none();
        Ok(Self::resume(record, None))
    }

    /// A new solo game against the ghost of `rival`, on its board and seed.
    pub fn race(rival: Record) -> Self {
        let mut record = rival.clone();
        record.truncate(0);
        record.notes = Notes::default();
        record.notes.steered_by = vec![Notes::PLAYER.into()];
        record.notes.board_name.clone_from(&rival.notes.board_name);
        record.notes.ranked = true;
        Self::resume(record, Some(rival))
    }

    /// Goes on from the end of `record`. A game that has begun comes back paused.
    pub fn resume(record: Record, ghost: Option<Record>) -> Self {
        let game = record.replay();
        let seats = Seat::all_of(&record);
        let mut session = Self {
            players: if seats.get(1).is_some_and(Seat::is_player) { 2 } else { 1 },
            phase: if game.steps() > 0 { Phase::Paused } else { Phase::Ready },
            clock: Clock::default(),
            is_in_grace: false,
            played: Duration::from_millis(record.notes.played_millis),
            since_end: Duration::ZERO,
            ghost: ghost.map(|ghost| Ghost::new(ghost, &game)),
            way_out: Vec::new(),
            happenings: Vec::new(),
            seats,
            game,
            record,
        };
        session.end_if_decided();
        if session.phase == Phase::Ready && !session.has_player() {
            session.toggle();
        }
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn notes_mut(&mut self) -> &mut Notes {
        &mut self.record.notes
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn players(&self) -> usize {
        self.players
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    pub fn pace(&self) -> Pace {
        self.clock.pace
    }

    /// Whether the game has begun and not ended, so that leaving it would lose something.
    pub fn is_under_way(&self) -> bool {
        self.game.steps() > 0 && !matches!(self.phase, Phase::Over(_))
    }

    /// Whether a person steers a living snake.
    pub fn has_player(&self) -> bool {
        self.seats.iter().zip(self.game.snakes()).any(|(seat, snake)| seat.is_player() && snake.is_alive())
    }

    /// Whether the game has only just ended, and so ignores keys.
    pub fn ignores_keys(&self) -> bool {
        matches!(self.phase, Phase::Over(_)) && self.since_end < KEY_LOCK
    }

    /// Whether the snake is held still so that the player can get ready.
    pub fn is_holding(&self) -> bool {
        self.phase == Phase::Running && self.clock.is_holding()
    }

    /// Whether `player` has pressed a first direction.
    pub fn is_ready(&self, player: usize) -> bool {
        self.seats.get(player).is_none_or(Seat::is_ready)
    }

    /// The best score among the snakes that are not rivals.
    pub fn score(&self) -> u32 {
        self.game.snakes().iter().take(self.players).map(|snake| snake.score()).max().unwrap_or(0)
    }

    /// The pilot that steers snake 1, if a person does not.
    pub fn pilot(&self) -> Option<(Kind, &dyn Pilot)> {
        self.seats[0].pilot()
    }

    /// The way that a snake looks: where it is about to turn, or else where it heads.
    pub fn facing(&self, snake: usize) -> Direction {
        self.seats[snake].next_turn().unwrap_or(self.game.snakes()[snake].heading())
    }

    /// How far the picture has moved from the last position to this one, from 0 to 1.
    pub fn glide(&self) -> f32 {
        self.clock.glide(self.game.speed())
    }

    /// The way out after a rewind, for as long as the player follows it.
    pub fn way_out(&self) -> &[Direction] {
        &self.way_out
    }

    /// The cells that the pilot of snake 1 still plans to enter.
    pub fn route(&self) -> &[Cell] {
        let route = self.pilot().map_or(&[][..], |(_, pilot)| pilot.route());
        route.strip_prefix(&[self.game.snakes()[0].head()]).unwrap_or(route)
    }

    /// What has happened since the last call, for sounds and effects.
    pub fn take_happenings(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.happenings)
    }

    /// A direction from `player`. It begins a waiting game, and takes the snake back from a pilot.
    pub fn turn(&mut self, player: usize, direction: Direction) {
        let player = player.min(self.players - 1);
        if !matches!(self.phase, Phase::Ready | Phase::Running) || !self.game.snakes()[player].is_alive() {
            return;
        }
        let view = self.game.view(player);
        if !self.seats[player].is_player() {
            // The player could not know the heading, so a deadly first key only takes the snake.
            let is_safe = view.is_safe(direction);
            self.set_pilot(None);
            if is_safe {
                self.turn(player, direction);
            }
            return;
        }
        let saves = self.is_in_grace && view.is_safe(direction) && !view.is_safe(self.facing(player));
        self.seats[player].turn(view.me(), direction, saves);
        if self.phase == Phase::Ready && self.seats.iter().all(Seat::is_ready) {
            self.toggle();
        }
    }

    /// Starts, pauses or resumes.
    pub fn toggle(&mut self) {
        match self.phase {
            Phase::Ready => self.clock.start(self.game.speed()),
            Phase::Paused => self.clock.restart(self.game.speed()),
            Phase::Running => return self.pause(),
            Phase::Over(_) => return,
        }
        self.phase = Phase::Running;
    }

    pub fn pause(&mut self) {
        if self.phase == Phase::Running {
            self.phase = Phase::Paused;
            self.is_in_grace = false;
            self.seats.iter_mut().for_each(Seat::forget_turns);
        }
    }

    /// Keeps the snakes still for a while. Turns queue as usual.
    pub fn hold(&mut self, time: Duration) {
        self.clock.hold(time);
    }

    /// Hands snake 1 to a pilot, or with `None` to the player. Such a game is not ranked.
    pub fn set_pilot(&mut self, pilot: Option<Kind>) {
        if pilot == self.pilot().map(|(kind, _)| kind) || matches!(self.phase, Phase::Over(_)) {
            return;
        }
        self.seats[0] = Seat::new(pilot, self.game.seed(), 0);
        self.record.notes.steered_by = self.seats.iter().map(|seat| seat.name().into()).collect();
        self.record.notes.ranked = false;
        self.way_out.clear();
        if pilot.is_none() {
            self.clock.pace = Pace::default();
            self.clock.restart(self.game.speed());
            self.hold(TAKE_BACK);
        } else if self.phase == Phase::Ready && !self.has_player() {
            self.toggle();
        }
    }

    /// Fast-forwards, which only watchers may.
    pub fn set_pace(&mut self, pace: Pace) {
        if !self.has_player() {
            self.clock.pace = pace;
        }
    }

    /// Changes the speed at once. Such a game is not ranked.
    pub fn set_speed(&mut self, speed: Speed) {
        if speed == self.record.setup().speed || matches!(self.phase, Phase::Over(_)) {
            return;
        }
        // The speed is part of the setup, so the same moves are written into a new record.
        let Ok(record) = with_setup(&self.record, self.record.setup().clone().speed(speed)) else { return };
        self.clock.restart(self.game.speed());
        (self.game, self.record) = (record.replay(), record);
        self.record.notes.ranked = false;
    }

    /// Ends the game where it stands. Its score counts.
    pub fn give_up(&mut self) {
        if self.is_under_way() {
            self.end(Ending::GaveUp);
        }
    }
}

fn with_setup(old: &Record, setup: Setup) -> Result<Record, MapError> {
    let mut new = Record::new(setup)?;
    let mut game = new.start();
    for step in 0..old.steps() as usize {
        let directions = old.moves().iter().map(|moves| moves.get(step).unwrap_or(Direction::Up));
        new.play(&mut game, &directions.collect::<Vec<_>>());
    }
    new.notes = old.notes.clone();
    Ok(new)
}
