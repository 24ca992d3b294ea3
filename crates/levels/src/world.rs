//! The five places that a board can be.

use serde::{Deserialize, Serialize};

/// A place with its own look. It never changes a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum World {
    /// Grass and hedges.
    Garden,
    /// Sand and water.
    Lagoon,
    /// Clay and bricks.
    Ruins,
    /// Snow and ice.
    Glacier,
    /// Stone in the dark.
    Night,
}

impl World {
    /// Every world, in the order that the levels visit them.
    pub const ALL: [Self; 5] = [Self::Garden, Self::Lagoon, Self::Ruins, Self::Glacier, Self::Night];

    /// Its name in files and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Garden => "garden",
            Self::Lagoon => "lagoon",
            Self::Ruins => "ruins",
            Self::Glacier => "glacier",
            Self::Night => "night",
        }
    }
}
