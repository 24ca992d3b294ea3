//! The ways of looking ahead that the pilots share. All work is bounded by counts, never by a clock,
//! so a game repeats exactly on any machine.

mod escape;
mod flood;
mod forecast;

pub(crate) use escape::{Room, lengthen_way_to, search_for_loop, survey_room};
pub(crate) use flood::{Flood, Reach, Verdict};
pub(crate) use forecast::Forecast;

use snake_engine::{Board, Cell, Direction};

/// The cells that `moves` enter, one after another, from `start`.
pub(crate) fn cells_along(board: &Board, start: Cell, moves: &[Direction]) -> Vec<Cell> {
    let enter = |cell: &mut Cell, &direction: &Direction| {
        *cell = board.next(*cell, direction)?;
        Some(*cell)
    };
    moves.iter().scan(start, enter).collect()
}
