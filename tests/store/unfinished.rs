use snake::store::{Fault, Memory, SaveSlot, Storage, Store, Unfinished};

use crate::{game, keep, only_problem};

fn saved_steps(storage: &Memory) -> Option<u64> {
    Store::on(storage.clone()).saves().latest().map(|saved| saved.record.steps())
}

#[test]
fn the_last_save_comes_back_with_its_ghost_and_then_the_one_before() {
    let folder = tempfile::tempdir().unwrap();
    let (first, second) = (SaveSlot::new(), SaveSlot::new());
    let mut store = Store::in_folder(folder.path());
    store.saves().save(&first, &game(1, 0), None);
    store.saves().save(&second, &game(2, 1), None);
    store.saves().save(&first, &game(3, 0), Some(&game(9, 0)));
    drop(store);

    let mut store = Store::in_folder(folder.path());
    let race = Unfinished { slot: first.clone(), record: game(3, 0), ghost: Some(game(9, 0)) };
    assert_eq!(store.saves().latest(), Some(race));
    store.saves().discard(&first);
    assert_eq!(store.saves().latest(), Some(Unfinished { slot: second, record: game(2, 1), ghost: None }));
}

#[test]
fn a_discard_waits_for_a_game_to_be_written() {
    let storage = Memory::default();
    let mut store = Store::on(storage.clone());
    let old = SaveSlot::new();
    store.saves().save(&old, &game(1, 0), None);

    storage.refuse_writes(Some(Fault::DiskFull));
    store.saves().save(&SaveSlot::new(), &game(2, 0), None);
    store.saves().discard(&old);
    keep(&mut store, &game(3, 0));
    assert_eq!(only_problem(&mut store), "cannot save: the disk is full");

    // A write of something else that works says nothing about the game.
    storage.refuse_writes(None);
    store
        .settings()
        .save(&Default::default(), &snake::settings::Settings { volume: 1, ..Default::default() });
    store.saves().discard(&old);
    assert_eq!(saved_steps(&storage), Some(1));

    store.retry();
    assert_eq!(store.unsaved(), None);
    assert_eq!(saved_steps(&storage), None);
}

#[test]
fn a_queued_discard_is_dropped_when_the_keep_before_it_fails() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("records"), "in the way").unwrap();
    let (mut store, slot) = (Store::in_folder(folder.path()), SaveSlot::new());
    store.saves().save(&slot, &game(1, 0), None);
    keep(&mut store, &game(2, 0));
    store.saves().discard(&slot);
    drop(store);
    assert_eq!(Store::in_folder(folder.path()).saves().latest().unwrap().record, game(1, 0));
}

#[test]
fn a_damaged_save_or_ghost_costs_nothing_else() {
    let storage = Memory::default();
    Store::on(storage.clone()).saves().save(&SaveSlot::new(), &game(1, 5), Some(&game(2, 6)));
    let key = format!("unfinished/{}", storage.names("unfinished").unwrap()[0]);
    let text = storage.read(&key).unwrap().unwrap();
    storage.write(&key, &text.replace("\"seed\": \"6\"", "\"seed\": \"six\"")).unwrap();
    storage.write("unfinished/cut.json", &text[..100]).unwrap();
    let empty = r#"{"snake": "unfinished", "format": 1, "saved": 99999999999999}"#;
    storage.write("unfinished/empty.json", empty).unwrap();

    let mut store = Store::on(storage);
    let saved = store.saves().latest().unwrap();
    assert_eq!((saved.record, saved.ghost, store.take_problems().len()), (game(1, 5), None, 3));
}
