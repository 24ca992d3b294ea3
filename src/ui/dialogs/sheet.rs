//! The card that every dialog is drawn on.

use eframe::egui::{Align, Color32, Rect, vec2};
use snake_engine::Direction;

use crate::app::{Command, Dialog, MenuId};
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, GAP, TARGET, scrolled};

const PADDING: f32 = 16.0;
const HEADER: f32 = 52.0;

/// A card in the middle of the window, with a title and a close button. Its content may scroll.
pub struct Sheet<'a> {
    window: Rect,
    title: &'a str,
    /// The width of the content.
    pub width: f32,
    padding: f32,
    pub back_to: Option<MenuId>,
}

impl<'a> Sheet<'a> {
    /// A sheet that is `width` wide if the window allows.
    pub fn new(window: Rect, title: &'a str, width: f32) -> Self {
        Self::padded(window, title, width, PADDING)
    }

    pub fn padded(window: Rect, title: &'a str, width: f32, padding: f32) -> Self {
        let width = (width.min(window.width() - 2.0 * GAP) - 2.0 * padding).max(1.0);
        Self { window, title, width, padding, back_to: None }
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, height: f32, content: impl FnOnce(&mut Canvas<'_>, Rect)) {
        backdrop(canvas, Color32::from_black_alpha(110));
        let card =
            self.window.shrink(GAP).at_most(self.width + 2.0 * self.padding, HEADER + height + self.padding);
        canvas.card(card, 16.0);
        let mut body = card;
        let mut header = body.cut_top(HEADER).shrink(4.0);
        body.cut_bottom(self.padding);
        scrolled(canvas, body, height, |canvas, rect| content(canvas, rect.shrink2(vec2(self.padding, 0.0))));

        // The header comes last in the order of Tab, so the focus starts on the content.
        match self.back_to {
            Some(menu) => {
                let arrow = Icon::arrow(Direction::Left);
                Button::new(arrow, canvas.words.back, Dialog::Menu(menu))
                    .quiet()
                    .draw_round(canvas, header.cut_left(TARGET));
            }
            None => header.min.x += PADDING - 4.0,
        }
        Button::new(Icon::CLOSE, canvas.words.close, Command::BACK)
            .quiet()
            .draw_round(canvas, header.cut_right(TARGET));
        canvas.label(header, Align::Min, self.title, Font::bold(17.0, canvas.palette.text));
    }
}

/// Covers the screen. A click on it closes the dialog.
pub fn backdrop(canvas: &mut Canvas<'_>, tint: Color32) {
    let everything = canvas.ui.clip_rect();
    canvas.painter().rect_filled(everything, 0.0, tint);
    if canvas.catch_clicks(everything).clicked() {
        canvas.send(Command::BACK);
    }
}
