use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snake::settings::Settings;
use snake::store::{Fault, Imported, Memory, SaveSlot, Storage, Store, backup};

use crate::settings::unusual;
use crate::{game, import, keep, only_problem, scores};

fn backup() -> String {
    let mut store = Store::in_memory();
    keep(&mut store, &game(3, 1));
    keep(&mut store, &game(5, 2));
    store.saves().save(&SaveSlot::new(), &game(1, 3), Some(&game(3, 1)));
    store.settings().save(&Settings::default(), &unusual());
    backup::export(&mut store).unwrap().text
}

#[test]
fn everything_moves_and_a_second_import_adds_nothing_even_after_a_rename() {
    let mut store = Store::in_memory();
    keep(&mut store, &game(4, 0));
    assert_eq!(
        import(&mut store, &backup()),
        Ok(Imported { added: 3, known: 0, maps: 1, settings: true, ..Default::default() })
    );
    let saved = store.saves().latest().unwrap();
    assert_eq!(
        (saved.record, saved.ghost, store.settings().load()),
        (game(1, 3), Some(game(3, 1)), Some(unusual()))
    );

    let newest = store.records().recent(1).remove(0).id;
    store.records().rename(&newest, "Ann");
    assert_eq!(
        import(&mut store, &backup()),
        Ok(Imported { added: 0, known: 3, settings: false, ..Default::default() })
    );
    assert_eq!((scores(store.records().recent(9)), store.take_problems()), (vec![5, 3, 4], vec![]));
    assert_eq!(store.records().recent(1)[0].notes.name, "Ann");
}

#[test]
fn a_backup_mends_a_damaged_record() {
    let storage = Memory::default();
    let mut store = Store::on(storage.clone());
    let id = keep(&mut store, &game(3, 1));
    storage.write(&store.records().place(&id), "").unwrap();
    assert_eq!(store.records().recent(9), []);
    import(&mut store, &backup()).unwrap();
    assert_eq!(scores(store.records().recent(9)), [5, 3]);
}

#[test]
fn a_damaged_part_is_named_and_costs_no_other() {
    let mut store = Store::in_memory();
    let imported = import(&mut store, &backup().replace("\"seed\": \"2\"", "\"seed\": \"two\""));
    assert_eq!(
        imported,
        Ok(Imported { added: 2, known: 0, damaged: 1, maps: 1, settings: true, ..Default::default() })
    );
    assert!(only_problem(&mut store).starts_with("cannot read record 2 of the backup: "));
}

#[test]
fn what_is_no_whole_backup_changes_nothing() {
    let mut store = Store::in_memory();
    let mut called_backup = game(1, 1);
    called_backup.notes.name = "backup".to_owned();
    for text in ["", "garden", "{}", &called_backup.to_json(), &called_backup.to_code()] {
        assert_eq!(import(&mut store, text), Err(Fault::OtherKind), "{text}");
    }
    assert_eq!(
        import(&mut store, &backup().replacen("\"format\": 1", "\"format\": 2", 1)),
        Err(Fault::Newer)
    );
    assert!(matches!(import(&mut store, &backup()[..2000]), Err(Fault::Damaged(_))));
    assert_eq!(
        backup::export(&mut store).unwrap().text,
        backup::export(&mut Store::in_memory()).unwrap().text
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn whatever_a_mutated_backup_imports_can_be_read(place: prop::sample::Index, byte in b' '..=b'~') {
        let mut bytes = backup().into_bytes();
        *place.get_mut(&mut bytes) = byte;
        let mut store = Store::in_memory();
        let added = import(&mut store, &String::from_utf8_lossy(&bytes)).map_or(0, |imported| imported.added);
        prop_assert_eq!(store.records().recent(9).len() + store.saves().latest().iter().count(), added);
        prop_assert!(store.settings().load().unwrap_or_default().choices.board.map().is_ok());
    }
}

#[test]
fn a_backup_of_countless_tiny_parts_is_refused() {
    let many = |item: &str| format!("[{}0]", format!("{item},").repeat(1_100_000));
    let backup = |settings: &str, records: &str| {
        format!(
            r#"{{"snake":"backup","format":1,"settings":{settings},"records":{records},"unfinished":[]}}"#
        )
    };
    let mut store = Store::in_memory();
    assert!(matches!(import(&mut store, &backup("null", &many("0"))), Err(Fault::Damaged(_))));
    let heavy_settings = format!(r#"{{"snake":"settings","format":1,"x":{}}}"#, many("[]"));
    let imported = import(&mut store, &backup(&heavy_settings, "[0,0,0]")).unwrap();
    assert_eq!(imported, Imported { damaged: 4, ..Imported::default() });
}
