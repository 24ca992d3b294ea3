//! A square of cells round the head.
//!
//! It is copied from the engine's [`Contents`], sixteen cells at a time, so the length of a snake costs nothing.
//! The few things that those do not hold, such as a bonus, are drawn on afterwards.

mod piece;
mod strip;

use std::ops::Range;

use snake_engine::{Board, Cell, Content, Contents, Direction};
use wide::u8x16;

use self::piece::{Piece, turned};
use self::strip::{Run, Strip};
use super::{LANES, Prop, Sight, lanes_of_snake, sixteen};

// All else has the engine's own number.
const BONUS: u8 = 7;
const MARK: u8 = 10;
const HOP: u8 = 11;

/// The side that a window has by default. Its rows all lie in the contents, whose margin is as high as it reaches.
const USUAL_SIDE: usize = 2 * Contents::MARGIN + 1;

pub struct WindowObserver {
    side: usize,
    /// Whether it turns, so that the heading is at its top.
    turns: bool,
    wraps: bool,
    /// How far beyond each edge of the board `rows` and `strips` go on.
    margin: usize,
    /// Where each row begins in the contents. A row of their margin stands for any beyond an edge.
    rows: Vec<u32>,
    /// For each column, the sixteen cells from there to the right.
    strips: Vec<Strip>,
}

impl WindowObserver {
    pub fn new(board: &Board, reach: usize, turns: bool) -> Self {
        let (margin, height) = (reach + LANES, board.height() as isize);
        let places = |side: usize| -(margin as isize)..(side + margin) as isize;
        let row = |y: isize| {
            let y = if board.wraps() { y.rem_euclid(height) } else { y.clamp(-1, height) };
            (Contents::MARGIN.wrapping_add_signed(y) * board.width()) as u32
        };
        let shown = if 2 * reach < USUAL_SIDE { USUAL_SIDE } else { LANES };
        let rows = places(board.height()).map(row).collect();
        let strips = places(board.width()).map(|x| Strip::new(board, x, shown)).collect();
        Self { side: 2 * reach + 1, turns, wraps: board.wraps(), margin, rows, strips }
    }

    #[inline]
    pub fn side(&self) -> usize {
        self.side
    }

    /// Writes one window for each sight at the start of `out`, and may spoil what follows them.
    pub fn write_all<'a>(&self, sights: impl Iterator<Item = Sight<'a>>, out: &mut [u8]) {
        // This is the same code each time. What the compiler is told, it need not look up or loop over.
        match (self.turns, self.side) {
            (false, USUAL_SIDE) if !self.wraps => self.write_with::<USUAL_SIDE, false, true>(sights, out),
            (true, USUAL_SIDE) if !self.wraps => self.write_with::<USUAL_SIDE, true, true>(sights, out),
            (false, ..=USUAL_SIDE) => self.write_with::<USUAL_SIDE, false, false>(sights, out),
            (true, ..=USUAL_SIDE) => self.write_with::<USUAL_SIDE, true, false>(sights, out),
            (false, _) => self.write_with::<LANES, false, false>(sights, out),
            (true, _) => self.write_with::<LANES, true, false>(sights, out),
        }
    }

    /// Writes them in pieces of so many `ROWS`. A `USUAL` window has the usual side, and does not wrap.
    #[inline(never)]
    fn write_with<'a, const ROWS: usize, const TURNS: bool, const USUAL: bool>(
        &self,
        sights: impl Iterator<Item = Sight<'a>>,
        out: &mut [u8],
    ) {
        let side = if USUAL { USUAL_SIDE } else { self.side };
        let mut rest = out;
        for sight in sights {
            // Where the compiler knows the end, it checks nothing. Elsewhere whole rows are quicker than exact ones.
            let out = if USUAL { &mut rest[..side * side] } else { &mut *rest };
            if ROWS < LANES || side < LANES {
                self.paste::<ROWS, TURNS, USUAL>(sight, (0, 0), out);
            } else {
                // Much of a large window may lie beyond the edges, where there is nothing to read.
                let [columns, rows] = if self.wraps { [0..side, 0..side] } else { self.part_on_board(sight) };
                if columns.len() * rows.len() < side * side {
                    out[..side * side].fill(Content::WALL.byte());
                }
                for top in rows.step_by(LANES) {
                    for left in columns.clone().step_by(LANES) {
                        let inside = (left.min(side - LANES), top.min(side - LANES));
                        self.paste::<ROWS, TURNS, USUAL>(sight, inside, out);
                    }
                }
            }
            if sight.has_props() {
                self.draw_props(sight, out);
            }
            rest = &mut rest[side * side..];
        }
    }

    /// Writes the piece whose top left is this cell of the window.
    #[inline(always)]
    fn paste<const ROWS: usize, const TURNS: bool, const USUAL: bool>(
        &self,
        sight: Sight<'_>,
        (left, top): (usize, usize),
        out: &mut [u8],
    ) {
        let side = if USUAL { USUAL_SIDE } else { self.side };
        let corner = (left as isize - side as isize / 2, top as isize - side as isize / 2);
        let piece = if TURNS {
            self.turned_piece::<ROWS, USUAL>(sight, corner)
        } else {
            self.piece::<ROWS, USUAL>(sight, corner)
        };
        let out = &mut out[top * side + left..];
        for (row, cells) in piece[..ROWS].iter().enumerate() {
            // In a small window a row runs on into the next, which then mends that.
            let start = row * side;
            if start + LANES <= out.len() {
                out[start..start + LANES].copy_from_slice(cells.as_array());
            } else {
                out.iter_mut().skip(start).zip(cells.to_array()).for_each(|(place, cell)| *place = cell);
            }
        }
    }

    /// The columns and the rows of the window that show the board, if that does not wrap.
    #[inline(always)]
    fn part_on_board(&self, sight: Sight<'_>) -> [Range<usize>; 2] {
        let (board, head, reach) = (sight.view.board(), sight.view.me().head(), self.side / 2);
        let (x, y) = (usize::from(head.x), usize::from(head.y));
        let to_edges = [y, board.width() - 1 - x, board.height() - 1 - y, x];
        let [above, right, below, left] =
            std::array::from_fn(|turns| to_edges[(self.top(sight) as usize + turns) % 4].min(reach));
        [reach - left..reach + right + 1, reach - above..reach + below + 1]
    }

    /// The direction that points up in the window.
    #[inline(always)]
    fn top(&self, sight: Sight<'_>) -> Direction {
        if self.turns { sight.heading() } else { Direction::Up }
    }

    /// The piece whose top left is this far from the head.
    #[inline(always)]
    fn piece<const ROWS: usize, const USUAL: bool>(&self, sight: Sight<'_>, (x, y): (isize, isize)) -> Piece {
        let (head, contents) = (sight.view.me().head(), sight.view.position().contents().padded());
        let place = |head: u8, offset: isize| (self.margin + usize::from(head)).wrapping_add_signed(offset);
        let strip = &self.strips[place(head.x, x)];
        // By way of a byte, so that the compiler knows that it is small, and checks the bounds of all rows at once.
        let width = usize::from((sight.view.board().width() - 1) as u8) + 1;
        let read = |row: usize, run: &Run| {
            let cells = if USUAL {
                let top = usize::from(head.y) * width;
                sixteen(&contents[top + run.start..][..(ROWS - 1) * width + LANES], row * width)
            } else {
                sixteen(&contents[run.start..], self.rows[place(head.y, y)..][..ROWS][row] as usize)
            };
            as_seen_by(sight.view.index(), cells) & run.lanes
        };
        let first = |row: usize| if row < ROWS { strip.walls | read(row, &strip.first) } else { u8x16::ZERO };
        let mut piece: Piece = std::array::from_fn(first);
        for run in if USUAL { &[] } else { &strip.others[..] } {
            for (row, cells) in piece[..ROWS].iter_mut().enumerate() {
                *cells |= read(row, run);
            }
        }
        piece
    }

    /// The same in a window with the heading at its top. The piece is a square.
    #[inline(always)]
    fn turned_piece<const ROWS: usize, const USUAL: bool>(
        &self,
        sight: Sight<'_>,
        (x, y): (isize, isize),
    ) -> Piece {
        let back = |place: isize| 1 - ROWS as isize - place;
        let on_board = [(x, y), (back(y), x), (back(x), back(y)), (y, back(x))][sight.heading() as usize];
        turned(self.piece::<ROWS, USUAL>(sight, on_board), ROWS, sight.heading())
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
    fn draw(&self, sight: Sight<'_>, cell: Cell, value: u8, out: &mut [u8]) {
        let (board, head, side) = (sight.view.board(), sight.view.me().head(), self.side);
        let places = |to: u8, from: u8, length: usize| {
            let direct = side as isize / 2 + isize::from(to) - isize::from(from);
            let (first, lap) =
                if self.wraps { (direct.rem_euclid(length as isize), length) } else { (direct, side) };
            std::iter::successors(Some(first as usize), move |place| Some(place.wrapping_add(lap)))
                .take_while(move |&place| place < side)
        };
        let top = self.top(sight);
        for y in places(cell.y, head.y, board.height()) {
            for x in places(cell.x, head.x, board.width()) {
                let back = |place: usize| side - 1 - place;
                let (x, y) = [(x, y), (y, back(x)), (back(x), back(y)), (back(y), x)][top as usize];
                out[y * side + x] = value;
            }
        }
    }
}

/// The contents are the first snake's picture. Any other snake trades numbers with it.
#[inline(always)]
fn as_seen_by(index: usize, cells: u8x16) -> u8x16 {
    if index == 0 {
        return cells;
    }
    // A lane with all bits set is -1, and a rival's numbers are two more than one's own.
    let half = lanes_of_snake(cells, index) - lanes_of_snake(cells, 0);
    cells + half + half
}
