//! What lies over a screen: menus, dialogs and the notice.

mod boards;
mod help;
mod keys;
mod leaderboard;
mod level_setup;
mod menu;
mod menu_rows;
mod notice;
mod options;
mod own_level;
mod own_map;
mod prompts;
mod sheet;
mod unfinished;

use eframe::egui::Rect;
pub use menu::{BAR_HEIGHT, draw_bar};
pub use notice::{draw as draw_notice, draw_unsaved_mark};
use prompts::ask_for_name;
use sheet::{Sheet, backdrop};

use super::style::FormFactor;
use super::widgets::Canvas;
use crate::app::Dialog;

pub fn draw(canvas: &mut Canvas<'_>, window: Rect, form: FormFactor, dialog: &Dialog) {
    match dialog {
        Dialog::Menu(menu) => menu::draw(canvas, window, form, *menu),
        Dialog::Leaderboard(list) => leaderboard::draw(canvas, window, list),
        Dialog::Boards(thumbnails) => boards::gallery(canvas, window, thumbnails),
        Dialog::Size(sides) => boards::custom_size(canvas, window, *sides),
        Dialog::Open(text) => prompts::open(canvas, window, text),
        Dialog::Name(game, typed) => prompts::name(canvas, window, game.as_ref(), typed),
        Dialog::Unfinished(games) => unfinished::draw(canvas, window, games),
        Dialog::Keys(waiting) => keys::draw(canvas, window, *waiting),
        Dialog::OwnBot => prompts::own_bot(canvas, window),
        Dialog::OwnLevel(card) => own_level::card(canvas, window, card),
        Dialog::LevelName(card, typed) => prompts::level_name(canvas, window, card, typed),
        Dialog::NewLevel => own_level::new_level(canvas, window),
        Dialog::LevelSetup => level_setup::draw(canvas, window),
        Dialog::OwnMap => own_map::draw(canvas, window),
        Dialog::Help => help::how_to_play(canvas, window),
        Dialog::About => help::about(canvas, window),
        Dialog::Question(question) => prompts::question(canvas, window, question),
        Dialog::Message { title, text } => prompts::message(canvas, window, title, text),
    }
}
