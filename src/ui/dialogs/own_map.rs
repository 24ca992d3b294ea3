//! How to draw a map: its marks, and an example beside the board that it gives.

use eframe::egui::{Align, Rect, vec2};
use snake_engine::{Game, Setup};
use snake_levels::World;

use super::Sheet;
use crate::app::Request;
use crate::ui::style::Font;
use crate::ui::widgets::{Button, Canvas, Cut, GAP, TARGET, button_row};

const EXAMPLE: &str = "..........\n.##....*..\n.##.....A.\n..>>1.....\n.A.....##.\n.......##.\n";
/// In the order of the phrase `own_map_marks`.
const MARKS: [&str; 6] = [".", "#", "*", "1", "> ^ < v", "A A"];
const PICTURE: f32 = 104.0;
const MARK_ROW: f32 = 22.0;

pub fn draw(canvas: &mut Canvas<'_>, window: Rect) {
    let (words, palette) = (canvas.words, canvas.palette);
    let sheet = Sheet::new(window, words.open_map.trim_end_matches('…'), 420.0);
    let font = Font::plain(14.0, palette.text);
    let text_height = canvas.paragraph_height(sheet.width, words.own_map_detail, font) + GAP;
    let height = text_height + PICTURE + 2.0 * GAP + MARKS.len() as f32 * MARK_ROW + 2.0 * (TARGET + GAP);
    sheet.draw(canvas, height, |canvas, mut rect| {
        canvas.paragraph(rect.cut_top(text_height), Align::Min, words.own_map_detail, font);
        let (text, board) = rect.cut_top(PICTURE).split_left_right_at_fraction(0.5);
        draw_example(canvas, text.shrink2(vec2(4.0, 0.0)), board);
        rect.cut_top(GAP);
        for (mark, meaning) in MARKS.into_iter().zip(words.own_map_marks.split(',')) {
            let mut row = rect.cut_top(MARK_ROW);
            canvas.label(row.cut_left(80.0), Align::Center, mark, Font::bold(14.0, palette.highlight));
            canvas.label(row, Align::Min, meaning.trim(), Font::plain(14.0, palette.quiet));
        }
        Button::text(words.copy_example, Request::Copy(EXAMPLE.to_owned()))
            .quiet()
            .draw(canvas, rect.cut_bottom(TARGET));
        rect.cut_bottom(GAP);
        let paste = Button::text(words.paste, Request::Paste).primary();
        button_row(
            canvas,
            rect.cut_bottom(TARGET),
            [paste, Button::text(words.choose_file, Request::PickFile)],
        );
    });
}

/// The font's letters differ in width, so each mark is put on a grid.
fn draw_example(canvas: &mut Canvas<'_>, text: Rect, board: Rect) {
    let Some(game) = EXAMPLE.parse().ok().and_then(|map| Game::new(Setup::new(map)).ok()) else { return };
    canvas.painter().rect_filled(text, 8.0, canvas.palette.window);
    let grid = text.at_most(120.0, text.height() - 12.0);
    let cell = grid.size() / vec2(game.board().width() as f32, game.board().height() as f32);
    let font = Font::bold(13.0, canvas.palette.text);
    for (y, row) in EXAMPLE.lines().enumerate() {
        for (x, mark) in row.chars().enumerate() {
            let centre = grid.min + cell * vec2(x as f32 + 0.5, y as f32 + 0.5);
            canvas.painter().text(centre, eframe::egui::Align2::CENTER_CENTER, mark, font.id(), font.colour);
        }
    }
    canvas.picture(&game, board, World::Garden);
}
