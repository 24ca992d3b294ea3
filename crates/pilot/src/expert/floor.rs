//! The board as the expert sees it: numbered cells and their neighbours, with portals as walls.

use snake_engine::{Board, Direction, Tile};

use super::table::{Spot, Table};

#[derive(Clone, Debug)]
pub struct Floor {
    pub width: usize,
    pub height: usize,
    pub wraps: bool,
    /// Every floor cell.
    pub spots: Vec<Spot>,
    /// The neighbour in each of [`Direction::ALL`]. Where there is none, the cell itself stands in,
    /// which spares the searches a branch: a cell just entered is always shut.
    pub neighbours: Table<[Spot; 4]>,
}

impl Floor {
    pub fn new(board: &Board) -> Self {
        let (width, height, wraps) = (board.width(), board.height(), board.wraps());
        let is_floor = |index| board.tile(board.cell(index)) == Tile::Floor;
        let shift = |from: usize, by: i8, side: usize| {
            let to = from as isize + isize::from(by);
            (wraps || (0..side as isize).contains(&to)).then(|| to.rem_euclid(side as isize) as usize)
        };
        let neighbour = |from: usize, way: Direction| {
            let (dx, dy) = way.offset();
            let to = shift(from / width, dy, height)? * width + shift(from % width, dx, width)?;
            (is_floor(from) && is_floor(to)).then_some(to)
        };
        let neighbours = Table::from_fn(board.area(), |from| {
            Direction::ALL.map(|way| neighbour(from.into(), way).map_or(from, |to| to as Spot))
        });
        let spots = board.floor().map(|cell| board.index(cell) as Spot).collect();
        Self { width, height, wraps, spots, neighbours }
    }

    /// How many cells there are, walls included.
    pub fn area(&self) -> usize {
        self.neighbours.len()
    }

    pub fn coordinates(&self, spot: Spot) -> (usize, usize) {
        (usize::from(spot) % self.width, usize::from(spot) / self.width)
    }

    pub fn next(&self, spot: Spot, way: Direction) -> Option<Spot> {
        Some(self.neighbours[spot][way as usize]).filter(|&next| next != spot)
    }

    pub fn around(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.neighbours[spot].into_iter().filter(move |&next| next != spot)
    }
}
