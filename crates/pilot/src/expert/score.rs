//! The score of a route: its length, plus what the position that it leaves will cost later.

use super::floor::{Floor, Spot, Table};
use super::next_food::NextFood;
use super::shape::Shape;
use super::timetable::{Time, Timetable};
use super::ways::Ways;
use super::weights::Weights;

/// How many refusals are remembered, which is a prime to spread the hashes. One candidate in five has been seen before.
const MEMORY: usize = 509;
/// A copy of this many gates takes as long as a visit to one cell.
const GATES_PER_VISIT: usize = 64;

/// Scores routes. Lower is better.
#[derive(Clone, Debug)]
pub struct Scorer {
    pub shape: Shape,
    next_food: NextFood,
    gates: Table<Time>,
    /// The hashes of routes that were refused, each with the limit that it missed.
    refusals: Vec<(u64, f32)>,
    work: usize,
}

impl Scorer {
    pub fn new(floor: &Floor) -> Self {
        let (shape, next_food) = (Shape::new(floor), NextFood::new(floor.area()));
        Self { shape, next_food, gates: Table::new(floor.area(), 0), refusals: Vec::new(), work: 0 }
    }

    /// Prepares for routes from `timetable`.
    pub fn prepare<const N: usize>(&mut self, weights: &Weights, ways: &Ways<N>, timetable: &Timetable) {
        self.shape.prepare(weights, timetable);
        self.next_food.prepare(weights, timetable, ways.cell_count.saturating_sub(timetable.body.len() + 1));
        self.work = 0;
        self.refusals.clear();
        self.refusals.resize(MEMORY, (0, f32::NEG_INFINITY));
    }

    /// The score of `route`, if it is safe and scores below `limit`.
    pub fn score<const N: usize>(
        &mut self,
        ways: &Ways<N>,
        timetable: &Timetable,
        route: &[Spot],
        limit: f32,
    ) -> Option<f32> {
        let hash = route.iter().fold(1u64, |hash, &spot| hash.rotate_left(11).wrapping_add(spot.into()));
        let slot = (hash % MEMORY as u64) as usize;
        self.work += route.len() + self.gates.len() / GATES_PER_VISIT;
        if self.refusals[slot].0 == hash && limit <= self.refusals[slot].1 {
            return None;
        }
        let score = self.measure(ways, timetable, route, limit);
        if score.is_none() {
            self.refusals[slot] = (hash, limit);
        }
        score
    }

    /// About how many cells it has visited since it was prepared.
    pub fn work(&self) -> usize {
        self.work + self.next_food.work()
    }

    fn measure<const N: usize>(
        &mut self,
        ways: &Ways<N>,
        timetable: &Timetable,
        route: &[Spot],
        limit: f32,
    ) -> Option<f32> {
        let (&meal, moves) = (route.last()?, route.len() as Time);
        self.gates.copy_from_slice(&timetable.gates);
        let known = moves as f32 + self.shape.lay(route, &mut self.gates)?;
        if timetable.body.len() + 1 >= ways.final_length {
            return Some(moves as f32).filter(|&score| score < limit);
        }
        // A meal on one twin while the tail is on the other is the only way to be trapped on lanes.
        ways.exits[meal].into_iter().find(|&exit| self.gates[exit] <= moves)?;
        Some(known + self.next_food.cost(&ways.exits, &mut self.gates, meal, moves - 1, limit - known)?)
    }
}
