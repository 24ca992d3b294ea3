//! Each league's top ten, and the latest games of every kind. A game's row opens its replay.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Rect, Stroke, vec2};
use snake_engine::Direction;

use super::{Sheet, ask_for_name};
use crate::app::dialogs::Leaderboard;
use crate::app::text::{clock_time, describe, joined};
use crate::app::{Command, List, Place, Tab};
use crate::store::Entry;
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, Emphasis, Opener, TARGET, columns};

const HEADINGS: f32 = 24.0;
/// Under this width a row has two lines in place of five columns.
const TABLE_WIDTH: f32 = 400.0;

pub fn draw(canvas: &mut Canvas<'_>, window: Rect, list: &Leaderboard) {
    let Leaderboard { tab, ref entries, ref scope, has_more, pages, .. } = *list;
    let (words, palette) = (canvas.words, canvas.palette);
    let sheet = Sheet::padded(window, words.leaderboard, 520.0, 10.0);
    let is_table = sheet.width >= TABLE_WIDTH && tab != Tab::Tables;
    let row_height = if is_table && !canvas.has_touch { 36.0 } else { TARGET };
    let quiet = Font::plain(13.0, palette.quiet);
    let scope_height = canvas.paragraph_height(sheet.width, scope, quiet) + 14.0;
    let rows =
        (entries.len() as f32 * row_height).max(3.0 * row_height) + if is_table { HEADINGS } else { 0.0 };

    let buttons = if has_more { 3.0 } else { 2.0 } * TARGET;
    canvas.output.keeps_place = list.watched.is_some();
    sheet.draw(canvas, buttons + scope_height + rows, |canvas, mut rect| {
        let foot = rect.cut_bottom(TARGET).at_most(200.0, TARGET);
        draw_tabs(canvas, rect.cut_top(TARGET), tab);
        canvas.paragraph(rect.cut_top(scope_height).translate(vec2(0.0, 9.0)), Align::Center, scope, quiet);
        if entries.is_empty() {
            let text = if list.has_scores_elsewhere { words.scores_elsewhere } else { words.no_games };
            let font = Font::plain(14.0, palette.text);
            let height = canvas.paragraph_height(rect.width(), text, font);
            canvas.paragraph(rect.at_most(rect.width(), height), Align::Center, text, font);
        } else if is_table {
            let headings = [
                if tab == Tab::Recent { words.game } else { words.name },
                words.score,
                words.time,
                words.date,
            ];
            let (_, _, cells) = cells(rect.cut_top(HEADINGS), true);
            for ((place, align), heading) in cells.into_iter().zip(headings) {
                canvas.caption(place, align, heading, Font::plain(12.0, palette.quiet));
            }
        }
        for (index, entry) in entries.iter().enumerate() {
            match tab {
                Tab::Tables => draw_league(canvas, rect.cut_top(row_height), entry),
                _ => draw_entry(canvas, rect.cut_top(row_height), is_table, list, index),
            }
        }
        if has_more {
            let more = Command::List(List::Leaderboard(tab, pages + 1));
            Button::text(words.older, more).draw(canvas, rect.at_most(200.0, TARGET));
        }
        Button::new(Icon::PERSON, words.change_name, ask_for_name(canvas.settings))
            .quiet()
            .draw(canvas, foot);
    });
}

fn draw_tabs(canvas: &mut Canvas<'_>, rect: Rect, chosen: Tab) {
    let top_ten = if let Tab::TopTen(_) = chosen { chosen } else { Tab::TopTen(None) };
    let tabs = [
        (top_ten, canvas.words.top_ten),
        (Tab::Tables, canvas.words.tables),
        (Tab::Recent, canvas.words.recent),
    ];
    for (place, (tab, label)) in columns(rect, tabs.len()).zip(tabs) {
        let open = Command::List(List::Leaderboard(tab, 1));
        let response = canvas.selectable(place, Role::Tab, tab == chosen, label, open);
        let emphasis = if tab == chosen { Emphasis::Plain } else { Emphasis::Quiet };
        let ink = canvas.surface(place, &response, emphasis, 10.0);
        canvas.caption(place.shrink(3.0), Align::Center, label, Font::bold(14.0, ink));
        if tab == chosen {
            let stroke = Stroke::new(2.0, canvas.palette.accent);
            canvas.painter().hline(place.at_most(40.0, 0.0).x_range(), place.bottom() - 6.0, stroke);
        }
    }
}

/// A league and its best score. A press opens its top ten.
fn draw_league(canvas: &mut Canvas<'_>, mut rect: Rect, best: &Entry) {
    let name = describe::league(canvas.words, best);
    let open = Command::List(List::Leaderboard(Tab::TopTen(Some(best.league)), 1));
    let response = canvas.pressable(rect, &name, open);
    let ink = canvas.surface(rect, &response, Emphasis::Quiet, 8.0);
    Icon::arrow(Direction::Right).paint(canvas.painter(), rect.cut_right(32.0).center(), 16.0, ink);
    canvas.caption(
        rect.cut_right(56.0),
        Align::Max,
        &best.score.to_string(),
        Font::bold(16.0, canvas.palette.highlight),
    );
    let (first, rest) = name.split_once(" · ").unwrap_or((&name, ""));
    let (upper, lower) = rect.shrink2(vec2(10.0, 4.0)).split_top_bottom_at_fraction(0.55);
    canvas.caption(upper, Align::Min, first, Font::bold(14.0, canvas.palette.text));
    canvas.caption(lower, Align::Min, rest, Font::plain(12.0, canvas.palette.quiet));
}

/// A row's places: the rank, the play icon, and then the name, score, time and date.
fn cells(mut row: Rect, is_table: bool) -> (Rect, Rect, [(Rect, Align); 4]) {
    let (rank, play) = (row.cut_left(36.0), row.cut_right(32.0));
    if is_table {
        let [date, time, score] = [96.0, 68.0, 64.0].map(|width| (row.cut_right(width), Align::Max));
        return (rank, play, [(row, Align::Min), score, time, date]);
    }
    let score = row.cut_right(56.0);
    let (name, mut lower) = row.shrink2(vec2(0.0, 4.0)).split_top_bottom_at_fraction(0.55);
    let date = lower.cut_left(80.0);
    (rank, play, [(name, Align::Min), (score, Align::Max), (lower, Align::Min), (date, Align::Min)])
}

fn draw_entry(canvas: &mut Canvas<'_>, rect: Rect, is_table: bool, list: &Leaderboard, index: usize) {
    let (entry, is_top_ten) = (&list.entries[index], matches!(list.tab, Tab::TopTen(_)));
    let (words, palette, notes) = (canvas.words, canvas.palette, &entry.notes);
    let author = describe::author(words, &entry.steerers, &notes.name);
    let name = if is_top_ten { author } else { joined([words.say(&entry.board), author]) };
    let date = notes.date.day().map(|day| day.to_string()).unwrap_or_default();
    let spoken = format!("{}. {name}, {}", index + 1, entry.score);
    let response = canvas.pressable(rect, &spoken, Place::Replay(entry.id.clone()));
    let ink = canvas.surface(rect, &response, Emphasis::Quiet, 8.0);

    if list.watched.as_ref() == Some(&entry.id) && canvas.output.opened_by == Some(Opener::Keys) {
        response.request_focus();
    }
    let is_latest = canvas.app.playing().and_then(|playing| playing.round.record_id()) == Some(&entry.id);
    let colour = if is_latest { palette.accent } else { palette.text };
    let (rank, play, cells) = cells(rect, is_table);
    let is_on_podium = is_top_ten && index < 3;
    let rank_font =
        if is_on_podium { Font::bold(14.0, palette.highlight) } else { Font::plain(13.0, palette.quiet) };
    canvas.caption(rank, Align::Center, &(index + 1).to_string(), rank_font);
    let texts = [
        (name, Font::plain(14.0, colour)),
        (
            entry.score.to_string(),
            if notes.is_ranked() { Font::bold(16.0, colour) } else { Font::plain(14.0, palette.quiet) },
        ),
        (clock_time(notes.played_millis), Font::plain(12.0, palette.quiet)),
        (date, Font::plain(12.0, palette.quiet)),
    ];
    for ((place, align), (text, font)) in cells.into_iter().zip(texts) {
        canvas.caption(place, align, &text, font);
    }
    Icon::PLAY.paint(canvas.painter(), play.center() + vec2(2.0, 0.0), 12.0, ink);
}
