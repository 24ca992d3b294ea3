//! Whether a snake outlives a way, and a longer way to food where it does not outlive the shortest.

use snake_engine::{Cell, Direction};

use super::targets::Target;
use crate::search::{
    Flood, Forecast, Surroundings, lengthen_way_to, moves_along, reroute, search_for_loop, survey_room,
};

/// This many cells more than the snake is long count as safe with no loop found.
const AMPLE: usize = 2_000;
/// How many moves one depth-first search may try.
const LOOP_SEARCH_BUDGET: usize = 400;
/// To how many targets a longer way is sought.
const REROUTES: usize = 3;

/// What a way leads to if no rival interferes, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fate {
    /// No way on was found beyond this many moves.
    Doomed(usize),
    Lives,
}

impl Fate {
    pub fn after(path: &[Direction], forecast: &mut Forecast, flood: &mut Flood) -> Self {
        let length = forecast.me().length();
        forecast.after(path, |forecast| {
            if forecast.me().length() == 1 || forecast.has_won() {
                return Self::Lives;
            }
            // After a meal new food falls, perhaps right in the way.
            let spare = u32::from(forecast.me().length() > length);
            match survey_room(forecast, flood, AMPLE + length, spare) {
                Surroundings::Pocket(doors)
                    if doors.iter().all(|door| lengthen_way_to(forecast, door).is_none()) =>
                {
                    search_for_loop(forecast, LOOP_SEARCH_BUDGET).map_or_else(Self::Doomed, |_| Self::Lives)
                }
                _ => Self::Lives,
            }
        })
    }
}

/// A way to one of `targets` that the snake outlives, and whose first move is `allowed`.
///
/// The rest of its `last_route` comes first, so that it does not change its mind for ever.
pub(super) fn safe_way_round(
    targets: &[Target],
    last_route: &[Cell],
    forecast: &mut Forecast,
    flood: &mut Flood,
    allowed: impl Fn(Direction) -> bool,
) -> Option<Vec<Direction>> {
    let (board, head) = (forecast.board(), forecast.me().head());
    let rest = last_route.strip_prefix(&[head]).map(|rest| moves_along(board, head, rest));
    let rerouted = targets.iter().take(REROUTES).filter_map(|target| reroute(forecast, &target.path));
    let ways = Vec::from_iter(rest.into_iter().chain(rerouted));
    ways.into_iter().find(|way| {
        way.first().is_some_and(|&first| allowed(first))
            && forecast.leads_to_food(way)
            && Fate::after(way, forecast, flood) == Fate::Lives
    })
}
