//! The tools, and what one stroke of each draws.

use snake_engine::{Cell, MAX_SNAKES};
use snake_levels::{BoardPiece, DraftBoard, LevelDraft, Mirror};
use strum::VariantArray;

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum DrawingTool {
    Wall,
    Food,
    Snake,
    Portal,
    Crate,
    Mark,
    Rival,
    Eraser,
}

impl DrawingTool {
    /// In the order of their keys, 1 to 8.
    pub const ALL: &[Self] = Self::VARIANTS;
}

/// The cells that a finger has passed since it came down.
pub(super) struct ToolStroke {
    tool: DrawingTool,
    path: Vec<Cell>,
}

impl ToolStroke {
    pub fn new(tool: DrawingTool, cell: Cell) -> Self {
        Self { tool, path: vec![cell] }
    }

    /// Goes on to `target` by steps along rows and columns, as a quick finger skips cells.
    pub fn extend(&mut self, target: Cell) {
        while let Some(&Cell { x, y }) = self.path.last().filter(|&&last| last != target) {
            let towards = |from: u8, to: u8| if from < to { from + 1 } else { from - 1 };
            let next = if x.abs_diff(target.x) >= y.abs_diff(target.y) {
                Cell::new(towards(x, target.x), y)
            } else {
                Cell::new(x, towards(y, target.y))
            };
            // A snake that is dragged back over itself gets shorter.
            let is_snake = matches!(self.tool, DrawingTool::Snake | DrawingTool::Rival);
            match self.path.iter().position(|&cell| is_snake && cell == next) {
                Some(index) => self.path.truncate(index + 1),
                None => self.path.push(next),
            }
        }
    }

    /// `before`, with the whole stroke drawn on it.
    pub fn drawn_on(&self, before: &LevelDraft, mirror: Mirror) -> LevelDraft {
        let mut draft = before.clone();
        draft.draw(|drawing| self.draw(drawing, mirror));
        draft
    }

    fn draw(&self, drawing: &mut DraftBoard, mirror: Mirror) {
        let (first, under) = (self.path[0], drawing.get(self.path[0]));
        let piece = match (self.tool, under) {
            (DrawingTool::Snake, _) => return drawing.put_snake(0, &self.path),
            (DrawingTool::Rival, Some(BoardPiece::Head(rival @ 1..))) => {
                return drawing.put_snake(rival.into(), &self.path);
            }
            (DrawingTool::Rival, _) => {
                return drawing.put_snake(drawing.snakes().min(MAX_SNAKES - 1), &self.path);
            }
            (DrawingTool::Portal, Some(BoardPiece::Portal(_))) | (DrawingTool::Eraser, _) => {
                BoardPiece::Floor
            }
            // Portals are set one by one, so a finger that slips makes no more of them.
            (DrawingTool::Portal, _) => {
                for cell in drawing.images(first, mirror) {
                    drawing.next_portal().into_iter().for_each(|portal| drawing.put(&[cell], portal));
                }
                return;
            }
            (DrawingTool::Wall, _) => BoardPiece::Wall,
            (DrawingTool::Food, _) => BoardPiece::Food,
            (DrawingTool::Crate, _) => BoardPiece::Crate,
            (DrawingTool::Mark, _) => BoardPiece::Mark,
        };
        // A second tap takes a piece away again. A longer stroke may start on a wall, to join it.
        let piece = if under == Some(piece) && self.path.len() == 1 { BoardPiece::Floor } else { piece };
        let cells = Vec::from_iter(self.path.iter().flat_map(|&cell| drawing.images(cell, mirror)));
        drawing.put(&cells, piece);
    }
}
