//! A game has one identity, through saves, windows and backups.

use eframe::egui::Key;
use snake::app::Opening;
use snake::store::{Memory, Storage, Store};

use crate::driver::*;

/// A game of `SHORT_GAME`, paused after its first step.
fn paused(storage: &Memory) -> Driver {
    let mut driver = Driver::start(on(SHORT_GAME), storage);
    driver.keys(&[Key::Space]);
    driver
}

fn step_on(driver: &mut Driver) {
    let steps = driver.steps();
    driver.keys(&[Key::Space]);
    while driver.steps() == steps {
        driver.wait(FRAME);
    }
    driver.keys(&[Key::Space]);
}

fn counts(storage: &Memory) -> (usize, usize) {
    let mut store = Store::on(storage.clone());
    (store.records().recent(99).len(), store.saves().all().len())
}

/// What the released version would have written.
fn without_identities(text: &str) -> String {
    text.replace("\"id\"", "\"unknown\"")
}

#[test]
fn backups_of_a_paused_game_do_not_bring_it_back_once_it_is_finished() {
    for is_released in [false, true] {
        let storage = Memory::default();
        let mut driver = paused(&storage);
        let backups = [(); 3].map(|()| {
            step_on(&mut driver);
            let backup = driver.export();
            if is_released { without_identities(&backup) } else { backup }
        });

        let elsewhere = Memory::default();
        let mut other = Driver::on_storage(Opening::Usual, &elsewhere);
        [1, 2, 0].into_iter().for_each(|index| other.drop_file("backup.json", &backups[index]));
        assert_eq!((counts(&elsewhere), Driver::on_storage(Opening::Usual, &elsewhere).steps()), ((0, 1), 4));

        driver.keys(&[Key::Space]);
        driver.finish();
        for backup in &backups {
            driver.drop_file("backup.json", backup);
            assert_eq!(driver.is("notice"), "Games added: 0. Already here: 1.");
        }
        assert_eq!(counts(&storage), (1, 0));
    }
}

#[test]
fn a_released_save_is_resumed_finished_and_ranked_once() {
    let storage = Memory::default();
    let backup = without_identities(&paused(&Memory::default()).export());
    Driver::on_storage(Opening::Usual, &storage).drop_file("backup.json", &backup);
    let mut driver = Driver::on_storage(Opening::Usual, &storage);
    driver.keys(&[Key::Space]);
    driver.finish();
    driver.drop_file("backup.json", &backup);
    assert_eq!(counts(&storage), (1, 0));
}

#[test]
fn a_game_finished_in_another_window_does_not_come_back_from_this_one() {
    let ways: [fn(&mut Driver); 2] = [
        |first| first.app.suspend(),
        |first| {
            first.keys(&[Key::Space]);
            assert_eq!(first.is("notice"), "That game was finished in another window.");
            assert_eq!(first.is("screen"), "home");
        },
    ];
    for go_on in ways {
        let storage = Memory::default();
        let mut first = paused(&storage);
        let mut second = Driver::on_storage(Opening::Usual, &storage);
        second.keys(&[Key::Space]);
        second.finish();
        go_on(&mut first);
        assert_eq!(counts(&storage), (1, 0));
    }
}

#[test]
fn a_window_catches_up_with_another_that_went_on() {
    let storage = Memory::default();
    let mut first = paused(&storage);
    step_on(&mut Driver::on_storage(Opening::Usual, &storage));
    first.keys(&[Key::Space]);
    assert_eq!((first.is("phase"), first.steps(), counts(&storage)), ("paused".into(), 2, (0, 1)));
}

#[test]
fn a_game_finished_on_two_machines_counts_as_it_went_furthest() {
    let (here, there) = (Memory::default(), Memory::default());
    let mut driver = paused(&here);
    Driver::on_storage(Opening::Usual, &there).drop_file("backup.json", &driver.export());
    let mut other = Driver::on_storage(Opening::Usual, &there);
    other.keys(&[Key::Space]);
    other.finish();
    driver.chord(eframe::egui::Modifiers::COMMAND, Key::E);
    driver.wait(350);
    let (short, long) = (driver.export(), other.export());
    driver.drop_file("backup.json", &long);
    other.drop_file("backup.json", &short);
    for storage in [here, there] {
        let mut store = Store::on(storage);
        let [entry] = &store.records().recent(9)[..] else { panic!("not one game") };
        assert_eq!(store.records().load(&entry.id).unwrap().steps(), 6);
    }
}

#[test]
fn the_last_save_is_resumed_after_the_clock_is_set_back() {
    let storage = Memory::default();
    paused(&storage);
    let key = format!("unfinished/{}", storage.names("unfinished").unwrap()[0]);
    let from_the_future = storage.read(&key).unwrap().unwrap().replace("\"saved\": ", "\"saved\": 9");
    storage.write(&key, &from_the_future).unwrap();
    step_on(&mut paused(&storage));
    assert_eq!(Driver::on_storage(Opening::Usual, &storage).steps(), 2);
}

#[test]
fn a_rewind_and_a_restart_store_no_game_that_nobody_played() {
    let storage = Memory::default();
    let mut driver = Driver::start(on(&format!(">>1*{}\n.\n.\n.", ".".repeat(30))), &storage);
    driver.finish();
    driver.keys(&[Key::Backspace]);
    assert!(driver.steps() > 0);
    driver.keys(&[Key::R]);
    driver.app.suspend();
    assert_eq!((driver.is("overlay"), driver.steps(), counts(&storage)), (String::new(), 0, (1, 0)));
}

#[test]
fn any_unfinished_game_can_be_resumed_or_discarded() {
    let storage = Memory::default();
    paused(&storage);
    step_on(&mut paused(&storage));
    let mut driver = Driver::on_storage(chosen(on(SHORT_GAME)), &storage);
    driver.click(&["Game", "Unfinished games"]);
    let rows = |driver: &Driver, start: &str| {
        let controls = driver.parts("controls").into_iter();
        controls
            .filter(|(name, _)| name.starts_with(start))
            .map(|(_, place)| place.center())
            .collect::<Vec<_>>()
    };
    driver.click_at(rows(&driver, "Discard: ")[0]);
    driver.click(&["Delete"]);
    assert_eq!((driver.is("overlay"), counts(&storage)), ("unfinished".into(), (0, 1)));
    driver.click_at(rows(&driver, "test · ")[0]);
    assert_eq!((driver.is("phase"), driver.steps()), ("paused".into(), 1));
}
