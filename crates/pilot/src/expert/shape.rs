//! How untidily the body lies: the length of its outline, summed over all the moves to come.
//!
//! A cell that lies beside body of a like age is later freed as part of a fat patch. One that lies
//! beside much older body or open floor leaves a sliver, or cuts the floor in two.

use super::floor::{Floor, Spot, Table};
use super::timetable::{Time, Timetable};
use super::weights::Weights;

/// However tidy a move is, it costs this much, so that the cheapest way somewhere has no loops.
const LEAST_MOVE_COST: f32 = 0.35;
/// The mean [`Site::remoteness`] of an open board.
const USUAL_REMOTENESS: f32 = 0.35;

#[derive(Clone, Debug)]
pub struct Shape {
    sites: Table<Site>,
    /// The cost of what is left of the old body once the tail has made this many moves.
    old_body: Vec<f32>,
    /// What a stay of `index - longest_route` moves after the meal counts for. Its start and its end count less.
    stays: Vec<f32>,
    longest_route: usize,
    move_costs: Table<f32>,
    /// Cells that open within this many moves of the meal count as free.
    delay: Time,
    length: Time,
}

/// What the score needs to know of one cell.
#[derive(Clone, Copy, Debug)]
struct Site {
    neighbours: [Spot; 4],
    open_sides: u8,
    /// The squared distance from the centre, as a share of a corner's.
    remoteness: f32,
    /// What body costs here for one move, with nothing beside it.
    exposure: f32,
    /// How much less that is for each side that it shares with other body.
    relief: f32,
}

/// What each move of a route of some length costs in shape.
#[derive(Clone, Copy)]
pub struct Prices<'a> {
    sites: &'a [Site],
    /// What the stay of a cell counts for, by its gate.
    stays: &'a [f32],
    longest_stay: f32,
    length: Time,
}

impl Shape {
    pub fn new(floor: &Floor) -> Self {
        let from_centre = |spot| {
            let (x, y) = floor.coordinates(spot);
            ((2 * x + 1).abs_diff(floor.width).pow(2) + (2 * y + 1).abs_diff(floor.height).pow(2)) as f32
        };
        let sites = Table::from_fn(floor.area(), |spot| Site {
            neighbours: floor.neighbours[spot],
            open_sides: floor.around(spot).count() as u8,
            remoteness: if floor.wraps { 0.0 } else { from_centre(spot) / from_centre(0) },
            exposure: 0.0,
            relief: 0.0,
        });
        Self {
            sites,
            old_body: Vec::new(),
            stays: Vec::new(),
            // Without a cap on its length, a route could be lengthened for ever and never eat.
            longest_route: 2 * floor.spots.len(),
            move_costs: Table::new(floor.area(), 0.0),
            delay: 0,
            length: 0,
        }
    }

    /// Prepares for routes from `timetable`, so that each costs time in its own length only.
    pub fn prepare(&mut self, weights: &Weights, timetable: &Timetable) {
        let size = timetable.floor_count as f32;
        (self.delay, self.length) = ((weights.delay * size).max(1.0) as Time, timetable.length);
        self.stays.resize(self.longest_route, 0.0);
        self.stays.extend((0..=self.length + 1).scan(0.0, |stay, moves| {
            let share = moves as f32 / timetable.length as f32;
            *stay += if moves > self.delay { 1.0 - weights.fade * share * share } else { 0.0 };
            Some(*stay)
        }));
        let [seam, wall, rim] = [weights.seam, weights.wall, weights.rim].map(|weight| weight / size);
        for site in self.sites.iter_mut() {
            let seam = seam * (1.0 - weights.outskirts * (site.remoteness - USUAL_REMOTENESS));
            let sides = seam * f32::from(site.open_sides) - wall * f32::from(4 - site.open_sides);
            // A shared side is hidden twice: it is outline for neither cell.
            (site.exposure, site.relief) = (sides - rim * site.remoteness, 2.0 * seam);
        }
        self.old_body.clear();
        self.old_body.resize(timetable.body.len() + 1, 0.0);
        let mut outline = 0.0;
        for (moves, &spot) in timetable.body.iter().enumerate().rev() {
            outline +=
                self.sites[spot].cost(1.0, |other| f32::from(timetable.gates[other] > timetable.gates[spot]));
            self.old_body[moves] = self.old_body[moves + 1] + weights.old_body * outline;
        }
    }

    /// Works out each [`move_cost`](Self::move_cost), for routes of about so many `moves`.
    pub fn estimate_moves(&mut self, moves: Time, timetable: &Timetable) {
        let prices = self.prices(moves);
        self.move_costs = Table::from_fn(self.sites.len(), |spot| {
            let side_on_neck = self.sites[spot].relief * prices.longest_stay;
            (1.0 + prices.step(spot, moves, &timetable.gates) - side_on_neck).max(LEAST_MOVE_COST)
        });
    }

    /// About what a move to `spot` adds to the score of a route, whichever route that is.
    #[inline]
    pub fn move_cost(&self, spot: Spot) -> f32 {
        self.move_costs[spot]
    }

    /// Lays `route` on `gates` and returns the cost of the shape, or `None` if it is too long or meets a shut gate.
    pub fn lay(&self, route: &[Spot], gates: &mut [Time]) -> Option<f32> {
        let moves = (route.len() <= self.longest_route).then_some(route.len() as Time)?;
        let prices = self.prices(moves);
        let mut cost = self.old_body.get((moves - 1 + self.delay) as usize).copied().unwrap_or(0.0);
        for (&spot, time) in route.iter().zip(1..) {
            if gates[usize::from(spot)] > time {
                return None;
            }
            cost += prices.step(spot, time, gates);
            gates[usize::from(spot)] = time + self.length;
        }
        Some(cost)
    }

    /// The prices for a route of so many `moves`, which must be one that can be [laid](Self::lay).
    #[inline]
    pub fn prices(&self, moves: Time) -> Prices<'_> {
        let stays = &self.stays[self.longest_route + 1 - moves as usize..];
        Prices { sites: &self.sites, stays, longest_stay: stays[stays.len() - 1], length: self.length }
    }
}

impl Prices<'_> {
    /// What it costs to enter `spot` at `time`, on a route that has set `gates` so far.
    #[inline(always)]
    pub fn step(&self, spot: Spot, time: Time, gates: &[Time]) -> f32 {
        let stay = |gate: Time| match self.stays.get(gate as usize) {
            Some(&stay) => stay,
            None => {
                // Only a walk that is longer than expected gets here.
                std::hint::cold_path();
                self.longest_stay
            }
        };
        self.sites[usize::from(spot)].cost(stay(time + self.length), |other| stay(gates[usize::from(other)]))
    }
}

impl Site {
    /// Body stays here for `stay` moves, and shares `overlap` of them with each other cell.
    #[inline(always)]
    fn cost(&self, stay: f32, overlap: impl Fn(Spot) -> f32) -> f32 {
        let [a, b, c, d] = self.neighbours;
        stay * self.exposure - self.relief * ((overlap(a) + overlap(b)) + (overlap(c) + overlap(d)))
    }
}
