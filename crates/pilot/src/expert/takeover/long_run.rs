//! A run on the lanes that lasts, however little room there is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::expert::floor::{Spot, Table};
use crate::expert::lanes::{Lanes, linked};
use crate::expert::timetable::{Time, Timetable};

/// How many moves one depth-first search may try: this many, and more for each cell of the snake.
const BASE_TRIES: usize = 2_000;
const TRIES_PER_CELL: usize = 6;

/// A depth-first search for a long run on the lanes. Its clock counts the tail's moves, so a meal takes no time.
pub struct LongRun<'a> {
    lanes: &'a Lanes,
    timetable: &'a Timetable,
    may_eat: bool,
    is_shunned: Table<bool>,
    gates: Table<Time>,
    trail: Vec<Fork>,
}

struct Fork {
    spot: Spot,
    clock: Time,
    old_gate: Time,
    has_tried: bool,
    /// The exits still to try, the next one last.
    untried: [Option<Spot>; 2],
}

impl<'a> LongRun<'a> {
    pub fn new(lanes: &'a Lanes, timetable: &'a Timetable, may_eat: bool) -> Self {
        let is_shunned = Table::new(timetable.gates.len(), false);
        Self { lanes, timetable, may_eat, is_shunned, gates: timetable.gates.clone(), trail: Vec::new() }
    }

    /// The same search, which tries these cells last.
    pub fn shunning(mut self, spots: &[Spot]) -> Self {
        spots.iter().for_each(|&spot| self.is_shunned[spot] = true);
        self
    }

    /// A run during which the tail makes `goal` moves.
    pub fn find(mut self, goal: Time) -> Option<Vec<Spot>> {
        (self.explore(goal) >= goal).then(|| self.trail.iter().skip(1).map(|fork| fork.spot).collect())
    }

    /// The most moves that the tail was seen to make. If that is `goal`, the trail holds the run.
    pub fn explore(&mut self, goal: Time) -> Time {
        let mut best = 0;
        self.enter(self.timetable.head, 0);
        for _ in 0..BASE_TRIES + TRIES_PER_CELL * self.timetable.body.len() {
            let Some(fork) = self.trail.last_mut() else { break };
            best = best.max(fork.clock);
            if best >= goal {
                break;
            }
            let Fork { spot, clock, old_gate, .. } = *fork;
            let is_retry = std::mem::replace(&mut fork.has_tried, true);
            match fork.untried.iter_mut().rev().find_map(Option::take) {
                // Without this, a run that has shut itself in would try every way through its room.
                Some(exit) if is_retry && !self.may_eat && !self.has_room(exit, clock, goal) => {}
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
        let gate = self.timetable.length + self.trail.len() as Time;
        let old_gate = std::mem::replace(&mut self.gates[spot], gate);
        let is_open = |exit: Spot, by: Time| self.gates[exit] <= by && (self.may_eat || !self.is_meal(exit));
        let mut untried = self.lanes.exits()[spot].map(|exit| is_open(exit, clock + 1).then_some(exit));
        // Tight places come first: filling them uses up time and leaves the room for later.
        let room = |exit| linked(self.lanes.exits(), exit).filter(|&next| is_open(next, clock + 2)).count();
        let rank = |exit: Spot| (self.is_shunned[exit], room(exit));
        if untried[0].map(rank) < untried[1].map(rank) {
            untried.swap(0, 1);
        }
        self.trail.push(Fork { spot, clock, old_gate, has_tried: false, untried });
    }

    /// Whether enough cells lie beyond `start` to last until `goal`. Body counts if it leaves while they are used up.
    fn has_room(&self, start: Spot, clock: Time, goal: Time) -> bool {
        let mut is_seen = Table::new(self.gates.len(), false);
        let (mut border, mut clock) = (BinaryHeap::from([Reverse((0, start))]), clock);
        is_seen[start] = true;
        while let Some(Reverse((_, spot))) =
            border.pop().filter(|&Reverse((gate, _))| gate <= clock + 1 && clock < goal)
        {
            let new = self.lanes.exits()[spot]
                .into_iter()
                .filter(|&exit| !std::mem::replace(&mut is_seen[exit], true));
            border.extend(new.map(|exit| Reverse((self.gates[exit], exit))));
            clock += 1;
        }
        clock >= goal
    }

    fn is_meal(&self, spot: Spot) -> bool {
        self.timetable.has_food[spot] && self.gates[spot] == 0
    }
}
