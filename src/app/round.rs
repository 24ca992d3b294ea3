//! One game, and its place in the store.

use std::time::Duration;

use super::Origin;
use super::autosave::Autosave;
use super::dialogs::{TOP, best_score};
use crate::session::{Ending, Phase, Session};
use crate::store::{self, League, RecordId, SaveSlot, Store};

/// What became of a finished game.
pub struct Kept {
    pub id: RecordId,
    /// Its place in the top ten, from 1.
    pub rank: Option<usize>,
    pub is_new_best: bool,
}

pub struct Round {
    pub session: Session,
    pub origin: Origin,
    /// The best score under these rules before this game.
    pub best: u32,
    pub kept: Option<Kept>,
    /// The rounds that each of two players has won.
    pub tally: [u32; 2],
    autosave: Autosave,
}

impl Round {
    pub(super) fn new(session: Session, origin: Origin, resumed_from: Option<SaveSlot>) -> Self {
        Self {
            autosave: Autosave::new(&session, resumed_from),
            best: 0,
            kept: None,
            tally: [0; 2],
            session,
            origin,
        }
    }

    /// Whether starting anew would lose something: moves, or the race or the daily game that is waiting.
    pub(super) fn is_worth_keeping(&self) -> bool {
        let is_waiting = self.session.phase() == Phase::Ready && !matches!(self.origin, Origin::Chosen(_));
        is_waiting || self.session.is_under_way()
    }

    pub(super) fn refresh_best(&mut self, store: &mut Store) {
        self.best = best_score(store, self.session.record()).unwrap_or(0);
    }

    pub(super) fn save_when_due(&mut self, elapsed: Duration, store: &mut Store) {
        if self.autosave.is_due(elapsed, &self.session) {
            self.save(store);
        }
    }

    pub(super) fn save_on_leaving(&mut self, store: &mut Store) {
        if self.autosave.is_due_on_leaving(&self.session) {
            self.save(store);
        }
    }

    pub(super) fn save(&mut self, store: &mut Store) {
        self.autosave.save(&mut self.session, self.tally, store);
    }

    /// Keeps the finished game as a record, in place of its save.
    pub(super) fn finish(&mut self, ending: Ending, name: &str, store: &mut Store) {
        let notes = self.session.notes_mut();
        (notes.date, notes.name) = (store::now(), name.to_owned());
        let record = self.session.record();
        let id = store.records().keep(record, self.session.game());
        self.autosave.discard(store);
        let rank = store.records().top(&League::of(record), TOP).iter().position(|entry| entry.id == id);
        let is_new_best = record.notes.ranked && self.session.score() > self.best;
        if is_new_best {
            self.best = self.session.score();
        }
        self.kept = Some(Kept { id, rank: rank.map(|index| index + 1), is_new_best });
        if let (Ending::Survived(player), 2) = (ending, self.session.players()) {
            self.tally[player] = self.tally[player].saturating_add(1);
        }
    }

    /// Puts a name on the finished game.
    pub(super) fn rename(&mut self, name: &str, store: &mut Store) {
        if let Some(kept) = &self.kept {
            store.records().rename(&kept.id, name);
            name.clone_into(&mut self.session.notes_mut().name);
        }
    }

    pub(super) fn rewind(&mut self) {
        self.session.rewind();
        self.kept = None;
        // Until the player moves, there is nothing to resume that the record does not hold.
        self.autosave = Autosave::new(&self.session, None);
    }
}
