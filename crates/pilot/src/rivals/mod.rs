//! The pilots made for playing against, and the habits that they share.

mod champion;
mod fate;
mod grandmaster;
mod hunger;
mod hunter;
mod rookie;
mod targets;
mod territory;

pub use champion::Champion;
pub use grandmaster::Grandmaster;
pub(crate) use hunger::Hunger;
pub use hunter::Hunter;
pub use rookie::Rookie;

use snake_engine::{Cell, Direction, SplitMix64, View};

use crate::search::{Flood, Forecast, Passage, Reach};

/// Whether a rival's head could also move to `cell` in the next step.
pub(crate) fn is_contested(view: View<'_>, cell: Cell) -> bool {
    view.rivals().any(|rival| {
        Direction::ALL.into_iter().any(|way| view.board().next(rival.head(), rival.obeyed(way)) == Some(cell))
    })
}

/// Whether a rival's head could meet it on the only way on from `cell`.
fn only_exit_is_contested(view: View<'_>, cell: Cell) -> bool {
    let sides = |cell| view.board().neighbours(cell);
    let is_free = |&cell: &Cell| !view.is_blocked(cell);
    let is_watched = |exit| sides(exit).filter(is_free).any(|side| is_contested(view, side));
    let mut exits = sides(cell).filter(is_free);
    matches!((exits.next(), exits.next()), (Some(only), None) if is_watched(only))
}

/// How many cells are within reach after `direction`, counted up to `enough`.
fn space_after(forecast: &mut Forecast, flood: &mut Flood, direction: Direction, enough: usize) -> usize {
    forecast.after(&[direction], |forecast| {
        let mut cells = 0;
        flood.spread([Reach::head_of(forecast.me())], |reach| {
            if !forecast.is_open(reach.cell, reach.moves) {
                return Passage::Blocked;
            }
            cells += 1;
            if cells < enough { Passage::Open } else { Passage::Goal }
        });
        cells
    })
}

/// A number that looks random but follows from the position. It breaks ties, so that a pilot with
/// no seed does not repeat one lap, or mirror its twin, for ever.
pub(crate) fn tie_breaker(view: View<'_>, direction: Direction) -> u64 {
    SplitMix64::new(view.steps() << 4 | (view.index() as u64) << 2 | direction as u64).next_u64()
}
