//! Paints a position. It knows nothing of screens, so the game, replays and thumbnails all use it.

mod effects;
mod ground;
mod items;
mod mesh;
mod path;
mod snake;

use eframe::egui::{Color32, Painter, Pos2, Rect, Vec2, emath::GuiRounding, vec2};
use snake_engine::{Board, Cell, Direction, Game, Snake};

pub use effects::Effects;
pub use items::paint_apple;

use super::look::Palette;

/// Where a board lies on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub rect: Rect,
    /// The side of one cell.
    pub cell: f32,
    /// The side of one physical pixel.
    pixel: f32,
}

impl Placement {
    /// The largest board of square cells in the middle of `space`.
    pub fn fit(board: &Board, space: Rect, pixels_per_point: f32) -> Self {
        let cells = vec2(board.width() as f32, board.height() as f32);
        let pixels = ((space.size() / cells).min_elem() * pixels_per_point).max(0.1);
        // Whole pixels keep the squares sharp, unless rounding would cost too much of the space.
        let cell = if pixels >= 6.0 { pixels.floor() } else { pixels } / pixels_per_point;
        let corner = (space.center() - cells * cell / 2.0).round_to_pixels(pixels_per_point);
        Self { rect: Rect::from_min_size(corner, cells * cell), cell, pixel: 1.0 / pixels_per_point }
    }

    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.rect.min + vec2(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5) * self.cell
    }

    /// Where a crashed snake met what it hit.
    pub fn crash_point(&self, snake: &Snake) -> Option<Pos2> {
        Some(self.centre(snake.head()) + unit(snake.crash()?.direction) * self.cell * 0.5)
    }

    /// The nearest point to `point` that is `margin` inside the board.
    fn inside(&self, point: Pos2, margin: Vec2) -> Pos2 {
        point.max(self.rect.min + margin).min(self.rect.max - margin)
    }

    /// Whether cells are large enough for checks, patterns and round corners to show.
    fn shows_detail(&self) -> bool {
        self.cell >= 4.0 * self.pixel
    }
}

fn unit(direction: Direction) -> Vec2 {
    let (x, y) = direction.offset();
    vec2(x.into(), y.into())
}

/// The cells that snake 1 would enter by `moves`, each with the move that enters it.
pub fn trail(game: &Game, moves: &[Direction]) -> impl Iterator<Item = (Cell, Direction)> {
    moves.iter().scan(game.snakes()[0].head(), |cell, &direction| {
        *cell = game.board().next(*cell, direction)?;
        Some((*cell, direction))
    })
}

/// A position, and what is drawn over it.
pub struct Scene<'a> {
    pub game: &'a Game,
    /// How far the snakes have moved from the last position to this one, from 0 to 1.
    pub glide: f32,
    pub effects: Option<&'a Effects>,
    pub ghost: Option<&'a Snake>,
    /// A pilot's plan for snake 1.
    pub route: &'a [Cell],
    pub way_out: &'a [Direction],
    pub next_food: Option<Cell>,
    pub grid_lines: bool,
    /// How many snakes, from the first, have a ring round the head.
    pub marked_heads: usize,
}

impl<'a> Scene<'a> {
    /// The position alone, at rest.
    pub fn still(game: &'a Game) -> Self {
        Self {
            game,
            glide: 1.0,
            effects: None,
            ghost: None,
            route: &[],
            way_out: &[],
            next_food: None,
            grid_lines: false,
            marked_heads: 0,
        }
    }

    /// Paints the board. `backdrop` is the colour round it.
    pub fn paint(&self, painter: &Painter, at: Placement, palette: &Palette, backdrop: Color32) {
        let brush = Brush { painter: &painter.with_clip_rect(at.rect), at, palette, scene: self };
        brush.floor();
        brush.walls();
        brush.ghost();
        brush.guides();
        brush.food();
        brush.snakes();
        brush.portals();
        brush.effects();
        brush.rings();
        Brush { painter, ..brush }.frame(backdrop);
    }
}

/// What every layer of the picture needs.
struct Brush<'a> {
    painter: &'a Painter,
    at: Placement,
    palette: &'a Palette,
    scene: &'a Scene<'a>,
}
