//! Apples, the bonus, and the guides drawn on the floor.

use std::f32::consts::{FRAC_PI_2, TAU};

use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use snake_engine::Bonus;

use super::{Brush, trail, unit};
use crate::ui::look::Palette;

/// More of a route than this is only clutter, and costs time on the largest boards.
const ROUTE_CELLS: usize = 1500;

/// An apple that fits a square of side `size`.
pub fn paint_apple(painter: &Painter, centre: Pos2, size: f32, palette: &Palette) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * size;
    painter.circle_filled(at(0.0, 0.07), (0.36 * size).max(size.min(2.0)), palette.apple);
    if size >= 7.0 {
        let leaf = [(0.0, -0.27), (0.03, -0.41), (0.13, -0.48), (0.28, -0.48), (0.25, -0.36), (0.15, -0.28)];
        painter.add(Shape::convex_polygon(leaf.map(|(x, y)| at(x, y)).into(), palette.leaf, Stroke::NONE));
        painter.circle_filled(at(-0.13, -0.05), 0.07 * size, palette.eye[0].gamma_multiply(0.55));
    }
}

/// Points on a circle, clockwise from the top, as far as `part` of a full turn.
fn arc(centre: Pos2, radius: f32, part: f32) -> Vec<Pos2> {
    (0..=32)
        .map(|index| centre + Vec2::angled(TAU * part * index as f32 / 32.0 - FRAC_PI_2) * radius)
        .collect()
}

impl Brush<'_> {
    pub(super) fn food(&self) {
        let (game, size) = (self.scene.game, self.at.cell);
        if let Some(bonus) = game.bonus() {
            self.bonus(bonus);
        }
        for (index, &cell) in game.food().iter().enumerate() {
            let is_newest = index + 1 == game.food().len();
            let growth =
                self.scene.effects.filter(|_| is_newest).map_or(1.0, |effects| effects.new_food_size());
            paint_apple(self.painter, self.at.centre(cell), size * growth, self.palette);
        }
        // The rules have eaten it already, but the head has yet to glide there.
        for snake in game.snakes().iter().filter(|snake| snake.is_alive() && snake.vacated().is_none()) {
            if snake.meals() > 0 && self.scene.glide < 1.0 {
                paint_apple(
                    self.painter,
                    self.at.centre(snake.head()),
                    size * (1.0 - self.scene.glide / 2.0),
                    self.palette,
                );
            }
        }
    }

    /// A star in a ring that runs down.
    fn bonus(&self, bonus: Bonus) {
        let (centre, size, colour) =
            (self.at.centre(bonus.cell), self.at.cell.max(6.0), self.palette.highlight);
        let point = |index: usize, radius: f32| {
            centre + Vec2::angled(TAU * index as f32 / 10.0 - FRAC_PI_2) * radius * size
        };
        for tip in (0..10).step_by(2) {
            let ray = vec![point(tip, 0.36), point(tip + 3, 0.16), point(tip + 7, 0.16)];
            self.painter.add(Shape::convex_polygon(ray, colour, Stroke::NONE));
        }
        let left = (bonus.steps_left as f32 - self.scene.glide + 1.0) / Bonus::LIFETIME as f32;
        self.painter.line(arc(centre, size * 0.46, left.min(1.0)), Stroke::new(size * 0.08, colour));
    }

    pub(super) fn guides(&self) {
        let size = self.at.cell;
        if let Some(cell) = self.scene.next_food {
            let stroke = Stroke::new((size * 0.06).max(1.0), self.palette.apple.gamma_multiply(0.8));
            let dash = (size * 0.118).max(1.0);
            self.painter.extend(Shape::dashed_line(
                &arc(self.at.centre(cell), size * 0.3, 1.0),
                stroke,
                dash,
                dash,
            ));
        }
        self.route(self.palette.skins[0].head.lerp_to_gamma(self.palette.squares[0], 0.72));
        for (cell, direction) in trail(self.scene.game, self.scene.way_out) {
            for (back, radius) in [(0.0, 0.13), (0.5, 0.07)] {
                let centre = self.at.centre(cell) - unit(direction) * size * back;
                self.painter.circle_filled(centre, (size * radius).max(1.0), self.palette.highlight);
            }
        }
    }

    fn route(&self, colour: Color32) {
        let stroke = Stroke::new((self.at.cell * 0.1).max(1.0), colour);
        let mut line = vec![self.at.centre(self.scene.game.snakes()[0].head())];
        for point in self.scene.route.iter().take(ROUTE_CELLS).map(|&cell| self.at.centre(cell)) {
            // The line breaks where the route crosses an edge or a portal.
            if line.last().is_some_and(|last| last.distance(point) > self.at.cell * 1.2) {
                self.painter.line(std::mem::take(&mut line), stroke);
            }
            line.push(point);
        }
        self.painter.line(line, stroke);
    }
}
