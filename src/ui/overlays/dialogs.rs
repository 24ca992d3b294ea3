//! The small dialogs: questions, messages and fields to fill in.

use eframe::egui::{Align, Rect};
use snake_engine::Map;

use super::Sheet;
use crate::ui::command::Command;
use crate::ui::look::Font;
use crate::ui::widgets::{Canvas, Cut, Emphasis, GAP, TARGET, columns};

const WIDTH: f32 = 380.0;

type Field<'a> = &'a dyn Fn(&mut Canvas<'_>, Rect);

/// A dialog of some text, perhaps a field, and a row of buttons of which the first is the main one.
struct Dialog<'a> {
    title: &'a str,
    text: &'a str,
    field: Option<Field<'a>>,
    buttons: Vec<(&'a str, Command)>,
}

impl Dialog<'_> {
    fn draw(self, canvas: &mut Canvas<'_>, window: Rect) {
        let sheet = Sheet::new(window, self.title, WIDTH);
        let font = Font::plain(14.0, canvas.palette.text);
        let text_height = if self.text.is_empty() {
            0.0
        } else {
            canvas.paragraph_height(sheet.width, self.text, font) + 2.0 * GAP
        };
        let field_height = if self.field.is_some() { TARGET + 1.5 * GAP } else { 0.0 };
        sheet.draw(canvas, text_height + field_height + TARGET, |canvas, mut rect| {
            canvas.paragraph(rect.cut_top(text_height), Align::Min, self.text, font);
            if let Some(field) = self.field {
                field(canvas, rect.cut_top(field_height).cut_top(TARGET));
            }
            let emphases = [Emphasis::Primary, Emphasis::Plain];
            for ((place, (label, command)), emphasis) in
                columns(rect, self.buttons.len()).zip(self.buttons).zip(emphases)
            {
                canvas.button(place, emphasis, label, command);
            }
        });
    }
}

pub fn ask_end(canvas: &mut Canvas<'_>, window: Rect, next: &Command) {
    let words = canvas.words;
    let buttons = vec![
        (words.keep_playing, Command::Back),
        (
            if *next == Command::Restart { words.restart } else { words.end_game },
            Command::EndGameAnd(Box::new(next.clone())),
        ),
    ];
    Dialog { title: words.ask_end, text: words.ask_end_detail, field: None, buttons }.draw(canvas, window);
}

pub fn ask_delete(canvas: &mut Canvas<'_>, window: Rect) {
    let words = canvas.words;
    let buttons = vec![(words.cancel, Command::Back), (words.delete, Command::Delete)];
    Dialog { title: words.ask_delete, text: words.ask_delete_detail, field: None, buttons }
        .draw(canvas, window);
}

pub fn message(canvas: &mut Canvas<'_>, window: Rect, title: &str, text: &str) {
    Dialog { title, text, field: None, buttons: vec![(canvas.words.ok, Command::Back)] }.draw(canvas, window);
}

pub fn name(canvas: &mut Canvas<'_>, window: Rect) {
    let words = canvas.words;
    let field = |canvas: &mut Canvas<'_>, rect| canvas.name_field(rect);
    let buttons = vec![(words.ok, Command::KeepName), (words.cancel, Command::Back)];
    Dialog { title: words.your_name, text: "", field: Some(&field), buttons }.draw(canvas, window);
}

pub fn open(canvas: &mut Canvas<'_>, window: Rect, text: &str) {
    let words = canvas.words;
    let open = |text: &str| Command::OpenText(text.to_owned());
    let field = |canvas: &mut Canvas<'_>, rect| {
        let edit = canvas.text_field(rect, [words.paste_here; 2], text, Map::MAX_BYTES);
        if edit.is_entered {
            canvas.send(open(edit.changed_to.as_deref().unwrap_or(text)));
        } else if let Some(text) = edit.changed_to {
            canvas.send(Command::ShowOpen(text));
        }
    };
    let main = if text.is_empty() { (words.paste, Command::Paste) } else { (words.ok, open(text)) };
    let buttons = vec![main, (words.choose_file, Command::PickFile)];
    Dialog {
        title: words.open.trim_end_matches('…'), text: words.open_detail, field: Some(&field), buttons
    }
    .draw(canvas, window);
}
