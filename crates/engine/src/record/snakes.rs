//! What a record's notes say of each snake: who steered it, and how it did.

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::Record;
use crate::Game;

const PLAYER: &str = "player";
const BOT_PREFIX: &str = "bot:";

/// Who steers one snake. It is stored as it prints: `player`, `expert` or `bot:NAME`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(from = "String", into = "String")]
pub enum Steerer {
    /// A person.
    #[display("{PLAYER}")]
    Player,
    /// A built-in pilot of this or a later version. The name is empty if it is not known.
    Pilot(String),
    /// Another program. Only its name is kept, so no record can cause it to run.
    #[display("{BOT_PREFIX}{_0}")]
    Bot(String),
}

impl Steerer {
    /// A computer of which nothing more is known.
    pub const NAMELESS: Self = Self::Pilot(String::new());

    /// Whether it is a person.
    pub fn is_player(&self) -> bool {
        *self == Self::Player
    }
}

impl From<String> for Steerer {
    fn from(name: String) -> Self {
        match name.strip_prefix(BOT_PREFIX) {
            Some(bot) => Self::Bot(bot.to_owned()),
            None if name == PLAYER => Self::Player,
            None => Self::Pilot(name),
        }
    }
}

impl From<Steerer> for String {
    fn from(steerer: Steerer) -> Self {
        steerer.to_string()
    }
}

/// What a game counts as for one snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It did better than every other snake, or met its goal.
    Win,
    /// It did as well as the best of the others, or was stopped while playing alone.
    Draw,
    /// Any other case.
    Loss,
}

/// How one snake did in a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SnakeResult {
    /// What the game counts as.
    pub result: Verdict,
    /// Whether it was out for going too long without a meal.
    #[serde(default)]
    pub starved: bool,
    /// Why its bot failed, in English.
    #[serde(default)]
    pub failure: Option<String>,
}

impl Record {
    /// Who steers `snake`. Where the notes are silent, a person has the first snake and computers the others.
    pub fn steerer(&self, snake: usize) -> Steerer {
        let unnoted = if snake == 0 { Steerer::Player } else { Steerer::NAMELESS };
        self.notes.steered_by.get(snake).cloned().unwrap_or(unnoted)
    }

    /// One [`steerer`](Self::steerer) for each snake.
    pub fn steerers(&self) -> Vec<Steerer> {
        (0..self.moves.len()).map(|snake| self.steerer(snake)).collect()
    }

    /// Notes another steerer for one of its snakes.
    pub fn set_steerer(&mut self, snake: usize, steerer: Steerer) {
        self.notes.steered_by = self.steerers();
        self.notes.steered_by[snake] = steerer;
    }

    /// How many snakes, from the first, are not rivals: 2 if a person has the second, and otherwise 1.
    pub fn players(&self) -> usize {
        if self.moves.len() > 1 && self.steerer(1).is_player() { 2 } else { 1 }
    }

    /// Who steers the snakes after the [`players`](Self::players).
    pub fn rivals(&self) -> Vec<Steerer> {
        self.steerers().split_off(self.players())
    }

    /// Whom the match was given to or, where the notes do not say, the snake that the rules left at the `end`.
    pub fn winner(&self, end: &Game) -> Option<usize> {
        let noted = self.notes.results.iter().position(|it| it.result == Verdict::Win);
        if self.result(0).is_some() { noted } else { end.winner() }
    }

    /// How `snake` did, where the moves alone do not show it.
    pub fn result(&self, snake: usize) -> Option<&SnakeResult> {
        self.notes.results.get(snake).filter(|_| self.notes.results.len() == self.moves.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Setup;

    #[test]
    fn every_name_is_read_one_way_and_written_back_as_it_was() {
        let cases = [
            ("player", Steerer::Player),
            ("Expert", Steerer::Pilot("Expert".into())),
            ("bot:player", Steerer::Bot("player".into())),
        ];
        for (name, steerer) in cases {
            assert_eq!((Steerer::from(name.to_owned()), steerer.to_string()), (steerer, name.to_owned()));
        }
    }

    #[test]
    fn there_is_one_steerer_for_each_snake_whatever_the_notes_say() {
        let mut record = Record::new(Setup::new("garden".parse().unwrap()).snakes(2)).unwrap();
        assert_eq!(record.steerers(), [Steerer::Player, Steerer::NAMELESS]);
        record.notes.steered_by = ["bfs", "player", "hunter"].map(|name| name.to_owned().into()).into();
        assert_eq!((record.steerers().len(), record.players(), record.rivals()), (2, 2, vec![]));
    }
}
