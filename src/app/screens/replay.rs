//! A finished game, played back.

use std::time::Duration;

use snake_engine::Record;

use super::{Behaviour, Next, Place, Screen};
use crate::app::dialogs::Question;
use crate::app::feedback::Audience;
use crate::app::{Command, Cue, Dialog, Services};
use crate::session::Viewer;
use crate::settings::Change;
use crate::store::RecordId;

pub struct Replay {
    pub viewer: Viewer,
    /// Set if the record is a stored one, which can be deleted.
    pub id: Option<RecordId>,
}

impl Replay {
    pub(in crate::app) fn show(record: Record, id: Option<RecordId>) -> Next {
        Next::Show(Screen::Replay(Box::new(Self { viewer: Viewer::new(record), id })))
    }
}

impl Behaviour for Replay {
    fn apply(&mut self, command: Command, services: &mut Services) -> Next {
        let (words, record) = (services.words(), self.viewer.timeline().record());
        match (command, &self.id) {
            (Command::Primary, _) => self.viewer.toggle(),
            (Command::Back, _) => return Next::Back,
            (Command::SetPace(pace), _) => self.viewer.set_pace(pace),
            (Command::Seek(step), _) => {
                self.viewer.seek(step);
                services.cues.push(Cue::Cut);
            }
            (Command::Race, _) if record.moves().len() == 1 => {
                return Place::Race(Box::new(record.clone())).open(services);
            }
            (Command::Share, _) => services.share(record),
            (Command::AskDelete, Some(_)) => {
                return Next::Ask(Dialog::Question(Question {
                    name: "ask-delete",
                    title: words.ask_delete,
                    detail: words.ask_delete_detail.to_owned(),
                    no: words.cancel,
                    yes: words.delete,
                    on_yes: Command::Delete,
                }));
            }
            (Command::Delete, Some(id)) => {
                services.store.records().delete(id);
                return Next::Back;
            }
            (Command::Choose(change), _) => match services.choose(&change) {
                Err(refusal) => return refusal,
                // These are for the next game, and the replay goes on.
                Ok(()) if matches!(change, Change::Speed(_) | Change::Mode(_)) => {}
                Ok(()) => return Place::Home.open(services),
            },
            _ => {}
        }
        Next::Stay
    }

    fn advance(&mut self, elapsed: Duration, services: &mut Services) -> Next {
        self.viewer.advance(elapsed);
        let audience = Audience { heard_snakes: 1, pace: self.viewer.pace(), is_steering: false };
        self.viewer.take_events().into_iter().for_each(|event| audience.tell(event, services));
        Next::Stay
    }
}
