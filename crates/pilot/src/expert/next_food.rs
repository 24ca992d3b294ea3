//! How far away the next food will be: the timed distances from a meal to the free cells.
//!
//! A pocket that the body seals off counts as far away for as long as it stays sealed.

use super::floor::{Spot, Table};
use super::timetable::{SHUT, Time, Timetable};
use super::weights::Weights;

/// A flood stops early if it would miss its limit even with the cells that are left at this share of
/// their usual cost.
const LEAST_SHARE: f32 = 0.5;

#[derive(Clone, Debug)]
pub struct NextFood {
    queue: Vec<Spot>,
    /// One for each distance from the meal.
    rings: Vec<Ring>,
    /// How many rings the last whole flood had.
    depth: usize,
    free: usize,
    /// What a free cell adds to the cost for each move of its distance, near and far.
    prices: [f32; 2],
    /// The distance at which far begins.
    side: usize,
    /// What a move adds for each pair of free cells of which it has reached only one.
    spread: f32,
    /// What a free cell adds if the flood never gets there. On the lanes it always does.
    lost: f32,
    /// How many cells the floods from this position have visited.
    work: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct Ring {
    /// How much more each free cell in this ring and beyond is likely to cost at least.
    surcharge: f32,
    /// How many such cells the last flood had, and its cost up to here.
    left: f32,
    total: f32,
}

impl NextFood {
    pub fn new(area: usize) -> Self {
        Self {
            queue: vec![0; area + 1],
            rings: vec![Ring::default(); area + 3],
            depth: 0,
            free: 0,
            prices: [0.0; 2],
            side: area.isqrt(),
            spread: 0.0,
            lost: 0.0,
            work: 0,
        }
    }

    /// Prepares for floods from a meal that leaves this many cells `free`.
    pub fn prepare(&mut self, weights: &Weights, timetable: &Timetable, free: usize) {
        let share = 1.0 / free.max(1) as f32;
        self.prices = [weights.near, weights.far].map(|weight| weight * share);
        (self.spread, self.lost) = (weights.spread * share * share, timetable.floor_count as f32 * share);
        (self.free, self.work) = (free, 0);
        self.set_depth(0);
    }

    /// The cost of a meal at `start` when the tail has made `now` moves, if it is below `limit`.
    ///
    /// It marks a cell by shutting its gate.
    pub fn cost<const N: usize>(
        &mut self,
        exits: &Table<[Spot; N]>,
        gates: &mut Table<Time>,
        start: Spot,
        now: Time,
        limit: f32,
    ) -> Option<f32> {
        // Plain slices let the compiler keep their lengths in registers.
        let (exits, gates, queue) = (&**exits, &mut **gates, &mut *self.queue);
        let (mut read, mut written, mut left) = (0, 1, self.free as i32);
        let (mut distance, mut total) = (0, 0.0);
        queue[0] = start;
        while read < written && left > 0 {
            distance += 1;
            let (ring, reached) = (&mut self.rings[distance], (self.free as i32 - left) as f32);
            total += left as f32 * (self.prices[usize::from(distance > self.side)] + self.spread * reached);
            if total + left as f32 * ring.surcharge >= limit {
                self.work += read;
                return None;
            }
            (ring.left, ring.total) = (left as f32, total);
            let ring_end = written;
            while read < ring_end {
                for spot in exits[usize::from(queue[read])] {
                    let gate = &mut gates[usize::from(spot)];
                    if *gate <= now + distance as Time {
                        left -= i32::from(*gate <= now);
                        *gate = SHUT;
                        queue[written] = spot;
                        written += 1;
                    }
                }
                read += 1;
            }
        }
        self.work += read;
        // Routes that are compared differ little, so a whole flood says what to expect of the next.
        self.set_depth(distance + 1);
        for ring in &mut self.rings[1..=distance] {
            ring.surcharge = LEAST_SHARE * (total - ring.total) / ring.left;
        }
        Some(total + left.max(0) as f32 * self.lost).filter(|&cost| cost < limit)
    }

    pub fn work(&self) -> usize {
        self.work
    }

    /// Forgets what was learnt of the rings from `depth` on.
    fn set_depth(&mut self, depth: usize) {
        for distance in depth..self.depth {
            self.rings[distance].surcharge = 0.0;
        }
        self.depth = depth;
    }
}
