//! Playing with a thumb or a gamepad.

use eframe::egui::{TouchPhase, vec2};
use snake::launch::Opening;
use snake::platform::{PadPress, Signal};
use snake::settings::Choices;
use snake::store::Store;
use snake_engine::Direction::{self, Down, Left, Right, Up};

use crate::driver::*;

fn phone(width: f32, height: f32) -> Driver {
    let outside = Outside { has_touch: true, ..Outside::default() };
    Driver::with(Opening::Usual, Store::in_memory(), outside, vec2(width, height))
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
fn a_gamepad_works_the_pickers_the_game_the_end_card_and_the_menus() {
    let mut driver = Driver::new(Opening::Usual);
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
