//! Adds a backup to what is here.

use std::collections::BTreeMap;

use snake_engine::Record;

use super::parts::{Parts, RawList};
use crate::settings::Settings;
use crate::store::json_file::{self, Fields};
use crate::store::listing::{self, Listing};
use crate::store::maps::{self, OwnMap};
use crate::store::saves::{self, SaveFile};
use crate::store::{
    DraftText, Fault, GameId, Problem, SaveSlot, Store, fingerprint, own_levels, record_index, settings,
};

/// The damaged parts after these are only counted.
const MOST_NAMED: usize = 20;

/// What an import did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// How many games, finished or not, were new and are now stored.
    pub added: usize,
    /// How many were new, but could not be written.
    pub unsaved: usize,
    /// How many were here already.
    pub known: usize,
    /// How many parts of the backup could not be read.
    pub damaged: usize,
    /// How many maps, levels and drafts were new.
    pub maps: usize,
    /// Whether the tally of a two-player match was new.
    pub tally: bool,
    /// Whether any setting changed.
    pub settings: bool,
}

/// The settings that a backup holds, which may be only some.
#[derive(Debug, PartialEq, Eq)]
pub struct BackupSettings(pub(super) Fields);

impl BackupSettings {
    /// `present`, with these laid over it.
    pub fn over(&self, present: &Settings) -> Settings {
        let mut fields = settings::to_fields(present);
        fields.extend(self.0.clone());
        settings::from_fields(&fields).0
    }

    /// Stores these over the player's own, and says whether that changed any.
    pub fn take_over(&self, store: &mut Store) -> bool {
        if let Some(present) = store.settings().load().filter(|_| self.0.contains_key("board")) {
            store.maps().keep(&present.choices.board);
        }
        store.settings().merge(self.0.clone())
    }
}

/// Adds the games and maps that are not here yet. The settings are taken over only by a player who has
/// none. Otherwise they are handed back, for the player to decide.
pub fn import(store: &mut Store, text: &str) -> Result<(Imported, BackupSettings), Fault> {
    let (mut imported, settings) = import_all_but_settings(store, text)?;
    if store.queue.read_fields(settings::KIND, settings::KEY) == Ok(None) {
        imported.settings = settings.take_over(store);
    }
    Ok((imported, settings))
}

/// A part that cannot be read is reported, and costs no other. A text that is no backup at all is
/// [`Fault::OtherKind`].
pub fn import_all_but_settings(store: &mut Store, text: &str) -> Result<(Imported, BackupSettings), Fault> {
    let parts = Parts::of(text)?;
    let mut import = Import { store, counts: Imported::default(), written: Vec::new() };
    import.records(&parts.records);
    import.saves(&parts.unfinished);
    import.levels(&parts.levels);
    let settings = import.settings(parts.settings.map(|text| text.get()));
    import.maps(&parts.maps, &settings);
    import.drafts(&parts.drafts);
    import.tally(parts.tally.map(|text| text.get()));

    let Import { store, counts, written } = import;
    store.flush();
    let unsaved = written.iter().filter(|key| store.queue.has_failed(key)).count();
    Ok((Imported { added: written.len() - unsaved, unsaved, ..counts }, settings))
}

fn read_record(text: &str) -> Result<Record, Fault> {
    Ok(Record::from_json(text)?)
}

struct Import<'a> {
    store: &'a mut Store,
    counts: Imported,
    /// The keys of the new games.
    written: Vec<String>,
}

impl Import<'_> {
    /// Hands each part of a list that `read` understands to `add`.
    fn each<T>(
        &mut self,
        list: &RawList<'_>,
        name: &str,
        read: impl Fn(&str) -> Result<T, Fault>,
        mut add: impl FnMut(&mut Self, T),
    ) {
        for (number, text) in (1..).zip(&list.0) {
            match read(text) {
                Ok(part) => add(self, part),
                Err(fault) => self.skip(format!("{name} {number}"), fault),
            }
        }
    }

    fn count(&mut self, written: Option<String>) {
        self.counts.known += usize::from(written.is_none());
        self.written.extend(written);
    }

    fn records(&mut self, list: &RawList<'_>) {
        let mut here = FinishedGames::of(self.store);
        self.each(list, "record", read_record, |import, record| {
            let written = (!here.has(&record)).then(|| {
                let listing = Listing::of(&record, &record.replay());
                if here.add(&record, listing.score) {
                    import.store.records().write(listing.key(), record.to_json());
                    listing.key()
                } else {
                    import.store.records().keep(&record, &record.replay()).0
                }
            });
            import.count(written);
        });
    }

    fn saves(&mut self, list: &RawList<'_>) {
        let mut here = self.store.saves().files();
        let read = |text: &str| SaveFile::read(SaveSlot::new(), json_file::read(saves::KIND, text)?, drop);
        self.each(list, "unfinished game", read, |import, file| {
            let written = import.store.saves().import(file, &mut here);
            import.count(written);
        });
    }

    fn levels(&mut self, list: &RawList<'_>) {
        self.each(list, "level", read_record, |import, record| {
            let written = import.store.progress().offer(&record);
            import.count(written);
        });
    }

    /// The board in the settings counts too: a backup of format 1 may have its only map there.
    fn maps(&mut self, list: &RawList<'_>, settings: &BackupSettings) {
        let before = self.store.maps().files().len();
        let read = |text: &str| OwnMap::read(json_file::read(maps::KIND, text)?);
        self.each(list, "map", read, |import, map| _ = import.store.maps().keep(&map.board()));
        self.store.maps().keep(&settings.over(&Settings::default()).choices.board);
        self.counts.maps = self.store.maps().files().len().saturating_sub(before);
    }

    fn drafts(&mut self, list: &RawList<'_>) {
        let before = self.store.own_levels().drafts().len();
        let read = |text: &str| DraftText::read(json_file::read(own_levels::KIND, text)?);
        self.each(list, "draft", read, |import, draft| import.store.own_levels().keep_draft(&draft));
        self.counts.maps += self.store.own_levels().drafts().len().saturating_sub(before);
    }

    /// A match that has been begun here goes on, even if it has been set back to 0 : 0.
    fn tally(&mut self, text: Option<&str>) {
        match text.map(serde_json::from_str::<[u32; 2]>) {
            Some(Ok(tally)) if self.store.tally().load().is_none() => {
                self.store.tally().save(tally);
                self.counts.tally = tally != [0; 2];
            }
            Some(Err(error)) => self.skip("the tally".to_owned(), Fault::Damaged(error.to_string())),
            _ => {}
        }
    }

    fn settings(&mut self, text: Option<&str>) -> BackupSettings {
        let fields = text.map_or(Ok(Fields::new()), |text| json_file::read(settings::KIND, text));
        let mut fields =
            fields.map_err(|fault| self.skip("the settings".to_owned(), fault)).unwrap_or_default();
        for name in settings::from_fields(&fields).1 {
            fields.remove(&name);
            self.skip("a setting".to_owned(), Fault::BadSetting(name));
        }
        BackupSettings(fields)
    }

    fn skip(&mut self, part: String, fault: Fault) {
        self.counts.damaged += 1;
        if self.counts.damaged <= MOST_NAMED {
            self.store.queue.add_problem(Problem::CannotImport { part, fault });
        }
    }
}

/// The finished games that are here. They are read, not listed: a backup must be able to mend a damaged file.
#[derive(Default)]
struct FinishedGames {
    /// A version that knows no identities drops them from a record, so its content counts too.
    /// Each comes with whether its record has an identity.
    contents: BTreeMap<u64, bool>,
    /// Each game's score and steps.
    reached: BTreeMap<GameId, (u32, u64)>,
}

impl FinishedGames {
    fn of(store: &mut Store) -> Self {
        let mut here = Self::default();
        for key in store.queue.keys(listing::FOLDER) {
            if let Some((record, listing)) = record_index::read(&mut store.queue, &key) {
                here.add(&record, listing.score);
            }
        }
        here
    }

    /// Says whether the game is a new one, and not a longer form of one that is here.
    fn add(&mut self, record: &Record, score: u32) -> bool {
        self.contents.insert(fingerprint::of_content(record), record.notes.id.is_some());
        self.reached.insert(GameId::of(record), (score, record.steps())).is_none()
    }

    /// Whether this game is here, and has gone at least as far.
    fn has(&self, record: &Record) -> bool {
        let reached = || (Listing::of(record, &record.replay()).score, record.steps());
        self.contents
            .get(&fingerprint::of_content(record))
            .is_some_and(|&has_id| !has_id || record.notes.id.is_none())
            || self.reached.get(&GameId::of(record)).is_some_and(|&here| here >= reached())
    }
}
