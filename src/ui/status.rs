//! A window is only pixels from outside, so tests that drive one read this description of it.

use serde_json::{Value, json};

use super::state::{Overlay, Screen, State};
use super::widgets::{Output, Part};
use crate::session::Phase;

pub fn describe(state: &State, output: &Output) -> String {
    let (screen, game) = match &state.screen {
        Screen::Home => ("home", None),
        Screen::Game(round) => ("game", Some(round.session.game())),
        Screen::Replay(replay) => ("replay", Some(replay.viewer.game())),
    };
    let phase = state.round().map(|round| match round.session.phase() {
        Phase::Ready => "ready",
        Phase::Running => "running",
        Phase::Paused => "paused",
        Phase::Over(_) => "over",
    });
    let message = match &state.overlay {
        Some(Overlay::Message { text, .. }) => Some(text),
        _ => state.notice.as_ref().map(|(text, _)| text),
    };
    let snake = game.map(|game| &game.snakes()[0]);
    let status = json!({
        "screen": screen,
        "phase": phase,
        "has_player": state.round().map(|round| round.session.has_player()),
        "overlay": state.overlay.as_ref().map(Overlay::name),
        "steps": game.map(|game| game.steps()),
        "score": snake.map(|snake| snake.score()),
        "heading": snake.map(|snake| snake.heading().letter()),
        "board": game.map(|game| game.to_string().lines().map(String::from).collect::<Vec<_>>()),
        "language": state.language().tag(),
        "notice": message,
        "controls": parts(&output.controls),
        "texts": parts(&output.texts),
    });
    status.to_string()
}

fn parts(parts: &[Part]) -> Value {
    let describe = |Part { name, rect }: &Part| json!({ "name": name, "x": rect.left(), "y": rect.top(), "width": rect.width(), "height": rect.height() });
    parts.iter().map(describe).collect()
}
