//! What lies over a screen: menus, dialogs and the notice.

mod boards;
mod help;
mod keys;
mod leaderboard;
mod menu;
mod menu_rows;
mod notice;
mod options;
mod own_map;
mod small;
mod unfinished;

use eframe::egui::{Align, Color32, Rect, vec2};
pub use menu::{BAR_HEIGHT, draw_bar};
pub use notice::{draw as draw_notice, draw_unsaved_mark};
use snake_engine::Direction;

use super::look::{Font, Icon};
use super::screens::Form;
use super::widgets::{Canvas, Cut, Emphasis, GAP, TARGET, icon_button, scrolled};
use crate::app::{Command, Dialog, MenuId, Page};
use crate::settings::Settings;

const PADDING: f32 = 16.0;
const HEADER: f32 = 52.0;

pub fn draw(canvas: &mut Canvas<'_>, window: Rect, form: Form, dialog: &Dialog) {
    match dialog {
        Dialog::Menu(menu) => menu::draw(canvas, window, form, *menu),
        Dialog::Leaderboard(list) => leaderboard::draw(canvas, window, list),
        Dialog::Boards(thumbnails) => boards::gallery(canvas, window, thumbnails),
        Dialog::Size(sides) => boards::custom_size(canvas, window, *sides),
        Dialog::Open(text) => small::open(canvas, window, text),
        Dialog::Name(game, typed) => small::name(canvas, window, game.as_ref(), typed),
        Dialog::Unfinished(games) => unfinished::draw(canvas, window, games),
        Dialog::Keys(waiting) => keys::draw(canvas, window, *waiting),
        Dialog::OwnBot => small::own_bot(canvas, window),
        Dialog::OwnMap => own_map::draw(canvas, window),
        Dialog::Help => help::how_to_play(canvas, window),
        Dialog::About => help::about(canvas, window),
        Dialog::Question(question) => small::question(canvas, window, question),
        Dialog::Message { title, text } => small::message(canvas, window, title, text),
    }
}

/// A card in the middle of the window, with a title and a close button. Its content may scroll.
struct Sheet<'a> {
    window: Rect,
    title: &'a str,
    /// The width of the content.
    width: f32,
    padding: f32,
    back_to: Option<MenuId>,
}

impl<'a> Sheet<'a> {
    /// A sheet that is `width` wide if the window allows.
    fn new(window: Rect, title: &'a str, width: f32) -> Self {
        Self::padded(window, title, width, PADDING)
    }

    fn padded(window: Rect, title: &'a str, width: f32, padding: f32) -> Self {
        let width = (width.min(window.width() - 2.0 * GAP) - 2.0 * padding).max(1.0);
        Self { window, title, width, padding, back_to: None }
    }

    fn draw(self, canvas: &mut Canvas<'_>, height: f32, content: impl FnOnce(&mut Canvas<'_>, Rect)) {
        backdrop(canvas, Color32::from_black_alpha(110));
        let card =
            self.window.shrink(GAP).at_most(self.width + 2.0 * self.padding, HEADER + height + self.padding);
        canvas.card(card, 16.0);
        let mut body = card;
        let mut header = body.cut_top(HEADER).shrink(4.0);
        body.cut_bottom(self.padding);
        scrolled(canvas, body, height, |canvas, rect| content(canvas, rect.shrink2(vec2(self.padding, 0.0))));

        // The header comes last in the order of Tab, so the focus starts on the content.
        match self.back_to {
            Some(menu) => {
                let arrow = Icon::Arrow(Direction::Left);
                icon_button(
                    canvas,
                    header.cut_left(TARGET),
                    Emphasis::Quiet,
                    arrow,
                    canvas.words.back,
                    Command::Open(Page::Menu(menu)),
                );
            }
            None => header.min.x += PADDING - 4.0,
        }
        icon_button(
            canvas,
            header.cut_right(TARGET),
            Emphasis::Quiet,
            Icon::Close,
            canvas.words.close,
            Command::Back,
        );
        canvas.label(header, Align::Min, self.title, Font::bold(17.0, canvas.palette.text));
    }
}

/// Covers the screen. A click on it closes the dialog.
fn backdrop(canvas: &mut Canvas<'_>, tint: Color32) {
    let everything = canvas.ui.clip_rect();
    canvas.painter().rect_filled(everything, 0.0, tint);
    if canvas.catch_clicks(everything).clicked() {
        canvas.send(Command::Back);
    }
}

/// Opens the dialog for the player's name, with the present one in its field.
fn ask_for_name(settings: &Settings) -> Command {
    Command::Open(Page::Name(None, settings.name.clone().unwrap_or_default()))
}
