//! The rival that thinks one move ahead.

use snake_engine::{Cell, Direction, View};

use super::fate::safe_way_round;
use super::hunger::Hunger;
use super::targets::targets;
use super::{is_contested, only_exit_is_contested, space_after, tie_breaker};
use crate::Pilot;
use crate::search::{Flood, Forecast, cells_along};
use crate::twists::{Care, Improviser, needs_improvising};

/// However long it grows, it takes this many cells for room enough.
const ROOM_ENOUGH: usize = 2_000;

/// Takes the shortest way to food among the moves that leave room for its body.
///
/// It thinks one move ahead, so a player who closes a gap in front of it can trap it.
#[derive(Clone, Debug, Default)]
pub struct Hunter {
    hunger: Hunger,
    improviser: Improviser,
    route: Vec<Cell>,
}

impl Hunter {
    /// A pilot that has seen no game yet.
    pub fn new() -> Self {
        Self::default()
    }
}

impl Pilot for Hunter {
    fn steer(&mut self, view: View<'_>) -> Direction {
        self.hunger.update(view);
        if needs_improvising(view.position()) {
            let direction;
            (direction, self.route) =
                self.improviser.steer(view, &self.hunger, Care::Room(view.me().length()));
            return direction;
        }
        let (mut forecast, mut flood) = (Forecast::new(view), Flood::new(view.board()));
        let needed = if self.hunger.is_desperate(view) { 0 } else { view.me().length().min(ROOM_ENOUGH) };

        let mut safety = [None; 4];
        for (direction, target) in Vec::from_iter(forecast.options()) {
            let space = space_after(&mut forecast, &mut flood, direction, needed).min(needed);
            safety[direction as usize] =
                Some((space, !is_contested(view, target), !only_exit_is_contested(view, target)));
        }
        let best = safety.into_iter().flatten().max();
        let is_safest = |direction: Direction| best.is_some() && safety[direction as usize] == best;

        let targets = if self.hunger.gives_way(view) {
            Vec::new()
        } else {
            targets(view, &forecast, &mut flood, is_safest)
        };
        let way_round = (self.hunger.is_overdue(view) && !targets.is_empty())
            .then(|| safe_way_round(&targets, &self.route, &mut forecast, &mut flood, is_safest));
        let path = way_round
            .flatten()
            .or(targets.into_iter().next().map(|target| target.path))
            .unwrap_or_else(|| {
                let safest = Direction::ALL.into_iter().filter(|&direction| is_safest(direction));
                Vec::from_iter(safest.max_by_key(|&direction| tie_breaker(view, direction)))
            });
        self.route = cells_along(view.board(), view.me().head(), &path);
        path.first().copied().unwrap_or(view.me().heading())
    }

    fn route(&self) -> &[Cell] {
        &self.route
    }
}
