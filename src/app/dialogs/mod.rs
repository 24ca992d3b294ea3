//! The menus and dialogs that can lie over a screen.

mod gallery;
mod leaderboard;
mod unfinished;

pub use gallery::Thumbnail;
pub use leaderboard::{Leaderboard, best_score, top_ten};
pub use unfinished::SavedGame;

use super::{Command, MenuId, Page, Screen, Services, keeping};
use crate::settings::{BoardChoice, Change};
use crate::store::RecordId;

pub enum Dialog {
    Menu(MenuId),
    Leaderboard(Box<Leaderboard>),
    Boards(Vec<Thumbnail>),
    Size([usize; 2]),
    Open(String),
    Name(Option<RecordId>, String),
    Unfinished(Vec<SavedGame>),
    OwnMap,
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
    /// Each answer's label, and what it does.
    pub no: (&'static str, Command),
    pub yes: (&'static str, Command),
}

impl Dialog {
    pub(super) fn open(page: Page, over: &Screen, services: &mut Services) -> Self {
        match page {
            Page::Leaderboard(tab, pages) => {
                Self::Leaderboard(Box::new(Leaderboard::load(tab, pages, over, &mut services.store)))
            }
            Page::Boards => Self::Boards(gallery::load(over.choices(services).clone(), services)),
            Page::Menu(menu) => Self::Menu(menu),
            Page::Size { width, height } => Self::Size([width, height]),
            Page::Open(text) => Self::Open(text),
            Page::Name(game, typed) => Self::Name(game, typed),
            Page::Unfinished => Self::Unfinished(unfinished::load(over, &mut services.store)),
            Page::OwnMap => Self::OwnMap,
            Page::AskDelete(stored) => Self::Question(keeping::ask_to_delete(stored, services)),
            Page::Unsaved => {
                let words = services.words();
                let cause =
                    services.unsaved().map(|problem| words.say(&problem) + "\n\n" + words.unsaved_detail);
                Self::Message {
                    title: words.unsaved,
                    text: cause.unwrap_or_else(|| words.all_saved.to_owned()),
                }
            }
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
            no: (words.keep_playing, Command::Back),
            yes: (
                if command == Command::Restart { words.restart } else { words.end_game },
                Command::EndGame.then(command),
            ),
        })
    }

    pub(super) fn ask_for_autopilot(services: &Services) -> Self {
        let words = services.words();
        Self::Question(Question {
            name: "ask-autopilot",
            title: words.ask_autopilot,
            detail: words.ask_autopilot_detail.to_owned(),
            no: (words.keep_playing, Command::Back),
            yes: (words.autopilot, Command::Autopilot),
        })
    }

    pub(super) fn offer_wrap(board: BoardChoice, services: &Services) -> Self {
        let words = services.words();
        Self::Question(Question {
            name: "ask-wrap",
            title: words.ask_wrap,
            detail: words.ask_wrap_detail.to_owned(),
            no: (words.cancel, Command::Back),
            yes: (words.turn_on_wrap, Command::Choose(Change::WrappedBoard(board))),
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
            Self::Name(..) => "name",
            Self::Unfinished(_) => "unfinished",
            Self::OwnMap => "own-map",
            Self::Help => "help",
            Self::About => "about",
            Self::Question(question) => question.name,
            Self::Message { .. } => "message",
        }
    }
}
