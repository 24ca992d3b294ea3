//! Where a game's setup came from, which is where Play again gets the next.

use snake_engine::{MapError, Record};

use crate::session::{Session, daily};
use crate::settings::{BoardChoice, Choices};
use crate::store::{self, Unfinished};
use snake_levels::{Level, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The game carries its own choices, so a resumed one never writes into the settings.
    Chosen(Choices),
    /// The daily game, of whatever day it is by then.
    Daily,
    /// A race against the ghost of this record.
    Race(Box<Record>),
}

impl Origin {
    /// `usual` is what the player has chosen for new games.
    pub(super) fn of(saved: &Unfinished, usual: &Choices, own_maps: Vec<BoardChoice>) -> Self {
        match (&saved.ghost, &saved.record.notes.daily) {
            (Some(ghost), _) => Self::Race(Box::new(ghost.clone())),
            (None, Some(_)) => Self::Daily,
            (None, None) => {
                let mut choices = Choices::of(&saved.record);
                // A record's map has every snake drawn on it, and would keep them in a later solo game.
                let is_its_map = |board: &BoardChoice| {
                    let same = Choices { board: board.clone(), ..choices.clone() }.record(0);
                    same.is_ok_and(|same| same.board_text() == saved.record.board_text())
                };
                if let Some(own) =
                    own_maps.into_iter().filter(|own| own.name() == choices.board.name()).find(is_its_map)
                {
                    choices.board = own;
                }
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
            Self::Daily => Ok(Session::resume(daily::record(&store::today())?, None)),
            Self::Race(ghost) => {
                let daily = daily::record(&store::today())?;
                // A race on today's daily game is the daily game, and counts as it.
                let is_daily = daily.start() == ghost.start();
                let ghost = (**ghost).clone();
                Ok(if is_daily { Session::resume(daily, Some(ghost)) } else { Session::race(ghost) })
            }
        }
    }
}

/// The world that a recorded game is set in.
pub fn world_of(record: &Record) -> World {
    Level::recognise(record).map_or_else(|| BoardChoice::of(record).world(), |(level, _)| level.world())
}
