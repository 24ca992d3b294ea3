//! One snake: its body, its score and how it ended.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};

use crate::{Cell, Direction};

/// One cell of a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Segment {
    /// Where it lies.
    pub cell: Cell,
    /// The move from here to the next segment towards the head. For the head, its heading.
    pub direction: Direction,
}

/// What a snake ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// The edge of a board that does not wrap.
    Edge,
    /// A wall.
    Wall,
    /// Its own body.
    OwnBody,
    /// Another snake's body.
    OtherBody,
    /// Another snake's head.
    HeadOn,
    /// A crate that had no room to move.
    Crate,
}

/// The last move of a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crash {
    /// What it hit.
    pub cause: Cause,
    /// The way it tried to go.
    pub direction: Direction,
    /// The number of that step, from 1.
    pub step: u64,
}

/// A snake, living or crashed. A crashed one keeps the body that it had before its last move.
#[derive(Clone, Debug)]
pub struct Snake {
    // The head is a field of its own, so that no snake can be empty.
    head: Segment,
    /// Neck first. A ring buffer, so that a step costs the same at any length.
    rest: VecDeque<Segment>,
    /// The last cell again, as every step asks for it.
    tail: Cell,
    vacated: Option<Segment>,
    pub(crate) score: u32,
    pub(crate) meals: u32,
    pub(crate) crash: Option<Crash>,
}

impl Snake {
    /// A snake of `head` and then `rest`, neck first. It heads the way that its neck points.
    pub(crate) fn new(head: Cell, rest: impl IntoIterator<Item = Segment>) -> Self {
        let rest: VecDeque<_> = rest.into_iter().collect();
        let direction = rest.front().map_or(Direction::Right, |neck| neck.direction);
        let tail = rest.back().map_or(head, |last| last.cell);
        Self {
            head: Segment { cell: head, direction },
            rest,
            tail,
            vacated: None,
            score: 0,
            meals: 0,
            crash: None,
        }
    }

    /// The cell of the head.
    #[inline]
    pub fn head(&self) -> Cell {
        self.head.cell
    }

    /// The cell of the last segment.
    #[inline]
    pub fn tail(&self) -> Cell {
        self.tail
    }

    /// The way that the head faces: as it last moved or, after a flip, away from its new neck.
    #[inline]
    pub fn heading(&self) -> Direction {
        self.head.direction
    }

    /// How many cells it covers: at least 1.
    #[inline]
    pub fn length(&self) -> usize {
        self.rest.len() + 1
    }

    /// Every segment, head first.
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = Segment> + Clone {
        std::iter::once(self.head).chain(self.rest.iter().copied())
    }

    /// Every segment but the head, in the two runs of its ring buffer.
    #[inline]
    pub(crate) fn runs(&self) -> (&[Segment], &[Segment]) {
        self.rest.as_slices()
    }

    /// Every cell, head first.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.segments().map(|segment| segment.cell)
    }

    /// The cell that lies `behind` segments behind the head, if the snake is that long.
    #[inline]
    pub fn cell(&self, behind: usize) -> Option<Cell> {
        behind
            .checked_sub(1)
            .map_or(Some(&self.head), |index| self.rest.get(index))
            .map(|segment| segment.cell)
    }

    /// The segment that the tail gave up in its last move. `None` at the start, and if it grew.
    pub fn vacated(&self) -> Option<Segment> {
        self.vacated
    }

    /// One point for each meal, plus what its bonuses were worth. [`Rules::trail`](crate::Rules::trail) gives more.
    #[inline]
    pub fn score(&self) -> u32 {
        self.score
    }

    /// How many pieces of food it has eaten.
    #[inline]
    pub fn meals(&self) -> u32 {
        self.meals
    }

    /// Whether it has not crashed.
    #[inline]
    pub fn is_alive(&self) -> bool {
        self.crash.is_none()
    }

    /// How it crashed, if it did.
    pub fn crash(&self) -> Option<Crash> {
        self.crash
    }

    /// The way that it goes when told `direction`: a snake with a neck ignores a reversal.
    #[inline]
    pub fn obeyed(&self, direction: Direction) -> Direction {
        std::hint::select_unpredictable(self.would_reverse(direction), self.heading(), direction)
    }

    #[inline]
    fn would_reverse(&self, direction: Direction) -> bool {
        direction.is_opposite(self.heading()) & !self.rest.is_empty()
    }

    /// Like [`obeyed`](Self::obeyed), for a snake that may have been told nothing.
    #[inline]
    pub(crate) fn next_direction(&self, wanted: Option<Direction>) -> Direction {
        match wanted {
            Some(direction) if !self.would_reverse(direction) => direction,
            _ => {
                // The hint makes this a branch, so the processor need not wait for the last step's result.
                std::hint::cold_path();
                self.heading()
            }
        }
    }

    /// Becomes a copy of `other` in the memory that it already has.
    pub(crate) fn reset_to(&mut self, other: &Self) {
        let Self { head, ref rest, tail, vacated, score, meals, crash } = *other;
        (self.head, self.tail, self.vacated) = (head, tail, vacated);
        (self.score, self.meals, self.crash) = (score, meals, crash);
        self.rest.clear();
        let (front, back) = rest.as_slices();
        self.rest.extend(front);
        if !back.is_empty() {
            self.rest.extend(back);
        }
    }

    #[inline]
    pub(crate) fn advance(&mut self, to: Cell, direction: Direction, grows: bool) {
        self.rest.push_front(Segment { cell: self.head.cell, direction });
        self.head = Segment { cell: to, direction };
        self.vacated = if grows { None } else { self.rest.pop_back() };
        self.tail = self.rest.back().map_or(to, |last| last.cell);
    }

    /// A copy with head and tail exchanged. After a flip, that is the snake as it reached its meal.
    #[must_use]
    pub fn flipped(&self) -> Self {
        let mut copy = self.clone();
        copy.flip();
        copy
    }

    /// Makes its tail its head, which faces away from the new neck.
    pub(crate) fn flip(&mut self) {
        self.tail = self.head.cell;
        self.rest.push_front(self.head);
        self.rest.make_contiguous().reverse();
        // Each segment now points back along the move that used to lead into it.
        let mut way_in = self.rest[0].direction;
        for segment in &mut self.rest {
            way_in = std::mem::replace(&mut segment.direction, way_in.opposite());
        }
        self.head = self.rest.pop_front().unwrap_or(self.head);
    }

    /// All of it but where its tail came from, which makes no difference to what can follow.
    fn key(&self) -> (Segment, u32, u32, Option<Crash>, &VecDeque<Segment>) {
        (self.head, self.score, self.meals, self.crash, &self.rest)
    }
}

impl PartialEq for Snake {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Snake {}

impl Hash for Snake {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}
