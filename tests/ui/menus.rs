//! Menus and settings, above all in mid-game.

use eframe::egui::{Key, Modifiers, vec2};
use snake::app::Opening;
use snake::settings::Choices;
use snake::store::{Memory, Store};

use crate::driver::*;

#[test]
fn a_new_board_asks_first_and_the_safe_answer_is_the_default() {
    let mut driver = Driver::playing(Choices::default());
    driver.click(&["Board", "Arcade"]);
    assert_eq!(driver.is("overlay"), "ask-end");
    driver.click(&["Keep playing"]);
    driver.keys(&[Key::R, Key::Space]);
    assert_eq!((driver.is("phase"), driver.steps()), ("paused".into(), 1));

    driver.click(&["Board", "Arcade", "End game"]);
    assert_eq!(driver.is("phase"), "ready");
    driver.assert_shows("Arcade");
    driver.keys(&[Key::L]);
    driver.click(&["Recent"]);
    driver.assert_shows("Garden · Player");
}

#[test]
fn a_new_speed_or_mode_applies_at_once_with_no_jump_and_no_rank() {
    for (menu, choice, shown) in
        [("Difficulty", "Master", "You play · Master"), ("Mode", "BFS", "BFS · Normal")]
    {
        let mut driver = Driver::playing(Choices::default());
        let board = driver.status()["board"].clone();
        driver.click(&[menu, choice, "Change it"]);
        assert_eq!(driver.status()["board"], board);
        driver.assert_shows(shown);
        driver.chord(Modifiers::COMMAND, Key::E);
        driver.wait(350);
        driver.assert_shows("Ended by you · Not ranked");
    }
}

#[test]
fn a_board_keeps_its_own_speed_until_a_difficulty_is_picked() {
    let mut driver = Driver::new(Opening::Usual);
    driver.click(&["Setup", "Board: next"]);
    driver.assert_shows("Hard");
    driver.click(&["Difficulty: next", "Board: next"]);
    driver.assert_shows("Wide");
    driver.assert_shows("Master");
}

#[test]
fn the_keyboard_alone_reaches_the_menus() {
    let mut driver = Driver::new(Opening::Usual);
    driver.keys(&[Key::F10, Key::ArrowRight, Key::ArrowUp, Key::ArrowUp, Key::ArrowUp, Key::Enter]);
    assert_eq!(driver.is("overlay"), "");
    driver.assert_shows("Hard");
    driver.keys(&[Key::F10, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowDown, Key::ArrowDown, Key::ArrowRight]);
    assert_eq!(driver.is("language"), "zh-Hans");
}

#[test]
fn keys_typed_ahead_of_a_slow_display_lose_none() {
    let mut driver = Driver::new(Opening::Usual);
    let keys = [Key::F10, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowDown, Key::ArrowDown, Key::ArrowRight];
    driver.frame(0, keys.into_iter().flat_map(tap).collect());
    driver.wait(750);
    assert_eq!(driver.is("language"), "zh-Hans");
}

#[test]
fn the_gallery_opens_on_the_chosen_board_and_arrows_cross_its_grid() {
    let mut driver = Driver::new(Opening::Usual);
    driver.click(&["Setup", "Board: next"]);
    driver.keys(&[Key::B, Key::ArrowDown, Key::ArrowRight, Key::Enter]);
    driver.assert_shows("Gates");
}

#[test]
fn one_escape_closes_a_dialog_with_a_field() {
    let mut driver = Driver::new(Opening::Usual);
    driver.chord(Modifiers::COMMAND, Key::O);
    driver.keys(&[Key::Escape]);
    assert_eq!(driver.is("overlay"), "");
}

#[test]
fn a_custom_size_is_played() {
    let mut driver = Driver::new(Opening::Usual);
    driver.keys(&[Key::Space]);
    driver.click(&["Board", "Custom size…", "Width: next", "Height: previous", "OK"]);
    driver.assert_shows("19×15");
    assert_eq!(driver.status()["board"].as_array().unwrap().len(), 15);
}

#[test]
fn rules_combine_on_the_setup_screen() {
    let mut driver = Driver::new(Opening::Usual);
    driver.size = vec2(600.0, 1400.0);
    driver.settle();
    driver.click(&["Setup", "Wrap", "Bonus food", "Food: next", "Rival level: next", "Rivals: next", "Back"]);
    driver.assert_shows("Wrap · 3 apples · Bonus food · 1 × Champion");
}

#[test]
fn the_language_follows_the_system_until_it_is_chosen() {
    let storage = Memory::default();
    let open = || {
        let outside = Outside { locale: "zh_TW.UTF-8".into(), ..Outside::default() };
        Driver::with(Opening::Usual, Store::on(storage.clone()), outside, vec2(720.0, 700.0))
    };
    let mut driver = open();
    driver.assert_shows("貪吃蛇");
    driver.click(&["設定", "語言：上一個"]);
    assert_eq!(open().is("language"), "zh-Hans");
}

#[test]
fn a_long_menu_scrolls_and_opens_again_at_its_top() {
    let mut driver = Driver::new(Opening::Usual);
    driver.size = vec2(568.0, 320.0);
    driver.keys(&[Key::F10]);
    driver.keys(&[Key::ArrowDown; 5]);
    driver.keys(&[Key::Escape]);
    driver.click(&["Menu", "Game"]);
    assert_eq!(driver.is("overlay"), "menu-game");
}

#[test]
fn a_narrow_window_folds_the_menus_into_one_button() {
    let mut driver = Driver::new(Opening::Usual);
    driver.size = vec2(320.0, 480.0);
    driver.settle();
    driver.click(&["Menu", "Help", "About"]);
    driver.assert_shows(env!("CARGO_PKG_VERSION"));
}

#[test]
fn the_menu_stays_open_for_its_switches() {
    let mut driver = Driver::new(Opening::Usual);
    driver.keys(&[Key::Space]);
    driver.click(&["Mode", "Wrap", "Food: next"]);
    driver.keys(&[Key::Escape]);
    driver.assert_shows("Wrap · 3 apples");
}

#[test]
fn keys_can_be_rebound_and_a_clash_is_named() {
    let storage = Memory::default();
    let mut driver = Driver::on_storage(Opening::Usual, &storage);
    driver.click(&["Options", "Keys", "Left player: Up"]);
    driver.keys(&[Key::S]);
    driver.assert_shows("S is set twice");
    driver.click(&["Left player: Up"]);
    driver.keys(&[Key::Escape]);
    assert_eq!(driver.is("overlay"), "keys");
    driver.click(&["Left player: Up"]);
    driver.keys(&[Key::R]);
    driver.assert_shows("R now steers, so it is no longer the key for: Restart");
    driver.keys(&[Key::Escape, Key::F1]);
    driver.assert_shows("To steer, press R A S D or an arrow key.");
    let texts = Vec::from_iter(driver.parts("texts").into_iter().map(|(text, _)| text));
    assert!(texts.contains(&"F2".to_owned()) && !texts.contains(&"R, F2".to_owned()), "{texts:?}");
    driver.keys(&[Key::Escape]);
    driver.click(&["Game"]);
    let texts = Vec::from_iter(driver.parts("texts").into_iter().map(|(text, _)| text));
    assert!(texts.contains(&"H".to_owned()) && !texts.contains(&"R".to_owned()), "{texts:?}");

    let mut driver = Driver::start(Choices::default(), &storage);
    for (key, heading) in [(Key::W, "R"), (Key::R, "U")] {
        driver.keys(&[key]);
        driver.wait(175);
        assert_eq!(driver.is("heading"), heading);
    }
}

#[test]
fn versus_and_watching_start_a_game_and_leave_the_settings_alone() {
    for (card, offer, shown) in [
        ("Versus", "Champion", "Champion"),
        ("Versus", "A friend", "Player 2"),
        ("Watch the AI", "Expert", "% filled"),
    ] {
        let storage = Memory::default();
        let mut driver = Driver::on_storage(Opening::Usual, &storage);
        driver.click(&[card, offer]);
        assert_eq!((driver.is("screen"), Store::on(storage).settings().load()), ("game".into(), None));
        driver.assert_shows(shown);
    }
}

#[test]
fn two_players_are_told_of_a_key_that_they_share() {
    let mut driver = Driver::playing(Choices { players: 2, ..Choices::default() });
    driver.click(&["Options", "Keys", "Right player: Up"]);
    driver.keys(&[Key::W, Key::Escape]);
    assert_eq!((driver.is("phase"), driver.is("overlay")), ("ready".into(), "".into()));
    driver.assert_shows("W is set twice");
}

#[test]
fn how_to_play_begins_with_the_keys_that_steer_and_every_shortcut_warns_of_a_clash() {
    let mut driver = Driver::new(Opening::Usual);
    driver.click(&["Options", "Keys"]);
    for (key, action) in [(Key::Equals, "Fast-forward"), (Key::X, "Jump to the fatal move")] {
        driver.click(&["Right player: Down"]);
        driver.keys(&[key]);
        driver.assert_shows(&format!("no longer the key for: {action}"));
    }
    driver.keys(&[Key::Escape, Key::F1]);
    assert_eq!(driver.parts("texts")[0].0, "To steer, press W A S D or Up Left X Right.");
    assert!(!driver.shows("fatal move"));
}

#[test]
fn the_game_menu_offers_pause_or_resume_and_never_both() {
    for (pilot, offered) in [(None, "Resume"), (Some(snake_pilot::Kind::Expert), "Pause")] {
        let mut driver = Driver::new(chosen(Choices { pilot, ..Choices::default() }));
        driver.keys(&[Key::ArrowUp]);
        driver.wait(1000);
        driver.click(&["Game"]);
        let texts = driver.parts("texts").into_iter().map(|(text, _)| text);
        assert_eq!(Vec::from_iter(texts.filter(|text| text == "Pause" || text == "Resume")), [offered]);
    }
}

#[test]
fn p_pauses_and_resumes_a_replay() {
    let mut driver = Driver::playing(on(SHORT_GAME));
    driver.finish();
    driver.keys(&[Key::V, Key::P]);
    driver.wait(500);
    assert_eq!(driver.steps(), 0);
    driver.keys(&[Key::P]);
    driver.wait(500);
    assert!(driver.steps() > 0);
}

#[test]
fn a_notice_does_not_follow_into_the_next_game() {
    let mut driver = Driver::playing(on(SHORT_GAME));
    driver.finish();
    driver.click(&["Share"]);
    driver.assert_shows("Copied");
    driver.keys(&[Key::Space]);
    assert_eq!((driver.is("phase"), driver.is("notice")), ("ready".into(), String::new()));
}

#[test]
fn a_damaged_save_is_told_of_at_one_launch_and_left_as_it_is() {
    use snake::store::Storage;
    let storage = Memory::default();
    let notice = || Driver::on_storage(Opening::Usual, &storage).is("notice");
    for key in ["unfinished/a.json", "unfinished/b.json"] {
        storage.write(key, "{").unwrap();
        assert_eq!(notice(), format!("Cannot read {key}. It is cut short or altered."));
        assert_eq!((notice(), storage.read(key)), (String::new(), Ok(Some("{".into()))));
    }
}
