//! Games in progress. Each window saves to slots of its own, so none overwrites another's. A game may
//! thus lie in several slots, and only the one that went furthest counts.

use std::cmp::Reverse;

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use snake_engine::Record;
use snake_levels::Level;

use super::fingerprint::continues;
use super::json_file::{self, Fields};
use super::upgrade::upgrade;
use super::writer::Action;
use super::{Fault, GameId, Progress, Records, TallyFile, clock};

pub(super) const FOLDER: &str = "unfinished";
pub(super) const KIND: &str = "unfinished";

/// The place where one window saves one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSlot(String);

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
}

impl Unfinished {
    /// Whether this is the same game as `other`, and at least as far on.
    fn covers(&self, other: &Self) -> bool {
        let is_same = GameId::of(&self.record) == GameId::of(&other.record)
            || (other.record.notes.id.is_none() && continues(&self.record, &other.record));
        is_same && self.record.steps() >= other.record.steps()
    }
}

/// What this version writes into a save.
#[derive(Serialize)]
struct SaveBody {
    saved: u64,
    record: Box<RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ghost: Option<Box<RawValue>>,
}

/// A save as it lies in its file.
pub(super) struct SaveFile {
    game: Unfinished,
    pub fields: Fields,
}

impl SaveFile {
    /// A damaged ghost does not cost the game: it is left out, and its fault is handed to `report`.
    pub fn read(slot: SaveSlot, fields: Fields, report: impl FnOnce(Fault)) -> Result<Self, Fault> {
        let part = |name| Record::from_json(&fields.get(name).unwrap_or(&Value::Null).to_string());
        let record = part("record")?;
        let ghost =
            fields.get("ghost").and_then(|_| part("ghost").map_err(|error| report(error.into())).ok());
        Ok(Self { game: Unfinished { slot, record, ghost }, fields })
    }

    fn saved(&self) -> u64 {
        self.fields.get("saved").and_then(Value::as_u64).unwrap_or(0)
    }
}

pub struct Saves<'a> {
    pub(super) records: Records<'a>,
    /// The highest `saved` seen so far. `None` until the saves have been listed.
    pub(super) last_saved: &'a mut Option<u64>,
}

impl Saves<'_> {
    pub fn save(&mut self, slot: &SaveSlot, record: &Record, ghost: Option<&Record>) {
        if self.last_saved.is_none() {
            self.read_all();
        }
        // Later than every other save, also if the clock has been set back.
        let now = u64::try_from(clock::now().timestamp_millis()).unwrap_or(0);
        let saved = now.max(self.last_saved.unwrap_or(0).saturating_add(1));
        *self.last_saved = Some(saved);
        let (record, ghost) = (json_file::part(record), ghost.map(json_file::part));
        let text = json_file::write(KIND, SaveBody { saved, record, ghost });
        self.records.queue.submit(slot.0.clone(), Action::WriteGame(text.into()));
    }

    /// Empties a slot whose game has been saved or kept elsewhere, once that has succeeded.
    pub fn discard(&mut self, slot: &SaveSlot) {
        self.records.queue.submit(slot.0.clone(), Action::Discard);
    }

    /// Throws a game away, as the player has asked.
    pub fn delete(&mut self, slot: &SaveSlot) {
        self.records.queue.submit(slot.0.clone(), Action::Remove);
    }

    /// Each unfinished game once, at its furthest point, the one that was saved last first.
    pub fn all(&mut self) -> Vec<Unfinished> {
        self.files().into_iter().map(|file| file.game).collect()
    }

    /// The game to go on with: the player's own that was saved last, or else one that a computer plays.
    pub fn latest(&mut self) -> Option<Unfinished> {
        self.all().into_iter().min_by_key(|saved| !saved.record.steerer(0).is_player())
    }

    /// Whether the game of this unfinished record has been finished or, at a level, given up.
    pub fn has_ended(&mut self, saved: &Record) -> bool {
        let Some(level) = Level::of(saved) else { return self.records.has_finished(saved) };
        let (mut progress, game) = (Progress { queue: self.records.queue }, GameId::of(saved));
        // The list of tries stays on its machine, but a best try may have come in a backup.
        progress.ended_tries(&level).contains(&game)
            || progress.best(&level).is_some_and(|best| GameId::of(&best) == game)
    }

    /// The files of [`all`](Self::all). Those that they make needless are removed.
    pub(super) fn files(&mut self) -> Vec<SaveFile> {
        let mut files = self.read_all();
        files.sort_by_key(|file| {
            Reverse((file.game.record.steps(), file.game.record.notes.id.is_some(), file.saved()))
        });
        let mut kept = Vec::new();
        for file in files {
            if self.is_needless(&file, &kept) {
                self.discard(&file.game.slot);
            } else {
                kept.push(file);
            }
        }
        kept.sort_by_key(|file| Reverse(file.saved()));
        kept
    }

    /// Adds a save from a backup to those that are `here`. Returns its key, unless it adds nothing.
    pub(super) fn import(&mut self, mut file: SaveFile, here: &mut Vec<SaveFile>) -> Option<String> {
        upgrade(&mut file.game.record, self.records.queue);
        if self.is_needless(&file, here) {
            return None;
        }
        let key = file.game.slot.0.clone();
        self.records
            .queue
            .submit(key.clone(), Action::WriteGame(json_file::write(KIND, &file.fields).into()));
        *self.last_saved = (*self.last_saved).max(Some(file.saved()));
        here.push(file);
        Some(key)
    }

    fn is_needless(&mut self, file: &SaveFile, others: &[SaveFile]) -> bool {
        others.iter().any(|other| other.game.covers(&file.game)) || self.has_ended(&file.game.record)
    }

    fn read_all(&mut self) -> Vec<SaveFile> {
        let queue = &mut *self.records.queue;
        let mut files = Vec::new();
        for (key, fields) in queue.read_folder(KIND, FOLDER, Ok) {
            match SaveFile::read(SaveSlot(key.clone()), fields, |fault| queue.report(&key, fault)) {
                Ok(file) => files.push(file),
                Err(fault) => queue.report(&key, fault),
            }
        }
        for Unfinished { record, ghost, .. } in files.iter_mut().map(|file| &mut file.game) {
            ghost.iter_mut().chain([record]).for_each(|record| upgrade(record, queue));
        }
        // Older saves hold the tally of their match, and some came before `tally.json` did.
        let old_tally =
            files.iter().filter(|file| file.fields.contains_key("tally")).max_by_key(|file| file.saved());
        old_tally.inspect(|file| TallyFile { queue }.take_over(file.fields.get("tally")));
        *self.last_saved = files.iter().map(SaveFile::saved).chain(*self.last_saved).max().or(Some(0));
        files
    }
}
