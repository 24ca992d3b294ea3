//! The score of a route: its length, plus what the position that it leaves will cost later.

use super::flood::Flood;
use super::floor::{Floor, Spot};
use super::lanes::Lanes;
use super::position::{Position, Time};
use super::shape::Shape;
use super::table::Table;
use super::weights::Weights;

/// Lower is better.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub total: f32,
    /// The flood's part of the total.
    pub reach: f32,
}

/// A change to a route seldom cuts the flood's part below this share of what it was.
const LEAST_REACH: f32 = 0.85;

#[derive(Clone, Debug)]
pub struct Judge {
    shape: Shape,
    pub flood: Flood,
    gates: Table<Time>,
}

impl Judge {
    pub fn new(floor: &Floor, lanes: &Lanes) -> Self {
        Self {
            shape: Shape::new(floor, lanes),
            flood: Flood::new(floor.area()),
            gates: Table::new(floor.area(), 0),
        }
    }

    pub fn prepare(&mut self, weights: &Weights, position: &Position) {
        let floor_count = position.body.len() + position.room;
        self.shape.prepare(weights, floor_count, position);
        self.flood.prepare(weights, floor_count, position.room.saturating_sub(1));
    }

    /// The score of `route`, if it is legal and below `limit`.
    pub fn score(
        &mut self,
        lanes: &Lanes,
        position: &Position,
        route: &[Spot],
        limit: Score,
    ) -> Option<Score> {
        let (&meal, moves) = (route.last()?, route.len() as Time);
        self.gates.copy_from_slice(&position.gates);
        self.flood.work += route.len() + self.gates.len() / 32;
        let shape = self.shape.lay(route, &mut self.gates, position.length)?;
        if position.room == 1 {
            return Some(Score { total: moves as f32, reach: 0.0 }).filter(|score| score.total < limit.total);
        }
        // Only at the twins: a meal on one while the tail is on the other leaves no way out.
        lanes.exits()[meal].into_iter().find(|&exit| self.gates[exit] <= moves)?;
        let known = moves as f32 + shape;
        if known + LEAST_REACH * limit.reach > limit.total {
            return None;
        }
        let reach = self.flood.cost(lanes.exits(), &self.gates, meal, moves - 1, limit.total - known)?;
        Some(Score { total: known + reach, reach })
    }
}
