//! Decides when a game in progress is saved, and where.

use std::time::Duration;

use crate::session::{Phase, Session};
use crate::store::{self, SaveSlot, Store};

/// The most play that a power cut can cost.
const SAVE_EVERY: Duration = Duration::from_secs(2);

pub(super) struct Autosave {
    /// Where this window saves the game, once it has.
    slot: Option<SaveSlot>,
    /// Where the game was resumed from. Another window may still be playing it, so we never write there.
    inherited_slot: Option<SaveSlot>,
    saved_steps: u64,
    since_save: Duration,
}

impl Autosave {
    pub fn new(session: &Session, inherited_slot: Option<SaveSlot>) -> Self {
        Self { slot: None, inherited_slot, saved_steps: session.game().steps(), since_save: Duration::ZERO }
    }

    /// Whether there are new moves, and either the game has stopped or a while has passed.
    pub fn is_due(&mut self, elapsed: Duration, session: &Session) -> bool {
        self.since_save = self.since_save.saturating_add(elapsed);
        self.has_new_moves(session) && (session.phase() != Phase::Running || self.since_save >= SAVE_EVERY)
    }

    pub fn has_new_moves(&self, session: &Session) -> bool {
        session.game().steps() != self.saved_steps
    }

    pub fn save(&mut self, session: &mut Session, tally: [u32; 2], store: &mut Store) {
        session.notes_mut().date = store::now();
        let (slot, ghost) = (self.slot.get_or_insert_with(SaveSlot::new), session.ghost());
        store.saves().save(slot, session.record(), ghost.map(|ghost| ghost.record()), tally);
        self.inherited_slot.take().inspect(|slot| store.saves().discard(slot));
        (self.saved_steps, self.since_save) = (session.game().steps(), Duration::ZERO);
    }

    /// Removes the saves of a game whose record has been kept.
    pub fn discard(&mut self, store: &mut Store) {
        for slot in [self.slot.take(), self.inherited_slot.take()].into_iter().flatten() {
            store.saves().discard(&slot);
        }
    }
}
