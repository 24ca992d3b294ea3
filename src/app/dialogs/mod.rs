//! The menus and dialogs that can lie over a screen.

mod gallery;
mod leaderboard;

pub use gallery::Thumbnail;
pub use leaderboard::{Leaderboard, TOP, best_score};

use super::{Command, MenuId, Page, Screen, Services};

pub enum Dialog {
    Menu(MenuId),
    Leaderboard(Box<Leaderboard>),
    Boards(Vec<Thumbnail>),
    Size([usize; 2]),
    Open(String),
    Name(String),
    Help,
    About,
    Question(Question),
    Message { title: &'static str, text: String },
}

/// Asked before a command that would cost something. The safe answer comes first.
pub struct Question {
    /// What the status line calls it.
    pub name: &'static str,
    pub title: &'static str,
    pub detail: String,
    pub no: &'static str,
    pub yes: &'static str,
    pub on_yes: Command,
}

impl Dialog {
    pub(super) fn open(page: Page, over: &Screen, services: &mut Services) -> Self {
        match page {
            Page::Leaderboard(tab, pages) => {
                Self::Leaderboard(Box::new(Leaderboard::load(tab, pages, over.record(), &mut services.store)))
            }
            Page::Boards => Self::Boards(gallery::load(&over.choices(services).clone(), &mut services.store)),
            Page::Menu(menu) => Self::Menu(menu),
            Page::Size { width, height } => Self::Size([width, height]),
            Page::Open(text) => Self::Open(text),
            Page::Name(typed) => Self::Name(typed),
            Page::Help => Self::Help,
            Page::About => Self::About,
        }
    }

    /// Asks whether to end the game under way, and then do `command`.
    pub(super) fn ask_to_end(command: Command, services: &Services) -> Self {
        let words = services.words();
        Self::Question(Question {
            name: "ask-end",
            title: words.ask_end,
            detail: words.ask_end_detail.to_owned(),
            no: words.keep_playing,
            yes: if command == Command::Restart { words.restart } else { words.end_game },
            on_yes: Command::All(vec![Command::EndGame, command]),
        })
    }

    /// The page to open again on coming back from a screen that was picked in it.
    pub(super) fn page_to_return_to(&self) -> Option<Page> {
        match self {
            Self::Leaderboard(list) => Some(Page::Leaderboard(list.tab, list.pages)),
            _ => None,
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Menu(menu) => menu.name(),
            Self::Leaderboard(_) => "leaderboard",
            Self::Boards(_) => "boards",
            Self::Size(_) => "size",
            Self::Open(_) => "open",
            Self::Name(_) => "name",
            Self::Help => "help",
            Self::About => "about",
            Self::Question(question) => question.name,
            Self::Message { .. } => "message",
        }
    }
}
