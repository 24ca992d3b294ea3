//! A level, and what it says of itself.

use snake_engine::{Game, Record, Setup};
use snake_pilot::Kind;

use crate::stars::StarLimits;
use crate::{Gauge, Goal, LevelTerms, Measure, Status, World};

/// A way of writing a level's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Writing {
    /// English.
    English,
    /// Simplified Chinese.
    Simplified,
    /// Traditional Chinese.
    Traditional,
}

impl Writing {
    /// The one of a level's `names` that is in this writing, or else in the nearest one. Empty if all are.
    pub fn pick(self, names: &[String; 3]) -> &str {
        let [english, simplified, traditional] = names;
        let choices = match self {
            Self::English => [english, simplified, traditional],
            Self::Simplified => [simplified, traditional, english],
            Self::Traditional => [traditional, simplified, english],
        };
        choices.into_iter().find(|name| !name.is_empty()).map_or("", String::as_str)
    }
}

/// A checked setup with a goal. It is [built in](Self::built_in), or [read from text](Self::from_text).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The number and the identity of a built-in level.
    pub(crate) entry: Option<(usize, &'static str)>,
    pub(crate) terms: LevelTerms,
    /// The setup, with no moves.
    pub(crate) opening: Record,
    /// Those of the terms, or else those that follow from the par.
    pub(crate) limits: Option<StarLimits>,
    pub(crate) solution: Option<Record>,
}

impl Level {
    /// The most steps in a solution that is found or sent. Even with rivals' moves, it then fits in a map file.
    pub const LONGEST_SOLUTION: u64 = 200_000;

    /// Its place among the built-in levels, from 1. `None` for a player's own.
    pub fn number(&self) -> Option<usize> {
        self.entry.map(|(number, _)| number)
    }

    /// A word such as `hedge-rows` that stands for this setup and goal in every release, and is safe
    /// in a file's name. `None` for a player's own.
    pub fn id(&self) -> Option<&'static str> {
        self.entry.map(|(_, id)| id)
    }

    /// Its name in `writing`, or else in the nearest one that it has. Empty if it has none.
    pub fn name(&self, writing: Writing) -> &str {
        writing.pick(&self.terms.names)
    }

    /// What its `;` lines say.
    pub fn terms(&self) -> &LevelTerms {
        &self.terms
    }

    /// The same level as a player's own, with one name for every language.
    #[must_use]
    pub fn renamed(&self, name: &str) -> Self {
        let mut level = Self { entry: None, ..self.clone() };
        level.terms.rename(name);
        level
    }

    /// Where it is set.
    pub fn world(&self) -> World {
        self.terms.world
    }

    /// What finishes it.
    pub fn goal(&self) -> Goal {
        self.terms.goal
    }

    /// Its board, rules, speed and seed, with every snake drawn.
    pub fn setup(&self) -> Setup {
        self.opening.setup().clone()
    }

    /// The game before its first step.
    pub fn start(&self) -> Game {
        self.opening.start()
    }

    /// The pilots of the second and later snakes. Snake `i` gets `rivals()[i - 1].pilot(seed, i)`.
    pub fn rivals(&self) -> &[Kind] {
        &self.terms.rivals
    }

    /// Whether it is turn-based: the snake moves only when told to, and undo is free.
    pub fn is_puzzle(&self) -> bool {
        self.terms.is_puzzle
    }

    /// The steps of its [`solution`](Self::solution).
    pub fn par(&self) -> Option<u64> {
        self.solution.as_ref().map(Record::steps)
    }

    /// A game that ends as it meets the goal. Every built-in level has one.
    ///
    /// It holds the rivals' moves too, so it plays the same after their pilots have changed.
    pub fn solution(&self) -> Option<&Record> {
        self.solution.as_ref()
    }

    /// How `game` stands against the goal. The game may have another seed or speed.
    pub fn status(&self, game: &Game) -> Status {
        self.terms.goal.status(game)
    }

    /// Where `game` stands between the stars. `None` for a level with neither limits nor a solution,
    /// which has only the one star.
    pub fn gauge(&self, game: &Game) -> Option<Gauge> {
        let measure = Measure::of(self.terms.goal);
        self.limits.map(|StarLimits { two, three }| Gauge { measure, now: measure.count(game), two, three })
    }

    /// The stars of a game that was stopped at the goal, or 0 if it has not met it.
    ///
    /// The limits are made for the level's own seed, and mean nothing for another.
    pub fn stars(&self, game: &Game) -> u8 {
        match self.status(game) {
            Status::Finished => self.gauge(game).map_or(1, Gauge::stars),
            Status::Playing | Status::Failed => 0,
        }
    }
}
