//! Whether a snake can go on living.
//!
//! A snake that gets back onto its own trail has closed a loop at least as long as itself. It can
//! go round that for ever: food only falls in the gap between head and tail, which shrinks to
//! nothing at worst. Here are three ways to find such a loop, the cheapest first.

use std::cmp::Reverse;

use snake_engine::{Cell, Direction};

use super::flood::{Flood, Passage, Reach};
use super::{Forecast, cells_along};

/// What lies within reach of the head.
pub(crate) enum Surroundings {
    /// These moves lead straight back onto the trail.
    Loop(Vec<Direction>),
    /// So many cells that the survey stopped counting.
    Ample,
    /// A closed space. Its doors are the parts of the body that leave before it is full, earliest first.
    Pocket(Vec<Door>),
}

/// A part of the snake's own body that the shortest way reaches too early.
pub(crate) struct Door {
    path: Vec<Direction>,
    /// The first move that may enter it, with no meal on the way.
    opens: u32,
}

/// How many doors are tried, earliest first. If these fail, later ones seldom work.
const DOORS_TRIED: usize = 6;

/// Surveys up to `ample` cells. A loop must leave `spare` moves over, in case new food falls on it.
pub(crate) fn survey_room(forecast: &Forecast, flood: &mut Flood, ample: usize, spare: u32) -> Surroundings {
    let mut cells = 0;
    let mut doors: Vec<(u32, Reach)> = Vec::new();
    let end =
        flood.spread([Reach::head_of(forecast.me())], |reach| match forecast.place_in_body(reach.cell) {
            0 if forecast.is_open(reach.cell, reach.moves) => {
                cells += 1;
                reach.meals += u32::from(forecast.has_food(reach.cell));
                if cells < ample { Passage::Open } else { Passage::Goal }
            }
            0 => Passage::Blocked,
            // However much is eaten on the way, the tail is gone when the head gets there.
            1 => Passage::Goal,
            place if place + spare + reach.meals <= reach.moves => Passage::Goal,
            place => {
                doors.push((place + spare, *reach));
                Passage::Blocked
            }
        });
    match end {
        Some(_) if cells >= ample => Surroundings::Ample,
        Some(end) => Surroundings::Loop(flood.path_to(end)),
        None => {
            doors.retain(|&(opens, _)| opens as usize <= cells + 1);
            doors.sort_by_key(|&(opens, _)| opens);
            let door = |&(opens, reach): &(u32, Reach)| Door { path: flood.path_to(reach), opens };
            Surroundings::Pocket(doors.iter().take(DOORS_TRIED).map(door).collect())
        }
    }
}

/// Adds bends to the way to `door`, two cells at a time, until it is open on arrival.
pub(crate) fn lengthen_way_to(forecast: &Forecast, door: &Door) -> Option<Vec<Direction>> {
    let board = forecast.board();
    // A meal holds the tail back, so only a cell with no food brings the opening nearer.
    let gain = |cell: Cell| u32::from(!forecast.has_food(cell));
    let mut used = board.grid(false);
    let mut waited = 0;
    for cell in cells_along(board, forecast.me().head(), &door.path) {
        used[cell] = true;
        waited += gain(cell);
    }

    let (mut here, mut path) = (forecast.me().head(), Vec::new());
    let mut ahead: Vec<Direction> = door.path.iter().rev().copied().collect();
    while let Some(direction) = ahead.pop() {
        let there = board.next(here, direction)?;
        let is_free =
            |&cell: &Cell| !used[cell] && forecast.place_in_body(cell) == 0 && forecast.is_open(cell, 1);
        let bend_to = |side: Direction| {
            let first = board.next(here, side).filter(is_free)?;
            let second = board.next(first, direction).filter(is_free)?;
            let rejoins = first != second && board.next(second, side.opposite()) == Some(there);
            rejoins.then_some((side, [first, second]))
        };
        let sides = [direction.clockwise(), direction.clockwise().opposite()];
        match sides.into_iter().filter(|_| waited < door.opens).find_map(bend_to) {
            Some((side, cells)) => {
                for cell in cells {
                    used[cell] = true;
                    waited += gain(cell);
                }
                ahead.extend([side.opposite(), direction, side]);
            }
            None => {
                path.push(direction);
                here = there;
            }
        }
    }
    (waited >= door.opens).then_some(path)
}

/// Tries up to `budget` moves depth first, along the walls. This finds what the others cannot, such
/// as a turn in a room with one narrow door.
///
/// Gives the moves that close a loop, or else as the error the most moves that it survived.
pub(crate) fn search_for_loop(forecast: &mut Forecast, budget: usize) -> Result<Vec<Direction>, usize> {
    let (first_move, first_tail) = (forecast.moves(), forecast.tail_number());
    let (mut path, mut untried) = (Vec::new(), Vec::new());
    let mut result = Err(0);
    for _ in 0..budget {
        let older = untried.len();
        untried.extend(forecast.options().map(|(way, cell)| (path.len(), way, cell)));
        let options = &mut untried[older..];
        if let Some(&(_, closing, _)) =
            options.iter().find(|&&(.., cell)| forecast.number(cell) >= first_tail)
        {
            path.push(closing);
            result = Ok(path);
            break;
        }
        options.sort_by_key(|&(.., cell)| Reverse(forecast.open_sides(cell)));

        let Some((depth, direction, _)) = untried.pop() else { break };
        forecast.rewind_to(first_move + depth);
        forecast.advance(direction);
        path.truncate(depth);
        path.push(direction);
        result = result.map_err(|longest: usize| longest.max(path.len()));
    }
    forecast.rewind_to(first_move);
    result
}
