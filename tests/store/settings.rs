use std::fs;

use serde_json::json;
use snake::settings::{BoardChoice, Choices, Language, Scenery, Settings, Theme};
use snake::store::{Fault, Memory, Storage, Store};
use snake_engine::{Rules, Speed};
use snake_levels::World;
use snake_pilot::Kind;

use crate::only_problem;

/// Every field differs from its default.
pub fn unusual() -> Settings {
    let mut rules = Rules::default();
    (rules.wrap, rules.food, rules.bonus, rules.rush) = (true, 5, true, true);
    let text = "; 我的地图\n＃...\n....\n....\n....".to_owned();
    Settings {
        choices: Choices {
            board: BoardChoice::Drawn { name: "迷宫".to_owned(), text },
            speed: Some(Speed::MASTER),
            rules,
            pilot: Some(Kind::Bfs),
            players: 2,
            rivals: 1,
            rival: Kind::Champion,
            turn_based: false,
        },
        name: Some("小明".to_owned()),
        language: Some(Language::Traditional),
        theme: Theme::Lcd,
        sound: false,
        volume: 35,
        grid_lines: true,
        food_preview: true,
        pilot_route: false,
        reduced_motion: true,
        scale_percent: 125,
        direction_pad: true,
        vibration: false,
        ..Settings::default()
    }
}

fn louder() -> Settings {
    Settings { volume: 90, ..Settings::default() }
}

#[test]
fn every_field_is_kept_and_can_be_set_back() {
    let mut store = Store::in_memory();
    let mut sized = Settings::default();
    sized.choices.board = BoardChoice::Size { width: 9, height: 200 };
    for change in [Settings::default(), unusual(), sized, Settings::default()].windows(2) {
        store.settings().save(&change[0], &change[1]);
        assert_eq!((store.settings().load().as_ref(), store.take_problems()), (Some(&change[1]), vec![]));
    }
}

#[test]
fn only_what_changed_is_written() {
    let storage = Memory::default();
    storage.write("settings.json", r#"{"snake": "settings", "format": 1, "weather": "snow"}"#).unwrap();
    Store::on(storage.clone()).settings().save(&Settings::default(), &louder());
    // Another window, opened with many options, changes the theme.
    Store::on(storage.clone()).settings().save(&unusual(), &Settings { theme: Theme::Light, ..unusual() });
    assert_eq!(
        Store::on(storage.clone()).settings().load(),
        Some(Settings { theme: Theme::Light, ..louder() })
    );
    assert!(storage.read("settings.json").unwrap().unwrap().contains(r#""weather": "snow""#));
}

#[test]
fn numbers_are_clamped_and_a_bad_field_costs_no_other() {
    let storage = Memory::default();
    let text = r#"{"snake": "settings", "format": 1, "volume": 9000, "scale_percent": -1, "food": 0,
        "players": 7, "rivals": 3, "theme": "pink", "board": "2x2", "sound": "no", "name": "Ann"}"#;
    storage.write("settings.json", text).unwrap();
    let mut store = Store::on(storage);
    let choices = Choices { players: 2, rivals: 2, ..Choices::default() };
    let name = Some("Ann".to_owned());
    assert_eq!(
        store.settings().load(),
        Some(Settings { choices, name, volume: 100, scale_percent: 75, ..louder() })
    );
    assert_eq!(
        only_problem(&mut store),
        "cannot read settings.json: the value of board, sound, theme is not valid"
    );
}

#[test]
fn an_unreadable_or_newer_file_is_moved_aside_and_never_lost() {
    for old in [&b""[..], b"{\"snake\": ", b"\xFF\0\xFF", b"[]", br#"{"snake": "settings", "format": 2}"#] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.json"), old).unwrap();
        let mut store = Store::in_folder(folder.path());
        assert_eq!(store.settings().load(), None);
        store.settings().save(&Settings::default(), &louder());
        assert!(only_problem(&mut store).contains("settings.json"));

        assert_eq!(Store::in_folder(folder.path()).settings().load(), Some(louder()));
        let mut files =
            fs::read_dir(folder.path()).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
        assert!(files.any(|bytes| bytes == old));
    }
}

#[test]
fn a_file_that_could_not_be_moved_aside_is_not_overwritten_later() {
    let storage = Memory::default();
    storage.write("settings.json", "precious").unwrap();
    let mut store = Store::on(storage.clone());
    storage.refuse_writes(Some(Fault::DiskFull));
    store.settings().save(&Settings::default(), &louder());
    assert_eq!(storage.read("settings.json").unwrap().unwrap(), "precious");

    storage.refuse_writes(None);
    store.settings().save(&louder(), &Settings { sound: false, ..louder() });
    assert_eq!(Store::on(storage.clone()).settings().load(), Some(Settings { sound: false, ..louder() }));
    assert!(format!("{storage:?}").contains("precious"));
}

#[test]
fn words_are_stored_by_their_usual_names_and_read_in_any_case() {
    let load = |fields: serde_json::Value| {
        let storage = Memory::default();
        storage
            .write(
                "settings.json",
                &fields.to_string().replacen('{', r#"{"snake": "settings", "format": 1,"#, 1),
            )
            .unwrap();
        Store::on(storage).settings().load().unwrap()
    };
    for &kind in Kind::ALL {
        assert_eq!(load(json!({ "rival": kind.name() })).choices.rival, kind);
    }
    for world in World::ALL {
        assert_eq!(load(json!({ "scenery": world.name() })).scenery, Scenery::World(world));
    }
    let typed = load(
        json!({ "theme": " LCD", "language": "ZH-hant", "scenery": "Plain", "name": " Ann", "speed": 70.5 }),
    );
    assert_eq!(
        (typed.theme, typed.language, typed.scenery),
        (Theme::Lcd, Some(Language::Traditional), Scenery::Plain)
    );
    assert_eq!((typed.name.as_deref(), typed.choices.speed), (Some(" Ann"), Some(Speed::MASTER)));
    let written = serde_json::to_value(unusual()).unwrap();
    assert_eq!(
        [&written["language"], &written["speed"], &written["wrap"]],
        [&json!("zh-Hant"), &json!(70), &json!(true)]
    );
}
