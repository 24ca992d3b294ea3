//! Tells whether a view is the one that the last answer should have led to.

use std::collections::VecDeque;

use snake_engine::{Cell, View};

/// The position that a plan expects next. Any other one, after a rewind say, voids the plan.
#[derive(Clone, Debug, Default)]
pub struct Forecast {
    steps: u64,
    /// Head first.
    body: VecDeque<Cell>,
    food: Vec<Cell>,
}

impl Forecast {
    pub fn reset(&mut self, view: View<'_>) {
        self.steps = view.steps();
        self.body.clear();
        self.body.extend(view.me().cells());
        self.food.clear();
        self.food.extend_from_slice(view.food());
    }

    pub fn advance(&mut self, to: Cell) {
        self.steps += 1;
        self.body.push_front(to);
        if !self.food.contains(&to) {
            self.body.pop_back();
        }
    }

    pub fn has_body_of(&self, view: View<'_>) -> bool {
        self.steps == view.steps() && self.body.iter().copied().eq(view.me().cells())
    }

    pub fn has_food_of(&self, view: View<'_>) -> bool {
        self.food == view.food()
    }
}
