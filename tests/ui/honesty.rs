//! The screen says only what happened.

use eframe::egui::{Event, Key, Modifiers};
use snake::app::Opening;
use snake::session::origin;
use snake::settings::Choices;
use snake::store::{Fault, Memory, Store};
use snake_engine::{Direction, Notes, Record};
use snake_pilot::Kind;

use crate::driver::*;

fn stored(storage: &Memory) -> usize {
    Store::on(storage.clone()).records().recent(99).len()
}

/// Two games, finished while nothing can be saved.
fn on_a_full_disk() -> (Driver, Memory) {
    let storage = Memory::refusing(Fault::DiskFull);
    let mut driver = Driver::start(on(SHORT_GAME), &storage);
    driver.finish();
    driver.assert_shows("Hit the edge · Not saved");
    assert!(!driver.shows("New best") && !driver.shows("No. 1"));
    driver.keys(&[Key::Space, Key::Space]);
    driver.finish();
    (driver, storage)
}

#[test]
fn a_mark_stays_until_saving_works_again() {
    let (mut driver, storage) = on_a_full_disk();
    driver.frame(60_000, Vec::new());
    driver.click(&["Not saved"]);
    driver.assert_shows("The disk is full");
    assert!(driver.sleep.as_secs() <= 3, "an idle window must wake to try again");
    driver.keys(&[Key::Escape]);
    storage.refuse_writes(None);
    driver.frame(3100, Vec::new());
    assert_eq!((stored(&storage), driver.is("notice")), (2, "Everything is saved now.".into()));
    assert!(!driver.shows("Not saved"));
    driver.assert_shows("on the leaderboard");
}

#[test]
fn saving_is_tried_again_at_exit() {
    let (mut driver, storage) = on_a_full_disk();
    storage.refuse_writes(None);
    assert!(driver.app.may_close());
    assert_eq!((stored(&storage), Store::on(storage).saves().all()), (2, vec![]));
}

#[test]
fn closing_asks_before_it_drops_games_that_could_not_be_saved() {
    let (mut driver, _) = on_a_full_disk();
    for (answer, may_close) in [("Cancel", false), ("Export your data", false), ("Exit anyway", true)] {
        assert!(!driver.app.may_close());
        driver.settle();
        driver.assert_shows("The disk is full");
        driver.click(&[answer]);
        assert_eq!(driver.app.may_close(), may_close, "{answer}");
    }
    assert_eq!(driver.outside.borrow().saved_file.matches(r#""snake": "record""#).count(), 2);
}

#[test]
fn closing_asks_about_a_game_under_way_but_not_about_one_that_has_not_begun() {
    let mut driver = Driver::on_storage(chosen(on(SHORT_GAME)), &Memory::refusing(Fault::DiskFull));
    driver.keys(&[Key::Space]);
    assert!(driver.app.may_close());
    driver.keys(&[Key::Space]);
    (0..10).for_each(|_| driver.frame(FRAME, Vec::new()));
    assert!(!driver.app.may_close());
}

#[test]
fn an_import_counts_what_was_not_saved_and_what_was_damaged() {
    let backup = on_a_full_disk().0.export();
    let mut driver = Driver::on_storage(Opening::Usual, &Memory::refusing(Fault::BrowserFull));
    driver.drop_file("backup.json", &backup);
    driver.assert_shows("Games added: 0.");
    driver.assert_shows("Not saved, so gone after a restart: 2.");

    let mut driver = Driver::new(Opening::Usual);
    driver.drop_file("backup.json", &backup.replacen("\"count\": 6", "\"count\": 60", 1));
    driver.assert_shows("Games added: 1.");
    driver.assert_shows("Damaged, and not added: 1.");
}

#[test]
fn a_refused_copy_is_not_called_copied() {
    let mut driver = Driver::playing(on(SHORT_GAME));
    driver.finish();
    driver.outside.borrow_mut().refuses_to_copy = true;
    driver.click(&["Share"]);
    assert_eq!(driver.is("notice"), "Not copied: the browser refused.");
}

#[test]
fn a_game_with_rivals_names_its_winner_and_its_scores() {
    let cases = [
        (">>1*\n.\n>>2.....\n.", "Hunter wins"),
        ("....>>1*\n.\n>>2\n.\n>>3\n.", "The rivals win"),
        (">>1.2<<\n#######\n#######\n#######", "Draw"),
    ];
    for (map, title) in cases {
        let mut driver =
            Driver::playing(on(&map.replace(">>1*\n", "....>>1*\n").replace("........>", "....>")));
        driver.finish();
        driver.assert_shows(title);
        assert!(!driver.shows("New best"));
        assert!(
            ["You", "Hunter"].iter().all(|name| driver.parts("texts").iter().any(|(text, _)| text == name))
        );
    }
}

/// A ghost that crashes at once, on a board with a meal straight ahead.
fn poor_ghost() -> Record {
    let mut choices = on(">>1*....\n.\n.\n.......*");
    choices.rules.bonus = true;
    after_move(choices.record(1).unwrap(), Direction::Up)
}

#[test]
fn only_a_fair_race_is_won_by_you() {
    let cases: [(Act, &str, &str); 4] = [
        (|_| {}, "You beat the ghost!", "Ghost 0"),
        (
            |d| {
                d.chord(Modifiers::COMMAND, Key::Num1);
                d.click(&["Change it"]);
                d.keys(&[Key::Space])
            },
            "Past the ghost, in practice",
            "Not ranked: speed changed",
        ),
        (
            |d| {
                d.keys(&[Key::H, Key::H]);
                d.wait(400);
                d.chord(Modifiers::COMMAND, Key::E)
            },
            "Expert beat the ghost",
            "Not ranked: Expert steered",
        ),
        (
            |d| {
                d.finish();
                d.keys(&[Key::Backspace, Key::Space])
            },
            "Past the ghost, in practice",
            "Not ranked: rewound",
        ),
    ];
    for (help, title, detail) in cases {
        let mut driver = Driver::new(Opening::Link(poor_ghost().to_code()));
        driver.assert_shows("Bonus food");
        driver.keys(&[Key::Space]);
        help(&mut driver);
        driver.finish();
        driver.assert_shows(title);
        driver.assert_shows(detail);
    }
}

#[test]
fn a_race_says_if_a_computer_made_the_ghost() {
    let mut driver = Driver::playing(Choices::default());
    driver.keys(&[Key::H, Key::H]);
    driver.wait(500);
    driver.chord(Modifiers::COMMAND, Key::E);
    driver.wait(350);
    driver.send(vec![Event::Copy]);
    let code = driver.outside.borrow().clipboard.clone();
    Driver::new(Opening::Link(code)).assert_shows("(Expert steered)");

    // The command line notes who steered, and gives no reason why its games are not ranked.
    let mut record = after_meals(Choices::default().record(5).unwrap(), Kind::Bfs, 8);
    record.notes = Notes { steered_by: vec![Kind::Bfs.into()], ..Notes::default() };
    Driver::new(Opening::Link(record.to_code())).assert_shows("Ghost 8 (BFS steered)");
    assert!(!Driver::new(Opening::Link(poor_ghost().to_code())).shows("("));
}

#[test]
fn yesterdays_daily_game_shows_its_date_and_is_followed_by_todays() {
    let storage = Memory::default();
    let old = after_move(origin::daily("2020-03-09".parse().unwrap()), Direction::Right);
    Store::on(storage.clone()).saves().save(&snake::store::SaveSlot::new(), &old, None);
    let mut driver = Driver::on_storage(Opening::Usual, &storage);
    driver.assert_shows("Daily 9 Mar");
    driver.keys(&[Key::Space]);
    driver.finish();
    driver.keys(&[Key::Space]);
    let today = origin::daily(today()).start().to_string();
    assert_eq!(driver.status()["board"], serde_json::json!(today.lines().collect::<Vec<_>>()));
}

#[test]
fn a_race_on_todays_daily_game_counts_as_it() {
    let (storage, today) = (Memory::default(), today());
    let mut driver = Driver::on_storage(Opening::Link(origin::daily(today).to_code()), &storage);
    driver.keys(&[Key::Space]);
    driver.finish();
    assert_eq!(Store::on(storage).records().recent(1)[0].notes.daily(), Some(today));
}
