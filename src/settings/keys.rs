//! The keys that steer.

use serde::{Deserialize, Serialize};
use snake_engine::Direction;

/// A half of the keyboard or of a touch screen. Two players each get the snake that starts on theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];
}

/// For each side, a key for each direction. A key goes by the label that its place has on a US keyboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys(pub [[String; 4]; 2]);

impl Default for Keys {
    fn default() -> Self {
        Self([["W", "D", "S", "A"], ["Up", "Right", "Down", "Left"]].map(|keys| keys.map(String::from)))
    }
}

impl Keys {
    pub fn get(&self, side: Side, direction: Direction) -> &str {
        &self.0[side as usize][direction as usize]
    }

    pub fn set(&mut self, side: Side, direction: Direction, key: &str) {
        key.clone_into(&mut self.0[side as usize][direction as usize]);
    }

    /// Everything that `key` is bound to.
    pub fn uses<'a>(&'a self, key: &'a str) -> impl Iterator<Item = (Side, Direction)> + 'a {
        let all = Side::BOTH.into_iter().flat_map(|side| Direction::ALL.map(|direction| (side, direction)));
        all.filter(move |&(side, direction)| self.get(side, direction) == key)
    }

    /// Whether `key` steers, and so does nothing else.
    pub fn steers(&self, key: &str) -> bool {
        self.uses(key).next().is_some()
    }

    /// Each of the eight keys, as often as it is set.
    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flatten().map(String::as_str)
    }

    pub fn is_set_twice(&self, key: &str) -> bool {
        self.uses(key).nth(1).is_some()
    }

    /// A side's keys, in the order of WASD.
    pub fn listed(&self, side: Side) -> String {
        [Direction::Up, Direction::Left, Direction::Down, Direction::Right]
            .map(|way| self.get(side, way))
            .join(" ")
    }
}
