//! A finished game, played back.

use std::time::Duration;

use snake_engine::{Record, Speed, Steerer};
use snake_levels::Level;
use snake_match::Opinion;

use super::{Next, Place, Screen};
use crate::app::feedback::{Audience, Cue, Feedback};
use crate::app::{Command, Computer, Examination, Picture, Request};
use crate::session::{Pace, Venue, Viewer, fatal_step};
use crate::store::{RecordId, Store};

/// A puzzle has no clock of its own, and its solution is watched to be learnt.
const PUZZLE_STEP_MILLIS: u32 = 400;

#[derive(Clone)]
pub enum ReplayAction {
    PlayOrPause,
    SetPace(Pace),
    Seek(u64),
    SeekFatalMove,
    /// Asks a computer about every move. `None` is the one that was asked before, as it is now.
    Examine(Option<Computer>),
    CopyPosition,
    SavePicture,
    SaveGif,
    Race,
    /// Takes the game up where it stands. `None` is the bot that is loaded.
    PlayOn(Option<Steerer>),
}

pub struct Replay {
    pub viewer: Viewer,
    /// Set if the record is a stored one, which can be deleted.
    pub id: Option<RecordId>,
    /// The player's name, which can be changed while it plays.
    pub name: String,
    pub venue: Venue,
    /// The snake whose moves are in question.
    pub snake: usize,
    pub examination: Option<Examination>,
}

impl Replay {
    pub(in crate::app) fn show(record: Record, id: Option<RecordId>, store: &mut Store) -> Next {
        Next::Show(Screen::Replay(Self::new(record, id, store)))
    }

    pub(in crate::app) fn new(record: Record, id: Option<RecordId>, store: &mut Store) -> Box<Self> {
        let record = store.upgrade(record);
        let venue = Venue::of(&record);
        let slow = Speed::from_millis(PUZZLE_STEP_MILLIS)
            .ok()
            .filter(|_| venue.level.as_ref().is_some_and(Level::is_puzzle));
        Box::new(Self {
            venue,
            name: record.notes.name.clone(),
            viewer: Viewer::new(record).at_speed(slow),
            id,
            snake: 0,
            examination: None,
        })
    }

    pub(in crate::app) fn examine(&mut self, computer: Computer) {
        // The old process goes first, so that two never run at once.
        self.examination = None;
        self.examination = Some(Examination::start(computer, self.viewer.timeline().record(), self.snake));
    }

    /// What the examiner makes of the position on screen.
    pub fn opinion(&self) -> Option<&Opinion> {
        self.examination.as_ref()?.at(self.viewer.game().steps())
    }

    pub(super) fn is_moving(&self) -> bool {
        self.viewer.is_playing() || self.examination.as_ref().is_some_and(|it| !it.is_done())
    }

    pub(in crate::app) fn apply(&mut self, action: ReplayAction, feedback: &mut Feedback) -> Next {
        let (timeline, game) = (self.viewer.timeline(), self.viewer.game());
        match action {
            ReplayAction::PlayOrPause => self.viewer.toggle(),
            ReplayAction::SetPace(pace) => self.viewer.set_pace(pace),
            ReplayAction::Seek(step) => {
                self.viewer.seek(step);
                feedback.cues.push(Cue::Cut);
            }
            ReplayAction::SeekFatalMove => {
                return fatal_step(timeline, self.snake)
                    .map_or(Next::Stay, |step| self.apply(ReplayAction::Seek(step), feedback));
            }
            ReplayAction::Examine(Some(computer)) => {
                self.snake = computer.snake_in(timeline.record());
                self.examine(computer);
            }
            ReplayAction::Examine(None) => {
                let computer = self.examination.as_ref().map(|old| old.computer.clone());
                computer.into_iter().for_each(|computer| self.examine(computer));
            }
            ReplayAction::SavePicture | ReplayAction::SaveGif => {
                let step = matches!(action, ReplayAction::SavePicture).then_some(game.steps());
                let picture =
                    Picture { record: timeline.record().clone(), step, opinion: self.opinion().cloned() };
                return Next::Do(Command::SavePicture(Box::new(picture)));
            }
            ReplayAction::CopyPosition => {
                let text = format!("{game}\n").replace('$', ".");
                return Next::Do(Command::Platform(Request::Copy(text)));
            }
            // Only a solo game makes a ghost.
            ReplayAction::Race if game.snakes().len() > 1 => {}
            ReplayAction::Race => {
                return Next::go(Place::Race(Box::new(timeline.record().clone())));
            }
            ReplayAction::PlayOn(steerer) => {
                let mut record = Box::new(timeline.record().clone());
                record.truncate(game.steps());
                return Next::go(Place::PlayOn(record, steerer));
            }
        }
        Next::Stay
    }

    pub(super) fn refresh(&mut self, store: &mut Store) {
        if let Some(record) = self.id.as_ref().and_then(|id| store.records().load(id)) {
            self.name = record.notes.name;
        }
    }

    pub(super) fn advance(&mut self, elapsed: Duration, feedback: &mut Feedback) {
        self.viewer.advance(elapsed);
        self.examination.iter_mut().for_each(Examination::collect);
        let audience = Audience { heard_snakes: 1, pace: self.viewer.pace(), is_steering: false };
        self.viewer.take_events().into_iter().for_each(|event| feedback.tell(event, &audience));
    }
}
