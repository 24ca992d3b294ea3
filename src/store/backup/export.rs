//! Writes a backup.

use serde::Serialize;
use serde_json::value::RawValue;

use super::KIND;
use crate::store::json_file::{self, Fields, JsonFile};
use crate::store::maps::{self, OwnMap};
use crate::store::{
    DraftText, Fault, MAX_FILE_BYTES, Problem, Store, listing, own_levels, record_index, saves, settings,
};

/// Each part has the form of its own file.
#[derive(Serialize)]
struct Backup {
    #[serde(skip_serializing_if = "Option::is_none")]
    settings: Option<JsonFile<Fields>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tally: Option<[u32; 2]>,
    records: Vec<Box<RawValue>>,
    unfinished: Vec<JsonFile<Fields>>,
    maps: Vec<JsonFile<OwnMap>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    drafts: Vec<JsonFile<DraftText>>,
    levels: Vec<Box<RawValue>>,
}

pub struct Exported {
    pub text: String,
    /// How many damaged files it lacks. Each has been reported.
    pub left_out: usize,
}

/// Everything in the store. It fails if anything could be there that cannot be looked at, as the backup
/// would pass for a whole one, and if the backup would be too large to import.
pub fn export(store: &mut Store) -> Result<Exported, Problem> {
    export_within(MAX_FILE_BYTES, store)
}

fn export_within(max_bytes: usize, store: &mut Store) -> Result<Exported, Problem> {
    store.queue.take_unreadable();
    let settings = store.queue.read_fields(settings::KIND, settings::KEY).ok().flatten().map(|mut fields| {
        settings::from_fields(&fields).1.iter().for_each(|bad| _ = fields.remove(bad));
        JsonFile::new(settings::KIND, fields)
    });
    let mut keys = store.queue.keys(listing::FOLDER);
    keys.sort_unstable();
    let records = keys.iter().filter_map(|key| record_index::read(&mut store.queue, key));
    let backup = Backup {
        records: records.map(|(record, _)| json_file::part(&record)).collect(),
        settings,
        tally: store.tally().load(),
        unfinished: store
            .saves()
            .files()
            .into_iter()
            .map(|it| JsonFile::new(saves::KIND, it.fields))
            .collect(),
        maps: store.maps().files().into_iter().map(|(_, map)| JsonFile::new(maps::KIND, map)).collect(),
        drafts: store
            .own_levels()
            .drafts()
            .into_iter()
            .map(|it| JsonFile::new(own_levels::KIND, it))
            .collect(),
        levels: store.progress().records().iter().map(json_file::part).collect(),
    };

    let mut left_out = 0;
    for (key, fault) in store.queue.take_unreadable() {
        if !fault.is_in_the_content() {
            return Err(Problem::CannotRead { path: store.queue.storage().place(&key), fault });
        }
        left_out += usize::from(!matches!(fault, Fault::BadSetting(_)));
    }
    let text = json_file::write(KIND, backup);
    if text.len() > max_bytes {
        return Err(Problem::CannotWrite { folder: None, fault: Fault::TooLarge { max_bytes } });
    }
    Ok(Exported { text, left_out })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backup_that_is_too_large_to_import_is_not_made() {
        let mut store = Store::in_memory();
        let bytes = export(&mut store).unwrap().text.len();
        assert!(export_within(bytes, &mut store).is_ok());
        let fault = Fault::TooLarge { max_bytes: bytes - 1 };
        assert_eq!(
            export_within(bytes - 1, &mut store).err(),
            Some(Problem::CannotWrite { folder: None, fault })
        );
    }
}
