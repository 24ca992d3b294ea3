//! Tells whether a view is the one that the last answer should have led to.

use snake_engine::{Cell, View};

/// The snake and food that a plan expects next. Any others, after a rewind say, void the plan.
#[derive(Clone, Debug, Default)]
pub struct Expectation {
    /// The body when the plan was made, tail first, and then every cell entered since.
    trail: Vec<Cell>,
    length: usize,
    food: Vec<Cell>,
}

impl Expectation {
    pub fn new(view: View<'_>) -> Self {
        Self {
            trail: view.me().cells().rev().collect(),
            length: view.me().length(),
            food: view.food().to_vec(),
        }
    }

    pub fn advance(&mut self, to: Cell) {
        self.trail.push(to);
    }

    /// False after every meal, too.
    pub fn holds(&self, view: View<'_>) -> bool {
        let mut expected = self.trail.iter().rev();
        let differences = |count, cell| count + usize::from(expected.next() != Some(&cell));
        // This runs on every move, and `fold` takes a third of the time of `eq`.
        self.length == view.me().length()
            && self.food == view.food()
            && view.me().cells().fold(0, differences) == 0
    }
}
