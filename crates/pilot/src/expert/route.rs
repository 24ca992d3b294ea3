//! A route to the next meal.

use super::floor::{Spot, Table};
use super::timetable::{Time, Timetable};
use super::ways::Ways;

/// The cells to enter, up to and including the first with food on it.
///
/// As no route crosses food, the snake never grows on the way, however much food there is.
#[derive(Clone, Debug)]
pub struct Route {
    spots: Vec<Spot>,
    arrivals: Table<Time>,
}

/// The route that a search tries to better, and where it lies.
#[derive(Clone, Copy)]
pub struct Base<'a, const N: usize> {
    pub ways: &'a Ways<N>,
    pub timetable: &'a Timetable,
    pub route: &'a Route,
}

impl Route {
    pub fn new(area: usize) -> Self {
        Self { spots: Vec::new(), arrivals: Table::new(area, 0) }
    }

    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    pub fn moves(&self) -> Time {
        self.spots.len() as Time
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
