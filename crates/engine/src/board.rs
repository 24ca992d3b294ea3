//! The ground: floor, walls and portals. This is the one place that knows where a move leads.

use std::collections::VecDeque;

use crate::{Cause, Cell, Contents, Direction, Grid};

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Snakes and food may lie here.
    Floor,
    /// Deadly.
    Wall,
    /// A move into it goes on from its twin.
    Portal {
        /// Which pair it belongs to: 0 for `A`, up to 7 for `H`.
        pair: u8,
        /// The other portal of the pair.
        twin: Cell,
    },
}

/// How many pairs of portals a board may have.
pub(crate) const PORTAL_PAIRS: usize = 8;

/// Where the moves from a cell lead: one entry for each of [`Direction::ALL`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Exits {
    /// The floor cell that a move lands on, or what it hits.
    pub targets: [Result<Cell, Cause>; 4],
    /// Where [`Contents`](crate::Contents) keeps that cell. If there is none, it is the place of a wall.
    pub places: [u32; 4],
}

/// The part of a game that never changes.
#[derive(Clone, Debug)]
pub struct Board {
    tiles: Grid<Tile>,
    wrap: bool,
    floor_count: usize,
    /// Every move, worked out once, by the cell that it leaves.
    exits: Vec<Exits>,
}

impl Board {
    pub(crate) fn new(tiles: Grid<Tile>, wrap: bool) -> Self {
        let floor_count = tiles.values().iter().filter(|&&tile| tile == Tile::Floor).count();
        let mut board = Self { tiles, wrap, floor_count, exits: Vec::new() };
        board.exits = board.cells().map(|cell| board.trace_all(cell)).collect();
        board
    }

    /// What each cell is made of, row by row.
    pub(crate) fn tiles(&self) -> &[Tile] {
        self.tiles.values()
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.tiles.width()
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.tiles.height()
    }

    /// Width times height.
    #[inline]
    pub fn area(&self) -> usize {
        self.width() * self.height()
    }

    /// How many cells are floor: the length of a snake that has filled the board.
    #[inline]
    pub fn floor_count(&self) -> usize {
        self.floor_count
    }

    /// Whether each edge leads to the opposite one.
    #[inline]
    pub fn wraps(&self) -> bool {
        self.wrap
    }

    /// What a cell is made of. Everything off the board is wall.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(cell).copied().unwrap_or(Tile::Wall)
    }

    /// `y * width + x`, for a cell of this board.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        self.tiles.index_of(cell)
    }

    /// The cell with this [`index`](Self::index).
    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        self.tiles.cell_at(index)
    }

    /// Every cell, in the order of their indices.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.tiles.cells()
    }

    /// Every floor cell, in the order of their indices.
    pub fn floor(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.tile(cell) == Tile::Floor)
    }

    /// A table of this board's size, with `value` in every cell.
    pub fn grid<T: Clone>(&self, value: T) -> Grid<T> {
        Grid::new(self.width(), self.height(), value)
    }

    /// The floor cell that a move from `cell` lands on, or `None` if it meets a wall or an edge.
    ///
    /// ```
    /// use snake_engine::{Cell, Direction, Game, Setup};
    ///
    /// let game = Game::new(Setup::new("1A..\n....\n.A..\n#...".parse()?))?;
    /// let next = |way| game.board().next(Cell::new(0, 0), way);
    /// assert_eq!(next(Direction::Right), Some(Cell::new(2, 2)));
    /// assert_eq!(next(Direction::Up), None);
    /// # Ok::<(), snake_engine::MapError>(())
    /// ```
    #[inline(always)]
    pub fn next(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.travel(cell, direction).ok()
    }

    /// The floor cells that one move from `cell` can land on, in the order of [`Direction::ALL`].
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        Direction::ALL.into_iter().filter_map(move |direction| self.next(cell, direction))
    }

    /// Like [`next`](Self::next), but says what was in the way.
    #[inline(always)]
    pub(crate) fn travel(&self, cell: Cell, direction: Direction) -> Result<Cell, Cause> {
        let exits = (usize::from(cell.x) < self.width()).then(|| self.exits.get(self.index(cell))).flatten();
        exits.map_or(Err(Cause::Edge), |exits| exits.targets[direction as usize])
    }

    /// The four moves from a cell of this board.
    #[inline(always)]
    pub(crate) fn exits(&self, cell: Cell) -> &Exits {
        &self.exits[self.index(cell)]
    }

    fn trace_all(&self, cell: Cell) -> Exits {
        let targets = Direction::ALL.map(|direction| self.trace(cell, direction));
        let places = targets
            .map(|target| target.map_or(0, |cell| Contents::origin(self.width()) + self.index(cell)) as u32);
        Exits { targets, places }
    }

    /// Follows a move across edges and through portals.
    #[inline(always)]
    fn trace(&self, mut cell: Cell, direction: Direction) -> Result<Cell, Cause> {
        // A move from the floor passes each portal at most once. One from a portal could go round for ever.
        for _ in 0..=2 * PORTAL_PAIRS {
            cell = self.adjacent(cell, direction).ok_or(Cause::Edge)?;
            match self.tiles[cell] {
                Tile::Floor => return Ok(cell),
                Tile::Wall => break,
                Tile::Portal { twin, .. } => cell = twin,
            }
        }
        Err(Cause::Wall)
    }

    /// The cell beside `cell`, whatever it is made of.
    #[inline(always)]
    pub(crate) fn adjacent(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (dx, dy) = direction.offset();
        let shift = |from: u8, by: i8, side: usize| match usize::from(from).wrapping_add_signed(by.into()) {
            to if to < side => Some(to as u8),
            _ if !self.wrap => None,
            to if to == side => Some(0),
            _ => Some((side - 1) as u8),
        };
        Some(Cell::new(shift(cell.x, dx, self.width())?, shift(cell.y, dy, self.height())?))
    }

    /// The fewest moves from any of `starts` to each cell, passing only cells that are `open`.
    ///
    /// A cell that cannot be reached has `None`, which sorts before every distance.
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = Cell>,
        open: impl Fn(Cell) -> bool,
    ) -> Grid<Option<u32>> {
        let mut distances = self.grid(None);
        let on_board = starts.into_iter().filter(|&cell| self.tiles.get(cell).is_some());
        let mut queue: VecDeque<_> = on_board.map(|cell| (cell, 0)).collect();
        for &(cell, _) in &queue {
            distances[cell] = Some(0);
        }
        while let Some((cell, distance)) = queue.pop_front() {
            for next in self.neighbours(cell) {
                if distances[next].is_none() && open(next) {
                    distances[next] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }
}

/// A pilot asks at every move whether it is still on the same board, so that answer is quick.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || (self.wrap == other.wrap && self.tiles == other.tiles)
    }
}

impl Eq for Board {}
