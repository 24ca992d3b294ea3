//! Where food and bonuses fall. Only stones and crates, in `twists`, depend on the seed as well.

use crate::{Bonus, Cell, Position, Snake, SplitMix64};

const MEALS_PER_BONUS: u32 = 5;
/// A bonus falls at most this many moves from a head, which leaves time to notice it and to go round the body.
const FARTHEST: u32 = Bonus::LIFETIME / 2;
/// Mixed into the seed, so that bonuses have a stream of their own. It spells `BONUS`.
const BONUS_STREAM: u64 = 0x42_4F_4E_55_53;

/// The cell of piece number `n`: the first free one that its stream draws. `None` if no cell is free.
#[inline(always)]
pub(crate) fn piece(position: &Position, seed: u64, n: u64) -> Option<Cell> {
    let board = position.board();
    if position.free_count() == 0 {
        return None;
    }
    let mut stream = SplitMix64::stream(seed, n);
    loop {
        let cell = board.cell(stream.below(board.area()));
        if position.is_free(cell) {
            return Some(cell);
        }
    }
}

/// The bonus that the last step's meals have earned, if any, on a free cell that some head can reach in time.
pub(crate) fn earned_bonus(position: &Position, seed: u64) -> Option<Bonus> {
    let earlier = (position.meals() - position.last_events.meals()) / MEALS_PER_BONUS;
    if position.meals() / MEALS_PER_BONUS == earlier {
        return None;
    }
    let mut cells = within_reach(position);
    cells.retain(|&cell| position.is_free(cell));
    let choice = SplitMix64::stream(seed ^ BONUS_STREAM, earlier.into()).below(cells.len());
    let in_index_order = |&cell: &Cell| position.board().index(cell);
    let cell = (!cells.is_empty()).then(|| *cells.select_nth_unstable_by_key(choice, in_index_order).1)?;
    Some(Bonus { cell, steps_left: Bonus::LIFETIME })
}

/// The living heads, and the cells that they can reach in [`FARTHEST`] moves, going round the bodies.
///
/// The search stops there, so a bonus costs little even on the largest board.
fn within_reach(position: &Position) -> Vec<Cell> {
    let board = position.board();
    let mut seen = board.grid(false);
    let mut cells: Vec<Cell> = position.snakes.iter().filter(|it| it.is_alive()).map(Snake::head).collect();
    let mut farthest = 0..cells.len();
    for _ in 0..FARTHEST {
        for place in farthest.clone() {
            for next in board.neighbours(cells[place]) {
                if !seen[next] && !position.is_blocked(next) {
                    seen[next] = true;
                    cells.push(next);
                }
            }
        }
        farthest = farthest.end..cells.len();
    }
    cells
}
