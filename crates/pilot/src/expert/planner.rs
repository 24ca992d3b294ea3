//! Chooses a route to the next meal. Every lane route is safe, so this is only about speed.

use snake_engine::SplitMix64;

use super::floor::{Floor, Spot};
use super::lanes::Lanes;
use super::position::{Position, SHUT, Time};
use super::score::{Judge, Score};
use super::search::Search;
use super::table::Table;
use super::weights::Weights;

const WORK_PER_MEAL: usize = 1_000_000;

#[derive(Clone, Debug)]
pub struct Planner {
    floor: Floor,
    pub lanes: Lanes,
    position: Position,
    judge: Judge,
    search: Search,
    dice: SplitMix64,
    route: Vec<Spot>,
    score: Score,
    /// The last move on which the route enters each cell, or 0.
    arrivals: Table<Time>,
    to_food: Table<Time>,
    gates: Table<Time>,
    candidate: Vec<Spot>,
}

impl Planner {
    pub fn new(floor: &Floor, lanes: &Lanes, position: Position) -> Self {
        let table = Table::new(floor.area(), 0);
        Self {
            judge: Judge::new(floor, lanes),
            search: Search::new(floor.area()),
            floor: floor.clone(),
            lanes: lanes.clone(),
            position,
            dice: SplitMix64::new(0),
            route: Vec::new(),
            score: Score::default(),
            arrivals: table.clone(),
            to_food: table.clone(),
            gates: table,
            candidate: Vec::new(),
        }
    }

    pub fn route(&self) -> &[Spot] {
        &self.route
    }

    /// Plans from `position`, whose body lies on the lanes. False if the head has no way on.
    pub fn plan(&mut self, position: Position) -> bool {
        let weights = Weights::at(position.body.len() as f32 / self.floor.spots.len() as f32);
        self.dice = SplitMix64::new(position.body.len() as u64);
        self.position = position;
        self.judge.prepare(&weights, &self.position);
        if !(self.begin(0) || self.begin(1)) {
            let tail = self.position.body[0];
            self.adopt(&[tail], Score { total: f32::NEG_INFINITY, reach: 0.0 });
            return self.lanes.leads(self.position.head, tail);
        }
        self.measure_to_food();
        let sweeps = (weights.sweeps + self.chance()) as usize;
        let mut best = (self.route.clone(), self.score);
        self.judge.flood.work = 0;
        for sweep in 1..=sweeps {
            let heat = weights.heat * (sweeps - sweep) as f32 / sweeps as f32;
            let mut index = 0;
            while index < self.route.len() && self.judge.flood.work < WORK_PER_MEAL {
                let tolerance = heat * self.chance();
                self.vary(index, tolerance);
                if self.score.total < best.1.total {
                    best = (self.route.clone(), self.score);
                }
                index += 1;
            }
        }
        self.adopt(&best.0, best.1);
        true
    }

    fn chance(&mut self) -> f32 {
        self.dice.below(1 << 16) as f32 / (1 << 16) as f32
    }

    /// Starts from the shortest route that keeps `slack` moves behind the tail.
    fn begin(&mut self, slack: Time) -> bool {
        let (position, mut route) = (&self.position, Vec::new());
        let gates = Table::from_fn(position.gates.len(), |spot| position.gates[spot] + slack);
        self.search.extend(&mut route, (position.head, 0), self.lanes.exits(), &gates, |spot| {
            position.has_food[spot]
        });
        let score =
            self.judge.score(&self.lanes, position, &route, Score { total: f32::INFINITY, reach: 0.0 });
        score.inspect(|&score| self.adopt(&route, score)).is_some()
    }

    fn measure_to_food(&mut self) {
        let due = self.route.len() as Time + 4;
        self.to_food.fill(SHUT - 1);
        let mut queue = self.position.food.clone();
        queue.iter().for_each(|&spot| self.to_food[spot] = 0);
        let mut read = 0;
        while let Some(&spot) = queue.get(read) {
            read += 1;
            let distance = self.to_food[spot] + 1;
            for entry in self.lanes.entries()[spot] {
                if self.to_food[entry] == SHUT - 1 && self.position.gates[entry] <= (due - distance).max(0) {
                    self.to_food[entry] = distance;
                    queue.push(entry);
                }
            }
        }
    }

    fn adopt(&mut self, route: &[Spot], score: Score) {
        for spot in self.route.drain(..) {
            self.arrivals[spot] = 0;
        }
        self.route.extend_from_slice(route);
        for (&spot, time) in route.iter().zip(1..) {
            self.arrivals[spot] = time;
        }
        self.score = score;
    }

    /// Tries the other exit for move `index` of the route, with two ways to finish.
    pub fn vary(&mut self, index: usize, tolerance: f32) {
        let from = if index == 0 { self.position.head } else { self.route[index - 1] };
        let [first, second] = self.lanes.exits()[from];
        let (turn, time) = (if first == self.route[index] { second } else { first }, index as Time + 1);
        if turn == from || self.position.gates[turn] > time || (1..time).contains(&self.arrivals[turn]) {
            return;
        }
        let mut candidate = std::mem::take(&mut self.candidate);
        let mut limit = Score { total: self.score.total - 1e-3 + tolerance, ..self.score };
        let (mut better, mut tried) = (None, Vec::new());
        for rejoins in [true, false] {
            candidate.clear();
            candidate.extend_from_slice(&self.route[..index]);
            candidate.push(turn);
            self.gates.copy_from_slice(&self.position.gates);
            for (&spot, time) in candidate.iter().zip(1..) {
                self.gates[spot] = time + self.position.length;
            }
            let is_whole =
                if rejoins { self.rejoin(&mut candidate, turn) } else { self.walk(&mut candidate, turn) };
            if !is_whole || candidate.len() > 2 * self.floor.spots.len() || candidate == tried {
                continue;
            }
            if let Some(score) = self.judge.score(&self.lanes, &self.position, &candidate, limit)
                && score.total < limit.total
            {
                limit = score;
                better = Some(candidate.clone());
            }
            tried.clone_from(&candidate);
        }
        if let Some(route) = better {
            self.adopt(&route, limit);
        }
        self.candidate = candidate;
    }

    fn rejoin(&mut self, candidate: &mut Vec<Spot>, turn: Spot) -> bool {
        let time = candidate.len() as Time;
        let is_goal = |spot| self.arrivals[spot] >= time || self.position.has_food[spot];
        if !is_goal(turn) {
            let found = self.search.extend(candidate, (turn, time), self.lanes.exits(), &self.gates, is_goal);
            self.judge.flood.work += self.search.work();
            if !found {
                return false;
            }
        }
        let end = candidate[candidate.len() - 1];
        if !self.position.has_food[end] {
            candidate.extend_from_slice(&self.route[self.arrivals[end] as usize..]);
        }
        true
    }

    fn walk(&mut self, candidate: &mut Vec<Spot>, mut spot: Spot) -> bool {
        let longest = self.route.len() * 3 / 2 + 16;
        let mut coins = self.dice.next_u64();
        let hugs = coins & 1 == 0;
        while !self.position.has_food[spot] {
            let time = candidate.len() as Time + 1;
            let [first, second] = self.lanes.exits()[spot];
            let distance = |exit| if self.gates[exit] > time { SHUT } else { self.to_food[exit] };
            let (by_first, by_second) = (distance(first), distance(second));
            if by_first.min(by_second) == SHUT || candidate.len() > longest {
                return false;
            }
            let fresh = time + self.position.length;
            let snugness = |exit: Spot| -> Time {
                self.floor.neighbours[exit]
                    .into_iter()
                    .map(|next| if next == exit { fresh } else { self.gates[next] })
                    .sum()
            };
            coins = coins.rotate_left(1);
            let wins_tie = || if hugs { snugness(first) > snugness(second) } else { coins & 1 == 0 };
            spot = if by_first < by_second || by_first == by_second && wins_tie() { first } else { second };
            self.gates[spot] = fresh;
            candidate.push(spot);
        }
        true
    }
}
