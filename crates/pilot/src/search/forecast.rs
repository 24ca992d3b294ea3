//! A position in which one snake can try moves and take them back.

use snake_engine::{Board, Cell, Direction, Grid, Segment, View};

use super::Reach;

/// The board as one snake may expect it after some moves of its own.
///
/// The cells of its trail are numbered from 1 at the tail, so a move only numbers one more. Rivals'
/// tails are taken to move on. Where their heads go, and where new food falls, is not known.
pub(crate) struct Forecast<'a> {
    view: View<'a>,
    /// The number of each cell in the trail, or 0.
    trail: Grid<u32>,
    /// The first move at which no rival's body lies on each cell.
    rivals_gone: Grid<u32>,
    now: Ends,
    /// For each move tried, the ends before it and the number that it wrote over.
    history: Vec<(Ends, u32)>,
}

#[derive(Clone, Copy)]
struct Ends {
    head: Segment,
    head_number: u32,
    tail_number: u32,
}

impl<'a> Forecast<'a> {
    pub fn new(view: View<'a>) -> Self {
        let (board, me) = (view.board(), view.me());
        let (mut trail, mut rivals_gone) = (board.grid(0), board.grid(0));
        me.cells().rev().zip(1..).for_each(|(cell, number)| trail[cell] = number);
        for rival in view.rivals() {
            let mut targets = Direction::ALL.into_iter().filter_map(|way| board.next(rival.head(), way));
            let tail_leaves = if targets.any(|cell| view.has_food(cell)) { 2 } else { 1 };
            rival.cells().rev().zip(tail_leaves..).for_each(|(cell, gone)| rivals_gone[cell] = gone);
        }
        let head = Segment { cell: me.head(), direction: me.heading() };
        let now = Ends { head, head_number: me.length() as u32, tail_number: 1 };
        Self { view, trail, rivals_gone, now, history: Vec::new() }
    }

    pub fn board(&self) -> &'a Board {
        self.view.board()
    }

    pub fn head(&self) -> Cell {
        self.now.head.cell
    }

    pub fn length(&self) -> usize {
        (self.now.head_number + 1 - self.now.tail_number) as usize
    }

    /// The head, as the start of a search.
    pub fn start(&self) -> Reach {
        Reach::start(self.head(), self.now.head.direction, self.length())
    }

    /// How many moves have been tried and not taken back.
    pub fn moves(&self) -> usize {
        self.history.len()
    }

    pub fn tail_number(&self) -> u32 {
        self.now.tail_number
    }

    /// The number of `cell` in the trail, or 0 if the snake has not been there.
    pub fn number(&self, cell: Cell) -> u32 {
        self.trail[cell]
    }

    /// The place of `cell` in the snake, from 1 at the tail, or 0. With no meal on the way, that is
    /// also the first move that may enter it.
    #[inline]
    pub fn place_in_body(&self, cell: Cell) -> u32 {
        (self.trail[cell] + 1).saturating_sub(self.now.tail_number)
    }

    /// Whether the move that is `moves` from now may enter `cell`, if nothing is eaten first.
    #[inline]
    pub fn is_open(&self, cell: Cell, moves: u32) -> bool {
        self.place_in_body(cell) <= moves && self.rivals_gone[cell] <= self.moves() as u32 + moves
    }

    #[inline]
    pub fn has_food(&self, cell: Cell) -> bool {
        self.view.has_food(cell) && self.trail[cell] == 0
    }

    /// The next moves that hit nothing, with their targets.
    pub fn options(&self) -> impl Iterator<Item = (Direction, Cell)> {
        let reversal = (self.length() > 1).then(|| self.now.head.direction.opposite());
        Direction::ALL
            .into_iter()
            .filter(move |&direction| Some(direction) != reversal)
            .filter_map(|direction| Some((direction, self.board().next(self.head(), direction)?)))
            .filter(|&(_, cell)| self.is_open(cell, 1))
    }

    /// How many sides of `cell` are open. A snake that prefers few leaves no gaps behind.
    pub fn open_sides(&self, cell: Cell) -> usize {
        let sides = Direction::ALL.into_iter().filter_map(|way| self.board().next(cell, way));
        sides.filter(|&side| self.is_open(side, 1)).count()
    }

    /// Makes a move that a search has found open.
    pub fn advance(&mut self, direction: Direction) {
        let cell = self.board().next(self.head(), direction).unwrap_or(self.head());
        self.history.push((self.now, self.trail[cell]));
        self.now.tail_number += u32::from(!self.has_food(cell));
        self.now.head_number += 1;
        self.now.head = Segment { cell, direction };
        self.trail[cell] = self.now.head_number;
    }

    /// Takes back all but the first `moves`.
    pub fn rewind_to(&mut self, moves: usize) {
        for (before, number) in self.history.drain(moves..).rev() {
            self.trail[self.now.head.cell] = number;
            self.now = before;
        }
    }

    /// Whether every move of `path` is open, and the last one eats.
    pub fn leads_to_food(&mut self, path: &[Direction]) -> bool {
        let (moves, mut eats) = (self.moves(), false);
        let is_open = path.iter().all(|&direction| {
            let Some((_, cell)) = self.options().find(|&(way, _)| way == direction) else { return false };
            eats = self.has_food(cell);
            self.advance(direction);
            true
        });
        self.rewind_to(moves);
        is_open && eats
    }

    /// What `question` answers once `path` has been followed.
    pub fn after<T>(&mut self, path: &[Direction], question: impl FnOnce(&mut Self) -> T) -> T {
        let moves = self.moves();
        path.iter().for_each(|&direction| self.advance(direction));
        let answer = question(self);
        self.rewind_to(moves);
        answer
    }
}
