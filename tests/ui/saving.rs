//! Nothing that a player has done is lost.

use eframe::egui::{Event, Key, Modifiers, vec2};
use snake::app::{Opening, Signal};
use snake::settings::Choices;
use snake::store::{Fault, Memory, Storage, Store};

use crate::driver::*;

fn endless() -> Choices {
    let mut choices = on(">>1.....\n.\n.\n.......*");
    choices.rules.wrap = true;
    choices
}

fn scores(storage: &Memory) -> Vec<(String, u32, bool)> {
    let entries = Store::on(storage.clone()).records().recent(99).into_iter();
    let mut scores: Vec<_> =
        entries.map(|entry| (entry.notes.name.clone(), entry.score, entry.notes.is_ranked())).collect();
    scores.sort();
    scores
}

#[test]
fn the_name_is_asked_once_and_can_be_changed() {
    let storage = Memory::default();
    let mut driver = Driver::start(on(SHORT_GAME), &storage);
    driver.finish();
    driver.click(&["Your name"]);
    driver.send(vec![Event::Text("鑫 wasd".into())]);
    driver.keys(&[Key::M, Key::Enter]);
    assert_eq!((driver.is("phase"), scores(&storage)), ("over".into(), vec![("鑫 wasd".into(), 1, true)]));

    driver.keys(&[Key::Space, Key::ArrowUp]);
    driver.finish();
    assert!(driver.parts("controls").iter().all(|(name, _)| name != "Your name"));
    driver.click(&["Options", "Your name…"]);
    driver.keys(&[Key::B, Key::End]);
    driver.send(vec![Event::Text("!".into())]);
    driver.click(&["OK"]);
    assert_eq!(
        scores(&storage),
        [("鑫 wasd".into(), 0, true), ("鑫 wasd".into(), 1, true)],
        "a new name is for the games to come"
    );
    assert_eq!(Store::on(storage).settings().load().unwrap().name.unwrap(), "鑫 wasd!");
}

#[test]
fn a_restart_that_skips_the_end_screen_does_not_use_up_the_question() {
    let mut driver = Driver::playing(on(SHORT_GAME));
    driver.keys(&[Key::R]);
    driver.click(&["Restart", "Start"]);
    driver.finish();
    assert!(driver.parts("controls").iter().any(|(name, _)| name == "Your name"));
}

#[test]
fn a_game_survives_a_kill_and_space_continues_it() {
    let storage = Memory::default();
    let mut killed = Driver::start(endless(), &storage);
    killed.wait(3000);
    let mut driver = Driver::on_storage(Opening::Usual, &storage);
    let saved = driver.steps();
    assert_eq!(driver.is("phase"), "paused");
    assert!(killed.steps() - saved <= 2000 / 150, "saved at {saved}");
    driver.keys(&[Key::Space]);
    driver.wait(900 + 175);
    assert_eq!(driver.steps(), saved + 1);
}

#[test]
fn a_pause_lost_focus_and_closing_each_save_the_very_step() {
    let ways: [fn(&mut Driver); 3] =
        [|d| d.keys(&[Key::Space]), |d| d.send(vec![Event::WindowFocused(false)]), |d| d.app.suspend()];
    for stop in ways {
        let storage = Memory::default();
        let mut driver = Driver::start(endless(), &storage);
        driver.wait(500);
        stop(&mut driver);
        assert_eq!(Driver::on_storage(Opening::Usual, &storage).status()["board"], driver.status()["board"]);
    }
}

#[test]
fn another_game_leaves_the_saved_one_alone() {
    let storage = Memory::default();
    Driver::start(endless(), &storage).app.suspend();
    let mut other = Driver::start(on(SHORT_GAME), &storage);
    other.finish();
    other.click(&["Home", "Continue"]);
    assert_eq!((other.is("phase"), other.steps()), ("paused".into(), 1));
    other.assert_shows("Wrap");
}

#[test]
fn a_finished_game_is_not_resumed() {
    let storage = Memory::default();
    let mut driver = Driver::start(on(SHORT_GAME), &storage);
    driver.keys(&[Key::Space, Key::Space]);
    driver.finish();
    driver.app.suspend();
    assert_eq!(Driver::on_storage(Opening::Usual, &storage).is("screen"), "home");
}

#[test]
fn options_from_the_command_line_do_not_stick_but_settings_do() {
    let storage = Memory::default();
    Driver::on_storage(chosen(endless()), &storage).keys(&[Key::G]);
    let settings = Store::on(storage).settings().load().unwrap();
    assert_eq!((settings.grid_lines, settings.choices), (true, Choices::default()));
}

#[test]
fn a_failed_save_is_said_once_and_the_game_goes_on() {
    let mut driver = Driver::start(on(SHORT_GAME), &Memory::refusing(Fault::DiskFull));
    driver.finish();
    assert!(driver.is("notice").contains("The disk is full"));
    driver.frame(6000, Vec::new());
    driver.keys(&[Key::Space, Key::Space]);
    driver.finish();
    assert_eq!(driver.is("notice"), "");
}

#[test]
fn a_rewind_keeps_the_first_score_and_the_rest_is_practice() {
    let storage = Memory::default();
    let mut driver = Driver::start(on(SHORT_GAME), &storage);
    driver.finish();
    driver.keys(&[Key::Backspace]);
    driver.assert_shows("The dots show a way out");
    driver.keys(&[Key::ArrowUp]);
    driver.finish();
    assert_eq!(scores(&storage), [(String::new(), 0, false), (String::new(), 1, true)]);
}

#[test]
fn a_record_is_watched_from_its_row_and_deleted_after_a_question() {
    let storage = Memory::default();
    let mut driver = Driver::start(on(SHORT_GAME), &storage);
    driver.finish();
    driver.click(&["Leaderboard", "1. Player, 1", "More", "Delete", "Cancel"]);
    assert_eq!((driver.is("screen"), scores(&storage).len()), ("replay".into(), 1));
    driver.click(&["More", "Delete", "Delete"]);
    assert_eq!((driver.is("screen"), scores(&storage).len()), ("home".into(), 0));
}

#[test]
fn exported_data_is_imported_elsewhere_and_twice_adds_nothing() {
    let mut driver = Driver::start(on(SHORT_GAME), &Memory::default());
    driver.finish();
    driver.click(&["Options", "Export your data"]);
    let file =
        Signal::File { name: "snake.json".into(), text: Ok(driver.outside.borrow().saved_file.clone()) };
    let mut elsewhere = Driver::new(Opening::Usual);
    for notice in ["Games added: 1. Already here: 0.\nMaps added: 1.", "Games added: 0. Already here: 1."] {
        elsewhere.signal(file.clone());
        assert_eq!(elsewhere.is("notice"), notice);
    }
}

#[test]
fn what_went_wrong_is_told_in_the_players_language() {
    let in_chinese = |storage: &Memory| {
        let outside = Outside { locale: "zh-CN".into(), ..Outside::default() };
        Driver::with(Opening::Usual, Store::on(storage.clone()), outside, vec2(720.0, 700.0))
    };
    let storage = Memory::default();
    storage.write("settings.json", "{").unwrap();
    let mut driver = in_chinese(&storage);
    assert_eq!(driver.is("notice"), "无法读取 settings.json。它不完整，或被改动过。");

    driver.signal(Signal::File { name: "照片".into(), text: Err(Fault::NotText) });
    assert_eq!(driver.is("notice"), "无法读取照片。它不是文本文件。");
    driver.signal(Signal::File { name: String::new(), text: Ok(r#"{"snake":"backup","format":9}"#.into()) });
    assert_eq!(driver.is("notice"), "它来自更新版本的贪吃蛇。");

    let mut driver = in_chinese(&Memory::refusing(Fault::BrowserFull));
    driver.keys(&[Key::G]);
    assert_eq!(driver.is("notice"), "无法保存，但可以继续玩。浏览器的存储空间已满。");
}

#[test]
fn two_players_keep_their_tally_through_a_new_speed_and_a_relaunch() {
    let storage = Memory::default();
    let mut driver = Driver::on_storage(
        chosen(Choices { players: 2, ..on("........\n>1......\n........\n>2......\n........\n........") }),
        &storage,
    );
    driver.keys(&[Key::Space, Key::W, Key::ArrowRight]);
    driver.finish();
    driver.keys(&[Key::Space]);
    driver.chord(Modifiers::COMMAND, Key::Num1);
    driver.keys(&[Key::ArrowRight, Key::D]);
    driver.app.suspend();
    Driver::on_storage(Opening::Usual, &storage).assert_shows("Rounds 0 : 1");
}

#[test]
fn a_new_speed_keeps_a_daily_game_that_has_not_begun_and_a_replay() {
    let mut driver = Driver::new(Opening::Usual);
    driver.click(&["Daily", "Play today's game"]);
    driver.chord(Modifiers::COMMAND, Key::Num1);
    driver.assert_shows("Daily ");
    driver.assert_shows("Easy");
    driver.keys(&[Key::Space]);
    driver.finish();
    driver.keys(&[Key::V]);
    driver.chord(Modifiers::COMMAND, Key::Num2);
    assert_eq!(driver.is("screen"), "replay");
}

#[test]
fn the_picker_leads_back_to_a_map_of_your_own() {
    let mut driver = Driver::new(chosen(on(SHORT_GAME)));
    driver.click(&["Setup", "Board: next", "Board: previous"]);
    driver.assert_shows("test");
}

#[test]
fn the_name_is_still_asked_after_a_look_at_the_replay() {
    let mut driver = Driver::start(on(SHORT_GAME), &Memory::default());
    driver.finish();
    driver.keys(&[Key::V, Key::Escape]);
    driver.app.suspend();
    driver.control("Your name");
}

#[test]
fn every_game_can_be_reached_in_the_recent_list_which_opens_again_after_a_replay() {
    let storage = Memory::default();
    let mut store = Store::on(storage.clone());
    for seed in 0..31 {
        let record = snake_engine::Record::new(Choices::default().setup(seed).unwrap()).unwrap();
        store.records().keep(&record, &record.start());
    }
    let mut driver = Driver::with(Opening::Usual, store, Outside::default(), vec2(720.0, 1600.0));
    driver.click(&["Scores", "Recent", "Older games", "31. Custom map · Player, 0", "Close"]);
    driver.control("31. Custom map · Player, 0");
    assert!(!driver.shows("Older games"));
}

#[test]
fn a_notice_tells_two_problems_keeps_clear_of_the_buttons_and_goes_at_a_tap() {
    let storage = Memory::default();
    storage.write("settings.json", "{").unwrap();
    storage.write("unfinished/a.json", "{").unwrap();
    let mut driver = Driver::on_storage(Opening::Usual, &storage);
    let notice = driver.is("notice");
    assert_eq!(notice.lines().count(), 2);
    driver.click(&["Scores", "Close"]);
    let (_, place) = driver.parts("texts").into_iter().find(|(text, _)| *text == notice).unwrap();
    driver.click_at(place.center());
    assert_eq!((driver.is("notice"), driver.is("overlay")), (String::new(), String::new()));
}

#[test]
fn an_unfinished_game_is_offered_first_unless_the_command_line_has_a_setup() {
    let storage = Memory::default();
    Driver::start(endless(), &storage).app.suspend();
    let mut driver = Driver::on_storage(chosen(Choices::default()), &storage);
    driver.keys(&[Key::Enter]);
    assert_eq!(driver.is("phase"), "ready");
    driver.keys(&[Key::Escape, Key::Enter]);
    assert_eq!(driver.is("phase"), "paused");
}

#[test]
fn a_backup_that_cannot_be_saved_is_copied_and_pasted_back() {
    let (here, there) = (Memory::default(), Memory::default());
    let mut driver = Driver::start(on(SHORT_GAME), &here);
    driver.finish();
    driver.signal(Signal::FileSaved(Err(Fault::DiskFull)));
    driver.assert_shows("The disk is full");
    driver.click(&["Copy as text"]);
    driver.assert_shows("Copied. Paste it somewhere safe");

    let backup = driver.outside.borrow().clipboard.clone();
    Driver::on_storage(Opening::Usual, &there).send(vec![Event::Paste(backup)]);
    assert_eq!((scores(&there), scores(&here).len()), (scores(&here), 1));
}
