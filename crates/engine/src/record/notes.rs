//! What a record says about its game, apart from the game itself.

use chrono::{DateTime, FixedOffset, NaiveDate, SecondsFormat};
use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::{Help, Origin, SnakeResult, Steerer};

/// Facts about a game that never affect its replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notes {
    /// What the game was for.
    pub origin: Origin,
    /// The help that it had, each kind once, the earliest first.
    pub help: Vec<Help>,
    /// Who steered each snake at the end.
    pub steered_by: Vec<Steerer>,
    /// How each snake did, if computers played each other or a bot failed. Otherwise the moves show it.
    pub results: Vec<SnakeResult>,
    /// The player's name. It may be empty.
    pub name: String,
    /// When the game ended or was last saved.
    pub date: Timestamp,
    /// The time played, pauses left out.
    pub played_millis: u64,
    /// A built-in board's name, a size such as `30x30`, or a map file's name.
    pub board_name: String,
    /// Tells this game from every other, and stays the same from its first step to its last.
    pub id: Option<u64>,
    /// Whether it was played in a tournament, and so may stand behind a pupil's mark.
    pub is_of_tournament: bool,
}

impl Notes {
    /// The notes of a game that is about to begin, and so has had no help.
    pub fn new(origin: Origin, steered_by: Vec<Steerer>, board_name: String) -> Self {
        Self { origin, help: Vec::new(), steered_by, board_name, ..Self::default() }
    }

    /// Whether the game counts: for the leaderboard, a level's stars or the daily streak.
    pub fn is_ranked(&self) -> bool {
        self.help.is_empty()
    }

    /// The help that says most about the game: a computer's steering, or else the earliest that has a name.
    pub fn main_help(&self) -> Option<&Help> {
        self.help.iter().min_by_key(|&help| (!matches!(help, Help::Steered(_)), *help == Help::Other))
    }

    /// Notes some help, unless the game has had it before.
    pub fn add_help(&mut self, help: Help) {
        if !self.help.contains(&help) {
            self.help.push(help);
        }
    }

    /// The day of a daily game.
    pub fn daily(&self) -> Option<NaiveDate> {
        if let Origin::Daily(day) = self.origin { Some(day) } else { None }
    }
}

/// Notes that say nothing. Nobody vouches for such a game, so it is not ranked.
impl Default for Notes {
    fn default() -> Self {
        Self {
            origin: Origin::Unknown,
            help: vec![Help::Other],
            steered_by: Vec::new(),
            results: Vec::new(),
            name: String::new(),
            date: Timestamp::default(),
            played_millis: 0,
            board_name: String::new(),
            id: None,
            is_of_tournament: false,
        }
    }
}

/// A moment in the player's time zone, which prints as `2026-12-25T14:03:09+08:00`.
///
/// One that was read keeps the spelling that it had, because an old game is known by a hash of that text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display)]
pub struct Timestamp(String);

impl Timestamp {
    /// `None` if the record gives no time, or one that makes no sense.
    pub fn moment(&self) -> Option<DateTime<FixedOffset>> {
        self.0.parse().ok()
    }

    /// The day that it was where the game was played.
    pub fn day(&self) -> Option<NaiveDate> {
        self.moment().map(|moment| moment.date_naive())
    }
}

impl From<DateTime<FixedOffset>> for Timestamp {
    fn from(moment: DateTime<FixedOffset>) -> Self {
        Self(moment.to_rfc3339_opts(SecondsFormat::Secs, false))
    }
}
