//! A line of news that goes away by itself, and the mark that stays while anything is unsaved.

use eframe::egui::{Align, CornerRadius, Rect, Vec2, pos2, vec2};

use crate::app::{Command, DataAction};
use crate::session::Phase;
use crate::ui::style::Font;
use crate::ui::style::FormFactor;
use crate::ui::widgets::{Canvas, GAP, NamedRect, TARGET};

const PADDING: Vec2 = vec2(14.0, 9.0);
/// A control taller than this is a picture, such as the board on the start screen, and may be covered.
const TALLEST_BUTTON: f32 = 2.0 * TARGET;

/// It must be drawn last, so that it knows where the controls are.
pub fn draw(canvas: &mut Canvas<'_>, window: Rect, text: &str) {
    let font = Font::plain(14.0, canvas.palette.window);
    let width = (canvas.text_width(text, font) + 2.0).min(window.width().min(560.0) - 48.0);
    let bubble =
        place(canvas, window, vec2(width, canvas.paragraph_height(width, text, font)) + 2.0 * PADDING);
    // A tap must not reach a button that the notice hides.
    if canvas.catch_clicks(bubble).clicked() {
        canvas.send(Command::DismissNotice);
    }
    canvas.painter().rect_filled(bubble, 12.0, canvas.palette.text);
    canvas.paragraph(bubble.shrink2(PADDING).translate(vec2(0.0, 1.0)), Align::Center, text, font);
}

/// The lowest place that hides no button and, if it can, no text. In play the board matters more, so it
/// stays at the foot.
fn place(canvas: &Canvas<'_>, window: Rect, size: Vec2) -> Rect {
    let foot =
        Rect::from_min_size(pos2(window.center().x - size.x / 2.0, window.bottom() - size.y - 11.0), size);
    if canvas.app.session().is_some_and(|session| session.phase() == Phase::Running) {
        return foot;
    }
    let output = &canvas.output;
    let buttons = output.controls.iter().filter(|control| control.rect.height() <= TALLEST_BUTTON);
    let hidden = |place: &Rect| {
        let is_under = |part: &NamedRect| part.rect.intersects(*place);
        (buttons.clone().any(is_under), output.texts.iter().any(is_under))
    };
    let upwards = std::iter::successors(Some(foot), |place| Some(place.translate(vec2(0.0, -GAP))));
    upwards.take_while(|place| place.top() >= window.top()).min_by_key(hidden).unwrap_or(foot)
}

/// Stays on the top edge for as long as anything is unsaved. A press on it says why.
pub fn draw_unsaved_mark(canvas: &mut Canvas<'_>, window: Rect, form: FormFactor) {
    let (text, font) = (canvas.words.unsaved, Font::bold(11.0, canvas.palette.window));
    let size = vec2(canvas.text_width(text, font) + 20.0, 15.0);
    let tab = Rect::from_center_size(window.center_top() + vec2(0.0, size.y / 2.0), size);
    let tab = if form == FormFactor::Roomy {
        tab.translate(vec2(window.width() / 2.0 - size.x / 2.0 - 16.0, 0.0))
    } else {
        tab
    };
    canvas.painter().rect_filled(tab, CornerRadius { nw: 0, ne: 0, sw: 8, se: 8 }, canvas.palette.highlight);
    canvas.pressable(tab, text, DataAction::ExplainUnsaved);
    canvas.caption(tab, Align::Center, text, font);
}
