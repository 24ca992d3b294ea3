//! The greedy pilot.

use snake_engine::{Cell, Direction, View};

use crate::search::{Flood, Reach, Verdict, cells_along};
use crate::{Pilot, Random};

/// Follows a shortest path to food, found by breadth-first search.
///
/// With no path it goes straight if that is safe, and else takes a safe direction at random. It
/// never asks what comes after the meal, so sooner or later it shuts itself in.
#[derive(Clone, Debug)]
pub struct Bfs {
    last_resort: Random,
    route: Vec<Cell>,
}

impl Bfs {
    /// A pilot whose random choices follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { last_resort: Random::new(seed), route: Vec::new() }
    }
}

impl Pilot for Bfs {
    fn steer(&mut self, view: View<'_>) -> Direction {
        let me = view.me();
        let path = path_to_food(view).unwrap_or_default();
        self.route = cells_along(view.board(), me.head(), &path);
        match path.first() {
            Some(&direction) => direction,
            None if view.is_safe(me.heading()) => me.heading(),
            None => self.last_resort.steer(view),
        }
    }

    fn route(&self) -> &[Cell] {
        &self.route
    }
}

fn path_to_food(view: View<'_>) -> Option<Vec<Direction>> {
    let mut flood = Flood::new(view.board());
    let food = flood.spread([Reach::head_of(view.me())], |reach| match reach.cell {
        cell if view.has_food(cell) => Verdict::Goal,
        cell if view.has_snake(cell) && cell != view.me().tail() => Verdict::Blocked,
        _ => Verdict::Open,
    })?;
    Some(flood.path_to(food))
}
