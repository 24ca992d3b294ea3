//! The panel beside a replay that says what a computer makes of the position.

use eframe::egui::{Align, Rect, vec2};
use serde_json::{Map, Value};
use snake_engine::{Direction, Game};
use snake_match::Opinion;

use crate::app::text::{joined, one_line};
use crate::app::{Command, Examination, ReplayAction, Request};
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, TARGET, scrolled};

const WIDTH: f32 = 360.0;
const PADDING: f32 = 12.0;
const SPACING: f32 = 6.0;
/// The fields that a reader looks for first. The board, which is drawn anyway, comes last.
const FIRST_FIELDS: [&str; 5] = ["step", "safe", "food", "you", "snakes"];

/// Takes the panel's place out of `area`: at the side of a wide window, and else at the bottom.
pub fn cut_place(area: &mut Rect) -> Rect {
    let is_wide = area.aspect_ratio() > 1.25;
    let place = if is_wide {
        area.cut_right(WIDTH.min(area.width() * 0.36))
    } else {
        area.cut_bottom(area.height() * 0.33)
    };
    place.shrink(8.0)
}

pub fn draw(canvas: &mut Canvas<'_>, mut rect: Rect, examination: &Examination, game: &Game) {
    let (words, opinion) = (canvas.words, examination.at(game.steps()));
    let turn = opinion.map(|opinion| String::from_utf8_lossy(&opinion.turn(game).line()).into_owned());
    canvas.painter().rect_filled(rect, 12.0, canvas.palette.card);

    let mut top = rect.cut_top(TARGET);
    let seek = |step: Option<u64>| step.map(|step| Command::Replay(ReplayAction::Seek(step)));
    let [earlier, later] = examination.differences_around(game.steps());
    let buttons = [
        (Icon::RESTART, words.reload_bot, Some(Command::Replay(ReplayAction::Examine(None)))),
        (Icon::GRID, words.copy_turn, turn.clone().map(|turn| Command::Platform(Request::Copy(turn)))),
        (Icon::arrow(Direction::Down), words.next_difference, seek(later)),
        (Icon::arrow(Direction::Up), words.last_difference, seek(earlier)),
    ];
    for (icon, name, command) in buttons {
        let place = top.cut_right(TARGET);
        match command {
            Some(command) => Button::new(icon, name, command).quiet().draw_round(canvas, place),
            None => {
                icon.paint(canvas.painter(), place.center(), 20.0, canvas.palette.quiet.gamma_multiply(0.3))
            }
        }
    }
    top.cut_left(PADDING);
    canvas.label(
        top,
        Align::Min,
        &one_line(examination.computer.name()),
        Font::bold(16.0, canvas.palette.text),
    );

    let mut paragraphs = verdict(canvas, examination, opinion);
    // A failure is the cause of every step without an opinion, so its log stays in sight.
    paragraphs.extend(opinion.or(examination.failure()).map_or(Vec::new(), |it| log(canvas, it)));
    if let Some(turn) = turn {
        paragraphs.push((words.its_turn.to_owned(), Font::bold(13.0, canvas.palette.text)));
        paragraphs.push((fields(&turn), Font::plain(12.0, canvas.palette.quiet)));
    }
    paragraphs.retain(|(text, _)| !text.is_empty());
    let width = rect.width() - 2.0 * PADDING;
    let heights = Vec::from_iter(
        paragraphs.iter().map(|(text, font)| canvas.paragraph_height(width, text, *font) + SPACING),
    );
    scrolled(canvas, rect, heights.iter().sum(), |canvas, rect| {
        let mut rest = rect.shrink2(vec2(PADDING, 0.0));
        for ((text, font), height) in paragraphs.iter().zip(heights) {
            canvas.paragraph(rest.cut_top(height), Align::Min, text, *font);
        }
    });
}

/// Its move beside the recorded one, and how far it agrees with the whole game.
fn verdict(canvas: &Canvas<'_>, examination: &Examination, opinion: Option<&Opinion>) -> Vec<(String, Font)> {
    let (words, palette) = (canvas.words, canvas.palette);
    let name = |way: Direction| {
        format!("{} ({})", [words.up, words.right, words.down, words.left][way as usize], way.letter())
    };
    let headline = match opinion.or(examination.failure()) {
        Some(Opinion { answer: Err(failure), step, .. }) => words.failed_at(step, words.say(failure)),
        Some(Opinion { answer: Ok(now), played: Some(played), .. }) if now != played => {
            words.moves_otherwise(name(*now), name(*played))
        }
        Some(Opinion { answer: Ok(now), played: Some(_), .. }) => words.moves_alike(name(*now)),
        Some(Opinion { answer: Ok(now), .. }) => words.would_move(name(*now)),
        None if examination.is_done() => words.no_turn.to_owned(),
        None => words.waiting_for(one_line(examination.computer.name())),
    };
    let differs = opinion.or(examination.failure()).is_some_and(Opinion::differs);
    let thought = opinion.and_then(|opinion| opinion.thought);
    let time = thought.map(|time| words.thought_for(format!("{:.2}", 1000.0 * time.as_secs_f64())));
    let count = words.differences(examination.differences().len(), examination.steps());
    vec![
        (headline, Font::bold(15.0, if differs { palette.highlight } else { palette.text })),
        (joined([time.unwrap_or_default(), count]), Font::plain(13.0, palette.quiet)),
    ]
}

fn log(canvas: &Canvas<'_>, opinion: &Opinion) -> Vec<(String, Font)> {
    let (words, palette) = (canvas.words, canvas.palette);
    let Some(workings) = &opinion.workings else {
        return vec![(words.log_forgotten.to_owned(), Font::plain(13.0, palette.quiet))];
    };
    let lines = Vec::from_iter(workings.log.iter().map(|line| one_line(line)));
    vec![
        (workings.say.clone(), Font::plain(14.0, palette.text)),
        (if lines.is_empty() { "" } else { words.its_log }.to_owned(), Font::bold(13.0, palette.text)),
        (lines.join("\n"), Font::plain(12.0, palette.quiet)),
    ]
}

/// A line for each field of a turn. A long one is cut, and the copy button gives it whole.
fn fields(turn: &str) -> String {
    let mut fields = Vec::from_iter(serde_json::from_str::<Map<String, Value>>(turn).unwrap_or_default());
    fields.sort_by_key(|(name, _)| {
        (name == "board", FIRST_FIELDS.iter().position(|it| it == name).unwrap_or(usize::MAX))
    });
    let line = |(name, value): (String, Value)| {
        let whole = format!("{name}: {value}").replace(',', ", ");
        let shown = one_line(&whole);
        if shown.len() < whole.len() { shown + "…" } else { shown }
    };
    Vec::from_iter(fields.into_iter().map(line)).join("\n")
}
