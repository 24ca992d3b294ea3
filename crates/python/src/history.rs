//! The moves of an episode: for each step, one direction for each snake.

use snake_engine::{Direction, MAX_SNAKES};

const PER_WORD: usize = 32;

/// The newest moves wait in `last`, so that most steps touch no other memory.
#[derive(Clone, Default)]
pub struct History {
    full: Vec<u64>,
    last: u64,
    count: usize,
}

impl History {
    #[inline]
    pub fn push(&mut self, direction: Direction) {
        self.last |= (direction as u64) << (2 * (self.count % PER_WORD));
        self.count += 1;
        if self.count.is_multiple_of(PER_WORD) {
            self.full.push(std::mem::take(&mut self.last));
        }
    }

    pub fn clear(&mut self) {
        self.full.clear();
        (self.last, self.count) = (0, 0);
    }

    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        (0..self.count).map(|index| self.get(index))
    }

    /// Each step's directions, in a game of so many `snakes`.
    pub fn steps(&self, snakes: usize) -> impl Iterator<Item = [Direction; MAX_SNAKES]> {
        (0..self.count / snakes).map(move |step| std::array::from_fn(|snake| self.get(step * snakes + snake)))
    }

    fn get(&self, index: usize) -> Direction {
        let word = self.full.get(index / PER_WORD).unwrap_or(&self.last);
        Direction::ALL[(word >> (2 * (index % PER_WORD))) as usize % 4]
    }
}
