//! The whole board, as five planes of brightness.
//!
//! The bodies are worked out from the engine's [`Contents`], sixteen cells at a time, with no walk along a snake.

use std::ops::Range;

use snake_engine::{Board, Cell, Content, Contents, Position, Snake, Tile};
use wide::{i16x8, u8x16, u16x8};

use super::{LANES, Prop, Sight, lanes_of_snake, sixteen};

const PLANES: usize = 5;
const WALLS: usize = 0;
const FOOD: usize = 1;
const OWN_HEAD: usize = 2;
const OWN_BODY: usize = 3;
const RIVALS: usize = 4;

const FULL: u8 = 255;
const HALF: u8 = 128;
// In the plane of the food, a thing is brighter the nearer it is to being a meal.
const CRATE: u8 = 192;
const MARK: u8 = 64;
const HOP: u8 = 32;

pub struct GridObserver {
    shape: [usize; 3],
    /// The first plane, which only stones change. An open board needs none.
    walls: Option<Vec<u8>>,
}

impl GridObserver {
    pub fn new(board: &Board) -> Self {
        let brightness = |cell| match board.tile(cell) {
            Tile::Floor => 0,
            Tile::Portal { .. } => HALF,
            Tile::Wall => FULL,
        };
        let walls = (board.floor_count() < board.area()).then(|| board.cells().map(brightness).collect());
        Self { shape: [PLANES, board.height(), board.width()], walls }
    }

    #[inline]
    pub fn shape(&self) -> [usize; 3] {
        self.shape
    }

    /// Writes one grid for each sight at the start of `out`.
    #[inline(never)]
    pub fn write_all<'a>(&self, sights: impl Iterator<Item = Sight<'a>>, out: &mut [u8]) {
        let area = self.shape[1] * self.shape[2];
        for (sight, out) in sights.zip(out.chunks_exact_mut(PLANES * area)) {
            let (view, board) = (sight.view, sight.view.board());
            out.fill(0);
            if let Some(walls) = &self.walls {
                out[..area].copy_from_slice(walls);
            }
            if view.me().length() <= Fade::<1>::LONGEST {
                draw_own_body::<1>(sight, &mut out[OWN_BODY * area..]);
            } else {
                draw_own_body::<2>(sight, &mut out[OWN_BODY * area..]);
            }
            if view.snakes().len() > 1 {
                draw_rivals(sight, &mut out[RIVALS * area..]);
            }
            for (index, snake) in view.position().snakes_on_board() {
                let plane = if index == view.index() { OWN_HEAD } else { RIVALS };
                out[plane * area + board.index(snake.head())] = FULL;
            }
            for &cell in view.food() {
                out[FOOD * area + board.index(cell)] = FULL;
            }
            if sight.has_props() {
                draw_props(sight, area, out);
            }
        }
    }
}

/// The contents from the top left cell on. Walls follow the last cell.
#[inline(always)]
fn cells_of(sight: Sight<'_>) -> &[Content] {
    &sight.view.position().contents().padded()[Contents::origin(sight.view.board().width())..]
}

/// The last sixteen cells may run on past the plane at the start of `out`, where they write zeros.
#[inline(always)]
fn draw_own_body<const DIGITS: usize>(sight: Sight<'_>, out: &mut [u8]) {
    let (view, Arrivals { steps, visited }) = (sight.view, sight.arrivals);
    let fade =
        Fade::<DIGITS>::new(view.me().length(), steps.as_flattened()[view.board().index(view.me().head())]);
    let cells = cells_of(sight).as_chunks::<LANES>().0[visited.clone()].iter().zip(&steps[visited.clone()]);
    for ((cells, arrivals), out) in cells.zip(&mut out.as_chunks_mut().0[visited.clone()]) {
        *out = (lanes_of_snake(sixteen(cells, 0), view.index()) & fade.brightness(arrivals)).to_array();
    }
}

#[inline(never)]
fn draw_rivals(sight: Sight<'_>, plane: &mut [u8]) {
    let (view, cells) = (sight.view, cells_of(sight));
    for run in sight.arrivals.visited.clone() {
        // No board is smaller than sixteen cells.
        let start = (run * LANES).min(plane.len() - LANES);
        let cells = sixteen(cells, start);
        // Only the snakes after the first have more bits than those of a kind.
        let snakes = lanes_of_snake(cells, 0) | (cells & u8x16::splat(Content::KIND_BITS)).simd_ne(cells);
        let rivals = snakes & !lanes_of_snake(cells, view.index());
        plane[start..][..LANES].copy_from_slice((rivals & u8x16::splat(HALF)).as_array());
    }
}

#[inline(never)]
fn draw_props(sight: Sight<'_>, area: usize, out: &mut [u8]) {
    let position = sight.view.position();
    let mut set =
        |plane: usize, cell: Cell, value: u8| out[plane * area + position.board().index(cell)] = value;
    sight.props(|cell, prop| match prop {
        Prop::Bonus => set(FOOD, cell, HALF),
        Prop::Mark => set(FOOD, cell, MARK),
        Prop::Hop => set(FOOD, cell, HOP),
    });
    position.crates().iter().for_each(|&cell| set(FOOD, cell, CRATE));
    position.stones().iter().for_each(|&cell| set(WALLS, cell, FULL));
}

/// When the heads came to each cell, which tells how far a segment is behind its head.
///
/// The default one is never kept up. It is for the observations that have no use for it.
#[derive(Clone, Default)]
pub struct Arrivals {
    /// The step for each cell, in runs of sixteen. Only differences count, so it may wrap round.
    steps: Box<[[u16; LANES]]>,
    /// No snake has been outside these runs, so most of a large board needs no look.
    visited: Range<usize>,
}

impl Arrivals {
    pub fn of(position: &Position) -> Self {
        let mut arrivals =
            Self { steps: vec![[0; LANES]; position.board().area().div_ceil(LANES)].into(), visited: 0..0 };
        arrivals.start_again(position);
        arrivals
    }

    /// Takes in a position that has nothing to do with the last one.
    #[inline]
    pub fn start_again(&mut self, position: &Position) {
        if !self.steps.is_empty() {
            (self.visited.start, self.visited.end) = (self.steps.len(), 0);
            position.snakes_on_board().for_each(|(_, snake)| self.note_body(position, snake));
            // There may be no snake left.
            self.visited.start = self.visited.start.min(self.visited.end);
        }
    }

    /// Takes in the step that led to `position`.
    #[inline(always)]
    pub fn follow(&mut self, position: &Position) {
        if !self.steps.is_empty() {
            for (index, snake) in position.snakes().iter().enumerate() {
                if position.has_flipped(index) {
                    self.note_body(position, snake);
                } else if snake.is_alive() {
                    self.note(position, snake.head(), 0);
                }
            }
        }
    }

    fn note_body(&mut self, position: &Position, snake: &Snake) {
        snake.cells().enumerate().for_each(|(behind, cell)| self.note(position, cell, behind));
    }

    #[inline(always)]
    fn note(&mut self, position: &Position, cell: Cell, behind: usize) {
        let index = position.board().index(cell);
        let run = index / LANES;
        self.steps[run][index % LANES] = (position.steps() as u16).wrapping_sub(behind as u16);
        self.visited = self.visited.start.min(run)..self.visited.end.max(run + 1);
    }
}

/// How a body grows darker towards its tail: by `255 × behind / length`, rounded down, so that the tail still shows.
///
/// A processor cannot divide many whole numbers at once, so this multiplies by `255 / length`, rounded up to
/// so many `DIGITS` after the point. A digit has 16 bits.
struct Fade<const DIGITS: usize> {
    head_arrival: u16x8,
    /// The whole part, and then two digits.
    factor: [u16x8; 3],
}

impl<const DIGITS: usize> Fade<DIGITS> {
    /// The longest snake for which that gives just what dividing would. Two digits do for any board.
    const LONGEST: usize = 1 << (8 * DIGITS);

    #[inline(always)]
    fn new(length: usize, head_arrival: u16) -> Self {
        let factor = (u64::from(FULL) << (16 * DIGITS)).div_ceil(length as u64) << (32 - 16 * DIGITS);
        let digit = |shift: u32| u16x8::splat((factor >> shift) as u16);
        Self { head_arrival: u16x8::splat(head_arrival), factor: [digit(32), digit(16), digit(0)] }
    }

    /// The brightness of the segments with these sixteen `arrivals`.
    #[inline(always)]
    fn brightness(&self, arrivals: &[u16; LANES]) -> u8x16 {
        let [whole, first_digit, second_digit] = self.factor;
        let darkness = |first: usize| -> i16x8 {
            let behind =
                self.head_arrival - u16x8::from_array(std::array::from_fn(|lane| arrivals[first + lane]));
            let mut product = behind * whole + behind.mul_keep_high(first_digit);
            if DIGITS > 1 {
                // Where the parts after the point add up to more than 16 bits, 1 is carried.
                let (one, other) = (behind * first_digit, behind.mul_keep_high(second_digit));
                product += (one + other).simd_ne(one.saturating_add(other)) & u16x8::splat(1);
            }
            product.cast_signed()
        };
        !u8x16::narrow_i16x8(darkness(0), darkness(LANES / 2))
    }
}
