//! A game in real time: phases, the clock, and who steers.
//!
//! Nothing here draws or reads a clock. The interface hands in commands and elapsed time, so the
//! tests need no window and never sleep.

mod clock;
mod controls;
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

use snake_engine::{Cell, Direction, Game, MapError, Notes, Record};
use snake_pilot::{Kind, Pilot};

pub use clock::Pace;
pub use ending::Ending;
pub use ghost::{Ghost, Lead};
pub use stepping::GameEvent;
pub use timeline::Timeline;
pub use viewer::Viewer;

use crate::settings::Choices;
use clock::Clock;
use seat::Seat;

/// Keys do nothing for this long after a game ends, so that a late one does not start the next.
const KEY_LOCK: Duration = Duration::from_millis(300);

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
    events: Vec<GameEvent>,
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
            events: Vec::new(),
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
    pub fn take_events(&mut self) -> Vec<GameEvent> {
        std::mem::take(&mut self.events)
    }
}
