//! What earlier versions wrote must open for ever. See `tests/golden/README.md`.

use std::path::Path;

use serde_json::Value;
use snake::store::{Imported, Memory, Storage, Store};
use snake_engine::{Help, Origin, Record, Steerer};
use snake_levels::Level;

use crate::settings::unusual;
use crate::{import, keep, scores};

fn golden(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden").join(name)).unwrap()
}

fn store_with(key: &str, name: &str) -> Store {
    let storage = Memory::default();
    storage.write(key, &golden(name)).unwrap();
    Store::on(storage)
}

#[test]
fn records_keep_their_file_names_and_so_their_leagues() {
    let cases: Vec<Value> = serde_json::from_str(&golden("expected.json")).unwrap();
    let files: Vec<_> =
        cases.iter().filter_map(|case| Some((case["file"].as_str()?, &case["stored_as"]))).collect();
    assert!(!files.is_empty());
    for (file, stored_as) in files {
        let mut store = Store::in_memory();
        let id = keep(&mut store, &Record::from_json(&golden(file)).unwrap());
        assert_eq!(store.records().place(&id), *stored_as, "{file}");
    }
}

#[test]
fn notes_open() {
    let notes = Record::from_json(&golden("records/daily.json")).unwrap().notes;
    assert_eq!(
        (&*notes.name, &*notes.date.to_string(), &*notes.board_name),
        ("小明", "2026-12-25T14:03:09+08:00", "pocket")
    );
    assert_eq!(
        (notes.steered_by[0].is_player(), notes.played_millis, notes.is_ranked()),
        (true, 61_500, true)
    );
    assert_eq!(notes.daily(), "2026-12-25".parse().ok());
}

#[test]
fn settings_open() {
    assert_eq!(store_with("settings.json", "settings-1.json").settings().load(), Some(unusual()));
}

#[test]
fn an_unfinished_race_opens() {
    let saved = store_with("unfinished/a.json", "unfinished-1.json").saves().latest().unwrap();
    assert_eq!((saved.record.steps(), saved.ghost.unwrap().steps()), (2, 466));
}

#[test]
fn a_backup_opens() {
    let mut store = Store::in_memory();
    assert_eq!(
        import(&mut store, &golden("backup-1.json")),
        Ok(Imported { added: 2, known: 0, maps: 1, settings: true, ..Default::default() })
    );
    assert_eq!((scores(store.records().recent(9)), store.settings().load()), (vec![61], Some(unusual())));
}

#[test]
fn an_unfinished_duel_opens_with_its_tally() {
    let mut store = store_with("unfinished/a.json", "unfinished-duel-1.json");
    let saved = store.saves().latest().unwrap();
    assert_eq!((saved.record.steps(), saved.record.players(), store.tally().load()), (3, 2, Some([2, 1])));
    // The old save does not undo a new match.
    store.tally().save([0; 2]);
    store.saves().all();
    assert_eq!(store.tally().load(), Some([0; 2]));
}

/// The data folder in `folder-1`, and a store that has imported the backup of that folder.
fn stores_of_the_first_release() -> [Store; 2] {
    let storage = Memory::default();
    for folder in ["levels", "maps", "records", "unfinished"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden/folder-1").join(folder);
        for file in std::fs::read_dir(path).unwrap() {
            let key = format!("{folder}/{}", file.unwrap().file_name().display());
            storage.write(&key, &golden(&format!("folder-1/{key}"))).unwrap();
        }
    }
    let mut imported = Store::in_memory();
    import(&mut imported, &golden("backup-2.json")).unwrap();
    [Store::on(storage), imported]
}

#[test]
fn old_saves_get_their_origin_and_their_help() {
    for mut store in stores_of_the_first_release() {
        let describe = |record: &Record| {
            let what = match Level::of(record) {
                Some(level) => format!("{} {}", level.id().unwrap_or("own"), level.goal()),
                None => record.notes.origin.to_string(),
            };
            format!("{}: {what} {:?}", record.notes.board_name, record.notes.help)
        };
        let saves: Vec<_> = store.saves().all().iter().map(|saved| describe(&saved.record)).collect();
        let expected = [
            r#"garden: free [Steered(Pilot("expert"))]"#,
            ": free []",
            "cross: daily:2026-12-31 []",
            "mine: own eat 2 []",
            "copy: own eat 3 []",
            "flower-beds: flower-beds eat 14 []",
            "test: free [Other]",
        ];
        assert_eq!(saves, expected);
        assert_eq!(store.saves().latest().unwrap().ghost.unwrap().notes.origin, Origin::Free);
        assert_eq!((store.progress().total_stars(), store.take_problems()), (3, vec![]));
    }
}

#[test]
fn old_records_keep_their_names_also_once_they_are_written_with_the_new_notes() {
    for mut store in stores_of_the_first_release() {
        let entries = store.records().recent(9);
        assert_eq!(entries.len(), 4);
        for entry in entries {
            let old = store.records().load(&entry.id).unwrap();
            let rewritten = Record::from_json(&store.upgrade(old).to_json()).unwrap();
            assert_eq!(keep(&mut Store::in_memory(), &rewritten), entry.id);
        }
    }
    let old = Record::from_json(&golden("records/full-board.json")).unwrap();
    let upgraded = Store::in_memory().upgrade(old.clone());
    assert!(old.notes.id.is_none() && old.notes != upgraded.notes);
    assert_eq!(keep(&mut Store::in_memory(), &upgraded), keep(&mut Store::in_memory(), &old));
}

#[test]
fn old_codes_tell_their_level_and_that_a_computer_steered() {
    let codes: Value = serde_json::from_str(&golden("codes-1.json")).unwrap();
    let notes = |name: &str| Store::in_memory().upgrade(codes[name].as_str().unwrap().parse().unwrap()).notes;
    assert_eq!(notes("level").origin, Origin::Level("smile".into()));
    assert_eq!(notes("autopilot").help, [Help::Steered(Steerer::NAMELESS)]);
    assert_eq!((notes("fair").origin, notes("two_players").steered_by), (Origin::Free, vec![]));
}
