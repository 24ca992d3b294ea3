//! The end of a game with `trail`. No rival can reach the snake any more, so whoever wastes least room wins.

use snake_engine::{Cell, SplitMix64, View};

/// The work of choosing one cell of a way.
const CHOICE_WORK: usize = 20;

/// The longest way that it finds with this much `work`. Of two equally long ones, that with more food is better.
///
/// It begins with the rest of its `last_route`, so the way only improves from step to step. Again and again it cuts the
/// way at some place and finishes it anew, always taking the cell with the fewest ways on. That keeps it along the walls.
pub(super) fn longest_way(view: View<'_>, last_route: &[Cell], work: usize) -> Vec<Cell> {
    let (board, head) = (view.board(), view.me().head());
    // Each meal lets new food fall, perhaps for a rival. So the leader eats late, and the others early.
    let is_ahead = view.rivals().all(|rival| rival.score() < view.me().score());
    let worth = |way: &[Cell]| {
        let meals = way.iter().zip(0..).filter(|&(&cell, _)| view.has_food(cell));
        let timing: i32 = meals.clone().map(|(_, step)| if is_ahead { step } else { -step }).sum();
        (way.len(), meals.count(), timing)
    };
    // The number of the attempt that last went through each cell.
    let (mut used_in, mut attempt) = (board.grid(0), 0);
    let (mut dice, mut work_done) = (SplitMix64::new(view.steps()), 0);
    let mut best = Vec::new();
    while attempt == 0 || work_done < work {
        attempt += 1;
        let kept = match attempt {
            1 => last_route.strip_prefix(&[head]).unwrap_or_default(),
            _ => &best[..dice.below(best.len() + 1)],
        };
        let (mut way, mut here) = (Vec::new(), head);
        loop {
            let is_open = |&cell: &Cell| used_in[cell] != attempt && !view.is_blocked(cell);
            let mut open = board.neighbours(here).filter(is_open);
            let next = match kept.get(way.len()) {
                Some(&cell) => open.find(|&it| it == cell),
                None => open.min_by_key(|&cell| {
                    // The first cell after the cut is any, so that something new is tried.
                    let exits =
                        (way.len() > kept.len()).then(|| board.neighbours(cell).filter(is_open).count());
                    (exits == Some(0), exits, dice.next_u64())
                }),
            };
            work_done += CHOICE_WORK;
            let Some(cell) = next else { break };
            (here, used_in[cell]) = (cell, attempt);
            way.push(cell);
        }
        if worth(&way) >= worth(&best) {
            best = way;
        }
    }
    best
}
