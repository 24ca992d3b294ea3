//! The start screen.

use eframe::egui::{Align, Rect, Vec2, vec2};
use snake_engine::{Direction, Steerer};

use super::{FormFactor, home_cards, hud};
use crate::app::dialogs::SavedGame;
use crate::app::screens::{Demo, Home};
use crate::app::text::{describe, joined, one_line};
use crate::app::{Command, Dialog, HomeAction, List, Place};
use crate::settings::Mode;
use crate::ui::board::Scene;
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, Emphasis, GAP, TARGET, grid, tile};

struct HomeLayout {
    title: Rect,
    scene: Rect,
    play: Rect,
    setup: Rect,
    cards: Vec<Rect>,
    links: Rect,
}

impl HomeLayout {
    fn new(area: Rect, form: FormFactor) -> Self {
        match form {
            FormFactor::Short => Self::side_by_side(area.shrink2(vec2(12.0, 4.0))),
            _ if area.width() >= 620.0 && area.aspect_ratio() > 0.85 => {
                Self::wide(area.shrink2(vec2(24.0, 4.0)))
            }
            _ => Self::upright(area.shrink2(vec2(16.0, 4.0))),
        }
    }

    fn upright(area: Rect) -> Self {
        let mut rest = area.at_most(460.0, 820.0);
        // From a small phone to a tall one.
        let room = ((rest.height() - 472.0) / 260.0).clamp(0.0, 1.0);
        let (title, links) = (rest.cut_top(48.0 + 16.0 * room), rest.cut_bottom(TARGET));
        let cards = grid(rest.cut_bottom(2.0 * (52.0 + 52.0 * room) + GAP), 2, 2).collect();
        let mut above = |height: f32| rest.cut_bottom(height + GAP).cut_top(height);
        let (setup, play) = (above(TARGET), above(48.0 + 12.0 * room));
        rest.cut_bottom(GAP + 4.0 * room);
        Self { title, scene: rest, play, setup, cards, links }
    }

    fn wide(area: Rect) -> Self {
        let mut rest = area.at_most(900.0, 780.0);
        let (title, links) =
            (rest.cut_top(if rest.height() > 560.0 { 68.0 } else { 52.0 }), rest.cut_bottom(TARGET + 4.0));
        let cards = grid(rest.cut_bottom(if rest.height() > 400.0 { 112.0 } else { 96.0 }), 4, 1).collect();
        let mut row = rest.cut_bottom(60.0 + 24.0).shrink2(vec2(0.0, 12.0));
        let play = row.cut_left(row.width() * 0.56);
        row.cut_left(GAP);
        Self { title, scene: rest, play, setup: row, cards, links: links.at_most(460.0, TARGET) }
    }

    fn side_by_side(area: Rect) -> Self {
        let mut left = area.at_most(900.0, 420.0);
        let mut right = left.cut_right((left.width() * 0.48).clamp(264.0, 380.0));
        left.cut_right(left.width() * 0.05);
        let (title, links) = (left.cut_top(52.0), right.cut_bottom(TARGET));
        left.cut_bottom(GAP);
        right.cut_top(4.0);
        let mut below = |height: f32| right.cut_top(height + GAP).cut_top(height);
        let (play, setup) = (below(48.0), below(TARGET));
        Self { title, scene: left, play, setup, cards: grid(right, 2, 2).collect(), links }
    }
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, form: FormFactor, home: &Home) {
    let (words, mut layout) = (canvas.words, HomeLayout::new(area, form));
    draw_scene(canvas, layout.scene, home);
    draw_play(canvas, layout.play, home);
    draw_setup(canvas, layout.setup, home);
    home_cards::draw(canvas, &layout.cards, home);
    let links = [
        (words.scores, Command::List(List::TOP_TEN)),
        (words.my_levels, Command::Go(Place::MyLevels)),
        (words.my_snake, Command::Go(Place::Skins)),
        (words.how_to_play, Command::Open(Dialog::Help)),
    ];
    // Each is as wide as its words need, so that all fit on a narrow phone.
    let widths = links
        .each_ref()
        .map(|(label, _)| canvas.text_width(label, Font::plain(14.0, canvas.palette.quiet)) + 16.0);
    let scale = layout.links.width() / widths.iter().sum::<f32>();
    for (width, (label, command)) in widths.into_iter().zip(links) {
        let place = layout.links.cut_left(width * scale);
        Button::text(label, command).quiet().draw(canvas, place);
    }
    if form != FormFactor::Roomy {
        let corner = layout.title.cut_right(TARGET).at_most(TARGET, TARGET);
        hud::menu_button(canvas, corner.translate(vec2(6.0, 0.0)));
    }
    draw_title(canvas, layout.title);
}

fn draw_title(canvas: &mut Canvas<'_>, mut rect: Rect) {
    let (latin, chinese) = canvas.words.title.split_once(' ').unwrap_or((canvas.words.title, ""));
    let size = (rect.height() * 0.56).min(rect.width() / 5.6).floor();
    rect.cut_left(2.0);
    let first = canvas.label(rect, Align::Min, latin, Font::bold(size, canvas.palette.text));
    let rest = rect.with_min_x(first.right() + size * 0.26).translate(vec2(0.0, size * 0.03));
    canvas.label(rest, Align::Min, chinese, Font::bold((size * 0.72).floor(), canvas.palette.accent));
}

/// The scene's board is cut to the shape of its place.
fn draw_scene(canvas: &mut Canvas<'_>, rect: Rect, home: &Home) {
    let [least_columns, least_rows] = Demo::LEAST_SIZE.map(|side| side as f32 + 1.0);
    let wanted = (rect.width() / 12.5)
        .clamp(30.0, 48.0)
        .min((rect.height() / 8.0).max(28.0))
        .min(rect.width() / least_columns)
        .min(rect.height() / least_rows);
    let rows_for = |columns: f32| (rect.height() / (rect.width() / columns).floor()).floor();
    let left_over = |columns: f32| {
        let cell = (rect.width() / columns).floor();
        (rect.size() - vec2(columns, rows_for(columns)) * cell).max_elem() as u32
    };
    let least = (rect.width() / wanted).ceil();
    let columns = [least, least + 1.0, least + 2.0]
        .into_iter()
        .min_by_key(|&columns| left_over(columns))
        .unwrap_or(least);
    let size = [columns, rows_for(columns)].map(|side| (side as usize).saturating_sub(1));
    let Some(demo) = home.demo.as_ref().filter(|demo| demo.size == size) else {
        return canvas.send(HomeAction::FitScene(size));
    };
    let (game, mut at) = (demo.session.game(), canvas.fit(demo.session.game(), rect));
    // The edge takes up what whole cells leave over, so that the scene lines up with the buttons.
    at.outer =
        at.outer.union(rect.at_most(at.rect.width() + 2.4 * at.cell, at.rect.height() + 2.4 * at.cell));
    let look = canvas.look(canvas.settings.choices.board.world());
    Scene { glide: demo.session.glide(), effects: Some(canvas.effects), ..Scene::new(game, look) }
        .draw(canvas.painter(), at);
}

/// With an unfinished game there are two ways on, and the list of all such games.
fn draw_play(canvas: &mut Canvas<'_>, mut rect: Rect, home: &Home) {
    let (words, new_game, resume) =
        (canvas.words, Command::Go(Place::NewGame), Command::Go(Place::SavedGame(None)));
    let Some(SavedGame { saved, venue, .. }) = &home.saved else {
        return Button::text(words.play, new_game).primary().draw(canvas, rect);
    };
    let list = rect.cut_right(TARGET).at_most(TARGET, TARGET);
    let second = rect.cut_right((rect.width() * 0.36).min(120.0));
    rect.cut_right(GAP);
    let (label, command) = if home.continues_first {
        let response = canvas.pressable(rect, words.continue_game, resume);
        let ink = canvas.surface(rect, &response, Emphasis::Primary, rect.height() / 2.0);
        let (mut lines, title) = (
            rect.at_most(rect.width() - 28.0, 36.0),
            describe::title(words, &saved.record, venue, saved.ghost.is_some()),
        );
        canvas.caption(lines.cut_top(21.0), Align::Center, words.continue_game, Font::bold(17.0, ink));
        canvas.summary(lines, Align::Center, &title, Font::plain(12.0, ink));
        (words.new_game, new_game)
    } else {
        Button::text(words.play, new_game).primary().draw(canvas, rect);
        (words.continue_game, resume)
    };
    let response = canvas.pressable(second, label, command);
    let ink = canvas.surface(second, &response, Emphasis::Plain, second.height() / 2.0);
    canvas.caption(second.shrink2(vec2(8.0, 0.0)), Align::Center, label, Font::bold(14.0, ink));
    Button::new(Icon::DOTS, words.unfinished, List::Unfinished).quiet().draw_round(canvas, list);
}

fn draw_setup(canvas: &mut Canvas<'_>, rect: Rect, home: &Home) {
    let (words, palette, choices) = (canvas.words, canvas.palette, &canvas.settings.choices);
    tile(canvas, rect, words.setup, Place::Setup);
    let mut inside = rect.shrink2(vec2(16.0, 0.0));
    Icon::arrow(Direction::Right).paint(
        canvas.painter(),
        inside.cut_right(18.0).center() + Vec2::X * 4.0,
        18.0,
        palette.quiet,
    );
    if home.best > 0 {
        let best =
            canvas.caption(inside, Align::Max, &words.best(home.best), Font::bold(14.0, palette.highlight));
        inside.cut_right(best.width() + GAP);
    }
    let Some(record) = &home.chosen else { return };
    let bots = &canvas.app.services().bots;
    let who = match (&bots.pilot, choices.mode()) {
        (Some(bot), _) => one_line(bot.name()),
        (None, Mode::Solo) => if choices.turn_based { words.turn_based } else { "" }.to_owned(),
        (None, mode) => words.say(&mode),
    };
    let mut rivals = record.rivals();
    bots.rival.iter().for_each(|bot| rivals.fill(Steerer::Bot(bot.name().to_owned())));
    let extras = joined([who, describe::extras(words, choices.rules, &rivals)]);
    let mut lines = inside.at_most(inside.width(), if extras.is_empty() { 18.0 } else { 33.0 });
    let game = joined([words.say(&choices.board), words.say(&record.setup().speed)]);
    canvas.caption(lines.cut_top(18.0), Align::Min, &game, Font::bold(14.0, palette.text));
    canvas.summary(lines, Align::Min, &extras, Font::plain(12.0, palette.quiet));
}
