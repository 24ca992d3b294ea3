//! One of the player's levels with all that can be done with it, and the ways to start a new one.

use eframe::egui::{Align, Rect, Vec2, vec2};
use snake_levels::{Goal, Level};

use super::Sheet;
use crate::app::screens::LevelCard;
use crate::app::text::{describe, joined};
use crate::app::{Command, Dialog, LevelAction, MyLevelsAction, Place, Request};
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, GAP, TARGET, button_row, grid, star_row, tile};

const TILE: Vec2 = vec2(88.0, 104.0);

pub fn act(card: &LevelCard, action: LevelAction) -> Command {
    Command::MyLevels(MyLevelsAction::Level(Box::new(card.clone()), action))
}

pub fn card(canvas: &mut Canvas<'_>, window: Rect, card: &LevelCard) {
    let (words, palette, level, name) = (canvas.words, canvas.palette, &card.level, card.name(canvas.words));
    let mut buttons = vec![
        Button::new(Icon::SHARE, words.send, act(card, LevelAction::Send)),
        Button::new(Icon::PENCIL, words.edit, act(card, LevelAction::Edit)),
        Button::new(Icon::KEYBOARD, words.rename, Dialog::LevelName(Box::new(card.clone()), name.clone())),
        Button::new(Icon::COPY, words.make_copy, act(card, LevelAction::Copy)),
        Button::new(Icon::DOWNLOAD, words.copy_instead, Request::Copy(card.own.text.clone())),
        Button::new(Icon::BIN, words.delete, act(card, LevelAction::Delete)),
    ];
    let kind = if level.is_puzzle() { words.puzzle.to_owned() } else { words.say(&level.setup().speed) };
    let goal = joined([words.say(&level.goal()), kind, words.say(&level.setup().rules)]);
    let to_beat = card.to_beat.as_ref().and_then(|record| level.finish(record));
    let (par, colour) = match (to_beat, level.par()) {
        (Some(finish), _) if level.goal() == Goal::Outlast => {
            (words.score_to_beat(finish.score), palette.highlight)
        }
        (_, Some(par)) => (words.par(par), palette.highlight),
        (_, None) => (words.no_known_solution.to_owned(), palette.apple),
    };
    buttons.extend(
        level.par().map(|_| Button::new(Icon::EYE, words.watch_par, act(card, LevelAction::WatchPar))),
    );
    let watch = |record| Button::new(Icon::PLAY, words.replay, Place::Recording(Box::new(record)));
    buttons.extend(card.to_beat.clone().map(watch));

    let (sheet, font) = (Sheet::new(window, &name, 400.0), Font::bold(14.0, colour));
    let par_height = canvas.paragraph_height(sheet.width, &par, font) + GAP;
    let rows = buttons.len().div_ceil(2);
    let buttons_height = rows as f32 * (TARGET + GAP) - GAP;
    let below = 28.0 + 22.0 + par_height + TARGET + GAP + buttons_height;
    let picture = (window.height() - below - 84.0).clamp(80.0, 220.0);
    sheet.draw(canvas, picture + below, |canvas, mut rect| {
        canvas.picture(&level.start(), rect.cut_top(picture), level.world());
        star_row(canvas, rect.cut_top(28.0).cut_bottom(22.0), card.stars);
        canvas.summary(rect.cut_top(22.0), Align::Center, &goal, Font::plain(14.0, palette.text));
        canvas.paragraph(rect.cut_top(par_height), Align::Center, &par, font);
        let play = rect.cut_top(TARGET + GAP).cut_top(TARGET);
        Button::text(words.play, act(card, LevelAction::Play)).primary().draw(canvas, play);
        for (place, pair) in grid(rect, 1, rows).zip(buttons.chunks(2)) {
            button_row(canvas, place, pair);
        }
    });
}

pub fn new_level(canvas: &mut Canvas<'_>, window: Rect) {
    let (words, sheet) = (canvas.words, Sheet::new(window, canvas.words.new_level, 620.0));
    let across = (((sheet.width + GAP) / (TILE.x + GAP)) as usize).max(1);
    let down = Level::COUNT.div_ceil(across);
    sheet.draw(canvas, TARGET + 40.0 + down as f32 * (TILE.y + GAP) - GAP, |canvas, mut rect| {
        let empty = Command::Go(Place::Editor(None));
        let paste = Button::text(words.paste_map, empty.clone().then(Request::Paste));
        button_row(canvas, rect.cut_top(TARGET), [Button::text(words.empty_board, empty).primary(), paste]);
        canvas.label(
            rect.cut_top(40.0),
            Align::Center,
            words.or_copy_a_level,
            Font::plain(14.0, canvas.palette.quiet),
        );
        for (place, level) in grid(rect, across, down).zip(Level::all()) {
            let name = describe::level_name(words, level, "");
            tile(canvas, place, &name, Place::Editor(Some(level)));
            let mut inside = place.shrink(6.0);
            canvas.caption(
                inside.cut_bottom(20.0),
                Align::Center,
                &name,
                Font::plain(12.0, canvas.palette.text),
            );
            canvas.picture(&level.start(), inside, level.world());
        }
    });
}
