//! The setup of the next game on one screen, with a picture and a line for every rule.

use eframe::egui::{Align, Rect, vec2};
use snake_engine::{Game, Rule, Setup, Speed};

use super::scaffold::{BUTTON, Scaffold};
use super::{FormFactor, twists};
use crate::app::screens::SetupScreen;
use crate::app::text::one_line;
use crate::app::{Command, List, Place};
use crate::settings::{Change, Mode};
use crate::ui::board::paint_star;
use crate::ui::rule_rows::{self, Explained, world_picker};
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, GAP, Picker, TARGET, bare_row, picker_tile, scrolled};

const PICKERS: f32 = 4.0 * (TARGET + 6.0);
const PICTURE: f32 = 72.0;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, form: FormFactor, screen: &SetupScreen) {
    let is_wide = area.width() >= 660.0 && area.height() >= 310.0;
    let mut page =
        Scaffold::new(area, form, if is_wide { 860.0 } else { 480.0 }, if is_wide { 800.0 } else { 1300.0 });
    let play = page.body.cut_bottom(if form == FormFactor::Short { TARGET + 4.0 } else { BUTTON + GAP });
    let play = play.at_most(420.0, play.height()).cut_bottom(if form == FormFactor::Short {
        TARGET
    } else {
        BUTTON
    });
    let (mut body, rows) = (page.body, rule_rows::explained(canvas));
    let board_and_pickers = |canvas: &mut Canvas<'_>, mut rect: Rect| {
        draw_pickers(canvas, rect.cut_bottom(PICKERS), screen);
        draw_board(canvas, rect, screen);
    };
    // In a wide window they stand beside the rules, and only those scroll.
    let above = if is_wide { 0.0 } else { PICKERS + 160.0 };
    if is_wide {
        let left = body.cut_left(body.width() * 0.46);
        board_and_pickers(canvas, left.with_max_x(left.right() - 16.0));
    }
    let heights: Vec<f32> = rows.iter().map(|row| height_of(canvas, body.width(), row)).collect();
    let rules_height = twists::HEIGHT + heights.iter().sum::<f32>();
    scrolled(canvas, body, above + rules_height, |canvas, mut rect| {
        if !is_wide {
            board_and_pickers(canvas, rect.cut_top(rect.height() - rules_height));
        }
        let spare = (rect.height() - rules_height) / heights.len() as f32;
        twists::draw(canvas, rect.cut_top(twists::HEIGHT));
        for (row, height) in rows.into_iter().zip(heights) {
            draw_rule(canvas, rect.cut_top(height + spare).at_most(rect.width(), height), row);
        }
    });
    Button::text(canvas.words.play, Place::NewGame).primary().draw(canvas, play);
    page.finish(canvas, canvas.words.setup, "", None);
}

fn draw_board(canvas: &mut Canvas<'_>, rect: Rect, screen: &SetupScreen) {
    let Some(game) = screen.preview.as_ref().filter(|_| rect.height() > 64.0) else { return };
    let at = canvas.picture(
        game,
        rect.shrink2(vec2(0.0, 2.0)).with_max_y(rect.bottom() - 10.0),
        canvas.settings.choices.board.world(),
    );
    // The badge would hide much of a small picture, so there it stands aside.
    let badge = if at.outer.height() < 110.0 {
        at.outer.right_center() + vec2(24.0, 0.0)
    } else {
        at.outer.right_bottom() - vec2(14.0, 14.0)
    };
    let response = canvas.pressable(
        at.outer.union(Rect::from_center_size(badge, vec2(28.0, 28.0))).expand(3.0),
        canvas.words.all_boards,
        List::Boards,
    );
    canvas.focus_ring(&response, 10.0);
    canvas.painter().circle_filled(badge, 16.0, canvas.palette.button);
    Icon::GRID.paint(canvas.painter(), badge, 17.0, canvas.palette.text);
}

fn draw_pickers(canvas: &mut Canvas<'_>, mut rect: Rect, screen: &SetupScreen) {
    let (words, choices) = (canvas.words, &canvas.settings.choices);
    let speed = screen.preview.as_ref().map_or(Speed::NORMAL, Game::speed);
    let mode = canvas
        .app
        .services()
        .bots
        .pilot
        .as_ref()
        .map_or(words.say(&choices.mode()), |bot| one_line(bot.name()));
    let pickers = [
        Picker::new(words.board, words.say(&choices.board), &screen.boards, &choices.board, Change::Board),
        Picker::new(words.difficulty, words.say(&speed), &Speed::LEVELS, &speed, |speed| {
            Change::Speed(Some(speed))
        }),
        Picker::new(words.mode, mode, &Mode::ALL, &choices.mode(), Change::Mode),
        world_picker(canvas),
    ];
    for picker in pickers {
        picker_tile(canvas, rect.cut_top(TARGET + 6.0).cut_top(TARGET), picker, Command::Go(Place::NewGame));
    }
}

fn line_font(canvas: &Canvas<'_>) -> Font {
    Font::plain(12.5, canvas.palette.quiet)
}

fn height_of(canvas: &Canvas<'_>, width: f32, rule: &Explained) -> f32 {
    TARGET
        + if rule.line.is_empty() {
            0.0
        } else {
            canvas.paragraph_height(width - PICTURE - 16.0, rule.line, line_font(canvas)) + 2.0
        }
}

fn draw_rule(canvas: &mut Canvas<'_>, whole: Rect, Explained { row, line, picture }: Explained) {
    let mut rect = whole;
    let frame = rect.cut_left(PICTURE + 12.0).at_most(PICTURE, 54.0).translate(vec2(-2.0, 0.0));
    bare_row(canvas, whole, rect.cut_top(TARGET), row);
    canvas.paragraph(
        rect.translate(vec2(0.0, -9.0)).with_max_x(rect.right() - 4.0),
        Align::Min,
        line,
        line_font(canvas),
    );
    let Some(picture) = picture else { return };
    let game = picture
        .board
        .parse()
        .ok()
        .and_then(|map| Game::new(Setup::new(map).with(Rule::Wrap, picture.wraps)).ok());
    let Some(at) = game.map(|game| canvas.picture(&game, frame, canvas.settings.choices.board.world()))
    else {
        return;
    };
    let corner = at.rect.right_top() + vec2(-1.1, 1.0) * at.cell;
    match picture.badge {
        Some(Icon::STAR) => paint_star(
            canvas.painter(),
            Rect::from_center_size(corner, vec2(1.7, 1.7) * at.cell),
            true,
            canvas.palette,
        ),
        Some(icon) => {
            canvas.painter().circle_filled(corner, at.cell, canvas.palette.window);
            icon.paint(canvas.painter(), corner, 1.3 * at.cell, canvas.palette.text);
        }
        None => {}
    }
}
