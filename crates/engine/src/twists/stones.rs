//! `stones`: every second meal leaves a stone.

use crate::Direction::{Down, Left, Right, Up};
use crate::{Cell, Content, Happening, Position, SplitMix64};

const MEALS_PER_STONE: u32 = 2;
/// Mixed into the seed, so that stones have a stream of their own. It spells `STONE`.
const STONE_STREAM: u64 = 0x53_54_4F_4E_45;

impl Position {
    /// The stones that have fallen, oldest first. The [`Board`](crate::Board) still has floor there.
    pub fn stones(&self) -> &[Cell] {
        &self.props.stones
    }

    /// How many cells of floor no stone has taken: the length of a snake that has won.
    #[inline]
    pub fn floor_left(&self) -> usize {
        self.board().floor_count() - self.props.stones.len()
    }

    /// Lets fall the stones that the last step's meals have earned.
    pub(crate) fn drop_stones(&mut self, seed: u64) {
        let earlier = self.meals() - self.last_events.meals();
        for number in earlier / MEALS_PER_STONE..self.meals() / MEALS_PER_STONE {
            if let Some(cell) = self.cell_for_stone(SplitMix64::stream(seed ^ STONE_STREAM, number.into())) {
                self.contents[cell] = Content::WALL;
                self.props.stones.push(cell);
                self.last_events.add(Happening::StoneFell);
            }
        }
    }

    fn cell_for_stone(&self, mut stream: SplitMix64) -> Option<Cell> {
        let (board, in_the_way) = (self.board(), self.in_the_way());
        let qualifies = |cell: Cell| {
            self.is_free(cell)
                && self.has_way_round(cell)
                && self.bonus.is_none_or(|bonus| bonus.cell != cell)
                && !in_the_way.contains(&cell)
        };
        // The last free cell is left for food.
        if self.free_count() < 2 || !board.cells().any(qualifies) {
            return None;
        }
        std::iter::repeat_with(|| board.cell(stream.below(board.area()))).find(|&cell| qualifies(cell))
    }

    /// Whether the eight cells round `cell` are floor with no stone. Then a stone there cuts nothing off.
    fn has_way_round(&self, cell: Cell) -> bool {
        let go = |from, way| self.board().adjacent(from, way).filter(|&to| !self.contents[to].is_fixed());
        [Up, Right, Down, Down, Left, Left, Up, Up].into_iter().try_fold(cell, go).is_some()
    }
}
