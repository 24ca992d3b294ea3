//! The three observations. Each shows the position as one snake sees it, with that snake as its own.

mod features;
mod grid;
mod window;

use pyo3::PyResult;
use snake_engine::{Board, Cell, Content, Direction, View};
use wide::{i8x16, u8x16};

pub use self::grid::Arrivals;
use crate::value_error;

/// How many cells one instruction of the processor deals with. Each has a lane of a [`u8x16`].
pub const LANES: usize = 16;

/// The position as a learner sees it.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub view: View<'a>,
    /// Only the grid needs them.
    pub arrivals: &'a Arrivals,
    /// What a bot's turn tells beside its board text, from which the view was made.
    pub told: Option<&'a Told>,
}

/// What board text cannot say.
pub struct Told {
    pub heading: Direction,
    pub bonus: Option<Cell>,
    /// Where running food hops next.
    pub hops: Vec<Cell>,
}

impl<'a> Sight<'a> {
    #[inline]
    pub fn new(view: View<'a>, arrivals: &'a Arrivals) -> Self {
        Self { view, arrivals, told: None }
    }

    #[inline]
    fn heading(self) -> Direction {
        self.told.map_or(self.view.me().heading(), |told| told.heading)
    }

    /// Whether there may be any [`props`](Self::props).
    #[inline]
    fn has_props(self) -> bool {
        self.view.bonus().is_some() || self.view.position().has_twists() || self.told.is_some()
    }

    /// Calls `draw` for each thing that lies flat on the floor, where nothing hides it. Later ones lie on top.
    #[inline(always)]
    fn props(self, mut draw: impl FnMut(Cell, Prop)) {
        let position = self.view.position();
        let bonus = self.told.map_or(position.bonus().map(|bonus| bonus.cell), |told| told.bonus);
        if let Some(cell) = bonus.filter(|&cell| position.contents().get(cell) == Content::NOTHING) {
            draw(cell, Prop::Bonus);
        }
        let hops = (0..position.courses().len()).filter_map(|piece| Some(position.next_hop(piece)?.0));
        let told_hops = self.told.iter().flat_map(|told| &told.hops).copied();
        hops.chain(told_hops).for_each(|cell| draw(cell, Prop::Hop));
        position
            .marks()
            .iter()
            .filter(|&&mark| !position.is_blocked(mark))
            .for_each(|&mark| draw(mark, Prop::Mark));
    }
}

#[derive(Clone, Copy)]
enum Prop {
    Bonus,
    Mark,
    /// The cell that a piece of food hops to next.
    Hop,
}

/// The sixteen `contents` from `start` on.
#[inline(always)]
fn sixteen(contents: &[Content], start: usize) -> u8x16 {
    let contents = &contents[start..start + LANES];
    u8x16::from_array(std::array::from_fn(|lane| contents[lane].byte()))
}

/// All bits are set in the lanes of `cells` that hold snake `index`.
#[inline(always)]
fn lanes_of_snake(cells: u8x16, index: usize) -> u8x16 {
    // Its body and its head become the two least numbers that a signed byte has.
    let shifted = cells + u8x16::splat(0x80 - Content::body(index).byte());
    shifted.cast_signed().simd_lt(i8x16::splat(i8::MIN + 2)).cast_unsigned()
}

pub enum Observer {
    Features,
    Window(window::WindowObserver),
    Grid(grid::GridObserver),
}

impl Observer {
    pub fn new(kind: &str, window: usize, relative: bool, board: &Board) -> PyResult<Self> {
        match kind {
            "features" => Ok(Self::Features),
            "window" => Ok(Self::Window(window::WindowObserver::new(board, window / 2, relative))),
            "grid" => Ok(Self::grid(board)),
            _ => Err(value_error(format!("{kind:?} is not an observation"))),
        }
    }

    pub fn grid(board: &Board) -> Self {
        Self::Grid(grid::GridObserver::new(board))
    }

    pub fn needs_arrivals(&self) -> bool {
        matches!(self, Self::Grid(_))
    }

    pub fn shape(&self) -> Vec<usize> {
        match self {
            Self::Features => vec![features::COUNT],
            Self::Window(window) => vec![window.side(); 2],
            Self::Grid(grid) => grid.shape().into(),
        }
    }

    /// How many bytes an observation has.
    #[inline]
    pub fn size(&self) -> usize {
        match self {
            Self::Features => features::COUNT,
            Self::Window(window) => window.side().pow(2),
            Self::Grid(grid) => grid.shape().iter().product(),
        }
    }

    /// Writes one observation for each sight at the start of `out`, and may spoil what follows them.
    #[inline]
    pub fn write<'a>(&self, sights: impl Iterator<Item = Sight<'a>>, out: &mut [u8]) {
        match self {
            Self::Features => features::write_all(sights, out),
            Self::Window(window) => window.write_all(sights, out),
            Self::Grid(grid) => grid.write_all(sights, out),
        }
    }
}
