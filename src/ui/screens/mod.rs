//! Draws the screen on top.

mod banner;
mod end_card;
mod home;
mod hud;
mod pad;
mod playing;
mod replay;
mod tools;

use eframe::egui::Rect;

use super::widgets::Canvas;
use crate::app::{App, Screen};
use crate::session::Phase;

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
    match canvas.app.screen() {
        Screen::Home(screen) => home::draw(canvas, area, form, screen),
        Screen::Playing(screen) => playing::draw(canvas, area, form, screen),
        Screen::Replay(screen) => replay::draw(canvas, area, form, screen),
    }
}

/// Names the set of controls that the screen shows. The focus never outlives it.
pub fn layer(app: &App) -> &'static str {
    let Some(playing) = app.playing() else { return app.screen().name() };
    match playing.round.session.phase() {
        Phase::Over(_) if playing.round.session.ignores_keys() => "ending",
        Phase::Over(_) if playing.name_prompt.is_some() => "over-with-name",
        Phase::Over(_) => "over",
        Phase::Paused => "paused",
        Phase::Ready | Phase::Running => "playing",
    }
}
