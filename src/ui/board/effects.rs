//! Motion that is only for show: turning heads, crumbs, points and confetti.
//!
//! Each effect is a function of its age, and throws dice of its own, never the game's.

use std::f32::consts::{PI, TAU};

use eframe::egui::{Align2, Stroke, Vec2, vec2};
use snake_engine::{Cell, Direction, MAX_SNAKES, SplitMix64};

use super::{Brush, unit};
use crate::session::GameEvent;
use crate::ui::look::Font;

// How long each effect lasts, in seconds.
const CRUMBS: f32 = 0.45;
const POINTS: f32 = 0.9;
const SHOCK: f32 = 0.4;
const CONFETTI: f32 = 3.0;
const FOOD_GROWTH: f32 = 0.22;
/// The part of their time that crumbs wait for the head.
const BITE: f32 = 0.15;
const MEALS_KEPT: usize = 16;

#[derive(Default)]
pub struct Effects {
    /// What happened, and how many seconds ago.
    running: Vec<(GameEvent, f32)>,
    /// The snake and the step of the latest meals.
    meals: Vec<(usize, u64)>,
    angles: [Option<f32>; MAX_SNAKES],
}

fn lifetime(event: GameEvent) -> f32 {
    match event {
        GameEvent::Ate { .. } => CRUMBS,
        GameEvent::Bonus { .. } => POINTS,
        GameEvent::Ended(ending) if ending.is_win() => CONFETTI,
        GameEvent::Crashed { .. } | GameEvent::Ended(_) => SHOCK,
    }
}

impl Effects {
    pub fn start(&mut self, event: GameEvent) {
        self.running.push((event, 0.0));
        if let GameEvent::Ate { snake, step, .. } = event {
            self.meals.insert(0, (snake, step));
            self.meals.truncate(MEALS_KEPT);
        }
    }

    pub fn age(&mut self, seconds: f32) {
        self.running.retain_mut(|(event, age)| {
            *age += seconds;
            *age < lifetime(*event)
        });
    }

    pub fn is_moving(&self) -> bool {
        !self.running.is_empty()
    }

    /// Swings a head towards `direction`. Most of the turn shows in the very first frame.
    pub fn turn_head(&mut self, snake: usize, direction: Direction, seconds: f32) {
        let target = unit(direction).angle();
        let angle = self.angles[snake].get_or_insert(target);
        let left = (target - *angle + PI).rem_euclid(TAU) - PI;
        *angle = target - left * (-seconds / 0.02).exp().min(0.6);
    }

    pub(super) fn facing(&self, snake: usize) -> Vec2 {
        Vec2::angled(self.angles[snake].unwrap_or(0.0))
    }

    /// How many steps before step `now` each of a snake's latest meals was.
    pub(super) fn meals(&self, snake: usize, now: u64) -> impl Iterator<Item = u64> {
        self.meals.iter().filter(move |meal| meal.0 == snake).filter_map(move |meal| now.checked_sub(meal.1))
    }

    /// New food grows from nothing, a little past its size, and settles.
    pub(super) fn new_food_size(&self) -> f32 {
        let last_meal = self.running.iter().rfind(|(event, _)| matches!(event, GameEvent::Ate { .. }));
        let left = 1.0 - last_meal.map_or(1.0, |(_, age)| (age / FOOD_GROWTH).min(1.0));
        1.0 + left * left * (1.7 - 2.7 * left)
    }
}

/// A number from 0 to 1.
fn roll(dice: &mut SplitMix64) -> f32 {
    dice.below(1000) as f32 / 1000.0
}

impl Brush<'_> {
    pub(super) fn effects(&self) {
        for &(event, age) in self.scene.effects.iter().flat_map(|effects| &effects.running) {
            let part = age / lifetime(event);
            match event {
                GameEvent::Ate { cell, step, .. } => self.crumbs(cell, step, part),
                GameEvent::Bonus { cell, points, .. } => self.points(cell, points, part),
                GameEvent::Crashed { snake } => self.shock(snake, part),
                GameEvent::Ended(ending) if ending.is_win() => self.confetti(part),
                GameEvent::Ended(_) => {}
            }
        }
    }

    fn crumbs(&self, cell: Cell, step: u64, part: f32) {
        // The rules eat as the step begins, a moment before the gliding head gets there.
        let Some(part) = Some((part - BITE) / (1.0 - BITE)).filter(|&part| part > 0.0) else { return };
        let mut dice = SplitMix64::new(step);
        let spread = 1.0 - (1.0 - part).powi(3);
        for crumb in 0..8 {
            let way = Vec2::angled(TAU * (crumb as f32 + roll(&mut dice)) / 8.0);
            let centre =
                self.at.centre(cell) + way * self.at.cell * (0.3 + spread * (0.4 + 0.5 * roll(&mut dice)));
            self.painter.circle_filled(centre, self.at.cell * 0.09 * (1.0 - part), self.palette.apple);
        }
    }

    fn points(&self, cell: Cell, points: u32, part: f32) {
        let font = Font::bold(20.0, self.palette.highlight.gamma_multiply(1.0 - part * part));
        let above = self.at.centre(cell) - vec2(0.0, self.at.cell * (0.6 + part));
        let inside = self.at.inside(above, vec2(22.0, 14.0));
        self.painter.text(inside, Align2::CENTER_CENTER, format!("+{points}"), font.id(), font.colour);
    }

    fn shock(&self, snake: usize, part: f32) {
        if let Some(point) = self.scene.game.snakes().get(snake).and_then(|snake| self.at.crash_point(snake))
        {
            let size = self.at.cell.max(12.0);
            let stroke = Stroke::new(size * 0.12, self.palette.highlight.gamma_multiply(1.0 - part));
            self.painter.circle_stroke(point, size * (0.4 + 1.6 * part.sqrt()), stroke);
        }
    }

    fn confetti(&self, part: f32) {
        let (palette, rect) = (self.palette, self.at.rect);
        let colours =
            [palette.highlight, palette.apple, palette.portals[0], palette.portals[1], palette.text];
        let mut dice = SplitMix64::new(0);
        for colour in colours.into_iter().cycle().take(160) {
            let (x, start, phase) = (roll(&mut dice), roll(&mut dice), roll(&mut dice) * TAU);
            let sway = (phase + part * 12.0).sin() * 0.02;
            let centre = rect.lerp_inside(vec2(x + sway, part * (2.1 + x * start) - start));
            let arm = Vec2::angled(phase + part * 25.0) * rect.width() * 0.011;
            self.painter.line_segment([centre - arm, centre + arm], Stroke::new(rect.width() * 0.01, colour));
        }
    }
}
