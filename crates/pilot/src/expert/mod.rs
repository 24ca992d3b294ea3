//! The pilot that fills the board.

use snake_engine::{Direction, View};

use crate::Pilot;

/// Not written yet: it takes the first safe direction.
#[derive(Clone, Debug, Default)]
pub struct Expert {}

impl Expert {
    /// A pilot that has seen no board yet.
    pub fn new() -> Self {
        Self {}
    }
}

impl Pilot for Expert {
    fn steer(&mut self, view: View<'_>) -> Direction {
        view.safe_directions().next().unwrap_or(view.me().heading())
    }
}
