//! On every screen, at every size and in every language, nothing is cut off or overlaps.

use eframe::egui::{Event, Key, Modifiers, Pos2, Rect, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use snake::app::App;
use snake::app::{Launch, Opening};
use snake::settings::{Choices, Settings};
use snake::store::Store;
use snake::ui::Window;
use snake_pilot::Kind;

use crate::driver::*;

const SIZES: [Vec2; 7] = [
    vec2(320.0, 480.0),
    vec2(390.0, 844.0),
    vec2(480.0, 320.0),
    vec2(844.0, 390.0),
    vec2(560.0, 480.0),
    vec2(720.0, 700.0),
    vec2(3840.0, 2160.0),
];

/// Looks at the present screen in every size, and adds what is wrong with it to `faults`.
fn inspect(driver: &mut Driver, faults: &mut Vec<String>) {
    for size in SIZES {
        driver.size = size;
        driver.settle();
        let window = Rect::from_min_size(Pos2::ZERO, size / driver.ctx.zoom_factor()).expand(0.5);
        let place = ["language", "screen", "phase", "overlay"].map(|field| driver.is(field)).join(" ");
        let mut fault = |what: String| faults.push(format!("{place} {size:?}: {what}"));
        // An overlay's content scrolls, so it may lie above or below the window.
        let may_scroll = !driver.is("overlay").is_empty();
        let (texts, controls) = (driver.parts("texts"), driver.parts("controls"));
        for (name, rect) in texts.iter().chain(&controls) {
            let fits = window.contains_rect(*rect)
                || (may_scroll && window.left() <= rect.left() && rect.right() <= window.right());
            if !fits || name.ends_with('⋯') {
                fault(format!("{name:?} is cut off"));
            }
        }
        for (index, (name, rect)) in texts.iter().enumerate() {
            for (other, _) in texts[..index].iter().filter(|(_, other)| other.intersects(rect.shrink(0.5))) {
                fault(format!("{name:?} overlaps {other:?}"));
            }
        }
        // The end summary's buttons run to its sides, so a figure that it half covers meets one of them.
        for (name, rect) in texts.iter().filter(|_| driver.is("phase") == "over" && !may_scroll) {
            let cuts = |(_, control): &&(String, Rect)| {
                control.intersects(rect.shrink(0.5)) && !control.expand(0.5).contains_rect(*rect)
            };
            for (control, _) in controls.iter().filter(cuts) {
                fault(format!("{control:?} cuts through {name:?}"));
            }
        }
        let is_reading = ["help", "about"].contains(&driver.is("overlay").as_str());
        if driver.outside.borrow().has_touch && !is_reading {
            for (name, rect) in controls.iter().filter(|(_, rect)| rect.size().min_elem() < 43.9) {
                fault(format!("{name:?} is only {:?}", rect.size()));
            }
        }
    }
    driver.size = vec2(720.0, 700.0);
    driver.settle();
}

fn tour(locale: &str, has_touch: bool) {
    let mut faults = Vec::new();
    let open = |choices: Choices| {
        let mut store = Store::in_memory();
        store
            .settings()
            .save(&Settings::default(), &Settings { direction_pad: has_touch, ..Settings::default() });
        Driver::with(
            chosen(choices),
            store,
            Outside { locale: locale.into(), has_touch, ..Outside::default() },
            SIZES[5],
        )
    };
    let mut driver = open(on(SHORT_GAME));
    let mut visit = |driver: &mut Driver, keys: &[Key]| {
        driver.keys(keys);
        inspect(driver, &mut faults);
    };
    for keys in [
        &[][..],
        &[Key::L],
        &[Key::F1],
        &[Key::Escape, Key::B],
        &[Key::Escape, Key::Space],
        &[Key::Space, Key::Space],
        &[Key::R],
    ] {
        visit(&mut driver, keys);
    }
    driver.keys(&[Key::Escape, Key::Space]);
    driver.finish();
    for keys in [&[][..], &[Key::L], &[Key::Escape, Key::V], &[Key::Escape, Key::Backspace], &[Key::F10]] {
        visit(&mut driver, keys);
    }
    for menu in 0..6 {
        driver.size = SIZES[1];
        driver.keys(&[Key::Escape, Key::F10]);
        driver.keys(&vec![Key::ArrowDown; menu]);
        visit(&mut driver, &[Key::Enter]);
    }
    driver.chord(Modifiers::COMMAND, Key::O);
    visit(&mut driver, &[]);
    driver.send(vec![Event::Paste("..?.\n.\n.\n.".into())]);
    visit(&mut driver, &[]);

    let mut busy = Choices { players: 2, rivals: 2, rival: Kind::Champion, ..Choices::default() };
    (busy.rules.bonus, busy.rules.rush) = (true, true);
    let mut driver = open(busy);
    visit(&mut driver, &[]);
    visit(&mut driver, &[Key::Space]);
    driver.keys(&[Key::ArrowRight, Key::A]);
    driver.finish();
    visit(&mut driver, &[]);
    visit(&mut open(Choices { pilot: Some(Kind::Expert), ..Choices::default() }), &[Key::Space]);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn english_fits() {
    tour("en", false);
    tour("en", true);
}

#[test]
fn simplified_fits() {
    tour("zh-CN", false);
}

#[test]
fn traditional_fits() {
    tour("zh-TW", true);
}

#[test]
fn the_end_card_keeps_clear_of_the_figures_wherever_the_crash_is() {
    let mut faults = Vec::new();
    for key in [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown] {
        let mut driver = Driver::new(chosen(Choices::default()));
        driver.keys(&[key]);
        driver.finish();
        inspect(&mut driver, &mut faults);
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_five_digit_score_fits() {
    // A field of food, swept row by row.
    let field = format!("1{}\n{}", "*".repeat(103), format!("{}\n", "*".repeat(104)).repeat(99));
    let mut record = snake_engine::Record::new(snake_engine::Setup::new(field.parse().unwrap())).unwrap();
    let mut game = record.start();
    while game.meals() < 10_000 {
        use snake_engine::Direction::{Down, Left, Right};
        let direction = [Right, Left, Down].into_iter().find(|&way| game.view(0).is_safe(way)).unwrap();
        record.play(&mut game, &[direction]);
    }
    let mut driver = Driver::new(Opening::Watch(Box::new(record)));
    driver.keys(&[Key::End]);
    driver.assert_shows("10000");
    let mut faults = Vec::new();
    inspect(&mut driver, &mut faults);
    assert_eq!(faults, [""; 0]);
}

/// kittest panics on a control with no accessible name, and on a character that the fonts lack.
#[test]
fn a_screen_reader_can_find_and_press_the_controls() {
    let mut app = None;
    let mut harness = Harness::builder().with_size([720.0, 700.0]).build_ui(move |ui| match &mut app {
        // Fonts take effect in the frame after they are installed.
        None => {
            let platform = Box::new(FakePlatform(Default::default()));
            app = Some(Window::new(ui.ctx(), App::new(Launch::default(), Store::in_memory(), platform)));
        }
        Some(app) => app.show(ui),
    });
    harness.run_steps(3);
    for label in [
        "Options",
        "Your name…",
        "Cancel",
        "Leaderboard",
        "Recent",
        "Close",
        "Boards and mazes",
        "Vault",
        "Play",
        "Start",
    ] {
        harness.get_by_label(label).click_accesskit();
        harness.run_steps(3);
    }
    assert!(harness.query_by_label("Pause").is_some());
}
