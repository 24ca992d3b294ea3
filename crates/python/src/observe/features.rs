//! Eleven flags: danger straight, right and left; then the heading, and the way to the nearest food.

use snake_engine::{Board, Cell};

use super::Sight;
use crate::actions::safe_turns;

pub const COUNT: usize = 11;

#[inline(never)]
pub fn write_all<'a>(sights: impl Iterator<Item = Sight<'a>>, out: &mut [u8]) {
    for (sight, out) in sights.zip(out.as_chunks_mut().0) {
        write(sight, out);
    }
}

#[inline(always)]
fn write(sight: Sight<'_>, out: &mut [u8; COUNT]) {
    let (heading, head) = (sight.heading() as usize, sight.view.me().head());
    out[..3].copy_from_slice(&safe_turns(sight.view, sight.heading()).map(|safe| 1 - safe));
    out[3..7].copy_from_slice(&[0, 1, 2, 3].map(|direction| u8::from(direction == heading)));

    // Of two equally near, the first in reading order counts, so that their ages do not matter.
    let offset =
        |cell: Cell| (isize::from(cell.x) - isize::from(head.x), isize::from(cell.y) - isize::from(head.y));
    let meals = if sight.view.food().is_empty() { sight.view.position().crates() } else { sight.view.food() };
    let food = meals.iter().map(|&cell| (cell, shortest(sight.view.board(), offset(cell))));
    let nearest = food.min_by_key(|(cell, (x, y))| (x.abs() + y.abs(), cell.y, cell.x));
    let (x, y) = nearest.map_or((0, 0), |(_, offset)| offset);
    out[7..COUNT].copy_from_slice(&[y < 0, x > 0, y > 0, x < 0].map(u8::from));
}

/// A distance to the right and down, or the shorter one the other way round if the edges wrap.
#[inline]
fn shortest(board: &Board, (x, y): (isize, isize)) -> (isize, isize) {
    let along = |direct: isize, side: usize| {
        if 2 * direct.unsigned_abs() > side { direct - side as isize * direct.signum() } else { direct }
    };
    if board.wraps() { (along(x, board.width()), along(y, board.height())) } else { (x, y) }
}
