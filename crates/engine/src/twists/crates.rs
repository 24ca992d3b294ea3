//! `crates`: food falls as a crate and a mark, and a head pushes the one onto the other.

use std::collections::HashSet;

use super::Shift;
use crate::{Cell, Content, Direction, Events, Happening, Position, SplitMix64};

/// Mixed into the seed, so that crates have a stream of their own. It spells `CRATE`.
const CRATE_STREAM: u64 = 0x43_52_41_54_45;
/// How many cells are drawn in search of a good place for a crate, and then as many for any place.
const DRAWS: usize = 100;
/// A mark falls at least 2 pushes from its crate, and at most this many.
const MOST_PUSHES: usize = 4;

impl Position {
    /// The crates on the board, oldest first. Board text prints one as `&`.
    pub fn crates(&self) -> &[Cell] {
        &self.props.crates
    }

    /// The marks on the board, oldest first. Board text prints one as `!`, unless a snake lies on it.
    pub fn marks(&self) -> &[Cell] {
        &self.props.marks
    }

    /// Whether any crate is on the board.
    #[inline]
    pub(crate) fn has_crates(&self) -> bool {
        self.has_twists && !self.props.crates.is_empty()
    }

    /// Whether a crate stands on `cell`.
    #[inline]
    pub fn has_crate(&self, cell: Cell) -> bool {
        self.contents.get(cell) == Content::CRATE
    }

    /// Where the crate that stands on `origin` could be pushed from `cell`, one day, if it had come so far.
    ///
    /// Only what does not move away by itself is in the way: walls, stones, other crates, and trails.
    pub fn pushes(&self, origin: Cell, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        let is_open = move |cell: &Cell| match self.contents[*cell] {
            Content::NOTHING | Content::FOOD => true,
            Content::CRATE => *cell == origin,
            content => {
                content.owner().is_some_and(|owner| !self.rules.trail || self.snakes[owner].head() == *cell)
            }
        };
        Direction::ALL.into_iter().filter_map(move |way| {
            self.board().next(cell, way.opposite()).filter(is_open)?;
            Some((way, self.board().next(cell, way).filter(is_open)?))
        })
    }

    /// The cells that a crate on `origin` can reach: first those that take one push, then two, and so on.
    fn reach_of_crate(&self, origin: Cell) -> impl Iterator<Item = Vec<Cell>> {
        let (mut seen, mut last) = (HashSet::from([origin]), vec![origin]);
        std::iter::from_fn(move || {
            let pushed = last.iter().flat_map(|&cell| self.pushes(origin, cell));
            last = pushed.map(|(_, to)| to).filter(|&to| seen.insert(to)).collect();
            (!last.is_empty()).then(|| last.clone())
        })
    }

    /// Moves a crate, whose old cell a head is about to take.
    pub(crate) fn move_crate(&mut self, shift: Shift) {
        self.props.crates.iter_mut().filter(|cell| **cell == shift.from).for_each(|cell| *cell = shift.to);
        self.contents[shift.to] = Content::CRATE;
        self.shifts.push(shift);
    }

    /// Turns each crate that stands on a mark into food, oldest first.
    pub(crate) fn open_crates(&mut self, events: &mut Events) {
        while let Some(index) = self.props.crates.iter().position(|cell| self.props.marks.contains(cell)) {
            let cell = self.props.crates.remove(index);
            self.props.drawn_crates -= usize::from(index < self.props.drawn_crates);
            self.props.marks.retain(|&mark| mark != cell);
            self.add_food(cell);
            events.add(Happening::CrateOpened);
        }
    }

    /// Takes away each crate that can reach no mark, with a mark. One that the map drew stays, as a puzzle needs.
    pub(crate) fn remove_lost_crates(&mut self) {
        while let Some(index) = (self.props.drawn_crates..self.props.crates.len())
            .find(|&index| self.is_lost(self.props.crates[index]))
        {
            let from_the_end = self.props.crates.len() - index;
            if let Some(mark) = self.props.marks.len().checked_sub(from_the_end) {
                self.props.marks.remove(mark);
            }
            let cell = self.props.crates.remove(index);
            self.contents[cell] = Content::NOTHING;
            self.last_events.add(Happening::CrateLost);
        }
    }

    fn is_lost(&self, cell: Cell) -> bool {
        !self.reach_of_crate(cell).flatten().any(|reached| self.props.marks.contains(&reached))
    }

    pub(crate) fn add_crate(&mut self, cell: Cell, mark: Cell) {
        self.contents[cell] = Content::CRATE;
        self.props.crates.push(cell);
        self.props.marks.push(mark);
    }

    /// Whether two moves in each direction meet no wall, stone or edge, so that one wrong push loses nothing.
    fn is_roomy(&self, cell: Cell) -> bool {
        let go = |from, way| self.board().next(from, way).filter(|&to| !self.contents[to].is_fixed());
        Direction::ALL.into_iter().all(|way| [way; 2].into_iter().try_fold(cell, go).is_some())
    }
}

/// The cells of the crate and the mark of piece number `n`. `None` if the board has no room for them.
pub(crate) fn crate_and_mark(position: &Position, seed: u64, n: u64) -> Option<(Cell, Cell)> {
    let (board, in_the_way) = (position.board(), position.in_the_way());
    let mut stream = SplitMix64::stream(seed ^ CRATE_STREAM, n);
    (0..2 * DRAWS).find_map(|draw| {
        let cell = board.cell(stream.below(board.area()));
        if !position.is_free(cell) || in_the_way.contains(&cell) || (draw < DRAWS && !position.is_roomy(cell))
        {
            return None;
        }
        let reach = position.reach_of_crate(cell).take(MOST_PUSHES).skip(1).flatten();
        let mut marks = Vec::from_iter(reach.filter(|&mark| position.is_free(mark)));
        marks.sort_unstable_by_key(|&mark| board.index(mark));
        (!marks.is_empty()).then(|| (cell, marks[stream.below(marks.len())]))
    })
}
