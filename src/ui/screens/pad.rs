//! The on-screen direction pad. `input/pointer.rs` reads its presses.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Vec2, WidgetInfo, vec2};
use snake_engine::Direction;

use super::FormFactor;
use crate::session::Session;
use crate::ui::style::Icon;
use crate::ui::widgets::{Canvas, Cut, Emphasis, TARGET};

/// The side of the smallest pad: three keys, each large enough for a thumb.
const LEAST_SIDE: f32 = 3.0 * TARGET;

/// One pad cannot serve two players, who swipe instead.
pub fn is_shown(canvas: &Canvas<'_>, session: &Session) -> bool {
    canvas.settings.direction_pad && session.players() == 1
}

/// In a low window the board needs the room more.
pub fn height(area: Rect, form: FormFactor) -> f32 {
    if form != FormFactor::Short && area.height() < 620.0 { LEAST_SIDE } else { 150.0 }
}

/// The middle of `space`, and no wider than the board.
pub fn place(space: Rect, board: Rect) -> Rect {
    space.at_most(board.width().clamp(LEAST_SIDE, 195.0), space.height())
}

pub fn draw(canvas: &mut Canvas<'_>, pad: Rect) {
    canvas.output.direction_pad = canvas.is_live.then_some(pad);
    let key_size: Vec2 = pad.size() / 3.0;
    for direction in Direction::ALL {
        let (x, y) = direction.offset();
        let key = Rect::from_center_size(pad.center() + vec2(x.into(), y.into()) * key_size, key_size);
        let response = canvas.control(
            key,
            Sense::CLICK,
            WidgetInfo::labeled(Role::Button, true, canvas.words.say(&direction)),
        );
        let ink = canvas.surface(key.shrink(1.0), &response, Emphasis::Plain, 14.0);
        Icon::arrow(direction).paint(canvas.painter(), key.center(), 28.0, ink);
    }
}
