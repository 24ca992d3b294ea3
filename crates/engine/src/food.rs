//! Where food falls.

use crate::game::Content;
use crate::{Cell, Game, SplitMix64, Tile};

impl Game {
    /// Where the next piece would fall on the board as it is now. `None` if no cell is free.
    ///
    /// Each piece draws from a stream of its own until it finds a free cell. So two players on one
    /// seed meet the same food wherever their bodies allow.
    pub fn next_food(&self) -> Option<Cell> {
        if self.covered + self.food.len() == self.board().floor_count() {
            return None;
        }
        let mut stream = SplitMix64::stream(self.seed, self.food_placed);
        std::iter::repeat_with(|| self.board().cell(stream.below(self.board().area())))
            .find(|&cell| self.is_free(cell))
    }

    pub(crate) fn place_food(&mut self) {
        while self.food.len() < usize::from(self.rules.food) {
            let Some(cell) = self.next_food() else { return };
            self.contents[cell] = Content::Food;
            self.food.push(cell);
            self.food_placed += 1;
        }
    }

    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.contents[cell] == Content::Nothing && self.board().tile(cell) == Tile::Floor
    }
}
