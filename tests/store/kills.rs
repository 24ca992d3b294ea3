//! Kills a program while it saves. `SNAKE_KILLS=200 cargo test --test store kills` is the long form.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use snake::settings::Settings;
use snake::store::{SaveSlot, Store};

use crate::{game, keep};

const FOLDER_VARIABLE: &str = "SNAKE_KILL_FOLDER";
const SAVED: &str = "saved game ";

/// Saves as the window does, for ever, and prints the number of each game that is safely kept.
#[test]
#[ignore = "the program that the next test starts and kills"]
fn victim() {
    let Some(folder) = std::env::var_os(FOLDER_VARIABLE) else { return };
    let mut store = Store::in_folder(folder);
    let mut slot = store.saves().latest().map_or_else(SaveSlot::new, |saved| saved.slot);
    loop {
        let mut record = game(9, 0);
        let number = snake::store::fresh_seed();
        record.notes.played_millis = number;

        let resumed = std::mem::replace(&mut slot, SaveSlot::new());
        store.saves().save(&slot, &game(9, 1), None);
        store.saves().discard(&resumed);
        store
            .settings()
            .save(&Settings::default(), &Settings { name: Some(number.to_string()), ..Settings::default() });
        let id = keep(&mut store, &record);
        store.records().rename(&id, "Ann");
        store.flush();
        println!("{SAVED}{number}");
    }
}

#[test]
fn every_earlier_record_still_opens() {
    let kills: u64 = std::env::var("SNAKE_KILLS").map_or(12, |count| count.parse().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let mut promised = HashSet::new();
    for kill in 0..kills {
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["kills::victim", "--exact", "--ignored", "--nocapture"])
            .env(FOLDER_VARIABLE, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut saved = lines.filter_map(|line| line.split_once(SAVED)?.1.parse::<u64>().ok());
        promised.insert(saved.next().expect("the victim saves a game"));
        // A different wait each time lands the kill in each part of a save.
        std::thread::sleep(Duration::from_micros(kill * 1237 % 5000));
        child.kill().unwrap();
        child.wait().unwrap();
        promised.extend(saved);

        let mut store = Store::in_folder(folder.path());
        let found: HashSet<_> =
            store.records().recent(usize::MAX).iter().map(|entry| entry.notes.played_millis).collect();
        assert!(found.is_superset(&promised), "kill {kill} lost a record");
        assert!(store.saves().latest().is_some() && store.settings().load().is_some(), "kill {kill}");
        assert_eq!(store.take_problems(), [], "kill {kill}");
    }
}
