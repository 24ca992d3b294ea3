//! Playing with a thumb or a gamepad.

use eframe::egui::{Event, Pos2, TouchPhase, vec2};
use snake::app::{Opening, PadPress, Signal};
use snake::settings::Choices;
use snake::store::{Memory, Storage, Store};
use snake_engine::Direction::{self, Down, Left, Right, Up};

use crate::driver::*;

fn phone(width: f32, height: f32) -> Driver {
    let outside = Outside { has_touch: true, ..Outside::default() };
    Driver::with(Opening::Usual, Store::in_memory(), outside, vec2(width, height))
}

/// A finger comes down at `from`, rests, and lifts `slip` pixels to the right, as a browser reports it.
fn slipping_tap(driver: &mut Driver, from: Pos2, slip: f32) {
    let to = from + vec2(slip, 0.0);
    driver.frame(0, vec![button_event(from, true)]);
    driver.send(vec![button_event(from, true), touch_event(TouchPhase::Start, from.x, from.y)]);
    driver.frame(900, vec![Event::PointerMoved(to), touch_event(TouchPhase::Move, to.x, to.y)]);
    driver.frame(0, vec![button_event(to, false)]);
    driver.send(vec![button_event(to, false), Event::PointerGone, touch_event(TouchPhase::End, to.x, to.y)]);
}

fn press(driver: &mut Driver, pad: usize, presses: &[PadPress]) {
    presses.iter().for_each(|&press| driver.signal(Signal::Pad { pad, press }));
}

fn towards(direction: Direction) -> PadPress {
    PadPress::Direction(direction)
}

#[test]
fn an_upright_phone_starts_on_the_pocket_board_at_normal_speed() {
    let driver = phone(390.0, 844.0);
    driver.assert_shows("Pocket");
    driver.assert_shows("Normal");
    phone(844.0, 390.0).assert_shows("Garden");
}

#[test]
fn a_flick_within_one_frame_starts_and_steers_and_a_crash_is_felt() {
    let mut driver = phone(390.0, 844.0);
    driver.click(&["Play"]);
    driver
        .send(vec![touch_event(TouchPhase::Start, 200.0, 300.0), touch_event(TouchPhase::End, 200.0, 250.0)]);
    driver.finish();
    assert_eq!(driver.is("heading"), "U");
    assert!(driver.outside.borrow().vibrations > 0);
}

#[test]
fn the_direction_pad_steers() {
    let mut driver = phone(390.0, 844.0);
    driver.click(&["Menu", "Options", "Direction pad", "Close", "Play", "Down"]);
    assert_eq!((driver.is("heading"), driver.steps()), ("D".into(), 1));
}

#[test]
fn a_thumb_that_slips_or_rests_still_presses_but_a_swipe_does_not() {
    for (slip, overlay) in [(14.0, "leaderboard"), (30.0, "")] {
        let mut driver = phone(390.0, 844.0);
        let button = driver.control("Scores");
        slipping_tap(&mut driver, button.center(), slip);
        assert_eq!(driver.is("overlay"), overlay);
    }
}

#[test]
fn two_players_on_a_phone_are_told_to_swipe_and_each_has_a_half() {
    let mut driver = phone(390.0, 844.0);
    driver.click(&["Menu", "Options", "Direction pad", "Close", "Versus"]);
    driver.assert_shows("One swipes on the left");
    driver.click(&["A friend"]);
    assert!(driver.parts("controls").iter().all(|(name, _)| name != "Up"));
    for (x, ask) in [(100.0, "Player 1: swipe on the left"), (300.0, "Player 2: swipe on the right")] {
        driver.assert_shows(ask);
        driver.send(vec![touch_event(TouchPhase::Start, x, 300.0), touch_event(TouchPhase::End, x, 250.0)]);
        assert!(!driver.shows(ask));
    }
    assert_eq!(driver.is("phase"), "running");
}

#[test]
fn the_autopilots_button_keeps_a_thumbs_width_from_the_pad() {
    let mut driver = phone(320.0, 844.0);
    driver.click(&["Menu", "Options", "Direction pad", "Close", "Play"]);
    driver.size = vec2(320.0, 568.0);
    driver.settle();
    let autopilot = driver.control("Autopilot").expand(43.5);
    assert!(["Up", "Right"].iter().all(|key| !autopilot.intersects(driver.control(key))));
}

#[test]
fn the_arrow_at_the_foot_of_a_long_menu_scrolls_it_and_changes_nothing() {
    let storage = Memory::default();
    let outside = Outside { has_touch: true, ..Outside::default() };
    let mut driver = Driver::with(Opening::Usual, Store::on(storage.clone()), outside, vec2(320.0, 568.0));
    let settings = storage.read("settings.json");
    driver.click(&["Menu", "Options"]);
    assert!(driver.control("Full screen").bottom() > 568.0);
    driver.click(&["More"]);
    driver.wait(500);
    assert!(driver.control("Full screen").bottom() < 568.0);
    assert_eq!(storage.read("settings.json"), settings);
}

#[test]
fn turning_the_phone_or_going_back_pauses_and_a_tap_on_the_board_resumes() {
    let mut driver = phone(390.0, 844.0);
    driver.click(&["Play", "Start"]);
    driver.signal(Signal::Back);
    assert_eq!(driver.is("phase"), "paused");
    driver.click_at(Pos2::new(30.0, 422.0));
    assert_eq!(driver.is("phase"), "running");
    driver.size = vec2(844.0, 390.0);
    driver.settle();
    assert_eq!(driver.is("phase"), "paused");
}

#[test]
fn a_phone_is_offered_only_the_sizes_that_fit_it() {
    let mut driver = phone(320.0, 568.0);
    driver.click(&["Menu", "Options", "Size · 100%", "75%"]);
    assert_eq!((driver.ctx.zoom_factor(), driver.is("overlay")), (0.75, "menu-scale".into()));
    assert!(driver.shows("100%") && !driver.shows("125%"));
}

#[test]
fn a_gamepad_works_the_pickers_the_game_the_end_card_and_the_menus() {
    // The seed is fixed, because a meal on the way would put a name field on the end card.
    let mut driver = Driver::new(chosen(Choices::default()));
    press(&mut driver, 0, &[towards(Down), towards(Down), PadPress::Confirm]);
    press(&mut driver, 0, &[towards(Down), towards(Right), PadPress::Confirm, towards(Up)]);
    driver.assert_shows("Classic");
    assert_eq!(driver.is("heading"), "U");
    driver.finish();
    driver.click(&["Replay", "Close"]);
    // Past Play again, to Rewind and then Replay.
    press(&mut driver, 0, &[towards(Down), towards(Down), towards(Right), PadPress::Confirm]);
    assert_eq!(driver.is("screen"), "replay");
    press(&mut driver, 0, &[PadPress::Back, PadPress::Menu, towards(Right)]);
    assert_eq!((driver.is("screen"), driver.is("overlay")), ("game".into(), "menu-difficulty".into()));
}

#[test]
fn two_pads_serve_two_players_and_unplugging_one_pauses() {
    let mut driver = Driver::new(chosen(Choices { players: 2, ..Choices::default() }));
    press(&mut driver, 0, &[PadPress::Confirm, towards(Down)]);
    assert_eq!(driver.is("phase"), "ready");
    press(&mut driver, 1, &[towards(Left)]);
    assert_eq!(driver.is("phase"), "running");
    driver.signal(Signal::PadUnplugged);
    assert_eq!(driver.is("phase"), "paused");
}
