//! Paints a position. It knows nothing of screens, so the game, replays and thumbnails all use it.
//!
//! `docs/look.md` says how the picture is built, and how to add a world or a skin.

mod art;
mod bursts;
mod confetti;
mod effects;
mod ground;
mod guides;
mod items;
mod lcd;
mod look;
mod marks;
mod pen;
mod pieces;
mod placement;
mod scene;
mod snake;

use eframe::egui::{Vec2, vec2};
use snake_engine::{Cell, Direction, Game, SplitMix64};

pub use confetti::{CONFETTI_SECONDS, paint_confetti};
pub use effects::Effects;
pub use lcd::paint_digits;
pub use look::Look;
pub use pieces::{Pose, paint_fruit, paint_ground, paint_snake, paint_star};
pub use placement::Placement;
pub use scene::Scene;

/// The cells that snake 1 would enter by `moves`, each with the move that enters it.
pub fn trail(game: &Game, moves: &[Direction]) -> impl Iterator<Item = (Cell, Direction)> {
    moves.iter().scan(game.snakes()[0].head(), |cell, &direction| {
        *cell = game.board().next(*cell, direction)?;
        Some((*cell, direction))
    })
}

fn unit(direction: Direction) -> Vec2 {
    let (x, y) = direction.offset();
    vec2(x.into(), y.into())
}

/// A number from 0 to 1. The picture throws dice of its own, never the game's.
fn roll(dice: &mut SplitMix64) -> f32 {
    dice.below(1000) as f32 / 1000.0
}
