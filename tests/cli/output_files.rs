//! No command destroys what it did not write.

use std::fs;

use snake::settings::{BoardChoice, Settings};
use snake::store::{SaveSlot, Store};
use snake_engine::{Record, Setup};

use crate::Desk;

const WRITERS: [&str; 2] = ["run --moves U --record", "export"];

#[test]
fn a_file_of_another_kind_is_never_replaced() {
    let desk = Desk::new();
    desk.prints("run --moves U --record record.json");
    desk.prints("export backup.json");
    desk.write("my_bot.py", "print('U')");
    desk.write("picture.png", b"\x89PNG\0\0");
    for (writer, other) in WRITERS.into_iter().zip(["backup.json", "record.json"]) {
        for name in ["my_bot.py", "picture.png", other] {
            let before = fs::read(desk.path(name)).unwrap();
            desk.fails(&format!("{writer} {name}"), 2, "so it is not replaced");
            assert_eq!(fs::read(desk.path(name)).unwrap(), before);
        }
        desk.fails(&format!("{writer} ."), 2, "it is a folder");
    }
}

#[test]
fn a_command_replaces_an_empty_file_and_its_own_output() {
    for writer in WRITERS {
        let desk = Desk::new();
        desk.write("out.json", "");
        desk.prints(&format!("{writer} out.json"));
        desk.prints(&format!("{writer} out.json"));
        assert!(desk.read("out.json").starts_with('{'));
    }
}

#[test]
fn a_game_from_the_window_is_not_replaced_by_a_run() {
    let desk = Desk::new();
    desk.write("best.json", include_str!("../golden/records/daily.json"));
    desk.fails("run --moves U --record best.json", 2, "played in the window");
}

#[test]
fn a_name_that_will_not_do_is_refused_before_the_game() {
    let desk = Desk::new();
    // The map is read only once the game is set up.
    desk.fails("run --board missing.txt --record no/folder.json", 1, "cannot write no/folder.json");
    desk.fails("run --board missing.txt --record game.json", 2, "missing.txt");
    assert!(!desk.path("game.json").exists());
}

#[test]
fn what_a_killed_command_left_is_cleared_by_the_next() {
    for writer in WRITERS {
        let desk = Desk::new();
        desk.write("snake-writing-0123456789abcdef.tmp", "half a file");
        desk.prints(&format!("{writer} out.json"));
        let names: Vec<_> = fs::read_dir(desk.path("")).unwrap().map(|it| it.unwrap().file_name()).collect();
        assert_eq!(names, ["out.json"]);
    }
}

fn store(desk: &Desk) -> Store {
    Store::in_folder(desk.path("data"))
}

fn name_player(store: &mut Store, name: &str) {
    store.settings().save(&Settings::default(), &Settings { name: Some(name.into()), ..Settings::default() });
}

#[test]
fn an_export_keeps_a_backup_that_holds_anything_more() {
    type StoreIt = fn(&mut Store);
    let things: [(&str, StoreIt); 4] = [
        ("1 map", |store| {
            store.maps().keep(&BoardChoice::Drawn { name: "mine".into(), text: "....\n".repeat(4) });
        }),
        ("1 game", |store| {
            let record = Record::new(Setup::new("garden".parse().unwrap())).unwrap();
            store.saves().save(&SaveSlot::new(), &record, None);
        }),
        ("settings", |store| name_player(store, "Ann")),
        ("a match's tally", |store| store.tally().save([2, 1])),
    ];
    for (thing, store_it) in things {
        let (old, new) = (Desk::new(), Desk::new());
        store_it(&mut store(&old));
        old.prints("export backup.json");
        old.prints("export backup.json");
        new.write("backup.json", old.read("backup.json"));
        new.fails("export backup.json", 2, &format!("it holds {thing} that you do not have here"));
        assert_eq!(new.read("backup.json"), old.read("backup.json"));
        new.prints("import backup.json");
        new.prints("export backup.json");
    }
}

#[test]
fn a_changed_setting_does_not_stop_the_next_export() {
    let desk = Desk::new();
    for name in ["Ann", "Bo"] {
        name_player(&mut store(&desk), name);
        desk.prints("export backup.json");
        assert!(desk.read("backup.json").contains(name));
    }
}

#[test]
fn an_import_keeps_your_settings_unless_you_ask_or_have_none() {
    let (ann, bo, nobody) = (Desk::new(), Desk::new(), Desk::new());
    name_player(&mut store(&ann), "Ann");
    name_player(&mut store(&bo), "Bo");
    ann.prints("export backup.json");
    let name_after = |desk: &Desk, line: &str, says: &str| {
        desk.write("backup.json", ann.read("backup.json"));
        let output = desk.prints(line);
        assert!(output.contains(says), "{output}");
        store(desk).settings().load().unwrap().name.unwrap()
    };
    assert_eq!(name_after(&nobody, "import backup.json", "settings changed"), "Ann");
    assert_eq!(name_after(&bo, "import backup.json", "--settings"), "Bo");
    assert_eq!(name_after(&bo, "import backup.json --settings", "settings changed"), "Ann");
}

#[test]
fn a_bad_setting_is_left_out_so_that_the_backup_imports() {
    let (old, new) = (Desk::new(), Desk::new());
    old.write("data/settings.json", r#"{"snake": "settings", "format": 1, "theme": 7, "name": "Ann"}"#);
    assert_eq!(old.attempt("export backup.json").0, 0);
    new.write("backup.json", old.read("backup.json"));
    new.prints("import backup.json");
    assert_eq!(store(&new).settings().load().unwrap().name.unwrap(), "Ann");
}
