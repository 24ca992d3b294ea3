//! The keys of both players, with a warning for each clash.

use std::collections::BTreeSet;

use eframe::egui::{Align, Key, Rect, vec2};
use snake_engine::Direction;

use super::Sheet;
use crate::app::{Command, Dialog};
use crate::settings::{Keys, Side};
use crate::ui::input::shortcut_name;
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, Emphasis, GAP, TARGET, columns};

const ROW: f32 = TARGET + 4.0;
const ORDER: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

/// One of the eight keys.
type Slot = (Side, Direction);

pub fn draw(canvas: &mut Canvas<'_>, window: Rect, waiting: Option<Slot>) {
    let (words, palette, settings) = (canvas.words, canvas.palette, canvas.settings);
    let (sheet, warnings) = (Sheet::new(window, words.keys, 400.0), warnings(canvas));
    let (note, colour) = if warnings.is_empty() {
        (words.keys_detail.to_owned(), palette.quiet)
    } else {
        (warnings.join("\n"), palette.highlight)
    };
    let font = Font::plain(13.0, colour);
    let note_height = canvas.paragraph_height(sheet.width, &note, font) + GAP;
    let sides = [(Side::Left, words.left_player), (Side::Right, words.right_player)];
    sheet.draw(canvas, 24.0 + 4.0 * ROW + note_height + TARGET + GAP, |canvas, mut rect| {
        let mut table = rect.cut_top(24.0 + 4.0 * ROW);
        let mut arrows = table.cut_left(36.0).translate(vec2(-4.0, 24.0));
        for direction in ORDER {
            Icon::arrow(direction).paint(
                canvas.painter(),
                arrows.cut_top(ROW).cut_top(TARGET).center(),
                24.0,
                palette.quiet,
            );
        }
        for (mut column, (side, title)) in columns(table, 2).zip(sides) {
            canvas.label(column.cut_top(24.0), Align::Center, title, Font::plain(13.0, palette.quiet));
            for direction in ORDER {
                let name = format!("{title}: {}", words.say(&direction));
                key_button(canvas, column.cut_top(ROW).cut_top(TARGET), &name, (side, direction), waiting);
            }
        }
        canvas.paragraph(rect.cut_top(note_height).translate(vec2(0.0, GAP)), Align::Center, &note, font);
        let reset = Command::set(settings, |settings| settings.keys = Keys::default());
        Button::text(words.reset_keys, reset).quiet().draw(canvas, rect.cut_bottom(TARGET));
    });
}

fn key_button(canvas: &mut Canvas<'_>, place: Rect, name: &str, slot: Slot, waiting: Option<Slot>) {
    let (key, is_waiting) = (canvas.settings.keys.get(slot.0, slot.1), waiting == Some(slot));
    let response = canvas.pressable(place, name, Dialog::Keys(Some(slot)));
    let ink =
        canvas.surface(place, &response, if is_waiting { Emphasis::Primary } else { Emphasis::Plain }, 10.0);
    if warning(canvas, key).is_some() && !is_waiting {
        canvas.ring(place.shrink(3.0), 8.0, canvas.palette.highlight);
    }
    match Direction::ALL.into_iter().find(|&way| Keys::default().get(Side::Right, way) == key) {
        Some(way) if !is_waiting => Icon::arrow(way).paint(canvas.painter(), place.center(), 20.0, ink),
        _ => {
            let label = if is_waiting { canvas.words.press_a_key } else { key };
            canvas.caption(place.shrink(4.0), Align::Center, label, Font::bold(15.0, ink));
        }
    }
}

fn warnings(canvas: &Canvas<'_>) -> Vec<String> {
    let bound = BTreeSet::from_iter(canvas.settings.keys.all());
    bound.into_iter().filter_map(|key| warning(canvas, key)).collect()
}

fn warning(canvas: &Canvas<'_>, key: &str) -> Option<String> {
    let words = canvas.words;
    match Key::from_name(key).and_then(|key| shortcut_name(words, key)) {
        _ if canvas.settings.keys.is_set_twice(key) => Some(words.key_twice(key)),
        action => action.map(|action| words.key_clash(key, action)),
    }
}
