//! A position, told as the time at which each cell opens.

use snake_engine::View;

use super::floor::{Spot, Table};

/// A number of moves, counted from the position.
pub type Time = i32;

/// The gate of a cell that is never to be entered.
pub const SHUT: Time = Time::MAX / 2;

/// A shorter snake is planned for as if it were this long, so that it never tries to reverse.
const SHORTEST: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Timetable {
    /// Tail first.
    pub body: Vec<Spot>,
    pub head: Spot,
    /// For how many moves a cell stays shut once the head has entered it.
    pub length: Time,
    /// The first move on which each cell may be entered: 0 if it is free, 1 for the tail, and so on.
    pub gates: Table<Time>,
    pub food: Vec<Spot>,
    pub has_food: Table<bool>,
    pub floor_count: usize,
}

impl Timetable {
    pub fn new(view: View<'_>) -> Self {
        let board = view.board();
        let spot = |cell| board.index(cell) as Spot;
        let body = Vec::from_iter(view.me().cells().rev().map(spot));
        let food = Vec::from_iter(view.food().iter().copied().map(spot));
        Self::of(body, food, board.area(), board.floor_count())
    }

    /// The position after `route`, with a meal on its last cell, before any new food falls.
    pub fn after_meal(&self, route: &[Spot]) -> Self {
        let body = Vec::from_iter(self.body.iter().chain(route).copied().skip(route.len() - 1));
        let food = Vec::from_iter(self.food.iter().copied().filter(|spot| Some(spot) != route.last()));
        Self::of(body, food, self.gates.len(), self.floor_count)
    }

    fn of(body: Vec<Spot>, food: Vec<Spot>, area: usize, floor_count: usize) -> Self {
        let length = body.len().max(SHORTEST) as Time;
        let mut gates = Table::new(area, 0);
        for (&spot, gate) in body.iter().rev().zip((1..=length).rev()) {
            gates[spot] = gate;
        }
        let mut has_food = Table::new(area, false);
        for &spot in &food {
            has_food[spot] = true;
        }
        Self { head: body[body.len() - 1], body, length, gates, food, has_food, floor_count }
    }
}
