//! All of a level but its board and its solution.

use snake_engine::{Rules, Speed};
use snake_pilot::Kind;

use crate::{Goal, StarLimits, World};

/// What the `;` lines of a level say. They are not yet checked against each other, or against a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelTerms {
    /// In the order of [`Writing`](crate::Writing). One that is not given is empty.
    pub names: [String; 3],
    /// Where it is set.
    pub world: World,
    /// What finishes it.
    pub goal: Goal,
    /// The time of the first step.
    pub speed: Speed,
    /// Decides where food falls.
    pub seed: u64,
    /// The optional rules.
    pub rules: Rules,
    /// The pilots of the second and later snakes.
    pub rivals: Vec<Kind>,
    /// Whether the snake moves only when told to.
    pub is_puzzle: bool,
    /// `None` if the stars follow from the par.
    pub stars: Option<StarLimits>,
}

impl LevelTerms {
    /// The most characters of a name that are kept.
    pub const LONGEST_NAME: usize = 40;

    /// The terms of a level that gives only its goal.
    pub fn new(goal: Goal) -> Self {
        Self {
            names: Default::default(),
            world: World::Garden,
            goal,
            speed: Speed::NORMAL,
            seed: 0,
            rules: Rules::default(),
            rivals: Vec::new(),
            is_puzzle: false,
            stars: None,
        }
    }

    /// Gives it one name for every language.
    pub fn rename(&mut self, name: &str) {
        self.names = [crate::text::clean_name(name), String::new(), String::new()];
    }
}
