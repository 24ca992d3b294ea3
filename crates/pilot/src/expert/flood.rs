//! How far away the next food will be: the mean timed distance from a meal to the free cells.

use super::floor::Spot;
use super::lanes::Links;
use super::position::{SHUT, Time};
use super::table::Table;
use super::weights::Weights;

#[derive(Clone, Debug)]
pub struct Flood {
    /// A copy of the gates, in which a cell is shut once the flood has entered it.
    gates: Table<Time>,
    queue: Vec<(Spot, Time)>,
    /// What one free cell adds to the score, by its distance.
    prices: Vec<f32>,
    free: usize,
    pub work: usize,
}

impl Flood {
    pub fn new(area: usize) -> Self {
        Self {
            gates: Table::new(area, 0),
            queue: vec![(0, 0); area + 2],
            prices: vec![0.0; area + 2],
            free: 0,
            work: 0,
        }
    }

    /// Prepares for floods over `free` free cells.
    pub fn prepare(&mut self, weights: &Weights, floor_count: usize, free: usize) {
        let side = (floor_count as f32).sqrt();
        self.free = free;
        for (distance, price) in self.prices.iter_mut().enumerate() {
            let distance = distance as f32;
            let bent = distance
                + weights.close * distance.min(side)
                + weights.far * (distance - 4.0 * side).max(0.0);
            *price = bent * weights.reach / free.max(1) as f32;
        }
    }

    /// The cost of reaching the next food from `start`, when the tail has made `now` moves. `None` if above `limit`.
    pub fn cost(
        &mut self,
        exits: &Links,
        gates: &Table<Time>,
        start: Spot,
        now: Time,
        limit: f32,
    ) -> Option<f32> {
        self.gates.copy_from_slice(gates);
        let (gates, queue, exits) = (&mut *self.gates, &mut self.queue[..], &**exits);
        let (mut read, mut written, mut left, mut sum) = (0, 1, self.free as i32, 0.0);
        queue[0] = (start, 0);
        while read < written && left > 0 {
            let (from, distance) = queue[read];
            read += 1;
            let price = self.prices[distance as usize + 1];
            if sum + left as f32 * price > limit {
                self.work += read;
                return None;
            }
            let mut found = 0;
            for spot in exits[usize::from(from)] {
                let gate = &mut gates[usize::from(spot)];
                let is_open = *gate <= now + distance + 1;
                found += i32::from(*gate <= now);
                queue[written] = (spot, distance + 1);
                written += usize::from(is_open);
                *gate |= SHUT * Time::from(is_open);
            }
            left -= found;
            sum += found as f32 * price;
        }
        self.work += read;
        Some(sum)
    }
}
