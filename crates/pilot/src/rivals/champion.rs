//! The strongest rival.

use std::cmp::Reverse;

use snake_engine::{Cell, Direction, View};

use super::targets::{Target, targets};
use super::territory::{Territory, drop_lost_races};
use super::{Hunger, is_contested, tie_breaker};
use crate::Pilot;
use crate::search::{Flood, Forecast, Room, cells_along, lengthen_way_to, search_for_loop, survey_room};

/// This many cells more than the snake is long count as safe with no loop found.
const AMPLE: usize = 2_000;
/// How many moves one depth-first search may try.
const LOOP_SEARCH_BUDGET: usize = 400;
/// While it waits, one move in this many is chosen at random.
const RANDOM_MOVE_ODDS: u64 = 8;

/// Eats only where it sees a way on afterwards, keeps to ground that no rival can take from it, and
/// shuts a rival in when it can.
///
/// It throws no dice: the same positions get the same answers. It plays any map, also alone.
#[derive(Clone, Debug, Default)]
pub struct Champion {
    hunger: Hunger,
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
        let (forecast, flood) = (Forecast::new(view), Flood::new(view.board()));
        let mut turn = Turn { view, hunger: &self.hunger, forecast, flood };
        let plan = if view.rivals().next().is_some() { turn.plan_among_rivals() } else { turn.plan_alone() };
        let path = plan.unwrap_or_default();
        self.route = cells_along(view.board(), view.me().head(), &path);
        path.first().copied().unwrap_or(view.me().heading())
    }

    fn route(&self) -> &[Cell] {
        &self.route
    }
}

/// What a way leads to if no rival interferes, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    /// No way on was found beyond this many moves.
    Doomed(usize),
    Lives,
}

/// One of the moves that are open among rivals.
struct Choice {
    direction: Direction,
    territory: Territory,
    /// Greater is safer. A chance of a head-on crash is better than certain death.
    safety: (Fate, bool, bool),
}

/// The thinking for one move.
struct Turn<'a> {
    view: View<'a>,
    hunger: &'a Hunger,
    forecast: Forecast<'a>,
    flood: Flood<'a>,
}

impl Turn<'_> {
    fn plan_alone(&mut self) -> Option<Vec<Direction>> {
        let targets = targets(self.view, &self.forecast, &mut self.flood, |_| true);
        self.first_safe(targets).or_else(|| self.wait_for_safe_food())
    }

    fn plan_among_rivals(&mut self) -> Option<Vec<Direction>> {
        let options = Vec::from_iter(self.forecast.options());
        let mut choices: Vec<Choice> = options.into_iter().map(|option| self.weigh(option)).collect();
        let safest = choices.iter().map(|choice| choice.safety).max()?;
        let roomiest = choices
            .iter()
            .filter(|choice| choice.safety == safest)
            .max_by_key(|Choice { territory, direction, .. }| {
                (territory.traps_rival, territory.cells, tie_breaker(self.view, *direction))
            })
            .map(|choice| (choice.direction, choice.territory))?;

        let (direction, territory) = roomiest;
        if !self.hunger.is_desperate(self.view) {
            if territory.traps_rival || !territory.is_secure {
                return Some(vec![direction]);
            }
            choices.retain(|choice| choice.safety == safest);
        }
        let allowed = |direction| choices.iter().any(|choice| choice.direction == direction);
        let mut targets = targets(self.view, &self.forecast, &mut self.flood, allowed);
        // If nobody has eaten for this long, the nearer rival is not going for the food.
        if self.hunger.steps < self.view.board().width() + self.view.board().height() {
            drop_lost_races(self.view, &self.forecast, &mut self.flood, &mut targets);
        }
        self.first_safe(targets).or(Some(vec![direction]))
    }

    fn weigh(&mut self, (direction, entered): (Direction, Cell)) -> Choice {
        let territory = Territory::after(self.view, &self.forecast, &mut self.flood, (direction, entered));
        let safety = (self.fate(&[direction]), !is_contested(self.view, entered), territory.is_secure);
        Choice { direction, territory, safety }
    }

    /// The way to the first target that the snake outlives or, when it is desperate, to any.
    fn first_safe(&mut self, mut targets: Vec<Target>) -> Option<Vec<Direction>> {
        let safe = targets.iter().position(|target| self.fate(&target.path) == Fate::Lives);
        let any = (self.hunger.is_desperate(self.view) && !targets.is_empty()).then_some(0);
        Some(targets.swap_remove(safe.or(any)?).path)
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
        let (flood, length) = (&mut self.flood, self.forecast.length());
        self.forecast.after(path, |forecast| {
            if forecast.length() == 1 || forecast.length() == forecast.board().floor_count() {
                return Fate::Lives;
            }
            // After a meal new food falls, perhaps right in the way.
            let spare = u32::from(forecast.length() > length);
            match survey_room(forecast, flood, AMPLE + length, spare) {
                Room::Loop(_) | Room::Ample => Fate::Lives,
                Room::Pocket(doors) if doors.iter().any(|door| lengthen_way_to(forecast, door).is_some()) => {
                    Fate::Lives
                }
                Room::Pocket(_) => {
                    search_for_loop(forecast, LOOP_SEARCH_BUDGET).map_or_else(Fate::Doomed, |_| Fate::Lives)
                }
            }
        })
    }
}
