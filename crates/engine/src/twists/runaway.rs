//! `runaway`: the food hops diagonally, and bounces. No seed is needed, so anyone can work out its path.

use super::Shift;
use crate::{Board, Cell, Content, Events, Happening, Position, Rules, Tile};

/// The diagonal along which a piece of food runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FoodCourse {
    /// 1 for right, or -1 for left.
    pub dx: i8,
    /// 1 for down, or -1 for up.
    pub dy: i8,
}

impl FoodCourse {
    /// New food sets off towards the middle of the board.
    pub(crate) fn first(board: &Board, cell: Cell) -> Self {
        let inwards = |place: u8, side: usize| if 2 * usize::from(place) < side { 1 } else { -1 };
        Self { dx: inwards(cell.x, board.width()), dy: inwards(cell.y, board.height()) }
    }
}

impl Position {
    /// The course of each piece of [`food`](Self::food), in the same order. Empty without `runaway`.
    pub fn courses(&self) -> &[FoodCourse] {
        &self.props.courses
    }

    /// Whether the food hops at the end of the next step.
    pub fn is_hop_due(&self) -> bool {
        self.rules.runaway && self.steps % 2 == 1
    }

    /// Where piece number `index` of the [`food`](Self::food) would hop as the board now stands, and its course
    /// from there. `None` if it would stay.
    pub fn next_hop(&self, index: usize) -> Option<(Cell, FoodCourse)> {
        // Only a map can hold more food than this, and a step must stay cheap on any map.
        let &FoodCourse { dx, dy } =
            self.props.courses.get(index).filter(|_| index < Rules::MAX_FOOD.into())?;
        let from = self.food[index];
        [(dx, dy), (-dx, dy), (dx, -dy), (-dx, -dy)].into_iter().find_map(|(dx, dy)| {
            let to = Cell::new(from.x.checked_add_signed(dx)?, from.y.checked_add_signed(dy)?);
            // Food that slipped between two walls could end up where no snake can follow.
            let between = [Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
            let has_gap = between.into_iter().any(|cell| self.board().tile(cell) == Tile::Floor);
            (has_gap && self.is_free(to)).then_some((to, FoodCourse { dx, dy }))
        })
    }

    /// Moves each piece in turn, oldest first.
    pub(crate) fn hop_food(&mut self, events: &mut Events) {
        for index in 0..self.food.len().min(Rules::MAX_FOOD.into()) {
            let Some((to, course)) = self.next_hop(index) else { continue };
            let from = std::mem::replace(&mut self.food[index], to);
            (self.contents[from], self.contents[to]) = (Content::NOTHING, Content::FOOD);
            self.shifts.push(Shift { from, to });
            if std::mem::replace(&mut self.props.courses[index], course) != course {
                events.add(Happening::FoodBounced);
            }
        }
    }
}
