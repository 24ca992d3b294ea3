//! One game on screen, and its place in the store.

use std::time::Duration;

use snake_engine::{Notes, Record};

use crate::session::{Ending, Phase, Session};
use crate::store::{self, League, RecordId, SaveSlot, Store};

pub const TOP: usize = 10;
/// The most play that a power cut can cost.
const SAVE_EVERY: Duration = Duration::from_secs(2);

/// Where a game's setup came from, which is where Play again gets the next.
#[derive(Clone)]
pub enum Origin {
    Choices,
    Daily(String),
    Race(Box<Record>),
}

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
    /// Where this window saves the game, once it has.
    slot: Option<SaveSlot>,
    /// Where the game was resumed from. Another window may still be playing it, so we never write there.
    inherited_slot: Option<SaveSlot>,
    saved_steps: u64,
    since_save: Duration,
}

/// The table that a person playing this record's setup competes in.
pub fn league_of(record: &Record) -> League {
    let mut record = record.clone();
    if let Some(first) = record.notes.steered_by.first_mut() {
        *first = Notes::PLAYER.to_owned();
    }
    League::of(&record)
}

pub fn best_score(store: &mut Store, record: &Record) -> Option<u32> {
    store.top(&league_of(record), 1).first().map(|entry| entry.score)
}

impl Round {
    pub fn new(
        session: Session,
        origin: Origin,
        inherited_slot: Option<SaveSlot>,
        store: &mut Store,
    ) -> Self {
        Self {
            best: best_score(store, session.record()).unwrap_or(0),
            saved_steps: session.game().steps(),
            since_save: Duration::ZERO,
            kept: None,
            tally: [0; 2],
            slot: None,
            inherited_slot,
            session,
            origin,
        }
    }

    /// Whether starting anew would lose something: moves, or the race or the daily game that is waiting.
    pub fn is_worth_keeping(&self) -> bool {
        let is_waiting = self.session.phase() == Phase::Ready && !matches!(self.origin, Origin::Choices);
        is_waiting || self.session.is_under_way()
    }

    pub fn refresh_best(&mut self, store: &mut Store) {
        self.best = best_score(store, self.session.record()).unwrap_or(0);
    }

    /// Saves if there are new moves, and either the game has stopped or a while has passed.
    pub fn save_when_due(&mut self, elapsed: Duration, is_running: bool, store: &mut Store) {
        self.since_save = self.since_save.saturating_add(elapsed);
        if self.has_new_moves() && (!is_running || self.since_save >= SAVE_EVERY) {
            self.save(store);
        }
    }

    /// Saves before the game leaves the screen, also if another window has taken its slot over.
    pub fn save_on_leaving(&mut self, store: &mut Store) {
        if self.has_new_moves() || self.slot.is_some() {
            self.save(store);
        }
    }

    fn has_new_moves(&self) -> bool {
        self.session.game().steps() != self.saved_steps
    }

    pub fn save(&mut self, store: &mut Store) {
        if !self.session.is_under_way() {
            return;
        }
        self.session.notes_mut().date = store::now();
        let ghost = self.session.ghost().map(|ghost| ghost.record());
        store.save_unfinished(
            self.slot.get_or_insert_with(SaveSlot::new),
            self.session.record(),
            ghost,
            self.tally,
        );
        self.inherited_slot.take().inspect(|slot| store.discard_unfinished(slot));
        (self.saved_steps, self.since_save) = (self.session.game().steps(), Duration::ZERO);
    }

    /// Keeps the finished game as a record, in place of its save.
    pub fn finish(&mut self, ending: Ending, name: &str, store: &mut Store) {
        let notes = self.session.notes_mut();
        (notes.date, notes.name) = (store::now(), name.to_owned());
        let record = self.session.record();
        let id = store.keep(record, self.session.game());
        for slot in [self.slot.take(), self.inherited_slot.take()].into_iter().flatten() {
            store.discard_unfinished(&slot);
        }
        let rank = store.top(&League::of(record), TOP).iter().position(|entry| entry.id == id);
        let is_new_best = record.notes.ranked && self.session.score() > self.best;
        if is_new_best {
            self.best = self.session.score();
        }
        self.kept = Some(Kept { id, rank: rank.map(|index| index + 1), is_new_best });
        if let (Ending::Survived(player), 2) = (ending, self.session.players()) {
            self.tally[player] = self.tally[player].saturating_add(1);
        }
    }

    pub fn rewind(&mut self) {
        if self.session.can_rewind() {
            self.session.rewind();
            self.kept = None;
            // Until the player moves, there is nothing to resume that the record does not hold.
            self.saved_steps = self.session.game().steps();
        }
    }
}
