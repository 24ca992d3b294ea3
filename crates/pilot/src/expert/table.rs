//! A table with a value for each cell.

use std::ops::{Deref, DerefMut, Index, IndexMut};

/// A cell's [`index`](snake_engine::Board::index). Small, because the tables that hold it are read
/// millions of times.
pub type Spot = u16;

/// A slice that is indexed by [`Spot`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table<T>(Vec<T>);

impl<T: Clone> Table<T> {
    pub fn new(area: usize, value: T) -> Self {
        Self(vec![value; area])
    }
}

impl<T> Table<T> {
    pub fn from_fn(area: usize, value: impl Fn(Spot) -> T) -> Self {
        Self((0..area).map(|index| value(index as Spot)).collect())
    }
}

impl<T> Index<Spot> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, spot: Spot) -> &T {
        &self.0[usize::from(spot)]
    }
}

impl<T> IndexMut<Spot> for Table<T> {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[usize::from(spot)]
    }
}

impl<T> Deref for Table<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for Table<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}
