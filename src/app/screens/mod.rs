//! The screens, and the ways to them.

mod home;
mod playing;
mod replay;

use std::time::Duration;

use snake_engine::{Game, Record};

pub use home::Home;
pub use playing::Playing;
pub use replay::Replay;

use super::{Command, Dialog, Origin, Services};
use crate::settings::Choices;
use crate::store::{RecordId, SaveSlot, Unfinished};

pub enum Screen {
    Home(Box<Home>),
    Playing(Box<Playing>),
    Replay(Box<Replay>),
}

/// Where a screen says to go.
#[must_use]
pub enum Next {
    Stay,
    Show(Screen),
    Back,
    Ask(Dialog),
    /// As if the player had asked for this.
    Do(Command),
    /// Stay, and read the store again: something in it has changed. Then show this dialog.
    Refresh(Option<Dialog>),
}

/// A screen that the player can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Home,
    /// A new game with the settings' choices.
    NewGame,
    DailyGame,
    Race(Box<Record>),
    /// With no slot, the unfinished game that was saved last.
    SavedGame(Option<SaveSlot>),
    Replay(RecordId),
}

impl Place {
    pub(super) fn open(self, services: &mut Services) -> Next {
        match self {
            Self::Home => Next::Show(Screen::Home(Box::new(Home::new(services)))),
            Self::NewGame => Playing::start(Origin::Chosen(services.settings.choices.clone()), services),
            Self::DailyGame => Playing::start(Origin::Daily, services),
            Self::Race(ghost) => Playing::accept_challenge(*ghost, services),
            Self::SavedGame(slot) => {
                let is_wanted = |saved: &Unfinished| slot.as_ref().is_none_or(|slot| saved.slot == *slot);
                let saved = services.store.saves().all().into_iter().find(is_wanted);
                saved.map_or(Next::Refresh(None), |saved| Playing::resume(saved, services))
            }
            Self::Replay(id) => {
                services.store.records().load(&id).map_or(Next::Stay, |record| Replay::show(record, Some(id)))
            }
        }
    }

    pub(super) fn starts_a_game(&self) -> bool {
        matches!(self, Self::NewGame | Self::DailyGame | Self::Race(_))
    }
}

/// What the router asks of a screen. Most screens need only `apply`.
pub(super) trait Behaviour {
    fn apply(&mut self, command: Command, services: &mut Services) -> Next;

    /// Lets the time of one frame pass.
    fn advance(&mut self, _elapsed: Duration, _services: &mut Services) -> Next {
        Next::Stay
    }

    /// Reads what it shows from the store, each time it comes to the top. False if that is gone.
    fn refresh(&mut self, _services: &mut Services) -> bool {
        true
    }

    /// A dialog has opened, or the player is looking elsewhere.
    fn lose_attention(&mut self, _services: &mut Services) {}

    /// Another screen is taking its place, or the window is closing.
    fn leave(&mut self, _services: &mut Services) {}
}

impl Screen {
    pub(super) fn behaviour(&mut self) -> &mut dyn Behaviour {
        match self {
            Self::Home(screen) => &mut **screen,
            Self::Playing(screen) => &mut **screen,
            Self::Replay(screen) => &mut **screen,
        }
    }

    /// What the status line calls it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Home(_) => "home",
            Self::Playing(_) => "game",
            Self::Replay(_) => "replay",
        }
    }

    /// Whether showing this screen closes `old`, and all that was opened from `old`.
    pub(super) fn replaces(&self, old: &Self) -> bool {
        self.name() == old.name() || matches!((self, old), (Self::Playing(_), Self::Replay(_)))
    }

    /// Whether the picture changes without any input.
    pub fn is_moving(&self) -> bool {
        match self {
            Self::Playing(playing) => playing.is_moving(),
            Self::Replay(replay) => replay.viewer.is_playing(),
            _ => false,
        }
    }

    /// The record of the game that it shows.
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Home(home) => home.preview.as_ref().map(|preview| &preview.record),
            Self::Playing(playing) => Some(playing.round.session.record()),
            Self::Replay(replay) => Some(replay.viewer.timeline().record()),
        }
    }

    /// The position of the game that is played or replayed.
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Playing(playing) => Some(playing.round.session.game()),
            Self::Replay(replay) => Some(replay.viewer.game()),
            _ => None,
        }
    }

    /// The choices that the menus show: a game's own, or else the settings'.
    pub fn choices<'a>(&'a self, services: &'a Services) -> &'a Choices {
        match self {
            Self::Playing(playing) => playing.choices(services),
            _ => &services.settings.choices,
        }
    }
}
