//! Everything that a player can ask for. Keys, swipes, pads and buttons all end up here.

use snake_engine::Direction;

use super::Place;
use crate::session::Pace;
use crate::settings::{Change, Settings};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    // The same on every screen
    Go(Place),
    Open(Page),
    Set(Box<Settings>),
    /// Opens a code, a map, a record or a backup.
    OpenText(String),
    FullScreen,
    Export,
    PickFile,
    Paste,
    DismissNotice,
    Exit,
    /// One after another, as when the player has agreed to end a game for another.
    All(Vec<Command>),

    // For the screen on top, which may have no use for them
    Turn {
        player: usize,
        direction: Direction,
    },
    /// What Space does: start, pause, resume or play again.
    Primary,
    /// What Esc does: close, pause or go back.
    Back,
    Choose(Change),
    Pause,
    Restart,
    EndGame,
    Autopilot,
    SetPace(Pace),
    Rewind,
    WatchThis,
    Seek(u64),
    Race,
    Share,
    AskDelete,
    Delete,
    TypeName(String),
    KeepName,
    SetName(String),
}

impl Command {
    /// The command that makes one change to `settings`.
    pub fn set(settings: &Settings, change: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = settings.clone();
        change(&mut settings);
        Self::Set(Box::new(settings))
    }

    /// Whether a dialog stays open through it, as a menu does while its switches are set.
    pub(super) fn keeps_dialog(&self) -> bool {
        match self {
            Self::Choose(change) => matches!(change, Change::Rule(..) | Change::Rivals(_) | Change::Rival(_)),
            Self::Go(place) => matches!(place, Place::Replay(_)),
            Self::Set(_) | Self::PickFile | Self::Paste | Self::DismissNotice | Self::Share => true,
            _ => false,
        }
    }
}

/// A menu or a dialog that the player can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Menu(MenuId),
    /// With this many pages of games listed.
    Leaderboard(Tab, usize),
    Boards,
    Size {
        width: usize,
        height: usize,
    },
    /// With the text in its field.
    Open(String),
    Name(String),
    Help,
    About,
}

impl Page {
    pub const TOP_TEN: Self = Self::Leaderboard(Tab::TopTen, 1);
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

    pub(super) fn name(self) -> &'static str {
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
