//! Snakes: one rounded, tapering body each, with a pattern and eyes.

use eframe::egui::{Align2, Color32, Pos2, Shape, Stroke, Vec2};
use snake_engine::Snake;

use super::mesh::{Knot, SoftMesh};
use super::path::Path;
use super::{Brush, unit};
use crate::ui::look::{Font, Skin};

// Radii, in cells. The body stays well under a half, so that a gap shows between neighbouring runs.
const HEAD: f32 = 0.43;
const NECK: f32 = 0.37;
const TAIL: f32 = 0.25;
const SWALLOWED: f32 = 0.46;
/// A swallowed apple shows as a bulge for this many steps.
const DIGESTION: f32 = 7.0;
/// Past this length a pattern is left to the front of the body, to keep frames quick.
const PATTERNED_LENGTH: usize = 600;

/// A snake's shape and colour at every distance from its head.
struct Body<'a> {
    path: Path<'a>,
    skin: Skin,
    cell: f32,
}

impl Body<'_> {
    fn knot(&self, centre: Pos2, distance: f32) -> Knot {
        // A short snake is the front of a longer one, and does not shrink to a point.
        let part = distance / self.path.length.max(5.0);
        let colour = self.skin.head.lerp_to_gamma(self.skin.tail, part);
        Knot { centre, radius: (NECK + (TAIL - NECK) * part) * self.cell, colour }
    }

    fn knots(&self, distance: f32) -> impl Iterator<Item = Knot> {
        self.path.points(distance).map(move |centre| self.knot(centre, distance))
    }
}

impl Brush<'_> {
    pub(super) fn snakes(&self) {
        let game = self.scene.game;
        // The first snake is the player's, so it goes on top.
        for (index, snake) in game.snakes().iter().enumerate().rev() {
            let skin = self.palette.skins[index];
            let has_left = snake.crash().filter(|_| game.snakes().len() > 1);
            match has_left {
                None => self.snake(index, snake, skin),
                // It has left the board, but the player must see what happened to it.
                Some(crash) if crash.step == game.steps() => self.snake(index, snake, self.faded(skin, 0.35)),
                Some(_) => {}
            }
        }
    }

    pub(super) fn ghost(&self) {
        if let Some(ghost) = self.scene.ghost {
            let skin = self.faded(Skin { head: self.palette.text, tail: self.palette.quiet }, 0.75);
            self.painter.add(self.flesh(&self.body(ghost, skin)).into_shape());
        }
    }

    /// Mixed with the floor and not see-through, since the parts of a body overlap.
    fn faded(&self, skin: Skin, amount: f32) -> Skin {
        let fade = |colour: Color32| colour.lerp_to_gamma(self.palette.squares[0], amount);
        Skin { head: fade(skin.head), tail: fade(skin.tail) }
    }

    fn body(&self, snake: &Snake, skin: Skin) -> Body<'_> {
        Body { path: Path::new(snake, self.scene.glide, &self.at), skin, cell: self.at.cell }
    }

    fn snake(&self, index: usize, snake: &Snake, skin: Skin) {
        let body = self.body(snake, skin);
        let mut mesh = self.flesh(&body);
        for steps_ago in
            self.scene.effects.iter().flat_map(|effects| effects.meals(index, self.scene.game.steps()))
        {
            let distance = body.path.distance_of(steps_ago);
            if (0.0..body.path.length.min(DIGESTION)).contains(&distance) {
                for knot in body.knots(distance) {
                    let swell = (SWALLOWED * self.at.cell - knot.radius) * (1.0 - distance / DIGESTION);
                    mesh.disc(Knot { radius: knot.radius + swell, ..knot });
                }
            }
        }
        self.painter.add(mesh.into_shape());
        if self.at.shows_detail() {
            self.pattern(index, &body);
            body.path.points(0.0).for_each(|centre| self.face(index, snake, centre));
        }
    }

    fn flesh(&self, body: &Body<'_>) -> SoftMesh {
        let mut mesh = SoftMesh::new(HEAD * self.at.cell, self.at.pixel);
        for run in body.path.runs() {
            let back = body.knot(run.back, run.back_distance);
            if self.at.shows_detail() {
                mesh.disc(back);
            }
            mesh.band(back, body.knot(run.front, run.front_distance));
        }
        body.knots(0.0).for_each(|knot| mesh.disc(Knot { radius: HEAD * self.at.cell, ..knot }));
        mesh
    }

    /// The first snake is plain. The others have stripes, spots and chevrons.
    fn pattern(&self, index: usize, body: &Body<'_>) {
        let spots = if index == 0 { 0 } else { (body.path.length as usize).min(PATTERNED_LENGTH) };
        for distance in (1..=spots).map(|distance| distance as f32 - 0.2) {
            for Knot { centre, radius, colour } in body.knots(distance) {
                let stroke = Stroke::new(radius * 0.45, colour.lerp_to_gamma(self.palette.squares[0], 0.65));
                let ahead = body.path.forward(distance) * radius * 0.3;
                let side = body.path.forward(distance).rot90() * radius;
                self.painter.add(match index {
                    1 => Shape::line_segment([centre - side * 0.85, centre + side * 0.85], stroke),
                    2 => Shape::circle_filled(centre, radius * 0.42, stroke.color),
                    _ => Shape::line(
                        vec![centre - ahead - side * 0.6, centre + ahead, centre - ahead + side * 0.6],
                        stroke,
                    ),
                });
            }
        }
    }

    fn face(&self, index: usize, snake: &Snake, centre: Pos2) {
        let cell = self.at.cell;
        let turned = self.scene.effects.map(|effects| effects.facing(index));
        let forward =
            snake.crash().map(|crash| unit(crash.direction)).or(turned).unwrap_or(unit(snake.heading()));
        let [white, pupil] = self.palette.eye;
        for side in [-1.0, 1.0] {
            let eye = centre + (forward * 0.13 + forward.rot90() * side * 0.21) * cell;
            self.painter.circle_filled(eye, 0.17 * cell, white);
            if snake.is_alive() {
                self.painter.circle_filled(
                    eye + self.gaze(centre, forward) * 0.065 * cell,
                    0.095 * cell,
                    pupil,
                );
            } else {
                for arm in [Vec2::new(0.1, 0.1) * cell, Vec2::new(0.1, -0.1) * cell] {
                    self.painter.line_segment([eye - arm, eye + arm], Stroke::new(0.065 * cell, pupil));
                }
            }
        }
    }

    /// Mostly ahead, and a little at the nearest food.
    fn gaze(&self, head: Pos2, forward: Vec2) -> Vec2 {
        let to_food = self.scene.game.food().iter().take(10).map(|&cell| self.at.centre(cell) - head);
        let nearest = to_food.min_by(|one, other| one.length_sq().total_cmp(&other.length_sq()));
        (forward * 1.2 + nearest.unwrap_or(Vec2::ZERO).normalized()).normalized()
    }

    /// Tells two players which snake is whose.
    fn badge(&self, centre: Pos2, number: usize) {
        let font = Font::bold(13.0, self.palette.window);
        let centre = self.at.inside(centre, Vec2::splat(10.0));
        self.painter.circle_filled(centre, 10.0, self.palette.highlight);
        self.painter.text(centre, Align2::CENTER_CENTER, number, font.id(), font.colour);
    }

    /// Rings round waiting heads, and round the crashes of the last step.
    pub(super) fn rings(&self) {
        let game = self.scene.game;
        let stroke = Stroke::new((self.at.cell * 0.08).max(1.5), self.palette.highlight);
        for (index, snake) in game.snakes().iter().enumerate() {
            let just_crashed = snake.crash().is_some_and(|crash| crash.step == game.steps());
            if let Some(point) = self.at.crash_point(snake).filter(|_| just_crashed) {
                self.painter.circle_stroke(point, (self.at.cell * 0.8).max(8.0), stroke);
            } else if index < self.scene.marked_heads && snake.is_alive() {
                let path = Path::new(snake, self.scene.glide, &self.at);
                for head in path.points(0.0).filter(|&head| self.at.rect.contains(head)) {
                    let radius = (self.at.cell * 0.68).max(7.0);
                    self.painter.circle_stroke(head, radius, stroke);
                    if self.scene.marked_heads > 1 {
                        self.badge(head + Vec2::splat(radius * 0.7 + 4.0) * Vec2::new(1.0, -1.0), index + 1);
                    }
                }
            }
        }
    }
}
