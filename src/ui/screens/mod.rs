//! The three screens: the start screen, a game, and a replay.

mod banner;
mod end_card;
mod game;
mod home;
mod hud;
mod pad;
mod replay;
mod tools;

use eframe::egui::Rect;

use super::state::Screen;
use super::widgets::Canvas;

/// The kinds of window, each with a layout of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Room for a menu bar.
    Roomy,
    /// A phone held upright.
    Narrow,
    /// A phone on its side.
    Short,
}

impl Form {
    pub fn of(window: Rect, has_touch: bool) -> Self {
        match (window.width(), window.height()) {
            (width, height) if height < 479.0 && width > height => Self::Short,
            (width, _) if width < 560.0 || has_touch => Self::Narrow,
            _ => Self::Roomy,
        }
    }
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, form: Form) {
    match &canvas.state.screen {
        Screen::Home => home::draw(canvas, area, form),
        Screen::Game(round) => game::draw(canvas, area, form, round),
        Screen::Replay(replay) => replay::draw(canvas, area, form, replay),
    }
}
