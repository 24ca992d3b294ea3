//! Which directions are safe. This is [`View::is_safe`] for all four at once, several times as fast.
//!
//! It asks the engine where each move leads only once for each board, and then needs no branches.

use snake_engine::{Board, Cell, Direction, Grid, View};

/// One bit for each of [`Direction::ALL`], which is set if that direction is safe.
#[derive(Clone, Copy)]
pub struct Safe(u8);

impl Safe {
    /// 1 if the direction that is so many quarter turns to the right of `from` is safe, and else 0.
    #[inline]
    pub fn after_turns(self, from: Direction, turns: usize) -> u8 {
        self.0 >> ((from as usize + turns) % 4) & 1
    }
}

/// Where the four moves from a cell land, and a bit for each that meets no wall or edge.
#[derive(Clone, Copy)]
struct Exits {
    cells: [Cell; 4],
    open: u8,
}

pub struct Safety(Grid<Exits>);

impl Safety {
    pub fn new(board: &Board) -> Self {
        let mut exits = board.grid(Exits { cells: [Cell::new(0, 0); 4], open: 0 });
        for cell in board.floor() {
            for direction in Direction::ALL {
                if let Some(next) = board.next(cell, direction) {
                    exits[cell].cells[direction as usize] = next;
                    exits[cell].open |= 1 << direction as u8;
                }
            }
        }
        Self(exits)
    }

    #[inline(always)]
    pub fn of(&self, view: View<'_>) -> Safe {
        let me = view.me();
        let (exits, tail) = (&self.0[me.head()], me.tail());
        let mut blocked = u8::from(me.length() > 1) << ((me.heading() as u8 + 2) % 4);
        for (bit, &cell) in exits.cells.iter().enumerate() {
            let is_not_tail = u16::from_le_bytes([cell.x, cell.y]) != u16::from_le_bytes([tail.x, tail.y]);
            blocked |= u8::from(view.has_snake(cell) & is_not_tail) << bit;
        }
        Safe(exits.open & !blocked)
    }
}
