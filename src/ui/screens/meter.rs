//! The bar that shows how a game stands between its stars.

use eframe::egui::{Align, Rect, Stroke, Vec2, pos2, vec2};
use snake_levels::Measure;

use crate::app::screens::Round;
use crate::app::text::Words;
use crate::ui::board::paint_star;
use crate::ui::style::Font;
use crate::ui::widgets::{Canvas, Cut};

pub struct Meter {
    now: u64,
    /// Each mark's place, its number of stars, and whether they are bright: won, or still to be had.
    marks: Vec<(u64, u8, bool)>,
    caption: String,
}

impl Meter {
    pub fn of(round: &Round, words: &Words) -> Option<Self> {
        // Practice gives no stars, so it shows none.
        if round.session.help().is_some() {
            return None;
        }
        if let Some(limits) = round.daily_limits() {
            let now = u64::from(round.session.score());
            let marks: Vec<_> = limits
                .into_iter()
                .map(u64::from)
                .zip(1..)
                .map(|(at, stars)| (at, stars, now >= at))
                .collect();
            let next = marks.iter().find(|&&(at, ..)| at > now);
            let caption = next.map_or_else(
                || words.best(round.best.max(round.session.score())),
                |&(at, ..)| words.points_wanted(at - now),
            );
            return Some(Self { now, marks, caption });
        }
        let gauge = round.session.level()?.gauge(round.session.game())?;
        let caption = match (gauge.measure, gauge.next()) {
            (Measure::Steps, Some((_, left))) if round.result.is_none() => words.steps_left(left),
            (Measure::Steps, _) => words.steps(gauge.now),
            (Measure::Score, Some((_, wanted))) => words.points_wanted(wanted),
            (Measure::Score, None) => words.points(gauge.now),
        };
        let marks = [(gauge.two, 2), (gauge.three, 3)].map(|(at, stars)| (at, stars, gauge.stars() >= stars));
        Some(Self { now: gauge.now, marks: marks.into(), caption })
    }

    /// It needs 44 points of height.
    pub fn draw(&self, canvas: &mut Canvas<'_>, rect: Rect, align: Align) {
        const STAR: f32 = 10.0;
        let (palette, mut rect) = (canvas.palette, rect.at_most(rect.width(), 42.0));
        canvas.label(rect.cut_bottom(17.0), align, &self.caption, Font::bold(13.0, palette.text));
        let track = rect.cut_bottom(11.0).at_most(rect.width(), 7.0);
        // The marks stand at even distances, however near their numbers are, so that their stars have room.
        let mut marks = self.marks.clone();
        marks.sort_by_key(|&(at, ..)| at);
        let stops = Vec::from_iter(marks.iter().map(|&(at, ..)| at));
        let x_of = |stop: f32| track.left() + (track.width() - 1.6 * STAR) * stop / stops.len() as f32;
        let passed = stops.iter().filter(|&&at| at <= self.now).count();
        let from = passed.checked_sub(1).map_or(0, |index| stops[index]);
        let part = stops.get(passed).map_or(1.0, |&to| (self.now - from) as f32 / (to - from) as f32);
        let end = if passed == stops.len() && self.now == from {
            x_of(passed as f32)
        } else {
            x_of(passed as f32 + part)
        };
        canvas.painter().rect_filled(track, 4.0, palette.button);
        canvas.painter().rect_filled(track.with_max_x(end.min(track.right())), 4.0, palette.highlight);

        for (stop, (_, stars, is_bright)) in (1..).zip(marks) {
            let x = x_of(stop as f32);
            canvas.painter().vline(x, track.y_range().expand(2.0), Stroke::new(2.0, palette.text));
            for star in 0..stars {
                let centre = pos2(x, rect.center().y)
                    + vec2((f32::from(star) - f32::from(stars - 1) / 2.0) * STAR, 0.0);
                paint_star(
                    canvas.painter(),
                    Rect::from_center_size(centre, Vec2::splat(STAR)),
                    is_bright,
                    palette,
                );
            }
        }
    }
}
