//! Everything in a store as one file, and back.

use std::collections::BTreeSet;

use serde_json::Value;
use snake_engine::Record;

use super::card::{self, Card};
use super::clerk::Action;
use super::envelope::{self, Fields};
use super::{Fault, MAX_FILE_BYTES, Problem, SaveSlot, Store, catalogue, fingerprint};
use super::{settings, settings_fields, unfinished};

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

impl Store {
    /// The settings and every game. A file that cannot be read is reported and left out.
    pub fn export(&mut self) -> String {
        let settings = self.read_fields(settings::KIND, settings::KEY).ok().flatten();
        let settings = settings.map(|fields| ("settings", envelope::seal_fields(settings::KIND, &fields)));

        let mut keys = self.clerk.keys(card::DRAWER);
        keys.sort_unstable();
        let records = keys.iter().filter_map(|key| catalogue::read(&mut self.clerk, key));
        let records = array(records.map(|(record, _)| record.to_json()));

        let saves = self.saves();
        let saves = array(saves.iter().map(|(_, fields)| envelope::seal_fields(unfinished::KIND, fields)));
        envelope::seal(KIND, settings.into_iter().chain([("records", records), ("unfinished", saves)]))
    }

    /// Adds the games that are not here yet, and takes over the backup's settings.
    ///
    /// A part that cannot be read is reported, and costs no other. A text that is no backup at
    /// all is [`Fault::OtherKind`].
    pub fn import(&mut self, text: &str) -> Result<Imported, Fault> {
        let mut backup = open(text)?;
        let (records, saves) = (take_list(&mut backup, "records")?, take_list(&mut backup, "unfinished")?);

        let mut imported = Imported::default();
        self.import_records(records, &mut imported);
        self.import_saves(saves, &mut imported);
        match backup.remove("settings").map(|value| envelope::open_value(settings::KIND, value)) {
            Some(Ok(fields)) => imported.settings = self.import_settings(fields),
            Some(Err(fault)) => self.skip("the settings".to_owned(), fault),
            None => {}
        }
        Ok(imported)
    }

    /// How many of a backup's finished games are not here.
    pub fn count_missing(&mut self, text: &str) -> Result<usize, Fault> {
        let (records, here) = (take_list(&mut open(text)?, "records")?, self.finished_games());
        let is_here = |record: Record| here.contains(&fingerprint::of_game(&record));
        Ok(records.iter().filter(|value| !Record::from_json(&value.to_string()).is_ok_and(is_here)).count())
    }

    /// The games' fingerprints. They are read, not listed: a backup must be able to mend a damaged file.
    fn finished_games(&mut self) -> BTreeSet<u64> {
        let keys = self.clerk.keys(card::DRAWER);
        keys.iter()
            .filter_map(|key| catalogue::read(&mut self.clerk, key))
            .map(|(_, card)| card.game)
            .collect()
    }

    fn import_records(&mut self, records: Vec<Value>, imported: &mut Imported) {
        let mut here = self.finished_games();
        for (number, value) in (1..).zip(records) {
            match Record::from_json(&value.to_string()) {
                Ok(record) if here.insert(fingerprint::of_game(&record)) => {
                    self.write_record(Card::of(&record, &record.replay()).key(), record.to_json());
                    imported.added += 1;
                }
                Ok(_) => imported.known += 1,
                Err(error) => self.skip(format!("record {number}"), error.into()),
            }
        }
    }

    fn import_saves(&mut self, saves: Vec<Value>, imported: &mut Imported) {
        let game = |fields: &Fields| unfinished::part(fields, "record").map(|it| fingerprint::of_game(&it));
        let mut here = BTreeSet::new();
        here.extend(self.saves().iter().filter_map(|(_, fields)| game(fields).ok()));
        for (number, value) in (1..).zip(saves) {
            let fields = envelope::open_value(unfinished::KIND, value);
            match fields.and_then(|fields| Ok((game(&fields)?, fields))) {
                Ok((game, fields)) if here.insert(game) => {
                    let text = envelope::seal_fields(unfinished::KIND, &fields);
                    self.clerk.submit(SaveSlot::new().0, Action::Write(text.into()));
                    imported.added += 1;
                }
                Ok(_) => imported.known += 1,
                Err(fault) => self.skip(format!("unfinished game {number}"), fault),
            }
        }
    }

    fn import_settings(&mut self, mut fields: Fields) -> bool {
        for name in settings_fields::read(&fields).1 {
            fields.remove(&name);
            self.skip("a setting".to_owned(), Fault::BadSetting(name));
        }
        self.merge_settings(fields)
    }

    fn skip(&mut self, part: String, fault: Fault) {
        self.clerk.add_problem(Problem::CannotImport { part, fault });
    }
}

fn open(text: &str) -> Result<Fields, Fault> {
    if !text.contains(&format!("\"{KIND}\"")) {
        return Err(Fault::OtherKind);
    }
    if text.len() > MAX_FILE_BYTES {
        return Err(Fault::TooLarge { max_bytes: MAX_FILE_BYTES });
    }
    envelope::open(KIND, text)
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
