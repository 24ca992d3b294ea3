//! The moves of an episode: for each step, one direction for each snake.

use snake_engine::Direction;

/// A word is a 1, and then two bits for each move, the oldest first.
const EMPTY: u64 = 1;
const PER_WORD: usize = 31;

/// The newest moves wait in `last`, so that most steps touch no other memory.
#[derive(Clone)]
pub struct History {
    full: Vec<u64>,
    last: u64,
}

impl History {
    pub fn new() -> Self {
        Self { full: Vec::new(), last: EMPTY }
    }

    #[inline]
    pub fn push(&mut self, direction: Direction) {
        self.last = self.last << 2 | direction as u64;
        if self.last >= EMPTY << (2 * PER_WORD) {
            std::hint::cold_path();
            self.full.push(std::mem::replace(&mut self.last, EMPTY));
        }
    }

    pub fn clear(&mut self) {
        self.full.clear();
        self.last = EMPTY;
    }

    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        let moves =
            |&word: &u64| (0..word.ilog2() / 2).rev().map(move |age| (word >> (2 * age)) as usize % 4);
        self.full.iter().chain([&self.last]).flat_map(moves).map(|number| Direction::ALL[number])
    }
}
