//! Dialogs of a few words and buttons: questions, messages and fields to fill in.

use eframe::egui::{Align, Rect};
use snake_engine::Map;
use snake_levels::LevelTerms;

use super::{Sheet, own_level};
use crate::app::dialogs::Question;
use crate::app::screens::LevelCard;
use crate::app::{Command, DataAction, Dialog, LevelAction, Request};
use crate::settings::Settings;
use crate::store::RecordId;
use crate::ui::style::Font;
use crate::ui::widgets::{Button, Canvas, Cut, GAP, TARGET, button_row, name_field, text_field};

const WIDTH: f32 = 380.0;

type Field<'a> = &'a dyn Fn(&mut Canvas<'_>, Rect);

/// A dialog of some text, perhaps a field, and a row of buttons of which the first is the main one.
struct Prompt<'a> {
    title: &'a str,
    text: &'a str,
    field: Option<Field<'a>>,
    buttons: Vec<(&'a str, Command)>,
}

impl Prompt<'_> {
    fn draw(self, canvas: &mut Canvas<'_>, window: Rect) {
        let sheet = Sheet::new(
            window,
            self.title,
            if self.text.len() > 200 || self.buttons.len() > 2 { 1.3 * WIDTH } else { WIDTH },
        );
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
            let mut buttons = self.buttons.into_iter().map(|(label, command)| Button::text(label, command));
            button_row(
                canvas,
                rect,
                Vec::from_iter(buttons.next().map(Button::primary).into_iter().chain(buttons)),
            );
        });
    }
}

pub fn question(canvas: &mut Canvas<'_>, window: Rect, question: &Question) {
    let buttons = question.answers.clone();
    Prompt { title: &question.title, text: &question.detail, field: None, buttons }.draw(canvas, window);
}

pub fn message(canvas: &mut Canvas<'_>, window: Rect, title: &str, text: &str) {
    Prompt { title, text, field: None, buttons: vec![(canvas.words.ok, Command::BACK)] }.draw(canvas, window);
}

pub fn own_bot(canvas: &mut Canvas<'_>, window: Rect) {
    let words = canvas.words;
    if canvas.app.services().platform.is_browser() {
        return message(canvas, window, words.own_bot, words.bots_need_desktop);
    }
    let buttons = vec![(words.choose_file, Command::Platform(Request::PickFile))];
    Prompt { title: words.own_bot, text: words.own_bot_detail, field: None, buttons }.draw(canvas, window);
}

pub fn name(canvas: &mut Canvas<'_>, window: Rect, game: Option<&RecordId>, typed: &str) {
    let words = canvas.words;
    let accept = |typed| Command::Data(DataAction::SetName(game.cloned(), typed));
    let on_change = |typed| Command::Open(Dialog::Name(game.cloned(), typed));
    let field = |canvas: &mut Canvas<'_>, rect| name_field(canvas, rect, typed, on_change, accept);
    let buttons = vec![(words.ok, accept(typed.to_owned())), (words.cancel, Command::BACK)];
    Prompt {
        title: if game.is_some() { words.name_this } else { words.your_name },
        text: "",
        field: Some(&field),
        buttons,
    }
    .draw(canvas, window);
}

pub fn level_name(canvas: &mut Canvas<'_>, window: Rect, card: &LevelCard, typed: &str) {
    let words = canvas.words;
    let accept = |typed| own_level::act(card, LevelAction::Rename(typed));
    let on_change = |typed| Command::Open(Dialog::LevelName(Box::new(card.clone()), typed));
    let field = |canvas: &mut Canvas<'_>, rect| {
        text_field(canvas, rect, [words.name; 2], typed, LevelTerms::LONGEST_NAME, on_change, accept);
    };
    let buttons = vec![(words.ok, accept(typed.to_owned())), (words.cancel, Command::BACK)];
    Prompt { title: words.rename, text: "", field: Some(&field), buttons }.draw(canvas, window);
}

pub fn open(canvas: &mut Canvas<'_>, window: Rect, text: &str) {
    let words = canvas.words;
    let on_change = |text| Command::Open(Dialog::Open(text));
    let field = |canvas: &mut Canvas<'_>, rect| {
        text_field(canvas, rect, [words.paste_here; 2], text, Map::MAX_BYTES, on_change, Command::OpenText);
    };
    let main = if text.is_empty() {
        (words.paste, Command::Platform(Request::Paste))
    } else {
        (words.ok, Command::OpenText(text.to_owned()))
    };
    let buttons = vec![main, (words.choose_file, Command::Platform(Request::PickFile))];
    Prompt {
        title: words.open.trim_end_matches('…'), text: words.open_detail, field: Some(&field), buttons
    }
    .draw(canvas, window);
}

/// Opens the dialog for the player's name, with the present one in its field.
pub fn ask_for_name(settings: &Settings) -> Command {
    Command::Open(Dialog::Name(None, settings.name.clone().unwrap_or_default()))
}
