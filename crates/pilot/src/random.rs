//! The simplest pilot.

use snake_engine::{Direction, SplitMix64, View};

use crate::Pilot;

/// Takes any safe direction at random.
#[derive(Clone, Debug)]
pub struct Random {
    dice: SplitMix64,
}

impl Random {
    /// A pilot whose choices follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { dice: SplitMix64::new(seed) }
    }
}

impl Pilot for Random {
    fn steer(&mut self, view: View<'_>) -> Direction {
        let choice = self.dice.below(view.safe_directions().count());
        view.safe_directions().nth(choice).unwrap_or(view.me().heading())
    }
}
