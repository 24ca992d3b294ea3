//! Today's game beside a calendar of past results.

use chrono::{Datelike, Days, Months, NaiveDate};
use eframe::egui::{Align, Rect, Stroke, StrokeKind, vec2};
use snake_engine::Direction;
use snake_levels::daily_limits;

use super::FormFactor;
use super::scaffold::{BUTTON, Scaffold};
use crate::app::screens::{Daily, DailyResult};
use crate::app::text::{describe, joined};
use crate::app::{Command, DailyAction, Place};
use crate::settings::world_of;
use crate::ui::board::paint_star;
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, Emphasis, GAP, TARGET, star_row};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, form: FormFactor, screen: &Daily) {
    let words = canvas.words;
    let is_wide = form == FormFactor::Short || (area.width() >= 680.0 && area.aspect_ratio() > 0.9);
    let mut page = if is_wide {
        Scaffold::new(area, form, 860.0, 520.0)
    } else {
        Scaffold::new(area, form, 460.0, 760.0)
    };
    let (today, play, calendar);
    if is_wide {
        let mut left = page.body.cut_left(page.body.width() * 0.46);
        page.body.cut_left(12.0);
        play = left.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON);
        (today, calendar) = (left, page.body);
    } else {
        play = page.body.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON);
        // The calendar comes first: it wants six rows for a finger under its two headings.
        let left_over = page.body.height() - (7.0 * TARGET + 22.0 + GAP);
        today = page.body.cut_top(left_over.min(page.body.height() * 0.34).max(104.0));
        page.body.cut_top(GAP);
        calendar = page.body;
    }
    Button::text(words.play_today, Place::DailyGame).primary().draw(canvas, play);
    draw_today(canvas, today, screen);
    draw_calendar(canvas, calendar, screen);
    let streak = if screen.streak > 0 { words.streak(screen.streak) } else { String::new() };
    page.finish(canvas, words.daily, &joined([describe::day(words, screen.today), streak]), None);
}

/// The board, the score for each star, and the best so far.
fn draw_today(canvas: &mut Canvas<'_>, rect: Rect, screen: &Daily) {
    let (words, palette) = (canvas.words, canvas.palette);
    canvas.painter().rect_filled(rect, 16.0, palette.card);
    let mut inside = rect.shrink(10.0);
    let mut facts = if rect.aspect_ratio() > 1.1 {
        inside.cut_right((inside.width() * 0.46).max(110.0))
    } else {
        inside.cut_bottom(118.0)
    };
    canvas.picture(&screen.preview, inside, world_of(screen.board));
    let twists = words.say(&screen.preview.rules());
    let height = if twists.is_empty() { 96.0 } else { 114.0 };
    facts = facts.at_most(facts.width().min(170.0) - 8.0, height);
    let step = facts.height() / height;
    canvas.label(
        facts.cut_top(24.0 * step),
        Align::Center,
        &words.say(&screen.board),
        Font::bold(17.0, palette.text),
    );
    if !twists.is_empty() {
        canvas.label(facts.cut_top(18.0 * step), Align::Center, &twists, Font::bold(13.0, palette.accent));
    }
    let (stars, mut row) =
        (screen.best_today.as_ref().map_or(0, |best| best.stars), facts.cut_top(52.0 * step));
    let width = row.width() / 3.0;
    for (star, limit) in (0..).zip(daily_limits(screen.board, screen.preview.rules())) {
        let mut place = row.cut_left(width);
        canvas.label(
            place.cut_bottom(18.0),
            Align::Center,
            &limit.to_string(),
            Font::bold(13.0, palette.quiet),
        );
        paint_star(canvas.painter(), place.shrink(2.0), star < stars, palette);
    }
    match &screen.best_today {
        Some(best) => {
            canvas.label(facts, Align::Center, &words.best(best.score), Font::bold(14.0, palette.highlight))
        }
        None => canvas.label(facts, Align::Center, words.not_played, Font::plain(13.0, palette.quiet)),
    };
}

fn draw_calendar(canvas: &mut Canvas<'_>, rect: Rect, screen: &Daily) {
    let (words, palette, month) = (canvas.words, canvas.palette, screen.month);
    canvas.painter().rect_filled(rect, 16.0, palette.card);
    let mut inside = rect.shrink2(vec2(4.0, 0.0));
    let mut header = inside.cut_top(TARGET);
    let (earlier, later) = (header.cut_left(TARGET), header.cut_right(TARGET));
    Button::new(
        Icon::arrow(Direction::Left),
        words.previous(words.month),
        DailyAction::ShowMonth(month - Days::new(1)),
    )
    .quiet()
    .draw_round(canvas, earlier);
    if month + Months::new(1) <= screen.today {
        let next = Command::Daily(DailyAction::ShowMonth(month + Months::new(1)));
        Button::new(Icon::arrow(Direction::Right), words.next(words.month), next)
            .quiet()
            .draw_round(canvas, later);
    }
    let name = describe::month(words, month);
    canvas.label(
        header,
        Align::Center,
        &words.month_of_year(name, month.year()),
        Font::bold(15.0, palette.text),
    );

    let (mut names, width) = (inside.cut_top(16.0), inside.width() / 7.0);
    for name in words.weekdays.split(',') {
        canvas.caption(names.cut_left(width), Align::Center, name.trim(), Font::plain(11.0, palette.quiet));
    }
    inside.cut_bottom(6.0);
    let first_place = month.weekday().num_days_from_monday() as usize;
    let size = vec2(width, inside.height() / (first_place + screen.results.len()).div_ceil(7) as f32);
    for ((place, day), result) in (first_place..).zip(month.iter_days()).zip(&screen.results) {
        let cell =
            Rect::from_min_size(inside.min + size * vec2((place % 7) as f32, (place / 7) as f32), size);
        draw_day(canvas, cell, day, screen.today, result.as_ref());
    }
}

/// A day that was played opens its best game.
fn draw_day(
    canvas: &mut Canvas<'_>,
    rect: Rect,
    day: NaiveDate,
    today: NaiveDate,
    result: Option<&DailyResult>,
) {
    let (words, palette, mut inside) = (canvas.words, canvas.palette, rect.shrink(2.0));
    if let Some(result) = result {
        let name = joined([describe::day(words, day), words.points(result.score)]);
        let response = canvas.pressable(rect, &name, result.place.clone());
        canvas.surface(inside, &response, Emphasis::Plain, 9.0);
    }
    if day == today {
        canvas.painter().rect_stroke(inside, 9.0, Stroke::new(1.5, palette.highlight), StrokeKind::Inside);
    }
    let font = match result {
        Some(_) => Font::bold(13.0, palette.text),
        None => Font::plain(13.0, palette.quiet.gamma_multiply(if day > today { 0.5 } else { 1.0 })),
    };
    if let Some(result) = result {
        inside = inside.at_most(inside.width() - 4.0, 32.0);
        star_row(canvas, inside.cut_bottom((inside.height() - 14.0).clamp(6.0, 13.0)), result.stars);
    }
    canvas.caption(inside, Align::Center, &day.day().to_string(), font);
}
