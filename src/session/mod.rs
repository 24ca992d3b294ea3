//! A game in real time: phases, the clock, and who steers.
//!
//! Nothing here draws or reads a clock. The interface hands in commands and elapsed time, so the
//! tests need no window and never sleep.

mod aid;
mod clock;
mod computer;
pub mod daily;
mod day;
mod ending;
mod event;
mod ghost;
mod play;
mod seat;
mod seats;
#[cfg(test)]
mod tests;
mod timeline;
mod turn_based;
mod turns;
mod viewer;
mod way_out;

use std::rc::Rc;
use std::time::Duration;

use snake_engine::{Cell, Direction, Game, MapError, Notes, Record, Recorder, Speed};
use snake_levels::Level;
use snake_pilot::Pilot;

pub use aid::Aid;
pub use clock::Pace;
pub use computer::{Answer, Computer, Report};
pub use day::Day;
pub use ending::Ending;
pub use event::GameEvent;
pub use ghost::{Ghost, Lead};
pub use seats::Delay;
pub use timeline::Timeline;
pub use viewer::Viewer;
pub use way_out::fatal_step;

use crate::settings::Choices;
use crate::steering::{Lineup, Side, Steerer};
use clock::Clock;
use seat::Seat;
use seats::Seats;
use turn_based::Orders;

/// Keys do nothing for this long after a game ends, so that a late one does not start the next.
const KEY_LOCK: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for each player's first direction, or in a turn-based game for the next.
    Ready,
    Running,
    Paused,
    Over(Ending),
}

/// One game, from its first step to its end.
pub struct Session {
    recorder: Recorder,
    seats: Seats,
    /// How many snakes are not rivals. They come first.
    players: usize,
    /// The player whose snake starts further left.
    left_player: usize,
    phase: Phase,
    aid: Option<Aid>,
    /// The step that a rewind went back to. Up to there, the moves are another game's.
    first_step: u64,
    clock: Clock,
    /// A player's step is due and would crash, so it waits for a saving turn.
    is_in_grace: bool,
    /// Set while a computer has not answered for the coming step.
    delay: Option<Delay>,
    /// How long that step has been due.
    overdue: Duration,
    /// Whether to pause again after the next step.
    is_single_step: bool,
    level: Option<Rc<Level>>,
    /// Whether the player has asked for the turn-based pace, which only a lone player gets.
    wants_turns: bool,
    orders: Orders,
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
        Ok(Self::resume(choices.record(seed)?, None))
    }

    /// A new solo game against the ghost of `rival`, on its board and seed.
    pub fn race(rival: Record) -> Self {
        let mut record = rival.clone();
        record.truncate(0);
        record.notes = Notes::default();
        Lineup::new([Steerer::Player]).write_to(&mut record.notes);
        record.notes.board_name.clone_from(&rival.notes.board_name);
        record.notes.ranked = true;
        Self::resume(record, Some(rival))
    }

    /// Goes on from the end of `record`. A game that has begun comes back paused.
    pub fn resume(record: Record, ghost: Option<Record>) -> Self {
        let (seats, lineup) = (Seats::of(&record), Lineup::of(&record));
        let start = record.start();
        let left_player =
            (0..lineup.players()).min_by_key(|&player| start.snakes()[player].head().x).unwrap_or(0);
        let mut recorder = Recorder::resume(record);
        if seats.lineup() != lineup {
            // A stand-in plays on, so the record must name it, and it is another game than was begun.
            seats.lineup().write_to(recorder.notes_mut());
            recorder.notes_mut().ranked = false;
        }
        let mut session = Self {
            players: lineup.players(),
            left_player,
            aid: lineup.first().pilot().map(|kind| Aid::Steered(Steerer::Pilot(kind))),
            first_step: 0,
            phase: if recorder.game().steps() > 0 { Phase::Paused } else { Phase::Ready },
            clock: Clock::default(),
            is_in_grace: false,
            delay: None,
            overdue: Duration::ZERO,
            is_single_step: false,
            level: None,
            wants_turns: false,
            orders: Orders::default(),
            played: Duration::from_millis(recorder.record().notes.played_millis),
            since_end: Duration::ZERO,
            ghost: ghost.map(|ghost| Ghost::new(ghost, recorder.game())),
            way_out: Vec::new(),
            events: Vec::new(),
            seats,
            recorder,
        };
        session.end_if_decided();
        if session.phase == Phase::Ready && !session.has_player() {
            session.toggle();
        }
        session
    }

    /// The same game as a try at `level`, which ends it at the goal.
    #[must_use]
    pub fn in_level(mut self, level: Rc<Level>) -> Self {
        self.level = Some(level);
        self.set_turn_based(self.wants_turns);
        if self.ending().is_none() {
            self.end_if_decided();
        }
        self
    }

    /// Takes up a recorded game after `steps`, with a person or a pilot for snake 1. It is not ranked.
    pub fn play_on(mut record: Record, steps: u64, steerer: Steerer) -> Self {
        record.truncate(steps);
        Lineup::of(&record).led_by(steerer).write_to(&mut record.notes);
        (record.notes.ranked, record.notes.played_millis) = (false, 0);
        let mut session = Self::resume(record, None);
        session.first_step = session.game().steps();
        session.aid.get_or_insert(Aid::PlayedOn);
        if session.phase == Phase::Paused && session.has_player() {
            session.phase = Phase::Ready;
        }
        session
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn record(&self) -> &Record {
        self.recorder.record()
    }

    pub fn notes_mut(&mut self) -> &mut Notes {
        self.recorder.notes_mut()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    pub fn since_end(&self) -> Option<Duration> {
        self.ending().map(|_| self.since_end)
    }

    pub fn delay(&self) -> Option<Delay> {
        self.delay
    }

    /// How long a step has been waiting for a computer.
    pub fn overdue(&self) -> Duration {
        self.overdue
    }

    pub fn level(&self) -> Option<&Level> {
        self.level.as_deref()
    }

    pub fn is_puzzle(&self) -> bool {
        self.level().is_some_and(Level::is_puzzle)
    }

    /// Whether the snake moves only when told to.
    pub fn is_turn_based(&self) -> bool {
        (self.wants_turns || self.is_puzzle()) && self.game().snakes().len() == 1 && self.seats[0].is_player()
    }

    /// Whether a turn-based snake has no move that it would survive.
    pub fn is_stuck(&self) -> bool {
        self.is_turn_based()
            && self.ending().is_none()
            && self.game().view(0).safe_directions().next().is_none()
    }

    fn step_speed(&self) -> Speed {
        if self.is_turn_based() { turn_based::GLIDE } else { self.game().speed() }
    }

    pub fn computer(&self, snake: usize) -> Option<&dyn Computer> {
        self.seats[snake].as_computer()
    }

    pub fn players(&self) -> usize {
        self.players
    }

    pub fn player_on(&self, side: Side) -> usize {
        if side == Side::Left { self.left_player } else { self.players - 1 - self.left_player }
    }

    /// Why the game is not ranked, if that is known.
    pub fn aid(&self) -> Option<&Aid> {
        self.aid.as_ref()
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    pub fn pace(&self) -> Pace {
        self.clock.pace
    }

    /// Whether the game has begun and not ended, so that leaving it would lose something.
    pub fn is_under_way(&self) -> bool {
        self.game().steps() > self.first_step && self.ending().is_none()
    }

    /// Whether a person steers a living snake.
    pub fn has_player(&self) -> bool {
        self.seats.of_players().any(|snake| self.game().snakes()[snake].is_alive())
    }

    /// Whether the game has only just ended, and so ignores keys.
    pub fn ignores_keys(&self) -> bool {
        self.ending().is_some() && self.since_end < KEY_LOCK
    }

    /// Whether the snake is held still so that the player can get ready.
    pub fn is_holding(&self) -> bool {
        self.phase == Phase::Running && self.clock.is_holding()
    }

    /// Whether `player` has pressed a first direction.
    pub fn is_ready(&self, player: usize) -> bool {
        self.seats[player].is_ready()
    }

    /// Whether a two-player round cannot begin yet, as one of them has not pressed a direction.
    pub fn awaits_a_player(&self) -> bool {
        self.phase == Phase::Ready && self.players > 1 && !self.seats.are_ready()
    }

    pub fn can_rewind(&self) -> bool {
        matches!(self.ending(), Some(Ending::Crashed(_))) && self.game().snakes().len() == 1
    }

    /// The best score among the snakes that are not rivals.
    pub fn score(&self) -> u32 {
        self.game().snakes().iter().take(self.players).map(|snake| snake.score()).max().unwrap_or(0)
    }

    pub fn steerer(&self, snake: usize) -> &Steerer {
        self.seats[snake].steerer()
    }

    /// The built-in pilot that steers snake 1.
    pub fn pilot(&self) -> Option<&dyn Pilot> {
        self.computer(0)?.pilot()
    }

    /// The way that a snake looks: where it is about to turn, or else where it heads.
    pub fn facing(&self, snake: usize) -> Direction {
        self.seats[snake].next_turn().unwrap_or(self.game().snakes()[snake].heading())
    }

    /// How far the picture has moved from the last position to this one, from 0 to 1.
    pub fn glide(&self) -> f32 {
        self.clock.glide(self.step_speed())
    }

    /// The way out after a rewind, for as long as the player follows it.
    pub fn way_out(&self) -> &[Direction] {
        &self.way_out
    }

    /// The cells that the computer of a living snake still plans to enter.
    pub fn route(&self, snake: usize) -> &[Cell] {
        let Some(me) = self.game().snakes().get(snake).filter(|me| me.is_alive()) else { return &[] };
        let computer = self.computer(snake);
        let drawn = computer.and_then(Computer::report).map(|report| &report.route[..]);
        // A built-in rival keeps its plans to itself, or a person could read them.
        let planned =
            computer.and_then(Computer::pilot).filter(|_| snake == 0 || !self.has_player()).map(Pilot::route);
        let route = drawn.or(planned).unwrap_or_default();
        route.strip_prefix(&[me.head()]).unwrap_or(route)
    }

    /// What has happened since the last call, for sounds and effects.
    pub fn take_events(&mut self) -> Vec<GameEvent> {
        std::mem::take(&mut self.events)
    }
}
