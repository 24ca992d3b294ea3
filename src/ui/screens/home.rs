//! The start screen.

use eframe::egui::{Align, Rect, Sense, vec2};
use snake_engine::{BuiltIn, Speed};

use super::{Form, hud};
use crate::app::screens::Home;
use crate::app::text::describe;
use crate::app::{Command, MenuId, Page, Place, Preview};
use crate::settings::{BoardChoice, Change, Mode};
use crate::ui::board::{Placement, Scene};
use crate::ui::look::{Font, Icon};
use crate::ui::widgets::{Canvas, Cut, Emphasis, GAP, Picker, TARGET};
use crate::ui::widgets::{button, button_with, picker_tile};

const PICKER_GAP: f32 = 6.0;
const PLAY: f32 = 50.0;
const CONTROLS: f32 = 3.0 * (TARGET + PICKER_GAP) + 4.0 + PLAY + 4.0 + TARGET;
const RULES: f32 = 56.0;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, form: Form, home: &Home) {
    let menu = area.shrink(4.0).cut_top(TARGET).cut_right(TARGET);
    let inside = area.shrink2(vec2(16.0, if form == Form::Roomy { 12.0 } else { 4.0 }));
    let is_side_by_side = form == Form::Short || area.aspect_ratio() > 1.35;
    let (mut left, controls) = if is_side_by_side {
        let mut left = inside.at_most(1000.0, 620.0);
        let mut right = left.cut_right((left.width() * 0.48).clamp(272.0, 380.0));
        left.cut_right(left.width() * 0.06);
        right.cut_top(if form == Form::Roomy { 0.0 } else { TARGET });
        (left, right.at_most(right.width(), CONTROLS))
    } else {
        let mut column = inside.at_most(420.0, 820.0);
        let controls = column.cut_bottom(CONTROLS);
        (column, controls)
    };
    let title = left.cut_top((left.height() * 0.18).clamp(TARGET, 68.0));
    let rules = left.cut_bottom(RULES).shrink2(vec2(0.0, 9.0));

    draw_controls(canvas, controls, home);
    let font = Font::bold((title.height() * 0.52).round(), canvas.palette.text);
    canvas.label(
        title.shrink2(vec2(if is_side_by_side { 0.0 } else { 36.0 }, 0.0)),
        Align::Center,
        canvas.words.title,
        font,
    );
    draw_preview(canvas, left.shrink(2.0), home);
    let words = canvas.words;
    let lines = match (canvas.settings.choices.mode(), canvas.has_touch) {
        (Mode::TwoPlayers, true) => [words.hint_duel_swipe, words.hint_outlive],
        (Mode::TwoPlayers, false) => [words.hint_duel_keys, words.hint_outlive],
        (_, true) => [words.hint_swipe, words.hint_avoid],
        (_, false) => [words.hint_keys, words.hint_avoid],
    };
    let font = Font::plain(14.0, canvas.palette.quiet);
    let widest = lines.iter().map(|line| canvas.text_width(line, font)).fold(1.0, f32::max);
    let font = Font { size: (font.size * (rules.width() / widest).min(1.0)).floor(), ..font };
    let (upper, lower) = rules.split_top_bottom_at_fraction(0.5);
    canvas.label(upper, Align::Center, lines[0], font);
    canvas.label(lower, Align::Center, lines[1], font);
    if form != Form::Roomy {
        hud::menu_button(canvas, menu);
    }
}

fn draw_preview(canvas: &mut Canvas<'_>, mut space: Rect, home: &Home) {
    let Some(Preview { record, pose: game }) = &home.preview else { return };
    let extras = describe::extras(canvas.words, record.setup().rules, &crate::steering::Lineup::of(record));
    if !extras.is_empty() {
        canvas.label(
            space.cut_bottom(24.0).translate(vec2(0.0, 6.0)),
            Align::Center,
            &extras,
            Font::plain(13.0, canvas.palette.highlight),
        );
    }
    let at = Placement::fit(game.board(), space, canvas.ui.pixels_per_point());
    let scene = Scene { grid_lines: canvas.settings.grid_lines, ..Scene::still(game) };
    scene.paint(canvas.painter(), at, canvas.palette, canvas.palette.window);
    let response =
        canvas.pressable(space, Sense::click(), canvas.words.all_boards, Command::Open(Page::Boards));
    canvas.focus_ring(&response, 10.0);
}

fn draw_controls(canvas: &mut Canvas<'_>, mut rect: Rect, home: &Home) {
    let (words, choices) = (canvas.words, &canvas.settings.choices);
    let boards: Vec<_> = BuiltIn::all().map(BoardChoice::BuiltIn).chain(home.own_board.clone()).collect();
    let speed = canvas.app.screen().record().map_or(Speed::NORMAL, |record| record.setup().speed);
    let pickers = [
        Picker::new(words.board, words.say(&choices.board), &boards, &choices.board, |board| {
            Command::Choose(Change::Board(board.clone()))
        }),
        Picker::new(words.difficulty, words.say(&speed), &Speed::LEVELS, &speed, |&speed| {
            Command::Choose(Change::Speed(Some(speed)))
        }),
        Picker::new(words.mode, words.say(&choices.mode()), &Mode::ALL, &choices.mode(), |&mode| {
            Command::Choose(Change::Mode(mode))
        }),
    ];
    for picker in pickers {
        picker_tile(canvas, rect.cut_top(TARGET), picker, Command::Go(Place::NewGame));
        rect.cut_top(PICKER_GAP);
    }

    rect.cut_top(4.0);
    let mut play = rect.cut_top(PLAY);
    let resume = home.has_saved_game.then(|| play.cut_right(play.width() * 0.4));
    button(canvas, play, Emphasis::Primary, words.play, Command::Go(Place::NewGame));
    if let Some(mut resume) = resume {
        resume.cut_left(GAP);
        button_with(
            canvas,
            resume,
            Emphasis::Plain,
            Some(Icon::Play),
            words.continue_game,
            Command::Go(Place::SavedGame(None)),
        );
    }

    let links = [
        (Icon::Sliders, words.rules, Command::Open(Page::Menu(MenuId::Rules))),
        (Icon::Trophy, words.leaderboard, Command::Open(Page::TOP_TEN)),
        (Icon::Calendar, words.daily, Command::Go(Place::DailyGame)),
    ];
    let has_room_for_icons = rect.width() >= 380.0;
    let mut row = rect.cut_bottom(TARGET);
    let widths = links
        .each_ref()
        .map(|(_, label, _)| canvas.text_width(label, Font::plain(14.0, canvas.palette.quiet)));
    let spare = (row.width() - widths.iter().sum::<f32>()) / links.len() as f32;
    for ((icon, label, command), width) in links.into_iter().zip(widths) {
        button_with(
            canvas,
            row.cut_left(width + spare),
            Emphasis::Quiet,
            has_room_for_icons.then_some(icon),
            label,
            command,
        );
    }
}
