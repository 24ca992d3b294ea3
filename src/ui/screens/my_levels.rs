//! The player's own levels and drafts, each as its picture.

use eframe::egui::{Align, Rect, Vec2, vec2};

use super::FormFactor;
use super::scaffold::{BUTTON, Scaffold};
use crate::app::screens::{DraftCard, LevelCard, MyLevels};
use crate::app::text::describe;
use crate::app::{Command, Dialog, MyLevelsAction};
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, GAP, TARGET, grid, scrolled, star_row, tile};

const TILE: Vec2 = vec2(140.0, 190.0);

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, form: FormFactor, screen: &MyLevels) {
    let (words, mut page) = (canvas.words, Scaffold::new(area, form, 860.0, 900.0));
    let height = if form == FormFactor::Short { TARGET } else { BUTTON };
    let mut foot = page.body.cut_bottom(height + GAP).cut_bottom(height).at_most(440.0, height);
    let undo = screen.can_undo().then(|| foot.cut_right(104.0).cut_right(104.0 - GAP));
    Button::text(words.new_level, Dialog::NewLevel).primary().draw(canvas, foot);
    if let Some(place) = undo {
        Button::new(Icon::UNDO, words.undo, MyLevelsAction::Undo).draw(canvas, place);
    }

    let count = screen.drafts.len() + screen.levels.len();
    if count == 0 {
        let (font, width) = (Font::plain(15.0, canvas.palette.quiet), page.body.width().min(340.0));
        let place = page.body.at_most(width, canvas.paragraph_height(width, words.no_levels_yet, font));
        canvas.paragraph(place, Align::Center, words.no_levels_yet, font);
    } else {
        let across = (((page.body.width() + GAP) / (TILE.x + GAP)) as usize).max(1);
        let down = count.div_ceil(across);
        let height = down as f32 * (TILE.y + GAP) - GAP;
        scrolled(canvas, page.body, height, |canvas, mut rect| {
            let mut places = grid(rect.cut_top(height), across, down);
            screen.drafts.iter().zip(&mut places).for_each(|(card, place)| draw_draft(canvas, place, card));
            screen.levels.iter().zip(places).for_each(|(card, place)| draw_level(canvas, place, card));
        });
    }
    page.finish(canvas, words.my_levels, "", None);
}

/// Writes a tile's name and goal. It returns the room for the picture above them, and for a line below.
fn draw_lines(canvas: &mut Canvas<'_>, rect: Rect, name: &str, goal: &str) -> (Rect, Rect) {
    let mut inside = rect.shrink(10.0);
    let last = inside.cut_bottom(18.0);
    canvas.caption(inside.cut_bottom(20.0), Align::Center, goal, Font::plain(12.0, canvas.palette.quiet));
    canvas.caption(
        inside.cut_bottom(24.0).cut_bottom(18.0),
        Align::Center,
        name,
        Font::bold(14.0, canvas.palette.text),
    );
    (inside, last)
}

fn draw_level(canvas: &mut Canvas<'_>, rect: Rect, card: &LevelCard) {
    let (words, level) = (canvas.words, &card.level);
    let name = card.name(words);
    tile(canvas, rect, &name, Dialog::OwnLevel(Box::new(card.clone())));
    let (picture, last) = draw_lines(canvas, rect, &name, &words.say(&level.goal()));
    canvas.picture(&level.start(), picture, level.world());
    star_row(canvas, last, card.stars);
}

fn draw_draft(canvas: &mut Canvas<'_>, rect: Rect, card: &DraftCard) {
    let words = canvas.words;
    let name = describe::draft_name(words, &card.terms);
    let edit = Command::MyLevels(MyLevelsAction::EditDraft(card.stored.clone()));
    tile(canvas, rect, &words.because(words.draft, &name), edit);
    let (picture, last) = draw_lines(canvas, rect, &name, &words.say(&card.terms.goal));
    canvas.picture(&card.picture, picture, card.terms.world);
    canvas.caption(last, Align::Center, words.draft, Font::bold(12.0, canvas.palette.highlight));
    let corner = Rect::from_min_size(rect.right_top() - vec2(TARGET, 0.0), Vec2::splat(TARGET));
    let delete = Command::MyLevels(MyLevelsAction::DeleteDraft(card.stored.clone()));
    Button::new(Icon::BIN, words.delete_named(&name), delete).draw_round(canvas, corner);
}
