//! Choosing a board: from thumbnails, or by its size.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Rect, Stroke, StrokeKind, Vec2, vec2};
use snake_engine::Map;

use super::Sheet;
use crate::app::dialogs::Thumbnail;
use crate::app::{Command, DataAction, Deletable, Dialog};
use crate::settings::{BoardChoice, Change, Choices};
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{
    Button, Canvas, Cut, GAP, Picker, TARGET, button_row, columns, picker_tile, slider,
};

const TILE_WIDTH: f32 = 118.0;
const TILE_HEIGHT: f32 = 138.0;

pub fn gallery(canvas: &mut Canvas<'_>, window: Rect, thumbnails: &[Thumbnail]) {
    let sheet = Sheet::new(window, canvas.words.all_boards, 690.0);
    let per_row = (((sheet.width + GAP) / (TILE_WIDTH + GAP)) as usize).max(1);
    let height = thumbnails.len().div_ceil(per_row) as f32 * (TILE_HEIGHT + GAP) + TARGET;
    sheet.draw(canvas, height, |canvas, mut rect| {
        for row in thumbnails.chunks(per_row) {
            for (place, thumbnail) in columns(rect.cut_top(TILE_HEIGHT), per_row).zip(row) {
                tile(canvas, place, thumbnail);
            }
            rect.cut_top(GAP);
        }
        let size = Button::new(Icon::CORNERS, canvas.words.custom_size, size_dialog(canvas.choices()));
        button_row(canvas, rect, [size, Button::new(Icon::FOLDER, canvas.words.open_map, Dialog::OwnMap)]);
    });
}

fn tile(canvas: &mut Canvas<'_>, rect: Rect, thumbnail: &Thumbnail) {
    let (words, palette, choices) = (canvas.words, canvas.palette, canvas.choices());
    let (board, name) = (thumbnail.board.clone(), words.say(&thumbnail.board));
    let is_chosen = choices.board == board;
    let choose = Command::Choose(Change::Board(board));
    let response = canvas.selectable(rect, Role::RadioButton, is_chosen, &name, choose);
    let fill_colour = if canvas.is_hot(&response) { palette.button } else { palette.window };
    let stroke = if is_chosen { Stroke::new(2.0, palette.accent) } else { Stroke::NONE };
    canvas.painter().rect(rect, 10.0, fill_colour, stroke, StrokeKind::Inside);
    canvas.focus_ring(&response, 10.0);

    let mut inside = rect.shrink2(vec2(9.0, 8.0));
    let size =
        thumbnail.game.as_ref().map(|game| format!("{}×{}", game.board().width(), game.board().height()));
    let (foot, font) = match thumbnail.best {
        best @ 1.. => (words.best(best), Font::bold(12.0, palette.highlight)),
        0 => (size.unwrap_or_default(), Font::plain(12.0, palette.quiet)),
    };
    canvas.caption(inside.cut_bottom(16.0), Align::Center, &foot, font);
    canvas.caption(inside.cut_bottom(22.0), Align::Center, &name, Font::bold(14.0, palette.text));
    if let Some(game) = &thumbnail.game {
        canvas.picture(game, inside.shrink(1.0), thumbnail.board.world());
    }
    if matches!(thumbnail.board, BoardChoice::Drawn { .. }) {
        let corner = Rect::from_min_size(rect.right_top() - vec2(TARGET, 0.0), Vec2::splat(TARGET));
        let delete = Command::Data(DataAction::AskToDelete(Deletable::Map(thumbnail.board.clone())));
        Button::new(Icon::BIN, words.delete_named(&name), delete).draw_round(canvas, corner);
    }
}

pub fn custom_size(canvas: &mut Canvas<'_>, window: Rect, sides: [usize; 2]) {
    let words = canvas.words;
    let [width, height] = sides;
    let accept = Command::Choose(Change::Board(BoardChoice::Size { width, height }));
    let (least, most) = Map::SIDES.into_inner();
    Sheet::new(window, words.custom_size.trim_end_matches('…'), 380.0).draw(
        canvas,
        5.0 * TARGET + GAP,
        |canvas, mut rect| {
            for (axis, label) in [words.width, words.height].into_iter().enumerate() {
                let resize = |side: usize| {
                    let mut sides = sides;
                    sides[axis] = side.clamp(least, most);
                    Command::Open(Dialog::Size(sides))
                };
                let side = sides[axis];
                let picker = Picker::between(label, side.to_string(), [resize(side - 1), resize(side + 1)]);
                picker_tile(canvas, rect.cut_top(TARGET), picker, accept.clone());
                let name = format!("{label} {least}-{most}");
                if let Some(side) =
                    slider(canvas, rect.cut_top(TARGET), &name, least as u64..=most as u64, side as u64, &[])
                {
                    canvas.send(resize(side as usize));
                }
            }
            Button::text(words.ok, accept).primary().draw(canvas, rect.cut_bottom(TARGET));
        },
    );
}

/// The dialog for a custom size, which starts at that of the chosen board.
pub fn size_dialog(choices: &Choices) -> Dialog {
    Dialog::Size(choices.board.map().map_or([30, 30], |map| [map.width(), map.height()]))
}
