//! The pace at which a snake moves only when told to.

use std::collections::VecDeque;

use snake_engine::{Direction, Speed};

/// How long the snake takes to glide into each cell.
pub const GLIDE: Speed = Speed::HARD;
/// More would play keys that the player has forgotten.
const CAPACITY: usize = 3;

/// The moves that have been asked for and not yet made. Unlike turns, they may repeat.
#[derive(Default)]
pub struct Orders(VecDeque<Direction>);

impl Orders {
    pub fn push(&mut self, direction: Direction) {
        if self.0.len() < CAPACITY {
            self.0.push_back(direction);
        }
    }

    pub fn pop(&mut self) -> Option<Direction> {
        self.0.pop_front()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
