//! Where the cells of one row of a window come from, near an edge of the board.

use snake_engine::{Board, Content, Contents};
use wide::u8x16;

/// Sixteen cells of a row, some of which may lie beyond an edge.
pub struct Strip {
    pub first: Run,
    /// Where the edges wrap, more runs follow.
    pub others: Box<[Run]>,
    /// Where they do not, this has a wall in each lane that is off the board.
    pub walls: u8x16,
}

/// The part of a strip that lies side by side in one row of the board.
pub struct Run {
    /// From where in the padded top row sixteen cells must be read, so that these come in the right lanes.
    pub start: usize,
    /// The [`Content::KIND_BITS`] in the lanes that belong to it, and 0 in the others.
    pub lanes: u8x16,
}

impl Strip {
    /// The one from column `x`, of which so many lanes are `shown`.
    pub fn new(board: &Board, x: isize, shown: usize) -> Self {
        let width = board.width() as isize;
        let lanes = |x: isize, on_board: u8, off_board: u8| {
            let is_on_board = |lane: usize| (0..width).contains(&(x + lane as isize));
            let value = |lane: usize| if is_on_board(lane) { on_board } else { off_board };
            u8x16::from_array(std::array::from_fn(value))
        };
        let run = |x: isize| Run {
            start: Contents::PADDING.saturating_add_signed(x.min(width)),
            lanes: lanes(x, Content::KIND_BITS, 0),
        };
        if board.wraps() {
            let x = x.rem_euclid(width);
            // Every strip gets as many, so that the processor can foresee it.
            let others = (1..=(shown - 1).div_ceil(board.width())).map(|lap| x - lap as isize * width);
            Self { first: run(x), others: others.map(run).collect(), walls: u8x16::ZERO }
        } else {
            Self { first: run(x), others: Box::default(), walls: lanes(x, 0, Content::WALL.byte()) }
        }
    }
}
