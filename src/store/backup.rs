//! Everything in a store as one file, and back.

use std::collections::BTreeSet;

use serde_json::Value;
use snake_engine::Record;

use super::json_file::{self, Fields};
use super::summary::{self, Summary};
use super::writer::Action;
use super::{Fault, MAX_FILE_BYTES, Problem, SaveSlot, Store, fingerprint, record_index};
use super::{saves, settings, settings_fields};

const KIND: &str = "backup";

/// What an import did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// How many games, finished or not, were new.
    pub added: usize,
    /// How many were here already.
    pub known: usize,
    /// Whether any setting changed.
    pub settings: bool,
}

/// The settings and every game. A file that cannot be read is reported and left out.
pub fn export(store: &mut Store) -> String {
    let settings = store.queue.read_fields(settings::KIND, settings::KEY).ok().flatten();
    let settings = settings.map(|fields| ("settings", json_file::write_fields(settings::KIND, &fields)));

    let mut keys = store.queue.keys(summary::FOLDER);
    keys.sort_unstable();
    let records = keys.iter().filter_map(|key| record_index::read(&mut store.queue, key));
    let records = array(records.map(|(record, _)| record.to_json()));

    let saves = store.saves().files();
    let saves = array(saves.iter().map(|(_, fields)| json_file::write_fields(saves::KIND, fields)));
    json_file::write(KIND, settings.into_iter().chain([("records", records), ("unfinished", saves)]))
}

/// Adds the games that are not here yet, and takes over the backup's settings.
///
/// A part that cannot be read is reported, and costs no other. A text that is no backup at
/// all is [`Fault::OtherKind`].
pub fn import(store: &mut Store, text: &str) -> Result<Imported, Fault> {
    let mut backup = open(text)?;
    let (records, saves) = (take_list(&mut backup, "records")?, take_list(&mut backup, "unfinished")?);

    let mut imported = Imported::default();
    import_records(store, records, &mut imported);
    import_saves(store, saves, &mut imported);
    match backup.remove("settings").map(|value| json_file::read_value(settings::KIND, value)) {
        Some(Ok(fields)) => imported.settings = import_settings(store, fields),
        Some(Err(fault)) => skip(store, "the settings".to_owned(), fault),
        None => {}
    }
    Ok(imported)
}

/// How many of a backup's finished games are not here.
pub fn count_missing(store: &mut Store, text: &str) -> Result<usize, Fault> {
    let (records, here) = (take_list(&mut open(text)?, "records")?, finished_games(store));
    let is_here = |record: Record| here.contains(&fingerprint::of_game(&record));
    Ok(records.iter().filter(|value| !Record::from_json(&value.to_string()).is_ok_and(is_here)).count())
}

/// The games' fingerprints. They are read, not listed: a backup must be able to mend a damaged file.
fn finished_games(store: &mut Store) -> BTreeSet<u64> {
    let keys = store.queue.keys(summary::FOLDER);
    keys.iter()
        .filter_map(|key| record_index::read(&mut store.queue, key))
        .map(|(_, summary)| summary.game)
        .collect()
}

fn import_records(store: &mut Store, records: Vec<Value>, imported: &mut Imported) {
    let mut here = finished_games(store);
    for (number, value) in (1..).zip(records) {
        match Record::from_json(&value.to_string()) {
            Ok(record) if here.insert(fingerprint::of_game(&record)) => {
                store.records().write(Summary::of(&record, &record.replay()).key(), record.to_json());
                imported.added += 1;
            }
            Ok(_) => imported.known += 1,
            Err(error) => skip(store, format!("record {number}"), error.into()),
        }
    }
}

fn import_saves(store: &mut Store, saves: Vec<Value>, imported: &mut Imported) {
    let game = |fields: &Fields| saves::part(fields, "record").map(|it| fingerprint::of_game(&it));
    let mut here = BTreeSet::new();
    here.extend(store.saves().files().iter().filter_map(|(_, fields)| game(fields).ok()));
    for (number, value) in (1..).zip(saves) {
        let fields = json_file::read_value(saves::KIND, value);
        match fields.and_then(|fields| Ok((game(&fields)?, fields))) {
            Ok((game, fields)) if here.insert(game) => {
                let text = json_file::write_fields(saves::KIND, &fields);
                store.queue.submit(SaveSlot::new().0, Action::Write(text.into()));
                imported.added += 1;
            }
            Ok(_) => imported.known += 1,
            Err(fault) => skip(store, format!("unfinished game {number}"), fault),
        }
    }
}

fn import_settings(store: &mut Store, mut fields: Fields) -> bool {
    for name in settings_fields::read(&fields).1 {
        fields.remove(&name);
        skip(store, "a setting".to_owned(), Fault::BadSetting(name));
    }
    store.settings().merge(fields)
}

fn skip(store: &mut Store, part: String, fault: Fault) {
    store.queue.add_problem(Problem::CannotImport { part, fault });
}

fn open(text: &str) -> Result<Fields, Fault> {
    if !text.contains(&format!("\"{KIND}\"")) {
        return Err(Fault::OtherKind);
    }
    if text.len() > MAX_FILE_BYTES {
        return Err(Fault::TooLarge { max_bytes: MAX_FILE_BYTES });
    }
    json_file::read(KIND, text)
}

fn take_list(backup: &mut Fields, name: &str) -> Result<Vec<Value>, Fault> {
    match backup.remove(name) {
        Some(Value::Array(items)) => Ok(items),
        _ => Err(Fault::Damaged(format!("it has no list of {name:?}"))),
    }
}

fn array(items: impl Iterator<Item = String>) -> String {
    format!("[\n{}\n]", items.map(|json| json.trim_end().to_owned()).collect::<Vec<_>>().join(",\n"))
}
