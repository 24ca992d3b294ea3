//! One game, and its place in the store.

use std::time::Duration;

use super::Origin;
use super::autosave::Autosave;
use super::dialogs::{best_score, top_ten};
use crate::session::{Ending, Phase, Session};
use crate::store::{self, GameId, League, RecordId, SaveSlot, Store, Unfinished};

/// What became of a finished game.
pub struct Kept {
    pub id: RecordId,
    /// Its place in the top ten, from 1.
    pub rank: Option<usize>,
    pub is_new_best: bool,
}

/// What another window has done with a game that is paused in this one.
pub(super) enum Elsewhere {
    Finished,
    WentOn(Box<Unfinished>),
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
    pub(super) fn new(mut session: Session, origin: Origin, resumed_from: Option<SaveSlot>) -> Self {
        let id = if resumed_from.is_some() { GameId::of(session.record()) } else { GameId::fresh() };
        id.write_to(session.notes_mut());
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

    /// Reads what other games and windows may have changed. False if this game's record has been deleted.
    pub(super) fn refresh(&mut self, store: &mut Store) -> bool {
        self.best = best_score(store, self.session.record()).unwrap_or(0);
        if self.session.players() > 1 {
            self.tally = store.tally().load().unwrap_or(self.tally);
        }
        let Some(kept) = &self.kept else { return true };
        store
            .records()
            .load(&kept.id)
            .map(|record| self.session.notes_mut().name = record.notes.name)
            .is_some()
    }

    pub(super) fn elsewhere(&self, store: &mut Store) -> Option<Elsewhere> {
        let record = self.session.record();
        if store.records().has_finished(record) {
            return Some(Elsewhere::Finished);
        }
        let is_further = |saved: &Unfinished| {
            GameId::of(&saved.record) == GameId::of(record) && saved.record.steps() > record.steps()
        };
        store.saves().all().into_iter().find(is_further).map(|saved| Elsewhere::WentOn(Box::new(saved)))
    }

    pub(super) fn save_when_due(&mut self, elapsed: Duration, store: &mut Store) {
        if self.autosave.is_due(elapsed, &self.session) && self.session.is_under_way() {
            self.save(store);
        }
    }

    pub(super) fn save_new_moves(&mut self, store: &mut Store) {
        if self.autosave.has_new_moves(&self.session) && self.session.is_under_way() {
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
        let rank = top_ten(&League::of(record), store).iter().position(|entry| entry.id == id);
        let is_new_best = rank == Some(0);
        self.best = if is_new_best { self.session.score() } else { self.best };
        self.kept = Some(Kept { id, rank: rank.map(|index| index + 1), is_new_best });
        if let (Ending::Survived(player), 2) = (ending, self.session.players()) {
            self.tally[player] = self.tally[player].saturating_add(1);
            store.tally().save(self.tally);
        }
    }

    /// Puts a name on the finished game.
    pub(super) fn rename(&mut self, name: &str, store: &mut Store) {
        if let Some(kept) = &self.kept {
            store.records().rename(&kept.id, name);
            name.clone_into(&mut self.session.notes_mut().name);
        }
    }

    /// What follows a rewind is another game than the one that has been kept.
    pub(super) fn rewind(&mut self) {
        self.session.rewind();
        GameId::fresh().write_to(self.session.notes_mut());
        self.kept = None;
        self.autosave = Autosave::new(&self.session, None);
    }
}
