//! What the screens behind the start screen share: a way back, a title, and a column.

use eframe::egui::{Align, Rect, vec2};
use snake_engine::Direction;

use super::FormFactor;
use crate::app::Command;
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, TARGET, star_count};

/// The height of the main button.
pub const BUTTON: f32 = 52.0;

pub struct Scaffold {
    header: Rect,
    pub body: Rect,
}

impl Scaffold {
    /// One of at most this size in the middle of `area`.
    pub fn new(area: Rect, form: FormFactor, width: f32, height: f32) -> Self {
        let is_short = form == FormFactor::Short;
        let mut body = area.shrink2(vec2(12.0, if is_short { 2.0 } else { 4.0 })).at_most(width, height);
        body.cut_bottom(if is_short { 6.0 } else { 8.0 });
        Self { header: body.cut_top(if is_short { TARGET + 2.0 } else { 56.0 }), body }
    }

    /// Draws the header. It comes last in the order of Tab, so it is drawn after the body.
    pub fn finish(mut self, canvas: &mut Canvas<'_>, title: &str, subtitle: &str, stars: Option<u32>) {
        let back = self.header.cut_left(TARGET).at_most(TARGET, TARGET).translate(vec2(-6.0, 0.0));
        Button::new(Icon::arrow(Direction::Left), canvas.words.back, Command::BACK)
            .quiet()
            .draw_round(canvas, back);
        self.header.cut_left(20.0);
        let corner = self.header.cut_right(TARGET + 20.0).shrink2(vec2(4.0, 0.0));
        stars.into_iter().for_each(|stars| star_count(canvas, corner, stars));
        let mut lines =
            self.header.at_most(self.header.width(), if subtitle.is_empty() { 24.0 } else { 42.0 });
        canvas.label(lines.cut_top(24.0), Align::Center, title, Font::bold(20.0, canvas.palette.text));
        canvas.label(lines, Align::Center, subtitle, Font::plain(13.0, canvas.palette.quiet));
    }
}
