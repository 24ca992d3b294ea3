//! How far away the next food will be: the mean timed distance from a meal to the free cells.
//!
//! A pocket that the body seals off counts as far away for as long as it stays sealed.

use super::lanes::Links;
use super::position::{SHUT, Time};
use super::table::{Spot, Table};
use super::weights::Weights;

/// A flood stops early if it would miss its limit even with the cells that are left at this share of
/// their usual distance.
const LEAST_SHARE: f32 = 0.68;

#[derive(Clone, Debug)]
pub struct NextFood {
    queue: Vec<Spot>,
    /// One for each distance from the meal.
    rings: Vec<Ring>,
    /// How many rings the last whole flood had.
    depth: usize,
    free: usize,
    /// What one free cell adds to the cost for each move of its distance.
    price: f32,
    /// How many cells the floods from this position have visited.
    work: usize,
}

#[derive(Clone, Copy, Debug)]
struct Ring {
    /// The least mean distance that the cells in this ring and beyond are likely to have.
    outlook: f32,
    /// How many free cells lay beyond this distance in the last flood.
    beyond: u32,
}

impl NextFood {
    pub fn new(area: usize) -> Self {
        Self {
            queue: vec![0; area + 1],
            rings: (0..area + 2).map(|distance| Ring { outlook: distance as f32, beyond: 0 }).collect(),
            depth: 0,
            free: 0,
            price: 0.0,
            work: 0,
        }
    }

    /// Prepares for floods from a meal that leaves this many cells `free`.
    pub fn prepare(&mut self, weights: &Weights, free: usize) {
        self.free = free;
        self.price = weights.reach / self.free.max(1) as f32;
        self.set_depth(0);
        self.work = 0;
    }

    /// The cost of a meal at `start` when the tail has made `now` moves, if it is below `limit`.
    ///
    /// Most of the expert's time is spent here. It marks a cell by shutting its gate.
    pub fn cost(
        &mut self,
        exits: &Links,
        gates: &mut Table<Time>,
        start: Spot,
        now: Time,
        limit: f32,
    ) -> Option<f32> {
        // Plain slices let the compiler keep their lengths in registers.
        let (exits, gates, queue) = (&**exits, &mut **gates, &mut *self.queue);
        let (mut read, mut written, mut left, mut total) = (0, 1, self.free as i32, 0.0);
        let mut distance = 0;
        queue[0] = start;
        while read < written && left > 0 {
            distance += 1;
            let ring = &mut self.rings[distance];
            if self.price * (total + left as f32 * ring.outlook) >= limit {
                self.work += read;
                return None;
            }
            let (ring_end, mut found) = (written, 0);
            while read < ring_end {
                for spot in exits[usize::from(queue[read])] {
                    let gate = &mut gates[usize::from(spot)];
                    if *gate <= now + distance as Time {
                        found += i32::from(*gate <= now);
                        *gate = SHUT;
                        queue[written] = spot;
                        written += 1;
                    }
                }
                read += 1;
            }
            left -= found;
            total += found as f32 * distance as f32;
            ring.beyond = left.max(0) as u32;
        }
        self.work += read;
        self.learn_outlook(distance);
        Some(self.price * total).filter(|&cost| cost < limit)
    }

    pub fn work(&self) -> usize {
        self.work
    }

    /// Forgets what was learnt of the rings from `depth` on.
    fn set_depth(&mut self, depth: usize) {
        for distance in depth..self.depth {
            self.rings[distance].outlook = distance as f32;
        }
        self.depth = depth;
    }

    /// Routes that are compared differ little, so a whole flood says what to expect of the next.
    fn learn_outlook(&mut self, depth: usize) {
        self.set_depth(depth);
        self.rings[0].beyond = self.free as u32;
        // Each cell beyond a ring costs one move more for passing it.
        let mut further_moves = 0;
        for distance in (1..depth).rev() {
            further_moves += self.rings[distance].beyond;
            let mean_further = further_moves as f32 / self.rings[distance - 1].beyond as f32;
            self.rings[distance].outlook = distance as f32 + LEAST_SHARE * mean_further;
        }
    }
}
