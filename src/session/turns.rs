//! The turns that a player has pressed and the snake has not yet made.

use std::collections::VecDeque;

use snake_engine::{Direction, Snake};

/// Enough for a U-turn and one more. A longer queue would play keys that the player has forgotten.
const CAPACITY: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Turns(VecDeque<Direction>);

impl Turns {
    /// Queues a turn, unless it repeats or reverses the one before it.
    pub fn push(&mut self, snake: &Snake, direction: Direction) {
        let last = self.0.back().copied().unwrap_or(snake.heading());
        let reverses = direction == last.opposite() && snake.length() > 1;
        if direction != last && !reverses && self.0.len() < CAPACITY {
            self.0.push_back(direction);
        }
    }

    pub fn peek(&self) -> Option<Direction> {
        self.0.front().copied()
    }

    pub fn pop(&mut self) {
        self.0.pop_front();
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
