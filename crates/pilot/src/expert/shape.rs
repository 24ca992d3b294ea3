//! How tidily the body lies after a route.
//!
//! Body that lies beside body of a like age is later freed in fat patches, not in slivers.

use super::floor::{Floor, Spot};
use super::lanes::Lanes;
use super::position::{Position, Time};
use super::table::Table;
use super::weights::Weights;

#[derive(Clone, Debug)]
pub struct Shape {
    sites: Table<Site>,
    /// The cost of the old body once the tail has made this many moves.
    old_body: Vec<f32>,
    seam: f32,
    pair: f32,
    rim: f32,
    edge: f32,
    delay: Time,
}

/// What the score needs to know of one cell.
#[derive(Clone, Copy, Debug)]
struct Site {
    neighbours: [Spot; 4],
    mate: Spot,
    blocked_sides: u16,
    /// The squared distance from the centre: 1 in a corner.
    remoteness: f32,
}

impl Shape {
    pub fn new(floor: &Floor, lanes: &Lanes) -> Self {
        let from_centre = |spot| {
            let (x, y) = floor.coordinates(spot);
            ((2 * x + 1).abs_diff(floor.width).pow(2) + (2 * y + 1).abs_diff(floor.height).pow(2)) as f32
        };
        let sites = Table::from_fn(floor.area(), |spot| Site {
            neighbours: floor.neighbours[spot],
            mate: lanes.mate(spot),
            blocked_sides: 4 - floor.around(spot).count() as u16,
            remoteness: if floor.wraps { 0.0 } else { from_centre(spot) / from_centre(0) },
        });
        Self { sites, old_body: Vec::new(), seam: 0.0, pair: 0.0, rim: 0.0, edge: 0.0, delay: 0 }
    }

    /// Prepares for routes from `position`.
    pub fn prepare(&mut self, weights: &Weights, floor_count: usize, position: &Position) {
        let area = floor_count as f32;
        (self.seam, self.pair) = (weights.seam / area, weights.pair / area);
        (self.rim, self.edge) = (weights.rim / area, weights.edge / area);
        self.delay = (weights.delay * area) as Time;
        self.old_body.clear();
        self.old_body.resize(position.body.len() + 1, 0.0);
        let mut rate = 0.0;
        for (moves, &spot) in position.body.iter().enumerate().rev() {
            let site = &self.sites[spot];
            let is_newer = |other: Spot| (position.gates[spot] - position.gates[other]).signum();
            let outline: Time = site.neighbours.into_iter().map(is_newer).sum();
            rate += self.seam * outline as f32 + self.pair * is_newer(site.mate) as f32 - self.comfort(site);
            self.old_body[moves] = self.old_body[moves + 1] + rate;
        }
    }

    fn comfort(&self, site: &Site) -> f32 {
        self.rim * site.remoteness + self.edge * f32::from(site.blocked_sides)
    }

    /// Lays `route` on `gates` and returns the cost of the shape, or `None` if it meets a shut gate.
    pub fn lay(&self, route: &[Spot], gates: &mut Table<Time>, length: Time) -> Option<f32> {
        let soon = route.len() as Time - 1 + self.delay;
        let (mut seam, mut pair, mut comfort) = (0i64, 0i64, 0.0);
        for (&spot, time) in route.iter().zip(1..) {
            if gates[spot] > time {
                return None;
            }
            // The cell was open, so until now it counted as free.
            let (site, age) = (&self.sites[spot], (time + length - soon).max(0));
            let change = |other: Spot| age - 2 * (gates[other] - soon).max(0);
            seam += i64::from(
                site.neighbours.into_iter().map(change).sum::<Time>() - age * Time::from(site.blocked_sides),
            );
            pair += i64::from(if site.mate == spot { 0 } else { change(site.mate) });
            comfort += age as f32 * self.comfort(site);
            gates[spot] = time + length;
        }
        let old_body = self.old_body.get(soon as usize).copied().unwrap_or(0.0);
        Some(old_body + self.seam * seam as f32 + self.pair * pair as f32 - comfort)
    }
}
