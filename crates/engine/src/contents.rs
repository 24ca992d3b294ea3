//! What lies on each cell, so that no step has to search the snakes or the food.

use std::ops::{Index, IndexMut};

use crate::{Board, Cell, MAX_SNAKES, Snake, Tile};

/// What lies on a cell, in one byte. Its low four bits say what kind of thing it is, and the others whose.
///
/// The kinds have the numbers that the first snake's `window` shows, so Python copies its picture from here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Content(u8);

impl Content {
    /// Bare floor. A mark or a bonus may lie on it, as neither is in anything's way.
    pub const NOTHING: Self = Self(0);
    /// A piece of food.
    pub const FOOD: Self = Self(1);
    /// A wall or a stone.
    pub const WALL: Self = Self(2);
    /// A portal, on which nothing rests.
    pub const PORTAL: Self = Self(8);
    /// A crate.
    pub const CRATE: Self = Self(9);
    /// The bits of a [`byte`](Self::byte) that hold the kind.
    pub const KIND_BITS: u8 = 0x0F;
    const FIRST_BODY: u8 = 3;
    const RIVAL_BODY: u8 = 5;

    /// A segment of the snake with this index, other than its head.
    #[inline]
    pub const fn body(index: usize) -> Self {
        Self(if index == 0 { Self::FIRST_BODY } else { ((index % MAX_SNAKES) as u8) << 4 | Self::RIVAL_BODY })
    }

    /// The head of the snake with this index. Its number is one more than its body's.
    #[inline]
    pub const fn head(index: usize) -> Self {
        Self(Self::body(index).0 + 1)
    }

    /// The index of the snake, if it is part of one.
    #[inline]
    pub fn owner(self) -> Option<usize> {
        let is_snake = (Self::FIRST_BODY..=Self::RIVAL_BODY + 1).contains(&(self.0 & Self::KIND_BITS));
        is_snake.then_some(usize::from(self.0 >> 4))
    }

    /// Whether it is in a head's way, as everything is but bare floor and food.
    #[inline]
    pub fn blocks(self) -> bool {
        self.0 > Self::FOOD.0
    }

    /// Whether it stays where it is for good: a wall, a stone or a portal.
    pub(crate) fn is_fixed(self) -> bool {
        self == Self::WALL || self == Self::PORTAL
    }

    /// Its number.
    #[inline]
    pub const fn byte(self) -> u8 {
        self.0
    }
}

/// The [`Content`] of every cell of a board.
#[derive(Clone, Debug)]
pub struct Contents {
    width: usize,
    padded: Box<[Content]>,
}

impl Contents {
    /// How many rows of wall lie above the board in [`padded`](Self::padded), and how many below.
    pub const MARGIN: usize = 5;
    /// How many more walls come before those rows, and after them.
    pub const PADDING: usize = 16;

    /// Where the top left cell of a board so wide is in [`padded`](Self::padded).
    #[inline]
    pub const fn origin(width: usize) -> usize {
        Self::PADDING + Self::MARGIN * width
    }

    /// The board with nothing on it.
    pub(crate) fn of(board: &Board) -> Self {
        let origin = Self::origin(board.width());
        let mut padded = vec![Content::WALL; board.area() + 2 * origin];
        for (content, tile) in padded[origin..].iter_mut().zip(board.tiles()) {
            *content = match tile {
                Tile::Floor => Content::NOTHING,
                Tile::Wall => Content::WALL,
                Tile::Portal { .. } => Content::PORTAL,
            };
        }
        Self { width: board.width(), padded: padded.into() }
    }

    /// What lies on `cell`. Everything off the board is wall.
    #[inline]
    pub fn get(&self, cell: Cell) -> Content {
        let content = self.padded.get(self.place(cell)).filter(|_| usize::from(cell.x) < self.width);
        content.copied().unwrap_or(Content::WALL)
    }

    /// All the cells, row by row, with walls before and after them. So a reader may take a block of cells round
    /// any one, and need not ask where the board ends.
    #[inline]
    pub fn padded(&self) -> &[Content] {
        &self.padded
    }

    /// What lies at a [`place`](Self::place).
    #[inline(always)]
    pub(crate) fn at(&self, place: u32) -> Content {
        self.padded[place as usize]
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, place: u32, content: Content) {
        self.padded[place as usize] = content;
    }

    /// Puts `content` on each of `cells`.
    #[inline]
    pub(crate) fn fill(&mut self, cells: &[Cell], content: Content) {
        cells.iter().for_each(|&cell| self[cell] = content);
    }

    /// Puts `snake` on the board, as the one with this index.
    pub(crate) fn lay_snake(&mut self, snake: &Snake, index: usize) {
        self.fill_snake(snake, Content::head(index), Content::body(index));
    }

    /// Leaves bare floor where `snake` lies.
    pub(crate) fn lift_snake(&mut self, snake: &Snake) {
        self.fill_snake(snake, Content::NOTHING, Content::NOTHING);
    }

    fn fill_snake(&mut self, snake: &Snake, head: Content, body: Content) {
        self[snake.head()] = head;
        let (front, back) = snake.runs();
        front.iter().chain(back).for_each(|segment| self[segment.cell] = body);
    }

    /// Takes the values of `other`, which is of the same board.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.padded.copy_from_slice(&other.padded);
    }

    /// Where `cell` is in [`padded`](Self::padded).
    #[inline]
    pub(crate) fn place(&self, cell: Cell) -> usize {
        Self::origin(self.width) + usize::from(cell.y) * self.width + usize::from(cell.x)
    }
}

/// Only for a cell of the board. [`get`](Contents::get) takes any.
impl Index<Cell> for Contents {
    type Output = Content;

    #[inline]
    fn index(&self, cell: Cell) -> &Content {
        &self.padded[self.place(cell)]
    }
}

impl IndexMut<Cell> for Contents {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Content {
        &mut self.padded[self.place(cell)]
    }
}
