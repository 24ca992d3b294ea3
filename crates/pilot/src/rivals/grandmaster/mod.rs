//! The strongest rival. `docs/bots/pilots.md` explains it.

mod endgame;
mod judge;
mod race;
mod search;

use snake_engine::{Cell, Direction, View};

use self::judge::{DOOMED, Judge};
use self::race::Race;
use self::search::{FirstMove, Lookahead, may_live};
use super::fate::Fate;
use super::{Champion, Hunger, tie_breaker};
use crate::search::{Flood, Forecast, cells_along, moves_along};
use crate::twists::needs_improvising;
use crate::{Mark, Pilot, Stakes};

/// Of two moves that both lead to a trap, it prefers the one that lasts longer, by so much for each step.
const STEP_OF_RESPITE: i32 = 1_000;
const LONGEST_RESPITE: usize = 50;

/// Searches the moves of both sides, and judges where they lead by the territory and the food that each would get.
///
/// It throws no dice, and its work is bounded by a count. With no rival it plays as [`Champion`].
#[derive(Clone, Debug)]
pub struct Grandmaster {
    work: usize,
    stakes: Stakes,
    /// How many meals it has had, and the step of the last.
    last_meal: (u32, u64),
    hunger: Hunger,
    champion: Champion,
    race: Option<Race>,
    route: Vec<Cell>,
}

impl Grandmaster {
    /// The work that it usually does for one move, counted in the cells that its searches visit.
    pub const WORK: usize = 200_000;

    /// A pilot that has seen no game yet.
    pub fn new() -> Self {
        Self::with_work(Self::WORK)
    }

    /// One that does more or less than the usual [`WORK`](Self::WORK). It always looks at least one step ahead.
    pub fn with_work(work: usize) -> Self {
        let (stakes, last_meal, hunger, champion, race, route) = Default::default();
        Self { work, stakes, last_meal, hunger, champion, race, route }
    }

    /// The next move among rivals. `None` if every move crashes.
    fn duel(&mut self, view: View<'_>) -> Option<Direction> {
        let (position, rules) = (view.position(), view.position().rules());
        // Three of these pilots must fit in one frame.
        let work = self.work / view.rivals().count();
        self.race.take_if(|race| race.board() != view.board());
        let race = self.race.get_or_insert_with(|| Race::new(view.board()));
        race.run(position);
        if rules.trail && !rules.flip && position.crates().is_empty() && race.is_alone(view.index()) {
            self.route = endgame::longest_way(view, &self.route, work);
            return moves_along(view.board(), view.me().head(), &self.route).first().copied();
        }

        let sees_food = view.food().iter().any(|&food| race.arrival(food).is_some());
        let judge = Judge::new(view, self.stakes, view.steps() - self.last_meal.1, race);
        let mut candidates = candidates(view);
        if !sees_food && !rules.trail {
            // The food is far away or in a crate, and the champion knows how to get at it.
            let advice = self.champion.steer(view);
            candidates
                .iter_mut()
                .filter(|it| it.direction == advice)
                .for_each(|it| it.bias += judge.appetite() / 4);
        }
        let plan = Lookahead::new(view, judge).plan(&mut candidates, work);
        self.route = cells_along(view.board(), view.me().head(), &plan);
        // After a flip the moves are those of the other end.
        if let Some(meal) = self.route.iter().position(|&cell| rules.flip && view.has_food(cell)) {
            self.route.truncate(meal + 1);
        }
        plan.first().copied()
    }
}

/// The moves that may be made. A trap can take longer to close than the search looks ahead, so the snake first plays
/// each move out by itself.
fn candidates(view: View<'_>) -> Vec<FirstMove> {
    let ways = Direction::ALL.into_iter().filter(|&way| may_live(view, way));
    let mut candidates = Vec::from_iter(ways.map(|direction| FirstMove { direction, bias: 0 }));
    candidates.sort_by_key(|it| tie_breaker(view, it.direction));
    if !needs_improvising(view.position()) {
        let (mut forecast, mut flood) = (Forecast::new(view), Flood::new(view.board()));
        for FirstMove { direction, bias } in &mut candidates {
            if forecast.options().any(|(way, _)| way == *direction)
                && let Fate::Doomed(steps) = Fate::after(&[*direction], &mut forecast, &mut flood)
            {
                *bias = DOOMED + STEP_OF_RESPITE * steps.min(LONGEST_RESPITE) as i32;
            }
        }
    }
    candidates
}

fn has_a_duel(view: View<'_>) -> bool {
    view.me().is_alive() && view.rivals().next().is_some() && !view.position().is_over()
}

impl Default for Grandmaster {
    fn default() -> Self {
        Self::new()
    }
}

impl Pilot for Grandmaster {
    fn steer(&mut self, view: View<'_>) -> Direction {
        self.hunger.update(view);
        if self.last_meal.0 != view.me().meals() || self.last_meal.1 > view.steps() {
            self.last_meal = (view.me().meals(), view.steps());
        }
        // The champion eats at any risk in the end, so that no game goes on for ever.
        let is_stalled = self.hunger.is_desperate(view) && !view.position().rules().trail;
        if has_a_duel(view)
            && !is_stalled
            && let Some(direction) = self.duel(view)
        {
            return direction;
        }
        let direction = self.champion.steer(view);
        self.route = self.champion.route().to_vec();
        direction
    }

    fn hear(&mut self, stakes: Stakes) {
        self.stakes = stakes;
    }

    fn route(&self) -> &[Cell] {
        &self.route
    }

    fn marks(&self, view: View<'_>) -> Vec<(Cell, Mark)> {
        if !has_a_duel(view) {
            return Vec::new();
        }
        let mut race = Race::new(view.board());
        race.run(view.position());
        race.taken().filter_map(|(cell, it)| Some((cell, Mark::Territory(it.winner()?)))).collect()
    }
}
