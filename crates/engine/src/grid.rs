//! Cells, and a table with one value for each.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A square of the board, counted from `(0, 0)` at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(2))] // So that the processor moves and compares it in one piece.
pub struct Cell {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    #[inline]
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// One value for every cell of a board. [`Board::grid`](crate::Board::grid) makes one.
///
/// Like a slice, it must be indexed only with what lies inside it. [`get`](Self::get) takes any cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub(crate) fn new(width: usize, height: usize, value: T) -> Self {
        Self { width, height, values: vec![value; width * height] }
    }

    /// Sets every cell to `value`.
    pub fn fill(&mut self, value: T) {
        self.values.fill(value);
    }
}

impl<T> Grid<T> {
    /// The value of `cell`, or `None` if that is off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        (usize::from(cell.x) < self.width).then(|| self.values.get(self.index_of(cell)))?
    }

    /// Every value, row by row.
    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    #[inline]
    pub(crate) fn width(&self) -> usize {
        self.width
    }

    #[inline]
    pub(crate) fn height(&self) -> usize {
        self.height
    }

    #[inline]
    pub(crate) fn index_of(&self, cell: Cell) -> usize {
        debug_assert!(usize::from(cell.x) < self.width, "{cell} is off the board");
        usize::from(cell.y) * self.width + usize::from(cell.x)
    }

    #[inline]
    pub(crate) fn cell_at(&self, index: usize) -> Cell {
        // Dividing is slow, and less so with 32 bits.
        let (index, width) = (index as u32, self.width as u32);
        Cell::new((index % width) as u8, (index / width) as u8)
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell::new(x as u8, y as u8)))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.index_of(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let index = self.index_of(cell);
        &mut self.values[index]
    }
}
