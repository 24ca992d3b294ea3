//! What lies on a cell of a game.

use crate::MAX_SNAKES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Nothing,
    Food,
    Snake(SnakeIndex),
}

/// As an enum, it lets [`Content`] fit in one byte. So more games fit in the cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SnakeIndex {
    Zero,
    One,
    Two,
    Three,
}

const _: () = assert!(size_of::<Content>() == 1);

impl Content {
    #[inline]
    pub fn snake(index: usize) -> Self {
        use SnakeIndex::{One, Three, Two, Zero};
        const ALL: [SnakeIndex; MAX_SNAKES] = [Zero, One, Two, Three];
        Self::Snake(ALL[index])
    }
}
