//! What the twists add to a position. `flip` and `trail` add nothing, so they are all in `step.rs`.

mod crates;
mod runaway;
mod stones;

pub(crate) use crates::crate_and_mark;
pub use runaway::FoodCourse;

use crate::{Cell, Content, Position, Snake};

/// Nothing falls within this many moves of a head, where a player would have no time to see it.
const NEAR: usize = 3;
/// Nor does it fall this far straight ahead of one.
const AHEAD: usize = 8;

/// The things on the board that plain Snake does not have. Each list is oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Props {
    pub stones: Vec<Cell>,
    pub crates: Vec<Cell>,
    /// How many of the crates, at the front of the list, were drawn in the map.
    pub drawn_crates: usize,
    pub marks: Vec<Cell>,
    /// With `runaway`, one for each piece of food.
    pub courses: Vec<FoodCourse>,
}

/// The move of a crate or of a piece of food.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    /// Where it was.
    pub from: Cell,
    /// Where it is.
    pub to: Cell,
}

impl Position {
    /// Whether a twist is on, or the map drew a crate or a mark. If not, this is Snake as everyone knows it.
    #[inline]
    pub fn has_twists(&self) -> bool {
        self.has_twists
    }

    /// The crates and the food that moved in the step that led here.
    pub fn shifts(&self) -> &[Shift] {
        &self.shifts
    }

    /// Whether snake `index` changed ends in the step that led here. Its tail then lies where it ate.
    pub fn has_flipped(&self, index: usize) -> bool {
        self.rules.flip && self.last_events.ate(index)
    }

    /// Whether `cell` is floor that holds no snake, food, stone, crate or mark.
    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.contents.get(cell) == Content::NOTHING && !self.props.marks.contains(&cell)
    }

    pub(crate) fn free_count(&self) -> usize {
        let bare_marks = self.props.marks.iter().filter(|&&mark| self.contents[mark] == Content::NOTHING);
        self.floor_left() - self.covered - self.food.len() - self.props.crates.len() - bare_marks.count()
    }

    /// The cells that are in a living snake's way: [`NEAR`] its head, or [`AHEAD`] of it. Some come twice.
    fn in_the_way(&self) -> Vec<Cell> {
        let (board, living) = (self.board(), self.snakes.iter().filter(|snake| snake.is_alive()));
        let mut cells = Vec::from_iter(living.clone().map(Snake::head));
        for _ in 0..NEAR {
            cells.extend(Vec::from_iter(cells.iter().flat_map(|&cell| board.neighbours(cell))));
            cells.sort_unstable();
            cells.dedup();
        }
        for snake in living {
            let line = std::iter::successors(Some(snake.head()), |&cell| board.next(cell, snake.heading()));
            cells.extend(line.take(1 + AHEAD));
        }
        cells
    }
}
