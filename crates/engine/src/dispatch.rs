//! Picks the copy of [`step::play`] that was compiled for a game's number of snakes.
//!
//! This is for speed alone: with the number known, the compiler unrolls every loop over the snakes.

use crate::{Direction, Events, Game, MAX_SNAKES, step};

/// The solo step is small enough to be inlined into its caller. The others stay out of its way.
#[inline]
pub(crate) fn step(game: &mut Game, wanted: &[Direction]) -> Events {
    match game.snakes.len() {
        1 => step::play::<1>(game, wanted),
        _ => step_several(game, wanted),
    }
}

#[inline(never)]
fn step_several(game: &mut Game, wanted: &[Direction]) -> Events {
    match game.snakes.len() {
        2 => step::play::<2>(game, wanted),
        3 => step::play::<3>(game, wanted),
        _ => step::play::<MAX_SNAKES>(game, wanted),
    }
}
