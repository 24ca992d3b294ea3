//! The moves that a route may be made of.

use super::floor::{Floor, Spot, Table};
use super::lanes::Lanes;

/// Up to `N` links from each cell, and as many into it. The cell itself stands in for a missing one.
#[derive(Clone, Debug)]
pub struct Ways<const N: usize> {
    pub exits: Table<[Spot; N]>,
    pub entries: Table<[Spot; N]>,
    /// How many cells lie on them.
    pub cell_count: usize,
    /// The length at which a snake on them has had its last meal.
    pub final_length: usize,
}

impl Ways<2> {
    pub fn along(lanes: &Lanes) -> Self {
        let (exits, entries) = (lanes.exits().clone(), lanes.entries().clone());
        Self { exits, entries, cell_count: lanes.cell_count(), final_length: lanes.final_length() }
    }
}

impl Ways<4> {
    /// Every move that the rules allow.
    pub fn across(floor: &Floor) -> Self {
        let (exits, entries) = (floor.neighbours.clone(), floor.neighbours.clone());
        Self { exits, entries, cell_count: floor.spots.len(), final_length: floor.spots.len() }
    }
}
