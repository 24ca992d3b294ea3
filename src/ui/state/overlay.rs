//! The menus and dialogs that can lie over a screen.

use snake_engine::{BuiltIn, Game};

use crate::store::Entry;
use crate::ui::command::Command;

pub enum Overlay {
    Menu(MenuId),
    /// Asks before a command that would end the game under way.
    AskEnd(Command),
    AskDelete,
    Leaderboard {
        tab: Tab,
        entries: Vec<Entry>,
        /// How many pages of the recent games are listed, and whether more follow.
        pages: usize,
        has_more: bool,
    },
    Boards(Vec<Thumbnail>),
    Size {
        width: usize,
        height: usize,
    },
    Open(String),
    Name,
    Help,
    About,
    Message {
        title: &'static str,
        text: String,
    },
}

impl Overlay {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Menu(menu) => menu.name(),
            Self::AskEnd(_) => "ask-end",
            Self::AskDelete => "ask-delete",
            Self::Leaderboard { .. } => "leaderboard",
            Self::Boards(_) => "boards",
            Self::Size { .. } => "size",
            Self::Open(_) => "open",
            Self::Name => "name",
            Self::Help => "help",
            Self::About => "about",
            Self::Message { .. } => "message",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuId {
    /// The list of the other menus, for a window too narrow for a bar.
    Index,
    Game,
    Difficulty,
    Mode,
    Board,
    Options,
    Help,
    /// The lower half of the Mode menu, which the start screen offers alone.
    Rules,
}

impl MenuId {
    pub const BAR: [Self; 6] =
        [Self::Game, Self::Difficulty, Self::Mode, Self::Board, Self::Options, Self::Help];

    fn name(self) -> &'static str {
        [
            "menu",
            "menu-game",
            "menu-difficulty",
            "menu-mode",
            "menu-board",
            "menu-options",
            "menu-help",
            "menu-rules",
        ][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    TopTen,
    Recent,
}

pub struct Thumbnail {
    pub board: BuiltIn,
    pub game: Game,
    pub best: Option<u32>,
}
