//! A route to the next meal, and two ways to finish a detour from it.

use snake_engine::SplitMix64;

use super::floor::{Spot, Table};
use super::lanes::Lanes;
use super::search::Search;
use super::shape::Shape;
use super::timetable::{Time, Timetable};

/// Body that leaves up to this many moves too late for the route still counts as passable, as a better route is often longer.
const SLACK: Time = 40;
/// The cost of a cell from which no way to food is known.
const UNREACHED: f32 = 1e6;
/// How many times a cost may be lowered, for each cell of the board.
const UPDATES_PER_CELL: usize = 3;
/// Half of the walks misjudge each fork by up to this many moves.
const NOISE: f32 = 2.0;
/// This share of the walks go back onto the route where they meet it, after up to this many moves.
const REJOINING: f32 = 0.6;
const LONGEST_DETOUR: usize = 30;

/// The cells to enter, up to and including the first with food on it.
///
/// As no route crosses food, the snake never grows on the way, however much food there is.
#[derive(Clone, Debug)]
pub struct Route {
    spots: Vec<Spot>,
    arrivals: Table<Time>,
}

impl Route {
    pub fn new(area: usize) -> Self {
        Self { spots: Vec::new(), arrivals: Table::new(area, 0) }
    }

    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    /// The last move on which it enters `spot`, or 0 if it never does.
    pub fn arrival(&self, spot: Spot) -> Time {
        self.arrivals[spot]
    }

    pub fn set(&mut self, spots: &[Spot]) {
        for spot in self.spots.drain(..) {
            self.arrivals[spot] = 0;
        }
        self.spots.extend_from_slice(spots);
        for (&spot, time) in spots.iter().zip(1..) {
            self.arrivals[spot] = time;
        }
    }
}

#[derive(Clone, Debug)]
pub struct Detours {
    /// The route being built.
    spots: Vec<Spot>,
    /// The gates as it leaves them.
    gates: Table<Time>,
    /// For each cell, what the cheapest way on to food costs in moves and in shape.
    cost_to_food: Table<f32>,
    search: Search,
}

/// What a detour leaves from.
#[derive(Clone, Copy)]
pub struct Base<'a> {
    pub lanes: &'a Lanes,
    pub timetable: &'a Timetable,
    pub route: &'a Route,
}

impl Detours {
    pub fn new(area: usize) -> Self {
        Self {
            spots: Vec::new(),
            gates: Table::new(area, 0),
            cost_to_food: Table::new(area, 0.0),
            search: Search::new(area),
        }
    }

    /// Works out each cell's cost to food, backwards from the food, through cells that will be open in time.
    pub fn prepare(&mut self, Base { lanes, timetable, route }: Base<'_>, shape: &Shape) {
        let moves = route.spots().len() as Time;
        self.cost_to_food.fill(UNREACHED);
        timetable.food.iter().for_each(|&spot| self.cost_to_food[spot] = 0.0);
        let mut queue = Vec::from_iter(timetable.food.iter().map(|&spot| (spot, 0.0, moves + SLACK)));
        let mut read = 0;
        while let Some(&(spot, cost, due)) = queue.get(read) {
            read += 1;
            if cost > self.cost_to_food[spot] {
                continue;
            }
            let further = cost + shape.move_cost(spot, moves, timetable);
            for entry in lanes.entries()[spot] {
                let is_worth_it = self.cost_to_food[entry] == UNREACHED
                    || queue.len() < UPDATES_PER_CELL * self.cost_to_food.len();
                if further < self.cost_to_food[entry] && timetable.gates[entry] < due.max(1) && is_worth_it {
                    self.cost_to_food[entry] = further;
                    queue.push((entry, further, due - 1));
                }
            }
        }
    }

    /// Keeps `kept` moves of the route and then takes the other exit. False if there is none to take.
    pub fn turn_off(&mut self, Base { lanes, timetable, route }: Base<'_>, kept: usize) -> bool {
        let (before, time) = (&route.spots()[..kept], kept as Time + 1);
        let [first, second] = lanes.exits()[before.last().copied().unwrap_or(timetable.head)];
        let turn = if first == route.spots()[kept] { second } else { first };
        let is_behind = before.iter().rev().take(timetable.length as usize - 1).any(|&spot| spot == turn);
        if timetable.gates[turn] > time || is_behind {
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

    /// Goes back to the route as soon as it can. This fills a pocket, or cuts a loop short.
    pub fn rejoin(&mut self, Base { lanes, timetable, route }: Base<'_>, kept: usize) -> Option<&[Spot]> {
        self.spots.truncate(kept + 1);
        let (turn, time) = (self.spots[kept], kept as Time + 1);
        let is_goal = |spot| route.arrival(spot) >= time || timetable.has_food[spot];
        if !is_goal(turn)
            && !self.search.extend(&mut self.spots, (turn, time), lanes.exits(), &self.gates, is_goal)
        {
            return None;
        }
        let end = *self.spots.last()?;
        if !timetable.has_food[end] {
            self.spots.extend_from_slice(&route.spots()[route.arrival(end) as usize..]);
        }
        Some(&self.spots)
    }

    /// Walks to food by the cheaper exit of each cell. Tidy steps are cheap, so the walk hugs walls and fresh body.
    ///
    /// It shuts the gates behind it, so it is the last thing to try after [`Self::turn_off`].
    pub fn walk(
        &mut self,
        base: Base<'_>,
        kept: usize,
        shape: &Shape,
        dice: &mut SplitMix64,
    ) -> Option<&[Spot]> {
        let Base { lanes, timetable, route } = base;
        self.spots.truncate(kept + 1);
        let (mut spot, moves) = (self.spots[kept], route.spots().len() as Time);
        let noise = NOISE * dice.below(2) as f32;
        // A walk much longer than expected has lost its way, and would not score better.
        let expected = moves.max(kept as Time + (self.cost_to_food[spot] as Time).min(moves));
        let rejoins_from =
            if chance(dice) < REJOINING { kept + dice.below(LONGEST_DETOUR) } else { usize::MAX };
        for time in kept as Time + 2..expected * 3 / 2 + 18 {
            if timetable.has_food[spot] {
                return Some(&self.spots);
            }
            let arrival = route.arrival(spot) as usize;
            if self.spots.len() > rejoins_from
                && arrival > kept
                && route.spots().get(arrival).is_some_and(|&next| self.gates[next] <= time)
            {
                self.spots.extend_from_slice(&route.spots()[arrival..]);
                return Some(&self.spots);
            }
            let [first, second] = lanes.exits()[spot];
            spot = match (self.gates[first] <= time, self.gates[second] <= time) {
                (true, true) => {
                    let lead = self.cost_to_food[second] - self.cost_to_food[first]
                        + shape.step(second, time, moves, &self.gates)
                        - shape.step(first, time, moves, &self.gates);
                    if noise * (2.0 * chance(dice) - 1.0) < lead { first } else { second }
                }
                (true, false) => first,
                (false, true) => second,
                (false, false) => return None,
            };
            self.gates[spot] = time + timetable.length;
            self.spots.push(spot);
        }
        None
    }

    /// About how many cells the last detour visited.
    pub fn work(&self) -> usize {
        self.search.work() + self.spots.len()
    }
}

/// A number from 0 up to 1.
pub fn chance(dice: &mut SplitMix64) -> f32 {
    const STEPS: i32 = 1 << 16;
    dice.below(STEPS as usize) as i32 as f32 / STEPS as f32
}
