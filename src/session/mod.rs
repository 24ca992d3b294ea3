//! A game in real time: a match, with the phases, the clock and the queued turns that people need.
//!
//! Nothing here draws or reads a clock. The interface hands in commands and elapsed time, so the
//! tests need no window and never sleep.

mod clock;
mod event;
mod ghost;
pub mod origin;
mod play;
#[cfg(test)]
mod tests;
mod timeline;
mod turns;
mod viewer;
mod way_out;

use std::time::Duration;

use clock::Clock;
pub use clock::Pace;
pub use event::GameEvent;
pub use ghost::{Ghost, Lead};
pub use origin::Venue;
use snake_engine::{Cell, Direction, Game, Help, MapError, Notes, Record, Speed, Steerer, Verdict};
use snake_levels::Level;
pub use snake_match::{Delay, Ending};
use snake_match::{Match, Report, Terms};
use snake_pilot::{Kind, Mark, Pilot};
pub use timeline::Timeline;
use turns::Turns;
pub use viewer::Viewer;
pub use way_out::fatal_step;

use crate::settings::{Choices, Side};

/// Keys do nothing for this long after a game ends, so that a late one does not start the next.
const KEY_LOCK: Duration = Duration::from_millis(300);
/// How long a turn-based snake takes to glide into each cell.
const TURN_BASED_GLIDE: Speed = Speed::HARD;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    /// Waiting for each player's first direction, or in a turn-based game for the next.
    Ready,
    Running,
    Paused,
    Over(Ending),
}

/// One game, from its first step to its end.
pub struct Session {
    the_match: Match,
    venue: Venue,
    ghost: Option<Ghost>,
    own_speed: Speed,
    /// The step that a rewind went back to. Up to there, the moves are another game's.
    first_step: u64,
    /// After a rewind, the moves that would have saved the snake.
    way_out: Vec<Direction>,
    /// For sounds and effects, until they are taken.
    events: Vec<GameEvent>,
    /// The notes hold it too, but only in whole milliseconds.
    played: Duration,
    /// For each player. Those of a snake that a computer steers stay empty.
    turns: [Turns; Choices::MAX_PLAYERS],
    /// The snakes of the left side and of the right. A lone player has both.
    by_side: [usize; 2],
    /// How long the coming step has been due, while a bot has not answered.
    overdue: Duration,
    phase: Phase,
    clock: Clock,
    since_end: Duration,
    /// A player's step is due and would crash, so it waits for a saving turn.
    is_in_grace: bool,
    /// Whether to pause again after the next step.
    is_single_step: bool,
    /// Whether the player has asked for the turn-based pace, which only a lone player gets.
    wants_turns: bool,
    /// The step at which this session took the game up.
    resumed_at: u64,
}

impl Session {
    /// A new game as the player has chosen it.
    pub fn chosen(choices: &Choices, seed: u64) -> Result<Self, MapError> {
        Ok(Self::resume(choices.record(seed)?, None))
    }

    /// Goes on from the end of `record`. A game that has begun comes back paused.
    pub fn resume(record: Record, ghost: Option<Record>) -> Self {
        let (steerers, start) = (record.steerers(), record.start());
        let mut by_side = [0, record.players() - 1];
        by_side.sort_by_key(|&snake| start.snakes()[snake].head().x);
        let venue = Venue::of(&record);
        let own_speed = match &venue.level {
            Some(level) => level.setup().speed,
            None if record.notes.daily().is_some() => origin::DAILY_SPEED,
            None => ghost.as_ref().unwrap_or(&record).setup().speed,
        };
        let goal = venue.level.as_ref().map(Level::goal);
        let terms = Terms { goal, ..Terms::for_players(record.players()) };
        let mut the_match = Match::new(record, terms);
        if the_match.record().notes.steered_by != steerers {
            // A stand-in plays on, so it is another game than was begun.
            the_match.notes_mut().add_help(Help::Other);
        }
        let mut session = Self {
            phase: if the_match.game().steps() > 0 { Phase::Paused } else { Phase::Ready },
            resumed_at: the_match.game().steps(),
            ghost: ghost.map(|ghost| Ghost::new(ghost, the_match.game())),
            played: Duration::from_millis(the_match.record().notes.played_millis),
            the_match,
            venue,
            own_speed,
            first_step: 0,
            way_out: Vec::new(),
            events: Vec::new(),
            turns: Default::default(),
            by_side,
            overdue: Duration::ZERO,
            clock: Clock::default(),
            since_end: Duration::ZERO,
            is_in_grace: false,
            is_single_step: false,
            wants_turns: false,
        };
        session.end_if_decided();
        session.set_turn_based(false);
        if session.phase == Phase::Ready && !session.has_player() {
            session.toggle();
        }
        session
    }

    /// Goes on from the end of a replay, with a person or a pilot for snake 1. It is not ranked.
    pub fn play_on(mut record: Record, steerer: Steerer) -> Self {
        record.set_steerer(0, steerer);
        record.notes.help.retain(|help| *help != Help::Par);
        record.notes.add_help(Help::PlayedOn);
        record.notes.played_millis = 0;
        let mut session = Self::resume(record, None);
        session.first_step = session.game().steps();
        if session.phase == Phase::Paused && session.has_player() {
            session.phase = Phase::Ready;
        }
        session
    }

    pub fn game(&self) -> &Game {
        self.the_match.game()
    }

    pub fn record(&self) -> &Record {
        self.the_match.record()
    }

    pub fn notes_mut(&mut self) -> &mut Notes {
        self.the_match.notes_mut()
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

    /// Set while a bot has not answered for the coming step.
    pub fn delay(&self) -> Option<Delay> {
        self.the_match.delay()
    }

    /// How long that step has been due.
    pub fn overdue(&self) -> Duration {
        self.overdue
    }

    pub fn venue(&self) -> &Venue {
        &self.venue
    }

    pub fn level(&self) -> Option<&Level> {
        self.venue.level.as_ref()
    }

    pub fn is_puzzle(&self) -> bool {
        self.level().is_some_and(Level::is_puzzle)
    }

    /// Whether the snake moves only when told to.
    pub fn is_turn_based(&self) -> bool {
        (self.wants_turns || self.is_puzzle())
            && self.game().snakes().len() == 1
            && self.steerer(0).is_player()
    }

    /// Whether a turn-based snake has no move that it would survive.
    pub fn is_stuck(&self) -> bool {
        self.is_turn_based()
            && self.ending().is_none()
            && self.game().view(0).safe_directions().next().is_none()
    }

    fn step_speed(&self) -> Speed {
        if self.is_turn_based() { TURN_BASED_GLIDE } else { self.game().speed() }
    }

    /// What the bot of `snake` has drawn and written.
    pub fn report(&self, snake: usize) -> Option<&Report> {
        Some(self.the_match.bot(snake)?.report())
    }

    /// The snake that has won a game that is over.
    pub fn winner(&self) -> Option<usize> {
        self.the_match.results().iter().position(|it| it.result == Verdict::Win)
    }

    /// How many snakes are not rivals. They come first.
    pub fn players(&self) -> usize {
        self.the_match.terms().players
    }

    pub fn player_on(&self, side: Side) -> usize {
        self.by_side[side as usize]
    }

    /// Why the game is not ranked, or will not be after its next step. `None` for a game that counts.
    pub fn help(&self) -> Option<Help> {
        let coming = || self.coming_help().next().filter(|_| self.ending().is_none());
        self.record().notes.main_help().cloned().or_else(coming)
    }

    /// The help that a step would be, as things are set now. Only a step that is played costs the rank.
    fn coming_help(&self) -> impl Iterator<Item = Help> + use<> {
        let mut rivals = (self.players()..self.game().snakes().len()).map(|snake| self.steerer(snake));
        let helps = [
            (!self.steerer(0).is_player()).then(|| Help::Steered(self.steerer(0).clone())),
            (self.is_turn_based() && !self.is_puzzle()).then_some(Help::TurnBased),
            (!self.is_fair_at(self.record().setup().speed)).then_some(Help::SpeedChanged),
            rivals.any(|rival| matches!(rival, Steerer::Bot(_))).then_some(Help::Other),
        ];
        helps.into_iter().flatten()
    }

    /// The speed that the level, the daily game or the ghost sets, or else the one that it began at.
    pub fn own_speed(&self) -> Speed {
        self.own_speed
    }

    /// Whether the game counts at `speed`. A level may be played faster, and a puzzle has no clock.
    pub fn is_fair_at(&self, speed: Speed) -> bool {
        let is_faster_level = self.level().is_some() && speed.millis() < self.own_speed().millis();
        speed == self.own_speed() || is_faster_level || self.is_puzzle()
    }

    /// Whether the player chose its board and rules: it is no level, daily game or race.
    pub fn is_free_play(&self) -> bool {
        !self.has_stars() && self.ghost().is_none()
    }

    /// Whether it is a level or a daily game, which give stars.
    pub fn has_stars(&self) -> bool {
        self.level().is_some() || self.record().notes.daily().is_some()
    }

    /// Whether it has been taken up from a save or a replay, and has not moved since.
    pub fn is_just_resumed(&self) -> bool {
        self.resumed_at > 0 && self.game().steps() == self.resumed_at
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
        self.people().any(|snake| self.game().snakes()[snake].is_alive())
    }

    /// The snakes that people steer.
    fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.players()).filter(|&snake| self.steerer(snake).is_player())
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
        self.turns[player].has_pressed || !self.steerer(player).is_player()
    }

    /// Whether a two-player round cannot begin yet, as one of them has not pressed a direction.
    pub fn awaits_a_player(&self) -> bool {
        self.phase == Phase::Ready && self.players() > 1 && !self.people().all(|player| self.is_ready(player))
    }

    pub fn can_rewind(&self) -> bool {
        matches!(self.ending(), Some(Ending::Crashed(_))) && self.game().snakes().len() == 1
    }

    /// The best score among the snakes that are not rivals.
    pub fn score(&self) -> u32 {
        self.game().snakes().iter().take(self.players()).map(|snake| snake.score()).max().unwrap_or(0)
    }

    pub fn steerer(&self, snake: usize) -> &Steerer {
        self.the_match.steerer(snake)
    }

    /// The built-in pilot that steers snake 1.
    pub fn pilot(&self) -> Option<&dyn Pilot> {
        self.the_match.pilot(0)
    }

    /// The way that a snake looks: where it is about to turn, or else where it heads.
    pub fn facing(&self, snake: usize) -> Direction {
        self.turns.get(snake).and_then(Turns::peek).unwrap_or(self.game().snakes()[snake].heading())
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
        let drawn = self.report(snake).map(|report| &report.route[..]);
        // A built-in rival keeps its plans to itself, or a person could read them.
        let planned =
            self.the_match.pilot(snake).filter(|_| snake == 0 || !self.has_player()).map(Pilot::route);
        let route = drawn.or(planned).unwrap_or_default();
        route.strip_prefix(&[me.head()]).unwrap_or(route)
    }

    /// How a grandmaster in this game shares the board out. It gives no plan away, so a person may see it too.
    pub fn territory(&self) -> Option<Vec<(Cell, Mark)>> {
        let counts = |&snake: &usize| {
            self.game().snakes()[snake].is_alive() && Kind::of(self.steerer(snake)) == Some(Kind::Grandmaster)
        };
        let snake = (0..self.game().snakes().len()).find(counts)?;
        Some(self.the_match.pilot(snake)?.marks(self.game().view(snake)))
    }

    /// What has happened since the last call, for sounds and effects.
    pub fn take_events(&mut self) -> Vec<GameEvent> {
        std::mem::take(&mut self.events)
    }
}
