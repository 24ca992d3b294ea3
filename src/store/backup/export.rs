//! Writes a backup.

use snake_engine::Record;
use snake_levels::Level;

use super::KIND;
use super::import::FinishedGames;
use super::parts::Parts;
use crate::store::{Fault, Problem, Store, json_file, record_index, saves, settings, summary};

pub struct Exported {
    pub text: String,
    /// How many damaged files it lacks. Each has been reported.
    pub left_out: usize,
}

/// The settings, the maps and every game. It fails if anything could be there that cannot be looked at:
/// the backup would pass for a whole one.
pub fn export(store: &mut Store) -> Result<Exported, Problem> {
    store.queue.take_unreadable();
    let settings = store.queue.read_fields(settings::KIND, settings::KEY).ok().flatten();
    let settings = settings.map(|fields| ("settings", json_file::write_fields(settings::KIND, &fields)));

    let mut keys = store.queue.keys(summary::FOLDER);
    keys.sort_unstable();
    let records = keys.iter().filter_map(|key| record_index::read(&mut store.queue, key));
    let records = array(records.map(|(record, _)| record.to_json()));
    let saves =
        array(store.saves().files().iter().map(|file| json_file::write_fields(saves::KIND, &file.fields)));
    let maps = array(store.maps().files().iter().map(|(_, map)| map.to_json()));
    let levels = array(store.progress().records().iter().map(Record::to_json));
    let lists = [("records", records), ("unfinished", saves), ("maps", maps), ("levels", levels)];

    let mut left_out = 0;
    for (key, fault) in store.queue.take_unreadable() {
        if !fault.is_in_the_content() {
            return Err(Problem::CannotRead { path: store.queue.storage().place(&key), fault });
        }
        left_out += usize::from(!matches!(fault, Fault::BadSetting(_)));
    }
    Ok(Exported { text: json_file::write(KIND, settings.into_iter().chain(lists)), left_out })
}

/// How many of a backup's finished games are not here.
pub fn count_missing(store: &mut Store, text: &str) -> Result<usize, Fault> {
    let (parts, here) = (Parts::of(text)?, FinishedGames::of(store));
    let games =
        parts.records.0.iter().filter(|text| !Record::from_json(text).is_ok_and(|record| here.has(&record)));
    let mut is_progress = |record: Record| {
        Level::recognise(&record)
            .is_none_or(|(level, _)| level.is_better(&record, store.progress().best(level).as_ref()))
    };
    let levels =
        parts.levels.0.iter().filter(|text| Record::from_json(text).ok().is_none_or(&mut is_progress));
    Ok(games.count() + levels.count())
}

fn array(items: impl Iterator<Item = String>) -> String {
    format!("[\n{}\n]", items.map(|json| json.trim_end().to_owned()).collect::<Vec<_>>().join(",\n"))
}
