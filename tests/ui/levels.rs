//! Levels, their progress, puzzles, and the daily streak.

use chrono::Days;
use eframe::egui::{Event, Key, Modifiers, TouchPhase};
use snake::app::{Opening, Sound};
use snake::session::origin;
use snake::store::{Fault, Memory, Storage, Store};
use snake_engine::Record;
use snake_levels::Level;
use snake_pilot::Kind;

use crate::driver::*;

const ARROWS: [Key; 4] = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft];
const OWN_LEVEL: &str = "; snake level 1\n; goal: eat 2\n>>1.**..\n........\n........\n........\n";

pub fn opening(level: &Level) -> Opening {
    Opening::Level(Box::new(origin::level(level, "", None)))
}

pub fn level_where(is_wanted: impl Fn(&Level) -> bool) -> &'static Level {
    Level::all().find(|level| is_wanted(level)).unwrap()
}

fn first() -> &'static Level {
    Level::built_in(1).unwrap()
}

/// A ranked try with the moves of the par.
pub fn par(level: &Level) -> Record {
    let mut par = origin::par(level, "").unwrap();
    par.notes.help.clear();
    par
}

pub fn finish_levels(storage: &Memory, count: usize) {
    Level::all()
        .take(count)
        .for_each(|level| assert!(Store::on(storage.clone()).progress().offer(&par(level)).is_some()));
}

/// Presses the par's moves, from wherever the game stands.
pub fn play_par(driver: &mut Driver, level: &Level) {
    for direction in level.solution().unwrap().moves()[0].iter().skip(driver.steps() as usize) {
        let steps = driver.steps();
        driver.frame(0, tap(ARROWS[direction as usize]).into());
        while driver.steps() == steps {
            driver.frame(50, Vec::new());
        }
    }
    driver.finish();
}

fn stars(storage: &Memory) -> Vec<u8> {
    Store::on(storage.clone()).progress().stars().into_iter().filter(|&stars| stars > 0).collect()
}

#[test]
fn a_level_is_won_with_its_stars_and_opens_the_next_two() {
    let storage = Memory::default();
    let mut driver = Driver::on_storage(Opening::Usual, &storage);
    driver.click(&["Levels", "Level 3"]);
    driver.assert_shows("Finish level 1 or 2 first");
    driver.click(&["Level 1", "Level 1"]);
    driver.assert_shows("steps left");
    play_par(&mut driver, first());
    driver.wait(1200);
    assert!(driver.outside.borrow().sounds.ends_with(&[
        Sound::Win,
        Sound::Star(0),
        Sound::Star(1),
        Sound::Star(2)
    ]));
    assert_eq!(stars(&storage), [3]);
    driver.keys(&[Key::Space]);
    driver.assert_shows("2 · ");
    driver.keys(&[Key::Escape, Key::ArrowRight]);
    driver.assert_shows("Play 3 · ");
    driver.keys(&[Key::ArrowRight, Key::Enter]);
    assert_eq!(driver.is("screen"), "levels");
    driver.keys(&[Key::Escape]);
    driver.assert_shows("3 of 150 stars");
}

#[test]
fn failed_tries_store_nothing_and_after_three_the_par_is_offered() {
    let storage = Memory::default();
    let mut driver = Driver::on_storage(opening(first()), &storage);
    for failures in 1..=3 {
        driver.keys(&[Key::ArrowUp]);
        driver.finish();
        assert_eq!(driver.shows("Race the par"), failures == 3);
        if failures < 3 {
            driver.keys(&[Key::R]);
        }
    }
    driver.click(&["Race the par", "Start"]);
    driver.keys(&[Key::Space, Key::R]);
    assert_eq!((driver.is("overlay"), driver.steps()), (String::new(), 0), "a retry is one key");
    assert!(
        ["records", "unfinished", "levels"].iter().all(|folder| storage.names(folder).unwrap().is_empty())
    );
}

#[test]
fn a_pilot_a_rewind_and_a_slower_speed_add_no_progress() {
    let helps: [fn(&mut Driver); 4] = [
        |d| {
            d.keys(&[Key::H, Key::F, Key::F, Key::F, Key::F]);
            d.finish()
        },
        |d| {
            d.chord(Modifiers::COMMAND, Key::Num1);
            play_par(d, first())
        },
        |d| {
            d.keys(&[Key::ArrowUp]);
            d.finish();
            d.keys(&[Key::Backspace]);
            play_par(d, first())
        },
        |d| {
            d.click(&["Mode", "Turn-based"]);
            d.keys(&[Key::Escape]);
            play_par(d, first())
        },
    ];
    for help in helps {
        let storage = Memory::default();
        let mut driver = Driver::on_storage(opening(first()), &storage);
        help(&mut driver);
        driver.assert_shows("Practice, no stars: ");
        driver.wait(1500);
        assert!(!driver.outside.borrow().sounds.iter().any(|sound| matches!(sound, Sound::Star(_))));
        assert_eq!((stars(&storage), driver.shows("Next level")), (vec![], false));
    }
}

#[test]
fn a_puzzle_waits_undoes_for_free_and_resumes() {
    let (storage, puzzle) = (Memory::default(), level_where(Level::is_puzzle));
    let mut driver = Driver::on_storage(opening(puzzle), &storage);
    let keys: Vec<Key> =
        puzzle.solution().unwrap().moves()[0].iter().map(|way| ARROWS[way as usize]).collect();
    driver.keys(&keys[..2]);
    driver.wait(1000);
    assert_eq!(driver.steps(), 2);
    driver.click(&["Undo"]);
    let mut driver = Driver::on_storage(Opening::Usual, &storage);
    assert_eq!((driver.is("phase"), driver.steps()), ("ready".into(), 1));
    play_par(&mut driver, puzzle);
    assert_eq!((stars(&storage), storage.names("unfinished").unwrap()), (vec![3], vec![]));
}

#[test]
fn progress_merges_on_import_and_a_shared_level_is_a_race_that_gives_none() {
    let (here, there) = (Memory::default(), Memory::default());
    finish_levels(&there, 3);
    finish_levels(&here, 1);
    let mut driver = Driver::on_storage(Opening::Usual, &here);
    driver.send(vec![Event::Paste(par(Level::built_in(5).unwrap()).to_code())]);
    driver.assert_shows("5 · ");
    driver.assert_shows("Ghost ");
    assert_eq!(stars(&here), [3]);
    driver.drop_file("backup.json", &Driver::on_storage(Opening::Usual, &there).export());
    assert_eq!((driver.is("notice"), stars(&here)), ("Games added: 2. Already here: 1.".into(), vec![3; 3]));
}

#[test]
fn stars_that_cannot_be_saved_say_so() {
    let mut driver = Driver::on_storage(opening(first()), &Memory::refusing(Fault::DiskFull));
    play_par(&mut driver, first());
    assert!(
        driver.parts("texts").iter().any(|(text, _)| text.contains("steps") && text.ends_with("Not saved"))
    );
}

#[test]
fn an_own_level_opens_like_a_map_and_a_wrong_line_is_named() {
    let mut driver = Driver::new(Opening::Usual);
    driver.drop_file("mine.txt", &OWN_LEVEL.replace("goal", "gaol"));
    driver.assert_shows("Line 2: \"gaol\" is not a setting");
    driver.drop_file("mine.txt", OWN_LEVEL);
    driver.assert_shows("Eat 2 apples");
    driver.keys(&[Key::Space]);
    driver.finish();
    assert_eq!(driver.steps(), 3);
    driver.assert_shows("mine");
}

#[test]
fn a_skin_is_earned_with_stars() {
    for (levels, name) in [(3, "Coral · Earn 12 stars in Levels"), (4, "Coral")] {
        let storage = Memory::default();
        finish_levels(&storage, levels);
        let mut driver = Driver::on_storage(Opening::Usual, &storage);
        driver.click(&["My snake", name]);
        assert_eq!(
            Store::on(storage).settings().load().map(|settings| settings.skin),
            (levels == 4).then_some(snake::settings::Skin::Coral)
        );
    }
}

#[test]
fn the_streak_counts_days_in_a_row_and_stands_until_today_is_over() {
    let storage = Memory::default();
    for (back, streak) in [(4, None), (2, None), (1, Some(2)), (0, Some(3)), (3, Some(5))] {
        let record = after_meals(origin::daily(today() - Days::new(back)), Kind::Bfs, 2);
        Store::on(storage.clone()).records().keep(&record, &record.replay());
        let driver = Driver::on_storage(Opening::Usual, &storage);
        assert!(
            streak.map_or(!driver.shows("in a row"), |days| driver.shows(&format!("{days} in a row"))),
            "{back}"
        );
    }
    let mut driver = Driver::on_storage(Opening::Usual, &storage);
    driver.click(&["Daily"]);
    driver.assert_shows("Best 2");
    let day = driver.parts("controls").into_iter().find(|(name, _)| name.ends_with("Score 2")).unwrap();
    driver.click_at(day.1.center());
    assert_eq!(driver.is("screen"), "replay");
}

#[test]
fn an_own_level_from_the_command_line_resumes_with_its_goal() {
    let (storage, level) = (Memory::default(), Level::from_text(OWN_LEVEL).unwrap());
    let mut driver =
        Driver::on_storage(Opening::Level(Box::new(origin::level(&level, "mine", None))), &storage);
    driver.keys(&[Key::Space, Key::Space]);
    Driver::on_storage(Opening::Usual, &storage).assert_shows("Eat 2 apples");
}

#[test]
fn a_stored_level_keeps_its_board_though_the_same_text_is_tidied_when_it_is_opened() {
    // Snake 1.0 stored the file of `--level` as it was, and read these spaces as floor.
    let text =
        "; snake level 1\n; goal: eat 2\n# # # # # #\n# 1 . . * #\n# . # # . #\n# . . . . #\n# # # # # #\n";
    let storage = Memory::default();
    let stored = serde_json::json!({ "snake": "map", "format": 1, "name": "old", "text": text });
    storage.write("maps/0123456789abcdef.json", &stored.to_string()).unwrap();
    let mut driver = Driver::start(on("garden"), &storage);
    let width = |driver: &Driver| driver.status()["board"][0].as_str().unwrap().len();
    driver.click(&["Game", "My levels", "old", "Play"]);
    assert_eq!(width(&driver), 11);
    driver.drop_file("new.txt", text);
    assert_eq!(width(&driver), 6);
}

#[test]
fn a_paused_level_shows_its_way_out_and_promises_no_score() {
    let mut driver = Driver::new(opening(first()));
    driver.keys(&[Key::ArrowDown]);
    driver.wait(400);
    driver.keys(&[Key::P]);
    driver.click(&["Levels"]);
    assert_eq!(driver.is("screen"), "levels");
    driver.keys(&[Key::Enter, Key::B]);
    driver.click(&["Rooms"]);
    driver.assert_shows("This try at the level ends here.");
}

#[test]
fn a_puzzles_replay_is_slow_enough_to_follow() {
    let puzzle = level_where(Level::is_puzzle);
    let mut driver = Driver::new(Opening::Watch(Box::new(par(puzzle))));
    driver.wait(1000);
    assert_eq!(driver.steps(), 2);
}

#[test]
fn three_failures_over_two_launches_offer_to_race_and_to_watch_the_par() {
    let storage = Memory::default();
    for failures in 1..=3 {
        let mut driver = Driver::on_storage(opening(first()), &storage);
        driver.keys(&[Key::Space]);
        driver.finish();
        assert_eq!(["Race the par", "Watch the par"].map(|offer| driver.shows(offer)), [failures == 3; 2]);
    }
}

fn on_a_phone(storage: &Memory, width: f32) -> Driver {
    let phone = Outside { has_touch: true, ..Outside::default() };
    let mut driver = Driver::with(Opening::Usual, Store::on(storage.clone()), phone, (width, 664.0).into());
    driver.click(&["Levels"]);
    driver
}

#[test]
fn a_swipe_turns_the_worlds_and_a_waiting_level_has_a_way_back() {
    let mut driver = on_a_phone(&Memory::default(), 390.0);
    for (to, world) in
        [(300.0, 6), (300.0, 5), (100.0, 6), (100.0, 1), (100.0, 2), (100.0, 3), (300.0, 2), (300.0, 1)]
    {
        for (phase, x) in [(TouchPhase::Start, 200.0), (TouchPhase::Move, to), (TouchPhase::End, to)] {
            driver.frame(200, vec![touch_event(phase, x, 300.0)]);
        }
        driver.assert_shows(&format!("World {world} of"));
    }
    driver.click(&["Level 1", "Back"]);
    assert_eq!(driver.is("screen"), "levels");
}

#[test]
fn a_finished_puzzle_shows_its_goal_on_the_narrowest_phone() {
    let (storage, puzzle) = (Memory::default(), level_where(Level::is_puzzle));
    finish_levels(&storage, puzzle.number().unwrap());
    let mut driver = on_a_phone(&storage, 320.0);
    driver.keys(&[Key::ArrowLeft]);
    ["Puzzle", "Eat 6 apples", "Your best"].iter().for_each(|text| driver.assert_shows(text));
}

#[test]
fn a_level_that_needs_wrap_says_how_to_turn_it_on() {
    for board in ["1.#.>\n..#..\n..#..\n..#.*", ">1#..\n..#..\n..#..\n..#.*"] {
        let mut driver = Driver::new(Opening::Usual);
        driver.drop_file("mine.txt", &format!("; snake level 1\n; goal: eat 1\n{board}"));
        driver.assert_shows("with the line \"; wrap: on\"");
        driver.drop_file("mine.txt", &format!("; snake level 1\n; goal: eat 1\n; wrap: on\n{board}"));
        assert_eq!(driver.is("phase"), "ready");
    }
}
