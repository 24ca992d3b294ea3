//! Buttons.

use eframe::egui::{Align, Color32, Rect, Response, Sense, vec2};

use super::{Canvas, Cut};
use crate::ui::command::Command;
use crate::ui::look::{Font, Icon};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    /// The one thing to do next.
    Primary,
    Plain,
    /// No surface until the pointer is on it.
    Quiet,
}

impl Canvas<'_> {
    /// Paints a button's surface, and returns the colour for what goes on it.
    pub fn surface(&self, rect: Rect, response: &Response, emphasis: Emphasis, radius: f32) -> Color32 {
        let (palette, is_hot) = (self.palette, self.is_hot(response));
        let (fill, ink) = match emphasis {
            Emphasis::Primary => (palette.accent, palette.on_accent),
            Emphasis::Plain => (palette.button, palette.text),
            Emphasis::Quiet if is_hot => (palette.button, palette.text),
            Emphasis::Quiet => (Color32::TRANSPARENT, palette.quiet),
        };
        let glows = is_hot && emphasis != Emphasis::Quiet;
        let fill = if glows { fill.lerp_to_gamma(palette.text, 0.12) } else { fill };
        // The ring needs a gap round a surface that is as bright as itself.
        let inset = if response.has_focus() && emphasis == Emphasis::Primary { 4.0 } else { 0.0 };
        let pressed = if response.is_pointer_button_down_on() { 1.0 } else { 0.0 };
        self.painter().rect_filled(rect.shrink(inset + pressed), radius, fill);
        self.focus_ring(response, radius + (response.rect.height() - rect.height()) / 2.0);
        ink
    }

    pub fn button(&mut self, rect: Rect, emphasis: Emphasis, label: &str, command: Command) {
        self.button_with(rect, emphasis, None, label, command);
    }

    /// The icon is left out where the label needs its room.
    pub fn button_with(
        &mut self,
        rect: Rect,
        emphasis: Emphasis,
        icon: Option<Icon>,
        label: &str,
        command: Command,
    ) {
        const ICON: f32 = 22.0;
        let response = self.pressable(rect, Sense::click(), label, command);
        let is_primary = emphasis == Emphasis::Primary;
        let ink =
            self.surface(rect, &response, emphasis, if is_primary { rect.height() / 2.0 } else { 10.0 });
        let font = if is_primary { Font::bold(17.0, ink) } else { Font::plain(14.0, ink) };
        let mut inside = rect.shrink2(vec2(if is_primary { 12.0 } else { 5.0 }, 0.0));
        let width = self.text_width(label, font) + ICON;
        if let Some(icon) = icon.filter(|_| width + 4.0 <= inside.width()) {
            inside = inside.at_most(width + 1.0, rect.height());
            icon.paint(self.painter(), inside.cut_left(ICON).center() - vec2(3.0, 0.0), 16.0, ink);
        }
        self.caption(inside, Align::Center, label, font);
    }

    /// A round button with only an icon. `name` is what a screen reader calls it.
    pub fn icon_button(&mut self, rect: Rect, emphasis: Emphasis, icon: Icon, name: &str, command: Command) {
        let response = self.pressable(rect, Sense::click(), name, command);
        let ink = self.surface(rect.shrink(3.0), &response, emphasis, rect.height() / 2.0 - 3.0);
        icon.paint(self.painter(), rect.center(), 20.0, ink);
    }
}
