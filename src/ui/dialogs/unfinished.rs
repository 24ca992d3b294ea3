//! The unfinished games, each to be resumed or discarded.

use eframe::egui::{Align, Rect, vec2};

use super::Sheet;
use crate::app::dialogs::SavedGame;
use crate::app::text::{describe, joined};
use crate::app::{Command, DataAction, Deletable, Place};
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, Emphasis, TARGET};

const ROW: f32 = 68.0;

pub fn draw(canvas: &mut Canvas<'_>, window: Rect, games: &[SavedGame]) {
    let words = canvas.words;
    Sheet::padded(window, words.unfinished, 460.0, 10.0).draw(
        canvas,
        ROW * games.len().max(1) as f32,
        |canvas, mut rect| {
            if games.is_empty() {
                canvas.label(
                    rect,
                    Align::Center,
                    words.no_unfinished,
                    Font::plain(14.0, canvas.palette.text),
                );
            }
            games.iter().for_each(|game| draw_game(canvas, rect.cut_top(ROW), game));
        },
    );
}

fn draw_game(canvas: &mut Canvas<'_>, mut rect: Rect, game: &SavedGame) {
    let (words, palette, SavedGame { saved, position, venue }) = (canvas.words, canvas.palette, game);
    let record = &saved.record;
    let title = describe::title(words, record, venue, saved.ghost.is_some());
    let standing = if position.steps() == 0 {
        words.not_begun.to_owned()
    } else {
        words.points(position.snakes()[0].score())
    };
    let who = describe::author(words, &record.steerers(), "");
    let detail = joined([
        standing,
        if who == words.nameless { String::new() } else { who },
        record.notes.date.day().map(|day| describe::day(words, day)).unwrap_or_default(),
    ]);

    let (name, bin) = (joined([&title, &detail]), rect.cut_right(TARGET).at_most(TARGET, TARGET));
    let response = canvas.pressable(rect, &name, Place::SavedGame(Some(saved.slot.clone())));
    canvas.surface(rect, &response, Emphasis::Quiet, 10.0);
    canvas.picture(position, rect.cut_left(ROW + 4.0).shrink(6.0), venue.world());
    let (upper, lower) = rect.shrink2(vec2(4.0, 12.0)).split_top_bottom_at_fraction(0.5);
    canvas.caption(upper, Align::Min, &title, Font::bold(15.0, palette.text));
    canvas.caption(lower, Align::Min, &detail, Font::plain(13.0, palette.quiet));
    let discard = Command::Data(DataAction::AskToDelete(Deletable::Save(saved.slot.clone())));
    Button::new(Icon::BIN, words.discard_named(&name), discard).quiet().draw_round(canvas, bin);
}
