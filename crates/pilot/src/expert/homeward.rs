//! A tidy way from every cell to food, which guides the walks of a detour.

use super::floor::{Spot, Table};
use super::route::Base;
use super::shape::Shape;
use super::timetable::Time;

/// Body that leaves up to this many moves too late for the route still counts as passable, as a better route is often longer.
const SLACK: Time = 80;
/// The cost of a cell from which no way to food is known.
const UNREACHED: f32 = 1e6;
/// How many times a cost may be lowered, for each cell of the board.
const UPDATES_PER_CELL: usize = 3;

#[derive(Clone, Debug)]
pub struct Homeward {
    /// For each cell, what the cheapest way on to food costs in moves and in shape.
    pub costs: Table<f32>,
    /// A head that enters a cell before this move finds that way still shut.
    pub ready: Table<Time>,
    queue: Vec<(Spot, f32, Time)>,
}

impl Homeward {
    pub fn new(area: usize) -> Self {
        Self { costs: Table::new(area, 0.0), ready: Table::new(area, 0), queue: Vec::new() }
    }

    /// Finds the ways, backwards from the food.
    pub fn prepare<const N: usize>(&mut self, Base { ways, timetable, route }: Base<'_, N>, shape: &Shape) {
        let Self { costs, ready, queue } = self;
        costs.fill(UNREACHED);
        ready.fill(0);
        timetable.food.iter().for_each(|&spot| costs[spot] = 0.0);
        queue.clear();
        queue.extend(timetable.food.iter().map(|&spot| (spot, 0.0, route.moves() + SLACK)));
        let mut read = 0;
        while let Some(&(spot, cost, due)) = queue.get(read) {
            read += 1;
            if cost > costs[spot] {
                continue;
            }
            let further = cost + shape.move_cost(spot);
            for entry in ways.entries[spot] {
                let is_worth_it = costs[entry] == UNREACHED || queue.len() < UPDATES_PER_CELL * costs.len();
                if further < costs[entry] && timetable.gates[entry] < due.max(1) && is_worth_it {
                    (costs[entry], ready[entry]) = (further, ready[spot].max(timetable.gates[spot]) - 1);
                    queue.push((entry, further, due - 1));
                }
            }
        }
    }
}
