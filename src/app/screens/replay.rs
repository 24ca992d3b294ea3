//! A finished game, played back.

use std::time::Duration;

use snake_engine::Record;

use super::{Behaviour, Next, Place, Playing, Screen};
use crate::app::feedback::Audience;
use crate::app::{Command, Cue, Origin, Services};
use crate::session::Viewer;
use crate::settings::Change;
use crate::store::RecordId;

pub struct Replay {
    pub viewer: Viewer,
    /// Set if the record is a stored one, which can be deleted.
    pub id: Option<RecordId>,
    /// The player's name, which can be changed while it plays.
    pub name: String,
}

impl Replay {
    pub(in crate::app) fn show(record: Record, id: Option<RecordId>) -> Next {
        Next::Show(Screen::Replay(Box::new(Self {
            name: record.notes.name.clone(),
            viewer: Viewer::new(record),
            id,
        })))
    }
}

impl Behaviour for Replay {
    fn apply(&mut self, command: Command, services: &mut Services) -> Next {
        let record = self.viewer.timeline().record();
        match command {
            Command::Primary => self.viewer.toggle(),
            Command::Back => return Next::Back,
            Command::SetPace(pace) => self.viewer.set_pace(pace),
            Command::Seek(step) => {
                self.viewer.seek(step);
                services.cues.push(Cue::Cut);
            }
            Command::Race if record.moves().len() == 1 => {
                return Playing::start(Origin::Race(Box::new(record.clone())), services);
            }
            Command::Share => services.share(record, false),
            Command::Choose(change) => match services.choose(&change) {
                Err(refusal) => return refusal,
                // These are for the next game, and the replay goes on.
                Ok(()) if matches!(change, Change::Speed(_) | Change::Mode(_)) => {}
                Ok(()) => return Place::Home.open(services),
            },
            _ => {}
        }
        Next::Stay
    }

    fn refresh(&mut self, services: &mut Services) -> bool {
        if let Some(record) = self.id.as_ref().and_then(|id| services.store.records().load(id)) {
            self.name = record.notes.name;
        }
        true
    }

    fn advance(&mut self, elapsed: Duration, services: &mut Services) -> Next {
        self.viewer.advance(elapsed);
        let audience = Audience { heard_snakes: 1, pace: self.viewer.pace(), is_steering: false };
        self.viewer.take_events().into_iter().for_each(|event| audience.tell(event, services));
        Next::Stay
    }
}
