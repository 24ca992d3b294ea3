//! The floor, walls, portals and the frame.

use std::f32::consts::TAU;

use eframe::egui::{Color32, CornerRadius, Mesh, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use snake_engine::{Cell, Direction, Tile};

use super::Brush;

impl Brush<'_> {
    fn square(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.at.centre(cell), Vec2::splat(self.at.cell))
    }

    pub(super) fn floor(&self) {
        let (board, rect) = (self.scene.game.board(), self.at.rect);
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(rect, self.palette.squares[0]);
        if self.at.shows_detail() {
            for cell in board.cells().filter(|cell| (cell.x ^ cell.y) & 1 == 1) {
                mesh.add_colored_rect(self.square(cell), self.palette.squares[1]);
            }
        }
        if self.scene.grid_lines && self.at.shows_detail() {
            let colour = self.palette.outline.gamma_multiply(0.6);
            let mut line = |from: Vec2, size: Vec2| {
                mesh.add_colored_rect(Rect::from_min_size(rect.min + from, size), colour)
            };
            (1..board.width())
                .for_each(|x| line(vec2(x as f32 * self.at.cell, 0.0), vec2(self.at.pixel, rect.height())));
            (1..board.height())
                .for_each(|y| line(vec2(0.0, y as f32 * self.at.cell), vec2(rect.width(), self.at.pixel)));
        }
        self.painter.add(mesh);
    }

    /// Walls join into slabs, which are rounded only at their outer corners.
    pub(super) fn walls(&self) {
        let board = self.scene.game.board();
        if board.floor_count() == board.area() {
            return;
        }
        let is_open = |cell: Cell, direction: Direction| {
            let (dx, dy) = direction.offset();
            let beside = cell.x.checked_add_signed(dx).zip(cell.y.checked_add_signed(dy));
            beside.is_some_and(|(x, y)| board.tile(Cell::new(x, y)) == Tile::Floor)
        };
        // A bright rim and a dark core: the edge is what a player must see.
        let core = self.palette.wall.lerp_to_gamma(self.palette.squares[0], 0.62);
        let rim = (self.at.cell * 0.07 / self.at.pixel).round().max(1.0) * self.at.pixel;
        let layers = [(0.0, self.palette.wall), (rim, core)];
        for (inset, colour) in layers.into_iter().take(if self.at.shows_detail() { 2 } else { 1 }) {
            let mut mesh = Mesh::default();
            for cell in board.cells().filter(|&cell| board.tile(cell) != Tile::Floor) {
                let open = Direction::ALL.map(|direction| is_open(cell, direction));
                let [up, right, down, left] = open.map(|is_open| if is_open { inset } else { 0.0 });
                let square = self.square(cell);
                let slab = Rect::from_min_max(square.min + vec2(left, up), square.max - vec2(right, down));
                let radius = (self.at.cell * 0.3 - inset) as u8;
                let [ne, se, sw, nw] =
                    [0, 1, 2, 3].map(|side| if open[side] && open[(side + 1) % 4] { radius } else { 0 });
                let corners = CornerRadius { nw, ne, sw, se };
                if corners == CornerRadius::ZERO {
                    mesh.add_colored_rect(slab, colour);
                } else {
                    self.painter.rect_filled(slab, corners, colour);
                }
            }
            self.painter.add(mesh);
        }
    }

    /// Portals lie over the snakes, which slide in under them. Twins share a colour and a count of dots.
    pub(super) fn portals(&self) {
        let (board, size) = (self.scene.game.board(), self.at.cell);
        if board.floor_count() == board.area() {
            return;
        }
        for cell in board.cells() {
            let Tile::Portal { pair, .. } = board.tile(cell) else { continue };
            let (centre, colour) = (self.at.centre(cell), self.palette.portals[usize::from(pair) % 3]);
            self.painter.circle_filled(centre, size * 0.52, colour);
            self.painter.circle_filled(centre, size * 0.38, self.palette.squares[0]);
            let (dots, orbit) = (pair + 1, if pair == 0 { 0.0 } else { 0.19 * size });
            for dot in 0..dots {
                let offset = Vec2::angled(TAU * f32::from(dot) / f32::from(dots)) * orbit;
                self.painter.circle_filled(centre + offset, size * (0.11 - 0.008 * f32::from(pair)), colour);
            }
        }
    }

    /// A solid line round a closed board, and a broken one round a board that wraps.
    pub(super) fn frame(&self, backdrop: Color32) {
        let (rect, cell) = (self.at.rect, self.at.cell);
        let stroke = Stroke::new((cell * 0.2).clamp(1.0, 2.0), self.palette.outline);
        if self.scene.game.board().wraps() {
            let rect = rect.expand(stroke.width / 2.0);
            let corners =
                [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
            let period = cell * (8.0 / cell).ceil();
            for side in corners.windows(2) {
                self.painter.extend(Shape::dashed_line(side, stroke, period * 0.2, period * 0.8));
            }
        } else {
            let radius = (cell * 0.3).min(9.0);
            // Covers the corners of the squares, which would poke out of a rounded frame.
            self.painter.rect_stroke(rect, radius, Stroke::new(radius / 2.0, backdrop), StrokeKind::Outside);
            self.painter.rect_stroke(rect, radius, stroke, StrokeKind::Outside);
        }
    }
}
