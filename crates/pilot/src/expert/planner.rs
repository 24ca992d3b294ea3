//! Chooses the route to the next meal. This is only about speed: the lanes, or a shortcut's ramps, see to safety.
//!
//! It takes the best of the shortest route and some by way of random cells, and then anneals: a sweep
//! tries the other exits at every move, and early sweeps may accept a route that is a little worse.

use snake_engine::SplitMix64;

use super::detour::{Detours, chance};
use super::floor::{Floor, Spot, Table};
use super::outward::Outward;
use super::route::{Base, Route};
use super::score::Scorer;
use super::search::Search;
use super::timetable::{Time, Timetable};
use super::ways::Ways;
use super::weights::{Curves, Weights};

/// How many cells the search may visit in one move. A count, unlike a clock, lets games repeat.
const WORK_PER_MOVE: usize = 800_000;
/// The search for one meal may go on through this many moves of its route. Only large boards need that.
const MOVES_OF_SEARCH: usize = 16;
/// A board of more cells gets less, as each visit and all the rest of a move take longer there.
const FULL_WORK_AREA: usize = 64 * 64;
/// How many whole new routes are tried for each sweep, by the side of the board and by the shortest route.
/// Even near food needs some, as the shortest way to it may cut the free floor in two.
const NEW_ROUTES_PER_SIDE: f32 = 0.4;
const NEW_ROUTES_PER_MOVE: f32 = 0.2;
/// Fewer than this do not repay the search that they need.
const FEWEST_NEW_ROUTES: usize = 8;
/// A gain smaller than this may be a rounding error.
const LEAST_GAIN: f32 = 1e-3;

#[derive(Clone, Debug)]
pub struct Planner<const N: usize> {
    ways: Ways<N>,
    curves: Curves,
    /// The share of the usual search that it makes.
    effort: f32,
    timetable: Timetable,
    route: Route,
    score: f32,
    scorer: Scorer,
    detours: Detours,
    outward: Outward,
    search: Search,
    dice: SplitMix64,
    sweeps: Sweeps,
}

/// How far the annealing has come.
#[derive(Clone, Copy, Debug, Default)]
struct Sweeps {
    left: usize,
    /// The move that the present one has reached.
    index: usize,
    /// How much more each sweep may accept than the next.
    cooling: f32,
}

impl<const N: usize> Planner<N> {
    pub fn new(floor: &Floor, ways: Ways<N>, curves: Curves, effort: f32) -> Self {
        Self {
            ways,
            curves,
            effort,
            timetable: Timetable::default(),
            route: Route::new(floor.area()),
            score: 0.0,
            scorer: Scorer::new(floor),
            detours: Detours::new(floor.area()),
            outward: Outward::new(floor.area()),
            search: Search::new(floor.area()),
            dice: SplitMix64::new(0),
            sweeps: Sweeps::default(),
        }
    }

    pub fn route(&self) -> &[Spot] {
        self.route.spots()
    }

    /// Plans from `timetable`. False if the head has no way on.
    pub fn plan(&mut self, timetable: Timetable) -> bool {
        let weights = Weights::new(&self.curves, self.effort, &timetable);
        // The dice follow from the position, so that it alone decides the play.
        self.dice = SplitMix64::new((timetable.body.len() as u64) << 16 | u64::from(timetable.head));
        self.scorer.prepare(&weights, &self.ways, &timetable);
        (self.timetable, self.sweeps) = (timetable, Sweeps::default());
        // The shortest route is refused only if it eats one twin while the tail is on the other.
        // A route that keeps one cell clear of the tail cannot do that.
        if !self.begin(0) && !self.begin(1) {
            return self.follow_tail();
        }
        self.scorer.shape.estimate_moves(self.route.moves(), &self.timetable);
        let base = Base { ways: &self.ways, timetable: &self.timetable, route: &self.route };
        self.detours.homeward.prepare(base, &self.scorer.shape);
        let (side, moves) = (self.timetable.floor_count.isqrt() as f32, self.route().len() as f32);
        self.explore((weights.sweeps * (NEW_ROUTES_PER_SIDE * side + NEW_ROUTES_PER_MOVE * moves)) as usize);
        let left = (weights.sweeps + chance(&mut self.dice)) as usize;
        self.sweeps = Sweeps { left, index: 0, cooling: weights.heat / left.max(1) as f32 };
        self.anneal(0, self.allowance());
        true
    }

    /// Takes a last look at the other exits, just before move `index` of the route is played. Sweeps that
    /// the moves before had no time for go on here.
    pub fn reconsider(&mut self, index: usize) {
        if (1..MOVES_OF_SEARCH).contains(&index) {
            self.anneal(index, self.scorer.work() + self.allowance());
        }
        self.vary(index, 0.0);
    }

    fn allowance(&self) -> usize {
        WORK_PER_MOVE / self.timetable.floor_count.div_ceil(FULL_WORK_AREA)
    }

    /// Takes the shortest route to food that leaves `gap` cells between the head and the tail.
    fn begin(&mut self, gap: Time) -> bool {
        let (timetable, mut spots) = (&self.timetable, Vec::new());
        let gates = Table::from_fn(timetable.gates.len(), |spot| timetable.gates[spot] + gap);
        self.search.extend(&mut spots, (timetable.head, 0), &self.ways.exits, &gates, |spot| {
            timetable.has_food[spot]
        });
        let Some(score) = self.scorer.score(&self.ways, timetable, &spots, f32::INFINITY) else {
            return false;
        };
        self.route.set(&spots);
        self.score = score;
        true
    }

    /// With no room for a gap, the head follows the tail until it comes to a free exit.
    fn follow_tail(&mut self) -> bool {
        let Timetable { body, head, .. } = &self.timetable;
        self.route.set(&body[..1]);
        self.score = f32::NEG_INFINITY;
        body.len() > 2 && self.ways.exits[*head].contains(&body[0])
    }

    /// Tries whole new routes, each by way of some cell.
    fn explore(&mut self, tries: usize) {
        // Finding the ways visits each cell a few times, which the largest boards cannot afford.
        if tries < FEWEST_NEW_ROUTES || self.allowance() < 10 * self.timetable.floor_count {
            return;
        }
        let base = Base { ways: &self.ways, timetable: &self.timetable, route: &self.route };
        self.outward.prepare(base, &self.scorer.shape);
        for _ in 0..tries {
            if self.scorer.work() > self.allowance() * 2 / 3 {
                break;
            }
            let way = self.outward.any_way(&mut self.dice);
            let Some((&last, before)) = way.split_last() else { continue };
            self.detours.start_with(&self.timetable, before, last);
            let base = Base { ways: &self.ways, timetable: &self.timetable, route: &self.route };
            if let Some(spots) = self.detours.walk(base, before.len(), &self.scorer.shape, &mut self.dice)
                && let Some(score) = self.scorer.score(&self.ways, &self.timetable, spots, self.score)
            {
                self.route.set(spots);
                self.score = score;
            }
        }
    }

    /// Sweeps the route after its first `played` moves, until the sweeps are done or the work reaches `limit`.
    fn anneal(&mut self, played: usize, limit: usize) {
        if self.sweeps.left == 0 {
            return;
        }
        let (mut best, mut best_score) = (self.route().to_vec(), self.score);
        let mut work = 0;
        while self.sweeps.left > 0 && work + self.scorer.work() < limit {
            let index = self.sweeps.index.max(played);
            if index >= self.route().len() {
                (self.sweeps.left, self.sweeps.index) = (self.sweeps.left - 1, 0);
                continue;
            }
            let tolerance = self.sweeps.cooling * (self.sweeps.left - 1) as f32 * chance(&mut self.dice);
            work += self.vary(index, tolerance);
            if self.score < best_score {
                self.route().clone_into(&mut best);
                best_score = self.score;
            }
            self.sweeps.index = index + 1;
        }
        self.route.set(&best);
        self.score = best_score;
    }

    /// Tries the other exits after `kept` moves, and takes one unless that is worse by `tolerance`.
    ///
    /// Returns the work done, apart from the scorer's.
    fn vary(&mut self, kept: usize, tolerance: f32) -> usize {
        let fork = self.route()[..kept].last().copied().unwrap_or(self.timetable.head);
        let taken = self.route()[kept];
        let others = self.ways.exits[fork].into_iter().filter(|&exit| exit != taken && exit != fork);
        others.map(|turn| self.try_turn(kept, turn, tolerance)).sum()
    }

    fn try_turn(&mut self, kept: usize, turn: Spot, tolerance: f32) -> usize {
        let base = Base { ways: &self.ways, timetable: &self.timetable, route: &self.route };
        if !self.detours.turn_off(base, kept, turn) {
            // Only the kept moves were read, which is far cheaper than visiting cells.
            return kept / 8;
        }
        let (mut limit, mut better) = (self.score + tolerance - LEAST_GAIN, None);
        for rejoins in [true, false] {
            let candidate = match rejoins {
                true => self.detours.rejoin(base, kept),
                false => self.detours.walk(base, kept, &self.scorer.shape, &mut self.dice),
            };
            if let Some(spots) = candidate
                && let Some(score) = self.scorer.score(&self.ways, &self.timetable, spots, limit)
            {
                (limit, better) = (score - LEAST_GAIN, Some((spots.to_vec(), score)));
            }
        }
        if let Some((spots, score)) = better {
            self.route.set(&spots);
            self.score = score;
        }
        self.detours.work()
    }
}
