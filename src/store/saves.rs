//! Games in progress. Each window saves to slots of its own, so none overwrites another's.

use serde_json::Value;
use snake_engine::{Record, RecordError};

use super::clock;
use super::json_file::{self, Fields};
use super::write_queue::WriteQueue;
use super::writer::Action;

pub(super) const FOLDER: &str = "unfinished";
pub(super) const KIND: &str = "unfinished";

/// The place where one window saves one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSlot(pub(super) String);

impl SaveSlot {
    /// A slot that no other game has.
    #[expect(clippy::new_without_default, reason = "each one is different, so none is the default")]
    pub fn new() -> Self {
        Self(format!("{FOLDER}/{:016x}.json", clock::fresh_seed()))
    }
}

/// A game to resume.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub slot: SaveSlot,
    pub record: Record,
    /// The record that it races against.
    pub ghost: Option<Record>,
    /// The rounds that each of two players had won before it.
    pub tally: [u32; 2],
}

pub struct Saves<'a> {
    pub(super) queue: &'a mut WriteQueue,
    pub(super) last_saved: &'a mut u64,
}

impl Saves<'_> {
    pub fn save(&mut self, slot: &SaveSlot, record: &Record, ghost: Option<&Record>, tally: [u32; 2]) {
        // Never the same time twice, so that the later of two quick saves is the latest.
        *self.last_saved = clock::millis_since_1970().max(*self.last_saved + 1);
        let fields = [("saved", self.last_saved.to_string()), ("record", record.to_json())];
        let ghost = ghost.map(|ghost| ("ghost", ghost.to_json()));
        let tally = (tally != [0; 2]).then(|| ("tally", format!("{tally:?}")));
        let text = json_file::write(KIND, fields.into_iter().chain(ghost).chain(tally));
        self.queue.submit(slot.0.clone(), Action::WriteGame(text.into()));
    }

    /// Empties a slot, unless the save or `keep` before this failed: it may then hold the only copy.
    pub fn discard(&mut self, slot: &SaveSlot) {
        self.queue.submit(slot.0.clone(), Action::Discard);
    }

    /// The game that was saved last, of those that can be read.
    pub fn latest(&mut self) -> Option<Unfinished> {
        let mut saves = self.files();
        loop {
            let latest =
                (0..saves.len()).max_by_key(|&index| saves[index].1.get("saved").and_then(Value::as_u64));
            let (key, fields) = saves.swap_remove(latest?);
            // A damaged ghost does not cost the game.
            let mut read = |name| part(&fields, name).map_err(|error| self.queue.report(&key, error.into()));
            if let Ok(record) = read("record") {
                let ghost = fields.get("ghost").and_then(|_| read("ghost").ok());
                let won = |player: usize| fields.get("tally")?[player].as_u64()?.try_into().ok();
                let tally = [0, 1].map(|player| won(player).unwrap_or(0));
                return Some(Unfinished { slot: SaveSlot(key), record, ghost, tally });
            }
        }
    }

    /// The key and fields of every save.
    pub(super) fn files(&mut self) -> Vec<(String, Fields)> {
        let keys = self.queue.keys(FOLDER).into_iter().filter(|key| key.ends_with(".json"));
        keys.filter_map(|key| Some((key.clone(), self.queue.read_fields(KIND, &key).ok()??))).collect()
    }
}

/// The record in a save's field.
pub(super) fn part(fields: &Fields, name: &str) -> Result<Record, RecordError> {
    Record::from_json(&fields.get(name).unwrap_or(&Value::Null).to_string())
}
