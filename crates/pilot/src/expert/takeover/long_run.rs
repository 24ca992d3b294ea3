//! A run on the lanes that lasts, however little room there is.

use crate::expert::lanes::{Lanes, linked};
use crate::expert::position::{Position, Time};
use crate::expert::table::{Spot, Table};

/// How many moves one depth-first search may try: this many, and more for each cell of the snake.
const BASE_TRIES: usize = 2_000;
const TRIES_PER_CELL: usize = 6;

/// A depth-first search for a long run on the lanes. Its clock counts the tail's moves, so a meal takes no time.
pub struct Run<'a> {
    lanes: &'a Lanes,
    position: &'a Position,
    may_eat: bool,
    gates: Table<Time>,
    trail: Vec<Step>,
}

struct Step {
    spot: Spot,
    clock: Time,
    old_gate: Time,
    /// The exits still to try, the next one last.
    untried: [Option<Spot>; 2],
}

impl<'a> Run<'a> {
    pub fn new(lanes: &'a Lanes, position: &'a Position, may_eat: bool) -> Self {
        Self { lanes, position, may_eat, gates: position.gates.clone(), trail: Vec::new() }
    }

    /// The most moves that the tail was seen to make. If that is `goal`, the trail holds the run.
    pub fn explore(&mut self, goal: Time) -> Time {
        let mut best = 0;
        self.enter(self.position.head, 0);
        for _ in 0..BASE_TRIES + TRIES_PER_CELL * self.position.body.len() {
            let Some(step) = self.trail.last_mut() else { break };
            best = best.max(step.clock);
            if best >= goal {
                break;
            }
            let Step { spot, clock, old_gate, .. } = *step;
            match step.untried.iter_mut().rev().find_map(Option::take) {
                Some(exit) if self.is_meal(exit) => self.enter(exit, clock),
                Some(exit) => self.enter(exit, clock + 1),
                None => {
                    self.gates[spot] = old_gate;
                    self.trail.pop();
                }
            }
        }
        best
    }

    fn enter(&mut self, spot: Spot, clock: Time) {
        let gate = self.position.length + self.trail.len() as Time;
        let old_gate = std::mem::replace(&mut self.gates[spot], gate);
        let is_open = |exit: Spot, by: Time| self.gates[exit] <= by && (self.may_eat || !self.is_meal(exit));
        let mut untried = self.lanes.exits()[spot].map(|exit| is_open(exit, clock + 1).then_some(exit));
        // Tight places come first: filling them uses up time and leaves the room for later.
        let room = |exit| linked(self.lanes.exits(), exit).filter(|&next| is_open(next, clock + 2)).count();
        if untried[0].map(room) < untried[1].map(room) {
            untried.swap(0, 1);
        }
        self.trail.push(Step { spot, clock, old_gate, untried });
    }

    fn is_meal(&self, spot: Spot) -> bool {
        self.position.has_food[spot] && self.gates[spot] == 0
    }

    pub fn route(&self) -> Vec<Spot> {
        self.trail.iter().skip(1).map(|step| step.spot).collect()
    }
}
