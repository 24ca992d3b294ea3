//! The built-in pilots by name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use snake_engine::{SplitMix64, Steerer};

use crate::{Bfs, Champion, Expert, Grandmaster, Hunter, Pilot, Random, Rookie};

/// One of the built-in pilots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Takes any safe direction.
    Random,
    /// Follows a shortest path to food.
    Bfs,
    /// Fills the board.
    Expert,
    /// The weakest rival.
    Rookie,
    /// A rival that thinks one move ahead.
    Hunter,
    /// A rival that plays by careful rules of thumb.
    Champion,
    /// The strongest rival, which searches both sides' moves.
    Grandmaster,
}

/// A name that no built-in pilot has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the pilots are {}", Vec::from_iter(Kind::ALL.iter().map(|kind| kind.name())).join(", "))]
pub struct UnknownPilot;

impl Kind {
    /// Every built-in pilot.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Bfs,
        Self::Expert,
        Self::Rookie,
        Self::Hunter,
        Self::Champion,
        Self::Grandmaster,
    ];
    /// The pilots made for playing against, weakest first.
    pub const RIVALS: &[Self] = &[Self::Rookie, Self::Hunter, Self::Champion, Self::Grandmaster];

    /// Its name on the command line and in records.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Bfs => "bfs",
            Self::Expert => "expert",
            Self::Rookie => "rookie",
            Self::Hunter => "hunter",
            Self::Champion => "champion",
            Self::Grandmaster => "grandmaster",
        }
    }

    /// The built-in pilot that a record names, if this version has it.
    pub fn of(steerer: &Steerer) -> Option<Self> {
        match steerer {
            Steerer::Pilot(name) => name.parse().ok(),
            Steerer::Player | Steerer::Bot(_) => None,
        }
    }

    /// A pilot for snake `index` of the game with this `seed`.
    ///
    /// Pilots that throw dice get a stream apart from the food's, so that a game repeats exactly.
    pub fn pilot(self, seed: u64, index: usize) -> Box<dyn Pilot + Send> {
        let dice = SplitMix64::new(!seed).next_u64().wrapping_add(index as u64);
        match self {
            Self::Random => Box::new(Random::new(dice)),
            Self::Bfs => Box::new(Bfs::new(dice)),
            Self::Expert => Box::new(Expert::new()),
            Self::Rookie => Box::new(Rookie::new(dice)),
            Self::Hunter => Box::new(Hunter::new()),
            Self::Champion => Box::new(Champion::new()),
            Self::Grandmaster => Box::new(Grandmaster::new()),
        }
    }
}

impl From<Kind> for Steerer {
    fn from(kind: Kind) -> Self {
        Self::Pilot(kind.name().to_owned())
    }
}

impl FromStr for Kind {
    type Err = UnknownPilot;

    fn from_str(name: &str) -> Result<Self, UnknownPilot> {
        Self::ALL
            .iter()
            .copied()
            .find(|kind| kind.name().eq_ignore_ascii_case(name.trim()))
            .ok_or(UnknownPilot)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
