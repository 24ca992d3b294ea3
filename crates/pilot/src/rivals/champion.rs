//! The rival that plays by careful rules of thumb.

use std::cmp::Reverse;

use snake_engine::{Cell, Direction, View};

use super::fate::{Fate, safe_way_round};
use super::hunger::Hunger;
use super::targets::{Target, targets};
use super::territory::{Territory, drop_lost_races};
use super::{is_contested, tie_breaker};
use crate::Pilot;
use crate::search::{Flood, Forecast, cells_along};
use crate::twists::{Care, Improviser, needs_improvising};

/// While it waits, one move in this many is chosen at random.
const RANDOM_MOVE_ODDS: u64 = 8;

/// Eats only where it sees a way on afterwards, keeps to ground that no rival can take from it, and
/// shuts a rival in when it can.
///
/// It throws no dice: the same positions get the same answers. It plays any map, also alone.
#[derive(Clone, Debug, Default)]
pub struct Champion {
    hunger: Hunger,
    improviser: Improviser,
    route: Vec<Cell>,
}

impl Champion {
    /// A pilot that has seen no game yet.
    pub fn new() -> Self {
        Self::default()
    }
}

impl Pilot for Champion {
    fn steer(&mut self, view: View<'_>) -> Direction {
        self.hunger.update(view);
        if needs_improvising(view.position()) {
            let direction;
            (direction, self.route) = self.improviser.steer(view, &self.hunger, Care::Full);
            return direction;
        }
        let (forecast, flood) = (Forecast::new(view), Flood::new(view.board()));
        let mut thinking = Thinking { view, hunger: &self.hunger, last_route: &self.route, forecast, flood };
        let plan =
            if view.rivals().next().is_some() { thinking.plan_among_rivals() } else { thinking.plan_alone() };
        let path = plan.unwrap_or_default();
        self.route = cells_along(view.board(), view.me().head(), &path);
        path.first().copied().unwrap_or(view.me().heading())
    }

    fn route(&self) -> &[Cell] {
        &self.route
    }
}

/// One of the moves that are open among rivals.
struct WeighedMove {
    direction: Direction,
    territory: Territory,
    /// Greater is safer. A chance of a head-on crash is better than certain death.
    safety: (Fate, bool, bool),
}

/// The thinking for one move.
struct Thinking<'a> {
    view: View<'a>,
    hunger: &'a Hunger,
    last_route: &'a [Cell],
    forecast: Forecast<'a>,
    flood: Flood<'a>,
}

impl Thinking<'_> {
    fn plan_alone(&mut self) -> Option<Vec<Direction>> {
        let targets = targets(self.view, &self.forecast, &mut self.flood, |_| true);
        self.first_safe(targets, |_| true).or_else(|| self.wait_for_safe_food())
    }

    fn plan_among_rivals(&mut self) -> Option<Vec<Direction>> {
        let options = Vec::from_iter(self.forecast.options());
        let mut choices: Vec<WeighedMove> = options.into_iter().map(|option| self.weigh(option)).collect();
        let safest = choices.iter().map(|choice| choice.safety).max()?;
        let roomiest = choices
            .iter()
            .filter(|choice| choice.safety == safest)
            .max_by_key(|WeighedMove { territory, direction, .. }| {
                (territory.traps_rival, territory.cells, tie_breaker(self.view, *direction))
            })
            .map(|choice| (choice.direction, choice.territory))?;

        let (direction, territory) = roomiest;
        if self.hunger.gives_way(self.view) {
            return Some(vec![direction]);
        }
        if !self.hunger.is_desperate(self.view) {
            if territory.traps_rival || !territory.is_secure {
                return Some(vec![direction]);
            }
            choices.retain(|choice| choice.safety == safest);
        }
        let allowed = |direction| choices.iter().any(|choice| choice.direction == direction);
        let mut targets = targets(self.view, &self.forecast, &mut self.flood, allowed);
        // If nobody has eaten for this long, the nearer rival is not going for the food.
        if !self.hunger.is_overdue(self.view) {
            drop_lost_races(self.view, &self.forecast, &mut self.flood, &mut targets);
        }
        self.first_safe(targets, allowed).or(Some(vec![direction]))
    }

    fn weigh(&mut self, (direction, entered): (Direction, Cell)) -> WeighedMove {
        let territory = Territory::after(self.view, &self.forecast, &mut self.flood, (direction, entered));
        let safety = (self.fate(&[direction]), !is_contested(self.view, entered), territory.is_secure);
        WeighedMove { direction, territory, safety }
    }

    /// The shortest way to the first target that the snake outlives. When a meal is overdue a longer way
    /// will do, and when the snake is desperate, any.
    fn first_safe(
        &mut self,
        mut targets: Vec<Target>,
        allowed: impl Fn(Direction) -> bool,
    ) -> Option<Vec<Direction>> {
        if let Some(safe) = targets.iter().position(|target| self.fate(&target.path) == Fate::Lives) {
            return Some(targets.swap_remove(safe).path);
        }
        if !self.hunger.is_overdue(self.view) {
            return None;
        }
        let way_round =
            safe_way_round(&targets, self.last_route, &mut self.forecast, &mut self.flood, allowed);
        let any = targets.into_iter().next().filter(|_| self.hunger.is_desperate(self.view));
        way_round.or(any.map(|target| target.path))
    }

    /// Stays alive until food is safe. It packs its body tight, which joins up the free cells, and
    /// now and then moves at random, so that no lap repeats.
    fn wait_for_safe_food(&mut self) -> Option<Vec<Direction>> {
        let is_random = tie_breaker(self.view, Direction::Up).is_multiple_of(RANDOM_MOVE_ODDS);
        let (direction, _) =
            Vec::from_iter(self.forecast.options()).into_iter().max_by_key(|&(way, entered)| {
                let gaps = if is_random { 0 } else { self.forecast.open_sides(entered) };
                (self.fate(&[way]), Reverse(gaps), tie_breaker(self.view, way))
            })?;
        Some(vec![direction])
    }

    fn fate(&mut self, path: &[Direction]) -> Fate {
        Fate::after(path, &mut self.forecast, &mut self.flood)
    }
}
