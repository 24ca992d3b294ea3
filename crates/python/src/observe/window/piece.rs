//! A block of a window that fits in the processor's registers, and how to turn it.

use snake_engine::Direction;
use wide::u8x16;

use crate::observe::LANES;

/// Up to sixteen rows of sixteen cells. A small window is one, and a large one several.
pub type Piece = [u8x16; LANES];

/// The square of this `size` at the top left of `piece`, turned so that `heading` points up.
#[inline(always)]
pub fn turned(piece: Piece, size: usize, heading: Direction) -> Piece {
    match heading {
        Direction::Up => piece,
        Direction::Right => upside_down(transposed(piece), size),
        Direction::Down => upside_down(transposed(upside_down(transposed(piece), size)), size),
        Direction::Left => transposed(upside_down(piece, size)),
    }
}

/// The first `size` rows in the opposite order.
#[inline(always)]
fn upside_down(piece: Piece, size: usize) -> Piece {
    let mut flipped = piece;
    for row in 0..size {
        flipped[row] = piece[size - 1 - row];
    }
    flipped
}

/// With rows and columns exchanged. Four perfect shuffles, as of a pack of cards, do that.
#[inline(always)]
fn transposed(piece: Piece) -> Piece {
    shuffled(shuffled(shuffled(shuffled(piece))))
}

#[inline(always)]
fn shuffled(piece: Piece) -> Piece {
    let mut rows = piece;
    for row in 0..LANES / 2 {
        rows[2 * row] = piece[row].interleave_low(piece[row + LANES / 2]);
        rows[2 * row + 1] = piece[row].interleave_high(piece[row + LANES / 2]);
    }
    rows
}
