//! Text that always fits its place.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align, Align2, Galley, Pos2, Rect, Sense, WidgetInfo, pos2, vec2};

use super::{Canvas, NamedRect};
use crate::ui::style::Font;

/// Text shrinks to this part of its size before it is cut short.
const SMALLEST: f32 = 0.72;

impl Canvas<'_> {
    pub fn text_width(&self, text: &str, font: Font) -> f32 {
        self.painter().layout_no_wrap(text.to_owned(), font.id(), font.colour).size().x
    }

    /// One line that belongs to a control. Returns the space that it took.
    pub fn caption(&mut self, rect: Rect, align: Align, text: &str, mut font: Font) -> Rect {
        let fit = rect.width() / self.text_width(text, font).max(1.0);
        if fit < 1.0 {
            // Whole sizes keep the number of sizes in the font's texture small.
            font.size = (font.size * fit.max(SMALLEST) - 0.2).floor();
        }
        let mut job = LayoutJob::simple_singleline(text.to_owned(), font.id(), font.colour);
        job.wrap = TextWrapping::truncate_at_width(rect.width().max(0.0) + 1.0);
        let galley = self.painter().layout_job(job);
        let place =
            Align2([align, Align::Center]).align_size_within_rect(vec2(galley.size().x, font.size), rect);
        self.put(pos2(place.left(), place.center().y - galley.size().y / 2.0), place, galley, font);
        place
    }

    /// One line that stands alone, and that a screen reader can find.
    pub fn label(&mut self, rect: Rect, align: Align, text: &str, font: Font) -> Rect {
        let place = self.caption(rect, align, text, font);
        self.announce(place, text);
        place
    }

    /// A list such as `Wrap · Rush · 2 × Hunter`. What does not fit is counted: `Wrap · +2`.
    pub fn summary(&mut self, rect: Rect, align: Align, list: &str, font: Font) {
        let parts: Vec<&str> = list.split(" · ").collect();
        let shortened = (1..parts.len())
            .rev()
            .map(|shown| format!("{} · +{}", parts[..shown].join(" · "), parts.len() - shown));
        let mut forms = std::iter::once(list.to_owned()).chain(shortened).collect::<Vec<_>>();
        let fitting = forms.iter().position(|form| self.text_width(form, font) * 0.85 <= rect.width());
        self.label(rect, align, &forms.swap_remove(fitting.unwrap_or(forms.len() - 1)), font);
    }

    fn wrapped(&self, width: f32, align: Align, text: &str, font: Font) -> Arc<Galley> {
        let mut job = LayoutJob::simple(text.to_owned(), font.id(), font.colour, width.max(font.size));
        job.halign = align;
        job.sections
            .iter_mut()
            .for_each(|section| section.format.line_height = Some((font.size * 1.45).round()));
        self.painter().layout_job(job)
    }

    pub fn paragraph_height(&self, width: f32, text: &str, font: Font) -> f32 {
        self.wrapped(width, Align::Min, text, font).size().y
    }

    /// Wrapped text, from the top of `rect`.
    pub fn paragraph(&mut self, rect: Rect, align: Align, text: &str, font: Font) {
        let galley = self.wrapped(rect.width(), align, text, font);
        let anchor = pos2(rect.left() + rect.width() * align.to_factor(), rect.top());
        let place = galley.rect.translate(anchor.to_vec2());
        self.put(anchor, place, galley, font);
        self.announce(place, text);
    }

    fn put(&mut self, pos: Pos2, place: Rect, galley: Arc<Galley>, font: Font) {
        if self.is_live && !galley.is_empty() {
            let shown =
                if galley.elided { format!("{}⋯", galley.text()) } else { galley.text().to_owned() };
            self.output.texts.push(NamedRect { name: shown, rect: place });
        }
        self.painter().galley(pos, galley, font.colour);
    }

    fn announce(&mut self, place: Rect, text: &str) {
        if self.is_live && !text.is_empty() {
            let id = self.ui.next_auto_id();
            self.ui.skip_ahead_auto_ids(1);
            self.ui
                .interact(place, id, Sense::hover())
                .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
        }
    }
}
