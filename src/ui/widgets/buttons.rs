//! Buttons.

use eframe::egui::{Align, Rect, vec2};

use super::{Canvas, Cut, Emphasis, columns};
use crate::app::Command;
use crate::ui::style::{Font, Icon};

/// A label, perhaps an icon, and the command that a press sends.
#[derive(Clone)]
pub struct Button {
    icon: Option<Icon>,
    label: String,
    command: Command,
    emphasis: Emphasis,
}

impl Button {
    pub fn new(icon: Icon, label: impl Into<String>, command: impl Into<Command>) -> Self {
        Self { icon: Some(icon), ..Self::text(label, command) }
    }

    pub fn text(label: impl Into<String>, command: impl Into<Command>) -> Self {
        Self { icon: None, label: label.into(), command: command.into(), emphasis: Emphasis::Plain }
    }

    pub fn primary(self) -> Self {
        Self { emphasis: Emphasis::Primary, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { emphasis: Emphasis::Quiet, ..self }
    }

    /// The icon is left out where the label needs its room.
    pub fn draw(self, canvas: &mut Canvas<'_>, rect: Rect) {
        const ICON: f32 = 22.0;
        let Self { icon, label, command, emphasis } = self;
        let response = canvas.pressable(rect, &label, command);
        let is_primary = emphasis == Emphasis::Primary;
        let ink =
            canvas.surface(rect, &response, emphasis, if is_primary { rect.height() / 2.0 } else { 12.0 });
        let font = if is_primary {
            Font::bold(if rect.height() > 52.0 { 21.0 } else { 17.0 }, ink)
        } else {
            Font::plain(14.0, ink)
        };

        let mut inside = rect.shrink2(vec2(if is_primary { 12.0 } else { 5.0 }, 0.0));
        let width = canvas.text_width(&label, font) + ICON;
        if let Some(icon) = icon.filter(|_| width + 4.0 <= inside.width()) {
            inside = inside.at_most(width + 1.0, rect.height());
            icon.paint(canvas.painter(), inside.cut_left(ICON).center() - vec2(3.0, 0.0), 16.0, ink);
        }
        canvas.caption(inside, Align::Center, &label, font);
    }

    /// Draws only the icon. The label is what a screen reader calls it.
    pub fn draw_round(self, canvas: &mut Canvas<'_>, rect: Rect) {
        let response = canvas.pressable(rect, &self.label, self.command);
        let ink = canvas.surface(rect.shrink(3.0), &response, self.emphasis, rect.height() / 2.0 - 3.0);
        self.icon.inspect(|icon| icon.paint(canvas.painter(), rect.center(), 20.0, ink));
    }
}

/// Draws buttons of one width side by side.
pub fn button_row(canvas: &mut Canvas<'_>, rect: Rect, buttons: impl Into<Vec<Button>>) {
    let buttons = buttons.into();
    columns(rect, buttons.len()).zip(buttons).for_each(|(place, button)| button.draw(canvas, place));
}

/// A large surface to press, on which the caller draws.
pub fn tile(canvas: &mut Canvas<'_>, rect: Rect, name: &str, command: impl Into<Command>) {
    let response = canvas.pressable(rect, name, command);
    canvas.surface(
        rect,
        &response,
        Emphasis::Tile,
        (rect.height() / 2.0).min(if rect.height() > 50.0 { 16.0 } else { 24.0 }),
    );
}
