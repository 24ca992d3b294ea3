//! Turns and mirror images of a board, about its centre.

use crate::{Board, Cell, Direction, Tile};

/// A flip from left to right, or none, and then some quarter turns clockwise.
#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    flipped: bool,
    quarter_turns: usize,
}

impl Symmetry {
    const HALF_TURN: Self = Self { flipped: false, quarter_turns: 2 };
    const CLOCKWISE: Self = Self { flipped: false, quarter_turns: 1 };
    const ANTICLOCKWISE: Self = Self { flipped: false, quarter_turns: 3 };
    const LEFT_TO_RIGHT: Self = Self { flipped: true, quarter_turns: 0 };
    const TOP_TO_BOTTOM: Self = Self { flipped: true, quarter_turns: 2 };

    /// Turns come first, as they keep snakes out of each other's lanes.
    pub const ALL: [Self; 5] =
        [Self::HALF_TURN, Self::CLOCKWISE, Self::ANTICLOCKWISE, Self::LEFT_TO_RIGHT, Self::TOP_TO_BOTTOM];
    /// A lone head always faces right, and only the first of these keeps that.
    pub const FOR_LONE_HEAD: [Self; 3] = [Self::TOP_TO_BOTTOM, Self::HALF_TURN, Self::LEFT_TO_RIGHT];

    /// A quarter turn stretches to fit a board that is not square.
    pub fn cell(self, board: &Board, cell: Cell) -> Cell {
        let (right, bottom) = (board.width() - 1, board.height() - 1);
        let (mut x, mut y) = (usize::from(cell.x), usize::from(cell.y));
        if self.flipped {
            x = right - x;
        }
        if self.quarter_turns % 2 == 1 {
            (x, y) = (right - y * right / bottom, x * bottom / right);
        }
        if self.quarter_turns >= 2 {
            (x, y) = (right - x, bottom - y);
        }
        Cell::new(x as u8, y as u8)
    }

    pub fn direction(self, mut direction: Direction) -> Direction {
        if self.flipped && matches!(direction, Direction::Left | Direction::Right) {
            direction = direction.opposite();
        }
        Direction::ALL[(direction as usize + self.quarter_turns) % 4]
    }

    pub fn stretches(self, board: &Board) -> bool {
        self.quarter_turns % 2 == 1 && board.width() != board.height()
    }

    /// Whether it maps the floor of `board` exactly onto itself.
    pub fn fits(self, board: &Board) -> bool {
        !self.stretches(board) && board.floor().all(|cell| board.tile(self.cell(board, cell)) == Tile::Floor)
    }
}
