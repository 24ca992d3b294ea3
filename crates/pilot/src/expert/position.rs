//! A position, told as the time at which each cell opens.

use snake_engine::View;

use super::floor::Spot;
use super::table::Table;

/// A number of moves, counted from the position.
pub type Time = i32;

/// The gate of a cell that is never to be entered.
pub const SHUT: Time = Time::MAX / 2;

/// A shorter snake is planned for as if it were this long, so that it never tries to reverse.
const SHORTEST: usize = 3;

#[derive(Clone, Debug)]
pub struct Position {
    /// Tail first.
    pub body: Vec<Spot>,
    pub head: Spot,
    /// For how many moves a cell stays shut once the head has entered it.
    pub length: Time,
    /// The first move on which each cell may be entered: 0 if it is free, 1 for the tail, and so on.
    pub gates: Table<Time>,
    pub food: Vec<Spot>,
    pub has_food: Table<bool>,
    /// How many floor cells the body does not cover.
    pub room: usize,
}

impl Position {
    pub fn new(view: View<'_>) -> Self {
        let board = view.board();
        let spot = |cell| board.index(cell) as Spot;
        let body: Vec<Spot> = view.me().cells().rev().map(spot).collect();
        let length = body.len().max(SHORTEST) as Time;
        let mut gates = Table::new(board.area(), 0);
        for (&spot, gate) in body.iter().rev().zip((1..=length).rev()) {
            gates[spot] = gate;
        }
        let food: Vec<Spot> = view.food().iter().copied().map(spot).collect();
        let mut has_food = Table::new(board.area(), false);
        for &spot in &food {
            has_food[spot] = true;
        }
        let room = board.floor_count() - body.len();
        Self { body, head: spot(view.me().head()), length, gates, food, has_food, room }
    }
}
