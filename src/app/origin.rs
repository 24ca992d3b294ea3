//! Where a game's setup came from, which is where Play again gets the next.

use snake_engine::{MapError, Record};

use crate::session::{Session, daily};
use crate::settings::Choices;
use crate::store::Unfinished;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The game carries its own choices, so a resumed one never writes into the settings.
    Chosen(Choices),
    /// The daily game of this date.
    Daily(String),
    /// A race against the ghost of this record.
    Race(Box<Record>),
}

impl Origin {
    /// `usual` is what the player has chosen for new games.
    pub(super) fn of(saved: &Unfinished, usual: &Choices) -> Self {
        match (&saved.ghost, &saved.record.notes.daily) {
            (Some(ghost), _) => Self::Race(Box::new(ghost.clone())),
            (None, Some(date)) => Self::Daily(date.clone()),
            (None, None) => {
                let mut choices = Choices::of(&saved.record);
                // A pilot that was only handed the snake does not get the next game too.
                choices.pilot = choices.pilot.filter(|_| usual.pilot.is_some());
                if choices.board.map().is_ok_and(|map| Some(map.speed()) == choices.speed)
                    && usual.speed.is_none()
                {
                    choices.speed = None;
                }
                Self::Chosen(choices)
            }
        }
    }

    pub(super) fn session(&self, seed: u64) -> Result<Session, MapError> {
        match self {
            Self::Chosen(choices) => Session::chosen(choices, seed),
            Self::Daily(date) => daily::session(date),
            Self::Race(ghost) => Ok(Session::race((**ghost).clone())),
        }
    }
}
