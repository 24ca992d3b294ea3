//! The ways of looking ahead that the pilots share. All work is bounded by counts, never by a clock,
//! so a game repeats exactly on any machine.

mod escape;
mod flood;
mod forecast;
mod reroute;

pub(crate) use escape::{Surroundings, lengthen_way_to, search_for_loop, survey_room};
pub(crate) use flood::{Flood, Passage, Reach};
pub(crate) use forecast::Forecast;
pub(crate) use reroute::reroute;

use snake_engine::{Board, Cell, Direction};

/// The cells that `moves` enter, one after another, from `start`.
pub(crate) fn cells_along(board: &Board, start: Cell, moves: &[Direction]) -> Vec<Cell> {
    let enter = |cell: &mut Cell, &direction: &Direction| {
        *cell = board.next(*cell, direction)?;
        Some(*cell)
    };
    moves.iter().scan(start, enter).collect()
}

/// The moves that enter `cells`, one after another, from `start`, for as long as they are neighbours.
pub(crate) fn moves_along(board: &Board, start: Cell, cells: &[Cell]) -> Vec<Direction> {
    let step = |from: &mut Cell, &to: &Cell| {
        let from = std::mem::replace(from, to);
        Direction::ALL.into_iter().find(|&way| board.next(from, way) == Some(to))
    };
    cells.iter().scan(start, step).collect()
}
