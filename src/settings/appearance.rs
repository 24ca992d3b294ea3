//! The choices that change only how a game looks.

use serde::{Deserialize, Serialize};
use snake_engine::BuiltIn;
use snake_levels::World;
use strum::VariantArray;

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Dark,
    Light,
    Lcd,
    Contrast,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Dark, Self::Light, Self::Lcd, Self::Contrast];
}

/// A snake's colours and markings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skin {
    #[default]
    Cobalt,
    Jade,
    Amber,
    Orchid,
    Coral,
    Pearl,
    Onyx,
    Rainbow,
}

impl Skin {
    /// In the order that they are earned.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The stars from levels that unlock it.
    pub const fn stars_needed(self) -> u32 {
        [0, 0, 0, 0, 12, 30, 60, 100][self as usize]
    }
}

/// The world that boards are shown in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scenery {
    /// The world that the board belongs to.
    #[default]
    Own,
    /// No world: the theme's own colours.
    Plain,
    #[serde(untagged)]
    World(World),
}

impl Scenery {
    pub const ALL: [Self; 7] = [
        Self::Own,
        Self::World(World::Garden),
        Self::World(World::Lagoon),
        Self::World(World::Ruins),
        Self::World(World::Glacier),
        Self::World(World::Night),
        Self::Plain,
    ];

    /// The world to show for a board that belongs to `own`.
    pub const fn world(self, own: World) -> Option<World> {
        match self {
            Self::Own => Some(own),
            Self::Plain => None,
            Self::World(world) => Some(world),
        }
    }
}

/// The world that a built-in board belongs to.
pub fn world_of(board: BuiltIn) -> World {
    match board.name() {
        "wide" | "islands" => World::Lagoon,
        "pillars" | "rooms" | "cross" => World::Ruins,
        "corners" | "slalom" => World::Glacier,
        "arcade" | "gates" | "vault" => World::Night,
        _ => World::Garden,
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn every_world_has_boards_and_arcade_stays_dark() {
        for world in World::ALL {
            assert!(BuiltIn::all().filter(|&board| world_of(board) == world).count() >= 2, "{world:?}");
        }
        assert_eq!(BuiltIn::from_name("arcade").map(world_of), Some(World::Night));
    }

    #[test]
    fn half_of_the_skins_are_free() {
        assert_eq!(Skin::ALL.iter().filter(|skin| skin.stars_needed() == 0).count(), Skin::ALL.len() / 2);
        assert!(Skin::ALL.is_sorted_by_key(|skin| skin.stars_needed()));
    }
}
