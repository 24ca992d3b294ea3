//! A window is only pixels from outside, so tests that drive one read this description of it.

use std::ops::Range;

use serde_json::{Value, json};

use super::widgets::{FrameReport, NamedRect};
use crate::app::{App, Dialog, Screen};

pub fn describe(app: &App, output: &FrameReport) -> String {
    let (screen, game) = (app.screen().name(), app.screen().game());
    let phase = app.session().map(|session| <&str>::from(session.phase()));
    let message = match app.dialog() {
        Some(Dialog::Message { text, .. }) => Some(text.as_str()),
        _ => app.services().notices.text(),
    };
    let snake = game.map(|game| &game.snakes()[0]);
    let status = json!({
        "screen": screen,
        "phase": phase,
        "has_player": app.session().map(|session| session.has_player()),
        "overlay": app.dialog().map(Dialog::name),
        "steps": game.map(|game| game.steps()),
        "score": snake.map(|snake| snake.score()),
        "heading": snake.map(|snake| snake.heading().letter()),
        "board": game.map(|game| game.to_string().lines().map(String::from).collect::<Vec<_>>()),
        "draft": if let Screen::Editor(editor) = app.screen() { Some(editor.draft.to_string()) } else { None },
        "board_width": output.board.map(|board| board.width()),
    "language": app.services().language().tag(),
        "notice": message,
        "controls": parts(&output.controls, 0..0),
        "texts": parts(&output.texts, output.scrolling_texts.clone()),
    });
    status.to_string()
}

fn parts(parts: &[NamedRect], scrolling: Range<usize>) -> Value {
    let describe = |(index, NamedRect { name, rect }): (usize, &NamedRect)| {
        let (size, scrolls) = (rect.size(), scrolling.contains(&index));
        json!({ "name": name, "x": rect.left(), "y": rect.top(), "width": size.x, "height": size.y, "scrolls": scrolls })
    };
    parts.iter().enumerate().filter(|(_, part)| !part.name.is_empty()).map(describe).collect()
}
