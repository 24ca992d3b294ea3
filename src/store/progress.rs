//! How the player has done at each level: the best replay, and which tries have ended.
//!
//! Stars are never stored: they are worked out from the replay. No other try is kept as a record, so the
//! list of tries is what tells that a save of one is over, and how often the level has been tried.

use serde_json::{Value, json};
use snake_engine::Record;
use snake_levels::Level;

use super::upgrade::upgrade;
use super::write_queue::WriteQueue;
use super::writer::Action;
use super::{GameId, fingerprint, json_file};

pub(super) const FOLDER: &str = "levels";
const TRIES: &str = "tries";
/// Earlier tries at a level are forgotten, so that failing never fills the store.
const MOST_TRIES: usize = 100;

pub struct Progress<'a> {
    pub(super) queue: &'a mut WriteQueue,
}

/// A player's own level is known by how it plays, so it keeps its stars under a new name and loses none to a new version.
pub(super) fn key_of(level: &Level) -> String {
    match level.id() {
        Some(id) => format!("{FOLDER}/{id}.json"),
        None => format!("{FOLDER}/own-{:016x}.json", fingerprint::of_text(&level.essence())),
    }
}

fn key_of_tries(level: &Level) -> String {
    format!("{TRIES}/{:016x}.json", fingerprint::of_text(&format!("{}\n{}", level.origin(), level.start())))
}

impl Progress<'_> {
    pub fn best(&mut self, level: &Level) -> Option<Record> {
        self.read(&key_of(level)).filter(|record| level.is_better(record, None))
    }

    /// The stars of each built-in level, in order.
    pub fn stars(&mut self) -> Vec<u8> {
        let mut stars = vec![0; Level::COUNT];
        // Only the levels that have a file are looked at, so a first launch parses none.
        for key in self.queue.keys(FOLDER) {
            let id = key.strip_prefix(FOLDER).and_then(|name| name.strip_prefix('/')?.strip_suffix(".json"));
            if let Some((level, number)) =
                id.and_then(Level::from_id).and_then(|level| Some((level, level.number()?)))
            {
                stars[number - 1] = self
                    .best(level)
                    .and_then(|record| level.finish(&record))
                    .map_or(0, |finish| finish.stars);
            }
        }
        stars
    }

    pub fn total_stars(&mut self) -> u32 {
        self.stars().into_iter().map(u32::from).sum()
    }

    /// Keeps a game if it is a level's best so far, and returns its key. One that had help is not ranked.
    pub fn offer(&mut self, record: &Record) -> Option<String> {
        let mut record = record.clone();
        upgrade(&mut record, self.queue);
        let level = Level::of(&record).filter(|_| record.notes.is_ranked())?;
        let key = level.is_better(&record, self.best(&level).as_ref()).then(|| key_of(&level))?;
        self.queue.submit(key.clone(), Action::WriteGame(record.to_json().into()));
        Some(key)
    }

    /// The oldest first.
    pub fn ended_tries(&mut self, level: &Level) -> Vec<GameId> {
        let fields = self.queue.read_fields(TRIES, &key_of_tries(level)).ok().flatten().unwrap_or_default();
        let ids = fields.get("ended").and_then(Value::as_array).into_iter().flatten();
        ids.filter_map(|id| u64::from_str_radix(id.as_str()?, 16).ok()).map(GameId).collect()
    }

    pub fn end_try(&mut self, level: &Level, game: GameId) {
        let mut ended = self.ended_tries(level);
        ended.retain(|&other| other != game);
        ended.push(game);
        let latest =
            ended[ended.len().saturating_sub(MOST_TRIES)..].iter().map(|id| format!("{:016x}", id.0));
        let text = json_file::write(TRIES, json!({ "ended": Value::from_iter(latest) }));
        self.queue.submit(key_of_tries(level), Action::Write(text.into()));
    }

    /// Every replay, also of levels that only a later version has.
    pub(super) fn records(&mut self) -> Vec<Record> {
        let mut keys = self.queue.keys(FOLDER);
        keys.sort_unstable();
        keys.iter().filter(|key| key.ends_with(".json")).filter_map(|key| self.read(key)).collect()
    }

    fn read(&mut self, key: &str) -> Option<Record> {
        let record = self.queue.read(key).transpose()?.and_then(|text| Ok(Record::from_json(&text)?));
        record.map_err(|fault| self.queue.report(key, fault)).ok()
    }
}
