//! Everything that a player can ask for. Keys, swipes, pads and buttons all end up here.

use snake_engine::{Direction, Speed};

use super::state::{MenuId, Tab};
use crate::session::Pace;
use crate::settings::{Choices, Mode, Settings};
use crate::store::RecordId;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    // Playing
    Turn {
        player: usize,
        direction: Direction,
    },
    /// What Space does: start, pause, resume or play again.
    Primary,
    /// What Esc does: close, pause or go back.
    Back,
    Pause,
    Play,
    Continue,
    Daily,
    Restart,
    EndGame,
    Home,
    Exit,
    Autopilot,
    SetPace(Pace),
    Rewind,

    // Choosing
    Choose(Choices),
    SetSpeed(Option<Speed>),
    SetMode(Mode),
    Set(Box<Settings>),
    FullScreen,

    // Records and files
    WatchThis,
    Watch(RecordId),
    Seek(u64),
    Race,
    Share,
    AskDelete,
    Delete,
    Export,
    PickFile,
    Paste,
    OpenText(String),

    // Menus and dialogs
    ShowMenu(MenuId),
    ShowLeaderboard(Tab),
    ShowOlderGames,
    ShowBoards,
    ShowSize {
        width: usize,
        height: usize,
    },
    ShowOpen(String),
    ShowName,
    ShowHelp,
    ShowAbout,
    DismissNotice,
    TypeName(String),
    KeepName,
    /// Ends the game under way, as the player has just agreed to, and then does this.
    EndGameAnd(Box<Command>),
}

impl Command {
    /// The command that makes one change to `settings`.
    pub fn set(settings: &Settings, change: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = settings.clone();
        change(&mut settings);
        Self::Set(Box::new(settings))
    }

    /// The command that makes one change to `choices`.
    pub fn choose(choices: &Choices, change: impl FnOnce(&mut Choices)) -> Self {
        let mut choices = choices.clone();
        change(&mut choices);
        Self::Choose(choices)
    }
}
