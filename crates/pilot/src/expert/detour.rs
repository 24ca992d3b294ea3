//! Two ways to finish a route that has turned off from the best one so far.

use snake_engine::SplitMix64;

use super::floor::{Spot, Table};
use super::homeward::Homeward;
use super::route::Base;
use super::search::Search;
use super::shape::Shape;
use super::timetable::{Time, Timetable};

/// Half of the walks misjudge each exit by up to this many moves.
const NOISE: f32 = 2.0;
/// This share of the walks first dawdle, for up to so many moves for each cell of the board's side.
const DAWDLING: f32 = 0.5;
const DAWDLE_PER_SIDE: f32 = 4.0;
/// This share go back onto the route where they meet it, after up to so many moves more.
const REJOINING: f32 = 0.45;
const LONGEST_DETOUR: usize = 30;

#[derive(Clone, Debug)]
pub struct Detours {
    /// The route being built.
    spots: Vec<Spot>,
    /// The gates as it leaves them.
    gates: Table<Time>,
    pub homeward: Homeward,
    search: Search,
    longest_dawdle: f32,
}

impl Detours {
    pub fn new(area: usize) -> Self {
        Self {
            spots: Vec::new(),
            gates: Table::new(area, 0),
            homeward: Homeward::new(area),
            search: Search::new(area),
            longest_dawdle: DAWDLE_PER_SIDE * area.isqrt() as f32,
        }
    }

    /// Keeps `kept` moves of the route and then enters `turn`. False if that is shut.
    pub fn turn_off<const N: usize>(&mut self, base: Base<'_, N>, kept: usize, turn: Spot) -> bool {
        let (timetable, before) = (base.timetable, &base.route.spots()[..kept]);
        let mut body = before.iter().rev().take(timetable.length as usize - 1);
        if timetable.gates[turn] > kept as Time + 1 || body.any(|&spot| spot == turn) {
            return false;
        }
        self.start_with(timetable, before, turn);
        true
    }

    /// Starts a new route with `before` and then `last`.
    pub fn start_with(&mut self, timetable: &Timetable, before: &[Spot], last: Spot) {
        self.spots.clear();
        self.spots.extend_from_slice(before);
        self.spots.push(last);
        self.gates.copy_from_slice(&timetable.gates);
        for (&spot, time) in self.spots.iter().zip(1..) {
            self.gates[spot] = time + timetable.length;
        }
    }

    /// Goes back to the route as soon as it can. This fills a small pocket, or cuts a loop short.
    pub fn rejoin<const N: usize>(&mut self, base: Base<'_, N>, kept: usize) -> Option<&[Spot]> {
        let Base { ways, timetable, route } = base;
        self.spots.truncate(kept + 1);
        let (turn, time) = (self.spots[kept], kept as Time + 1);
        let is_goal = |spot| route.arrival(spot) >= time || timetable.has_food[spot];
        if !is_goal(turn)
            && !self.search.extend(&mut self.spots, (turn, time), &ways.exits, &self.gates, is_goal)
        {
            return None;
        }
        let end = *self.spots.last()?;
        if !timetable.has_food[end] {
            self.spots.extend_from_slice(&route.spots()[route.arrival(end) as usize..]);
        }
        Some(&self.spots)
    }

    /// Walks to food by the cheapest exit of each cell. Tidy steps are cheap, so the walk hugs walls and fresh body.
    ///
    /// While it dawdles it ignores the food, and so fills whatever room it is in. It also dawdles for as long
    /// as body lies in its way. That spends the wait where it does good, and not in front of the gate.
    ///
    /// It shuts the gates behind it, so it is the last thing to try after [`Self::turn_off`].
    pub fn walk<const N: usize>(
        &mut self,
        Base { ways, timetable, route }: Base<'_, N>,
        kept: usize,
        shape: &Shape,
        dice: &mut SplitMix64,
    ) -> Option<&[Spot]> {
        let Self { spots, gates, homeward, .. } = self;
        spots.truncate(kept + 1);
        let (mut spot, start, prices) = (spots[kept], kept as Time + 1, shape.prices(route.moves()));
        let (noise, mut rolls) = (NOISE * dice.below(2) as f32 / 256.0, dice.next_u64());
        let dawdle =
            if chance(dice) < DAWDLING { self.longest_dawdle * chance(dice).powi(2) } else { 0.0 } as Time;
        let detour =
            if chance(dice) < REJOINING { dice.below(LONGEST_DETOUR) as Time } else { Time::MAX / 2 };
        // A walk much longer than expected has lost its way, and would not score better.
        let expected = route.moves().max(start + (homeward.costs[spot] as Time).min(route.moves()));
        for time in start + 1..expected * 3 / 2 + 18 + dawdle {
            if timetable.has_food[spot] {
                return Some(spots);
            }
            if time > start + dawdle + detour
                && let arrival = route.arrival(spot) as usize
                && arrival > kept
                && route.spots().get(arrival).is_some_and(|&next| gates[next] <= time)
            {
                spots.extend_from_slice(&route.spots()[arrival..]);
                return Some(spots);
            }
            let pull = f32::from(time > (start + dawdle).max(homeward.ready[spot]));
            let open = ways.exits[spot].into_iter().filter(|&exit| gates[exit] <= time);
            spot = cheapest(open, |exit| {
                rolls = rolls.rotate_left(7);
                pull * homeward.costs[exit] + prices.step(exit, time, gates) + noise * f32::from(rolls as u8)
            })?;
            gates[spot] = time + timetable.length;
            spots.push(spot);
        }
        None
    }

    /// About how many cells the last detour visited.
    pub fn work(&self) -> usize {
        self.search.work() + self.spots.len()
    }
}

/// The one of `exits` with the least `cost`, which is not worked out where there is no choice.
#[inline(always)]
fn cheapest(mut exits: impl Iterator<Item = Spot>, mut cost: impl FnMut(Spot) -> f32) -> Option<Spot> {
    let (mut best, mut least) = (exits.next()?, None);
    for exit in exits {
        let (old, new) = (least.unwrap_or_else(|| cost(best)), cost(exit));
        (best, least) = (std::hint::select_unpredictable(new < old, exit, best), Some(new.min(old)));
    }
    Some(best)
}

/// A number from 0 up to 1.
pub fn chance(dice: &mut SplitMix64) -> f32 {
    const STEPS: i32 = 1 << 16;
    dice.below(STEPS as usize) as i32 as f32 / STEPS as f32
}
