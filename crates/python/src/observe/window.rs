//! A square of cells round the head.
//!
//! It is copied from the engine's [`Contents`], sixteen cells at a time, so the length of a snake costs nothing.
//! The few things that those do not hold, such as which cell is a head, are drawn on afterwards.

use snake_engine::{Board, Cell, Content, Contents, Direction};
use wide::u8x16;

use super::{LANES, Prop, Sight, sixteen};

// Floor, food, walls, portals, crates and other snakes' bodies have the engine's own numbers.
const OWN_BODY: u8 = 3;
const OWN_HEAD: u8 = 4;
const OTHER_HEAD: u8 = 6;
const BONUS: u8 = 7;
const MARK: u8 = 10;
const HOP: u8 = 11;

/// The side that a window has by default. It is then one [`Piece`], and a larger one is several.
const USUAL_SIDE: usize = 11;

/// Up to sixteen rows of sixteen cells.
type Piece = [u8x16; LANES];

pub struct WindowObserver {
    side: usize,
    /// Whether it turns, so that the heading is at its top.
    turns: bool,
    wraps: bool,
    /// How far beyond each edge of the board `rows` and `runs` go on.
    margin: usize,
    /// Where each row begins in the padded contents. A row beyond an edge begins past their end.
    rows: Vec<usize>,
    /// For each column, the run of the sixteen cells from there to the right. Where the edges wrap, more follow.
    runs: Vec<(Run, Vec<Run>)>,
    /// Whether it shows the head more than once, as it does on a small board that wraps.
    repeats: bool,
}

/// The part of sixteen cells that lies side by side in one row of the board.
#[derive(Clone, Copy)]
struct Run {
    /// The column from which sixteen cells must be read, so that these come in the right lanes.
    column: isize,
    /// All bits are set in the lanes that belong to it.
    lanes: u8x16,
}

impl Run {
    /// The part of the sixteen cells from column `x` of a row that lies on a board so wide.
    fn new(x: isize, width: isize) -> Self {
        let is_on_board = |lane: usize| (0..width).contains(&(x + lane as isize));
        let lanes =
            u8x16::from_array(std::array::from_fn(|lane| if is_on_board(lane) { u8::MAX } else { 0 }));
        Self { column: x.clamp(-(Contents::PADDING as isize), width), lanes }
    }
}

impl WindowObserver {
    pub fn new(board: &Board, reach: usize, turns: bool) -> Self {
        let (width, height) = (board.width() as isize, board.height() as isize);
        let margin = reach + LANES;
        let places = |side: isize| -(margin as isize)..side + margin as isize;
        let wrapped = |place: isize, side: isize| if board.wraps() { place.rem_euclid(side) } else { place };
        let row = |y: isize| match wrapped(y, height) {
            y if (0..height).contains(&y) => Contents::PADDING + (y * width) as usize,
            _ => board.area() + 2 * Contents::PADDING,
        };
        let shown = if 2 * reach < USUAL_SIDE { USUAL_SIDE } else { LANES };
        let laps = if board.wraps() { (shown - 1).div_ceil(board.width()) } else { 0 };
        let runs = |x: isize| {
            let run = |lap: usize| Run::new(wrapped(x, width) - lap as isize * width, width);
            (run(0), (1..=laps).map(run).collect())
        };
        let (rows, runs) = (places(height).map(row).collect(), places(width).map(runs).collect());
        let repeats = board.wraps() && reach >= board.width().min(board.height());
        Self { side: 2 * reach + 1, turns, wraps: board.wraps(), margin, rows, runs, repeats }
    }

    #[inline]
    pub fn side(&self) -> usize {
        self.side
    }

    /// How many bytes after a window its last piece may spoil.
    fn overrun(&self) -> usize {
        LANES * (self.side + 1)
    }

    /// Writes one window for each sight at the start of `out`, and may spoil what follows them.
    #[inline(never)]
    pub fn write_all<'a>(&self, sights: impl Iterator<Item = Sight<'a>> + Clone, out: &mut [u8]) {
        // This is the same code each time. What the compiler is told, it need not look up or loop over.
        match (self.turns, self.side == USUAL_SIDE && !self.wraps) {
            (false, true) => self.copy_all::<USUAL_SIDE, false, true>(sights.clone(), out),
            (false, false) => self.copy_all::<USUAL_SIDE, false, false>(sights.clone(), out),
            (true, true) => self.copy_all::<USUAL_SIDE, true, true>(sights.clone(), out),
            (true, false) if self.side <= USUAL_SIDE => {
                self.copy_all::<USUAL_SIDE, true, false>(sights.clone(), out)
            }
            (true, false) => self.copy_all::<LANES, true, false>(sights.clone(), out),
        }
        for (sight, out) in sights.zip(out.chunks_exact_mut(self.side.pow(2))) {
            self.draw_heads(sight, out);
            if sight.has_props() {
                self.draw_props(sight, out);
            }
        }
    }

    /// Copies the contents, in pieces of so many `ROWS`. A `USUAL` window has the usual side, and does not wrap.
    #[inline(never)]
    fn copy_all<'a, const ROWS: usize, const TURNS: bool, const USUAL: bool>(
        &self,
        sights: impl Iterator<Item = Sight<'a>>,
        out: &mut [u8],
    ) {
        let (side, wraps) = if USUAL { (USUAL_SIDE, false) } else { (self.side, self.wraps) };
        let (size, overrun) = (side * side, if USUAL { LANES } else { self.overrun() });
        let mut spare = Vec::new();
        for (number, sight) in sights.enumerate() {
            // What a window spoils, the next one mends. The last ones are drawn elsewhere, and copied.
            let out = &mut out[number * size..];
            let is_last = out.len() < size + overrun;
            if is_last {
                spare.resize(size + overrun, 0);
            }
            let canvas = if is_last { &mut spare[..] } else { &mut *out };
            // The last piece of a row is too wide, and runs on into the next. Going from right to left mends that.
            for left in (0..side.div_ceil(LANES)).rev().map(|piece| piece * LANES) {
                for top in (0..side.div_ceil(ROWS)).map(|piece| piece * ROWS) {
                    let corner = (left as isize - side as isize / 2, top as isize - side as isize / 2);
                    let piece = if TURNS {
                        self.turned_piece::<ROWS>(sight, corner, wraps)
                    } else {
                        self.piece::<ROWS>(sight, corner, wraps)
                    };
                    let canvas = &mut canvas[top * side + left..][..(ROWS - 1) * side + LANES];
                    for row in 0..ROWS {
                        canvas[row * side..][..LANES].copy_from_slice(piece[row].as_array());
                    }
                }
            }
            if is_last {
                out[..size].copy_from_slice(&spare[..size]);
            }
        }
    }

    /// The piece whose top left is this far from the head.
    #[inline(always)]
    fn piece<const ROWS: usize>(&self, sight: Sight<'_>, (x, y): (isize, isize), wraps: bool) -> Piece {
        let (head, contents) = (sight.view.me().head(), sight.view.position().contents().padded());
        let place = |head: u8, offset: isize| (self.margin + usize::from(head)).wrapping_add_signed(offset);
        let (starts, last_walls) = (&self.rows[place(head.y, y)..][..ROWS], contents[LANES..].len());
        let read = |row: usize, run: &Run| {
            sixteen(contents, starts[row].wrapping_add_signed(run.column).min(last_walls))
        };
        let (first, others) = &self.runs[place(head.x, x)];
        let mut piece = [u8x16::splat(Content::WALL.byte()); LANES];
        for (row, cells) in piece[..ROWS].iter_mut().enumerate() {
            *cells = first.lanes.select(read(row, first), *cells);
        }
        for run in if wraps { &others[..] } else { &[] } {
            for (row, cells) in piece[..ROWS].iter_mut().enumerate() {
                *cells = run.lanes.select(read(row, run), *cells);
            }
        }
        let me = u8x16::splat(Content::snake(sight.view.index()).byte());
        for cells in &mut piece[..ROWS] {
            let own = cells.simd_eq(me) & u8x16::splat(Content::SNAKE_KIND - OWN_BODY);
            *cells = (*cells & u8x16::splat(Content::KIND_BITS)) - own;
        }
        piece
    }

    /// The same in a window with the heading at its top. The piece is a square.
    #[inline(always)]
    fn turned_piece<const ROWS: usize>(
        &self,
        sight: Sight<'_>,
        (x, y): (isize, isize),
        wraps: bool,
    ) -> Piece {
        let back = |place: isize| 1 - ROWS as isize - place;
        let on_board = [(x, y), (back(y), x), (back(x), back(y)), (y, back(x))][sight.heading() as usize];
        let piece = self.piece::<ROWS>(sight, on_board, wraps);
        match sight.heading() {
            Direction::Up => piece,
            Direction::Right => upside_down(transposed(piece), ROWS),
            Direction::Down => upside_down(transposed(upside_down(transposed(piece), ROWS)), ROWS),
            Direction::Left => transposed(upside_down(piece, ROWS)),
        }
    }

    #[inline(always)]
    fn draw_heads(&self, sight: Sight<'_>, out: &mut [u8]) {
        let view = sight.view;
        if view.snakes().len() == 1 && !self.repeats {
            out[out.len() / 2] = OWN_HEAD;
            return;
        }
        for (index, snake) in view.position().snakes_on_board() {
            self.draw(sight, snake.head(), if index == view.index() { OWN_HEAD } else { OTHER_HEAD }, out);
        }
    }

    #[inline(never)]
    fn draw_props(&self, sight: Sight<'_>, out: &mut [u8]) {
        sight.props(|cell, prop| match prop {
            Prop::Bonus => self.draw(sight, cell, BONUS, out),
            Prop::Mark => self.draw(sight, cell, MARK, out),
            Prop::Hop => self.draw(sight, cell, HOP, out),
        });
    }

    /// Sets `cell` wherever the window shows it. On a small board that wraps, that is more than once.
    #[inline(always)]
    fn draw(&self, sight: Sight<'_>, cell: Cell, value: u8, out: &mut [u8]) {
        let (board, head, side) = (sight.view.board(), sight.view.me().head(), self.side);
        let places = |to: u8, from: u8, length: usize| {
            let direct = side as isize / 2 + isize::from(to) - isize::from(from);
            let (first, lap) =
                if self.wraps { (direct.rem_euclid(length as isize), length) } else { (direct, side) };
            std::iter::successors(Some(first as usize), move |place| Some(place.wrapping_add(lap)))
                .take_while(move |&place| place < side)
        };
        let top = if self.turns { sight.heading() } else { Direction::Up };
        for y in places(cell.y, head.y, board.height()) {
            for x in places(cell.x, head.x, board.width()) {
                let back = |place: usize| side - 1 - place;
                let (x, y) = [(x, y), (y, back(x)), (back(x), back(y)), (back(y), x)][top as usize];
                out[y * side + x] = value;
            }
        }
    }
}

/// The first `size` rows in the opposite order.
#[inline(always)]
fn upside_down(piece: Piece, size: usize) -> Piece {
    let mut flipped = piece;
    for row in 0..size {
        flipped[row] = piece[size - 1 - row];
    }
    flipped
}

/// With rows and columns exchanged. Four perfect shuffles, as of a pack of cards, do that.
#[inline(always)]
fn transposed(piece: Piece) -> Piece {
    shuffled(shuffled(shuffled(shuffled(piece))))
}

#[inline(always)]
fn shuffled(piece: Piece) -> Piece {
    let mut rows = piece;
    for row in 0..LANES / 2 {
        rows[2 * row] = piece[row].interleave_low(piece[row + LANES / 2]);
        rows[2 * row + 1] = piece[row].interleave_high(piece[row + LANES / 2]);
    }
    rows
}
