//! How often each level has been failed in this run.

use std::collections::HashMap;

use snake_levels::Level;

/// After this many, a player may see how it is done.
const SEVERAL: u32 = 3;

/// By the level's board text, as a player's own level has no identity.
#[derive(Default)]
pub(super) struct Tries(HashMap<String, u32>);

impl Tries {
    pub fn count_failure(&mut self, level: Option<&Level>) {
        if let Some(level) = level {
            *self.0.entry(level.start().to_string()).or_default() += 1;
        }
    }

    pub fn has_failed_often(&self, level: &Level) -> bool {
        self.0.get(&level.start().to_string()).is_some_and(|&failures| failures >= SEVERAL)
    }
}
