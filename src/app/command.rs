//! Everything that a player can ask for. Keys, swipes, pads and buttons all end up here.

use derive_more::From;
use snake_engine::Direction;

use super::{
    Bots, DailyAction, Dialog, EditorAction, GameAction, HomeAction, LevelsAction, List, MyLevelsAction,
    Picture, Place, ReplayAction, Request,
};
use crate::session::Session;
use crate::settings::{BoardChoice, Change, Settings, Side};
use crate::store::{RecordId, SaveSlot};

/// Each action, place and dialog turns `into` its command.
#[derive(Clone, From)]
pub enum Command {
    // These work on every screen.
    Control(Control),
    Go(Place),
    Open(Dialog),
    /// Opens a dialog that lists things from the store.
    List(List),
    /// Changes the game on screen, or else the next one.
    Choose(Change),
    /// The same, although it costs the game on screen its rank.
    #[from(skip)]
    ChooseAnyway(Change),
    Set(Box<Settings>),
    /// Starts a game with a bot as the pilot, or as the rival.
    UseBots(Bots),
    /// Opens a code, a map, a record or a backup.
    #[from(skip)]
    OpenText(String),
    Data(DataAction),
    Platform(Request),
    /// Copies the code of the finished game on screen.
    Share,
    SavePicture(Box<Picture>),
    /// Exits although games could not be saved.
    ExitAnyway,
    DismissNotice,
    /// One after another, as when the player has agreed to end a game for another.
    All(Vec<Command>),

    // Each of these is for one screen, and does nothing on any other.
    Home(HomeAction),
    Levels(LevelsAction),
    MyLevels(MyLevelsAction),
    Editor(EditorAction),
    Daily(DailyAction),
    Game(GameAction),
    Replay(ReplayAction),
}

/// The few things that keys and gamepads say on any screen. What they do depends on the screen.
#[derive(Clone, Copy)]
pub enum Control {
    Turn {
        by: Controller,
        direction: Direction,
    },
    /// What Space does: start, pause, resume or play again.
    Primary,
    /// What Esc does: close, pause or go back.
    Back,
}

/// What the player does to their stored data.
#[derive(Clone)]
pub enum DataAction {
    Export(Destination),
    /// Puts a name on a finished game, or with `None` on those to come.
    SetName(Option<RecordId>, String),
    AskToDelete(Deletable),
    Delete(Deletable),
    /// Says why something is not saved.
    ExplainUnsaved,
}

#[derive(Clone)]
pub enum Deletable {
    Record(RecordId),
    Save(SaveSlot),
    Map(BoardChoice),
    /// The rounds that two players have won.
    Tally,
}

/// Where a backup goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    File,
    /// For a browser that cannot download, such as the one inside WeChat.
    Clipboard,
}

impl Command {
    pub const PRIMARY: Self = Self::Control(Control::Primary);
    pub const BACK: Self = Self::Control(Control::Back);

    pub fn turn(by: Controller, direction: Direction) -> Self {
        Self::Control(Control::Turn { by, direction })
    }

    /// The command that makes one change to `settings`.
    pub fn set(settings: &Settings, change: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = settings.clone();
        change(&mut settings);
        Self::Set(Box::new(settings))
    }

    #[must_use]
    pub fn then(self, next: impl Into<Self>) -> Self {
        Self::All(vec![self, next.into()])
    }

    /// Whether it does `action` to the game, alone or among other things.
    pub fn does(&self, action: &GameAction) -> bool {
        match self {
            Self::All(commands) => commands.iter().any(|command| command.does(action)),
            _ => matches!(self, Self::Game(own) if own == action),
        }
    }

    /// Whether it puts another game in the place of the one on screen.
    pub(super) fn starts_a_game(&self) -> bool {
        use Place::{Challenge, DailyGame, Game, Level, NewGame, OwnLevel};
        matches!(
            self,
            Self::UseBots(_)
                | Self::Go(NewGame | Game(_) | DailyGame | Level(_) | OwnLevel { .. } | Challenge(_))
        )
    }

    /// Whether a dialog stays open through it, as a menu does while its switches are set.
    pub(super) fn keeps_dialog(&self) -> bool {
        matches!(
            self,
            Self::Choose(Change::Rule(..) | Change::Rivals(_) | Change::Rival(_) | Change::TurnBased(_))
                | Self::Go(Place::Replay(_))
                | Self::Platform(Request::Copy(_) | Request::Paste | Request::PickFile)
                | Self::Share
                | Self::All(_)
                | Self::Editor(EditorAction::Set(_) | EditorAction::Resize(_) | EditorAction::TypeName(_))
                | Self::Home(_)
                | Self::Set(_)
                | Self::DismissNotice
        )
    }
}

/// Where a direction comes from.
#[derive(Clone, Copy)]
pub enum Controller {
    Side(Side),
    /// Counted from 0 in the order of plugging in.
    Pad(usize),
}

impl Controller {
    pub(super) fn player(self, session: &Session) -> usize {
        match self {
            Self::Side(side) => session.player_on(side),
            Self::Pad(number) => number,
        }
    }
}
