//! Making a level, sending it and keeping it.

use eframe::egui::{Event, Key, Modifiers, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};
use snake::app::Opening;
use snake::store::{Memory, Store};
use snake_engine::{Help, Notes, Origin, Record};
use snake_levels::Level;

use crate::driver::*;

/// The first board has its snake's head at (3, 4), and an apple four cells ahead.
const FIRST_SOLUTION: [Key; 4] = [Key::ArrowRight; 4];
pub const UNSOLVED: &str =
    "; snake level 1\n; name: Riddle\n; goal: eat 1\n; puzzle: on\n>>1*\n....\n....\n....\n";

fn editor(storage: &Memory) -> Driver {
    let mut driver = Driver::on_storage(Opening::Usual, storage);
    driver.click(&["My levels", "New level", "Empty board"]);
    driver.wait(400);
    driver
}

fn rows(driver: &Driver) -> Vec<String> {
    driver.is("draft").lines().filter(|line| !line.starts_with(';')).map(String::from).collect()
}

fn spot(driver: &Driver, (x, y): (u8, u8)) -> Pos2 {
    let board = driver.control("Drawing board");
    board.min + vec2(f32::from(x) + 0.5, f32::from(y) + 0.5) * board.width() / rows(driver)[0].len() as f32
}

/// Picks a tool, and drags the mouse through these cells, one in each frame.
fn draw(driver: &mut Driver, tool: &str, cells: &[(u8, u8)]) {
    driver.click(&[tool]);
    let spots = Vec::from_iter(cells.iter().map(|&cell| spot(driver, cell)));
    driver.frame(0, vec![Event::PointerMoved(spots[0]), button_event(spots[0], true)]);
    spots.iter().for_each(|&spot| driver.frame(0, vec![Event::PointerMoved(spot)]));
    driver.send(vec![button_event(spots[spots.len() - 1], false)]);
}

/// Lets the solver finish, after which the window rests.
pub fn let_it_think(driver: &mut Driver) {
    driver.settle();
    while driver.app.app().is_moving() {
        driver.frame(FRAME, Vec::new());
    }
    driver.settle();
}

fn play(driver: &mut Driver, moves: &[Key]) {
    for &key in moves {
        driver.keys(&[key]);
        driver.wait(250);
    }
    driver.wait(400);
}

fn stars(storage: &Memory) -> Vec<(String, bool)> {
    let mut store = Store::on(storage.clone());
    let levels = store.own_levels().all().into_iter().map(|own| own.level);
    let mut all =
        Vec::from_iter(levels.map(|it| (it.terms().names[0].clone(), store.progress().best(&it).is_some())));
    all.sort();
    all
}

#[test]
fn the_answer_follows_each_stroke_and_each_undo() {
    let driver = &mut editor(&Memory::default());
    let_it_think(driver);
    driver.assert_shows("Least: 4 steps");
    draw(driver, "Wall", &[(5, 2), (5, 6)]);
    assert_eq!(rows(driver)[3..5], [".....#....", ".>>1.#.*.."]);
    let_it_think(driver);
    driver.assert_shows("Least: 10 steps");
    draw(driver, "Wall", &[(5, 0), (5, 8)]);
    let_it_think(driver);
    ["Impossible", "The snake cannot reach this"].iter().for_each(|text| driver.assert_shows(text));
    draw(driver, "Portal", &[(4, 4), (4, 5)]);
    ["Not playable yet", "This portal needs a twin"].iter().for_each(|text| driver.assert_shows(text));
    draw(driver, "Portal", &[(6, 4)]);
    let_it_think(driver);
    driver.assert_shows("Least: 1 step");
    driver.click(&["Undo", "Undo", "Undo", "Undo", "Redo"]);
    let_it_think(driver);
    driver.assert_shows("Least: 10 steps");
}

#[test]
fn a_snake_is_dragged_out_from_its_head_and_a_mirror_repeats_a_stroke() {
    let driver = &mut editor(&Memory::default());
    draw(driver, "Snake", &[(1, 1), (4, 1), (3, 1), (3, 2)]);
    driver.click(&["Mirror"]);
    draw(driver, "Apple", &[(0, 0)]);
    assert_eq!(rows(driver)[..5], ["*........*", ".1<<......", "...^......", "..........", ".......*.."]);
    driver.assert_shows("Eat 3 apples");
    draw(driver, "Apple", &[(9, 0)]);
    driver.assert_shows("Eat the apple");
}

#[test]
fn keys_alone_draw_try_and_come_back_with_the_history() {
    let storage = Memory::default();
    let driver = &mut editor(&storage);
    driver.keys(&[Key::ArrowUp, Key::ArrowUp]);
    (0..2).for_each(|_| driver.chord(Modifiers::SHIFT, Key::ArrowRight));
    driver.keys(&[Key::ArrowRight, Key::Num2, Key::Space]);
    assert_eq!(rows(driver)[2], "...###*...");
    driver.keys(&[Key::Enter]);
    play(driver, &[Key::ArrowRight]);
    assert_eq!(driver.steps(), 1);
    driver.keys(&[Key::Escape]);
    assert!(Store::on(storage).saves().all().is_empty());
    driver.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(rows(driver)[2], "...###....");
    driver.keys(&[Key::Z]);
    assert_eq!(rows(driver)[2], "..........");
}

#[test]
fn a_second_finger_takes_the_stroke_back_and_zooms() {
    let driver = &mut editor(&Memory::default());
    let (before, first, second) = (rows(driver), spot(driver, (4, 1)), spot(driver, (6, 1)));
    let other =
        |phase, pos| Event::Touch { device_id: TouchDeviceId(0), id: TouchId(1), phase, pos, force: None };
    driver.send(vec![
        touch_event(TouchPhase::Start, first.x, first.y),
        Event::PointerMoved(first),
        button_event(first, true),
    ]);
    assert_ne!(rows(driver), before);
    driver.send(vec![other(TouchPhase::Start, second)]);
    driver.send(vec![other(TouchPhase::Move, second + vec2(80.0, 0.0))]);
    driver.send(vec![
        other(TouchPhase::End, second),
        touch_event(TouchPhase::End, first.x, first.y),
        button_event(first, false),
    ]);
    assert_eq!(rows(driver), before);
    driver.control("Down");
}

#[test]
fn shrinking_too_far_and_growing_again_keeps_the_picture() {
    let driver = &mut editor(&Memory::default());
    let before = rows(driver);
    driver.click(&["Set up"]);
    driver.click(&["Width: previous"; 4]);
    assert_eq!(rows(driver)[4], ".>>1..");
    driver.click(&["Width: next"; 4]);
    assert_eq!(rows(driver), before);
}

#[test]
fn a_pasted_map_becomes_the_draft_which_outlives_a_crash() {
    let storage = Memory::default();
    let mut driver = editor(&storage);
    driver.send(vec![Event::Paste("# # # # #\n# 1 . * #\n# . . . #\n# # # # #".into())]);
    draw(&mut driver, "Portal", &[(1, 2)]);
    let draft = driver.is("draft");
    assert!(draft.ends_with("#####\n#1.*#\n#A..#\n#####\n"), "{draft}");
    std::mem::forget(driver);

    let mut driver = Driver::on_storage(Opening::Usual, &storage);
    let backup = driver.export();
    driver.click(&["My levels", "Delete: New level", "Undo", "Draft: New level"]);
    assert_eq!(driver.is("draft"), draft);
    let mut elsewhere = Driver::new(Opening::Usual);
    elsewhere.drop_file("backup.json", &backup);
    elsewhere.click(&["My levels", "Draft: New level"]);
    assert_eq!(elsewhere.is("draft"), draft);
}

#[test]
fn a_level_goes_to_a_friend_and_their_try_comes_back() {
    let (mine, theirs) = (Memory::default(), Memory::default());
    let author = &mut editor(&mine);
    author.click(&["Set up"]);
    ["Straight", " ", "on"].iter().for_each(|text| author.send(vec![Event::Text((*text).into())]));
    author.keys(&[Key::Escape]);
    let_it_think(author);
    author.click(&["Save", "Send"]);
    assert!(Store::on(mine.clone()).own_levels().drafts().is_empty());

    let link = author.outside.borrow().clipboard.clone();
    let friend = &mut Driver::on_storage(Opening::Link(link), &theirs);
    ["Straight on", "Par 4", "Eat the apple"].iter().for_each(|text| friend.assert_shows(text));
    friend.click(&["Play"]);
    play(friend, &FIRST_SOLUTION);
    assert_eq!(stars(&theirs), [("Straight on".to_owned(), true)]);

    author.send(vec![Event::Paste(friend.share())]);
    ["Straight on", "Ghost 4 steps"].iter().for_each(|text| author.assert_shows(text));
    assert_eq!(stars(&mine), [("Straight on".to_owned(), false)]);
}

#[test]
fn a_level_with_no_solution_warns_both_sides_until_its_author_finishes_it() {
    let link = Level::from_text(UNSOLVED).unwrap().to_code();
    let driver = &mut Driver::new(Opening::Link(link.clone()));
    driver.assert_shows("No solution is known");
    driver.click(&["Send"]);
    assert_eq!(driver.outside.borrow().clipboard, "");
    driver.click(&["Send anyway"]);
    assert_eq!(driver.outside.borrow().clipboard, link);
    driver.click(&["Play"]);
    play(driver, &[Key::ArrowRight]);
    driver.click(&["My levels", "Riddle", "Send"]);
    assert_eq!(Level::from_code(&driver.outside.borrow().clipboard).unwrap().par(), Some(1));
}

#[test]
fn a_finish_against_rivals_comes_back_as_the_score_to_beat() {
    let level = Level::built_in(40).unwrap().renamed("Duel");
    let mut attempt = level.solution().unwrap().clone();
    attempt.notes = Notes::new(level.origin(), Vec::new(), String::new());
    let score = level.finish(&attempt).unwrap().score;
    Driver::new(Opening::Link(attempt.to_code())).assert_shows(&format!("Score to beat: {score}"));
}

#[test]
fn a_new_version_takes_no_stars_and_all_else_keeps_them() {
    let (storage, named) = (Memory::default(), |name: &str, stars| (name.to_owned(), stars));
    let driver = &mut editor(&storage);
    driver.click(&["Try it"]);
    play(driver, &FIRST_SOLUTION);
    driver.click(&["Edit", "Save", "Edit"]);
    driver.wait(400);
    draw(driver, "Wall", &[(0, 0)]);
    driver.click(&["Save"]);
    let both = [named("My level", true), named("My level 2", false)];
    assert_eq!(stars(&storage), both);

    driver.click(&["Delete", "My level", "Rename"]);
    driver.send(vec![Event::Text("!".into())]);
    driver.click(&["OK", "My level!", "Make a copy"]);
    assert_eq!(stars(&storage), [named("My level!", true), named("My level! 2", true)]);
    driver.click(&["Undo"; 3]);
    assert_eq!(stars(&storage), both);

    let (backup, elsewhere) = (driver.export(), Memory::default());
    (0..2).for_each(|_| Driver::on_storage(Opening::Usual, &elsewhere).drop_file("backup.json", &backup));
    assert_eq!(stars(&elsewhere), both);
}

#[test]
fn what_is_no_level_is_refused_with_the_cause_and_nothing_is_kept() {
    let (storage, level) = (Memory::default(), Level::from_text(UNSOLVED).unwrap());
    let mut forged = after_move(Record::new(level.setup()).unwrap(), snake_engine::Direction::Down);
    forged.notes = Notes { origin: level.origin(), help: vec![Help::Par], ..Notes::default() };
    let lie = forged.to_code();
    forged.notes.origin = Origin::OwnLevel(";;".repeat(600_000));
    for (text, cause) in [
        (lie, "does not end by meeting the goal"),
        (forged.to_code(), "too large"),
        (level.to_code()[..50].to_owned(), "cut short"),
        (UNSOLVED.replace("; snake level 1\n", ""), "must start with the line \"; snake level 1\""),
    ] {
        let mut driver = Driver::on_storage(Opening::Usual, &storage);
        driver.drop_file("mine.txt", &text);
        driver.assert_shows(cause);
    }
    assert!(Store::on(storage).maps().all().is_empty());
}

#[test]
fn one_key_comes_back_from_a_running_game_and_a_walled_off_corner_does_no_harm_until_apples_fall() {
    let driver = &mut editor(&Memory::default());
    draw(driver, "Wall", &[(0, 1), (1, 1), (1, 0)]);
    driver.click(&["Set up", "Puzzle: one step at a time", "Close", "Try it"]);
    driver.keys(&[Key::ArrowUp]);
    assert_eq!(driver.is("phase"), "running");
    driver.keys(&[Key::Escape]);
    assert_eq!(driver.is("screen"), "editor");
    driver.click(&["Set up", "Apples to eat: next", "Close"]);
    driver.assert_shows("This floor is walled off");
}

#[test]
fn a_link_that_is_opened_twice_is_kept_once_and_a_changed_one_beside_it() {
    let (storage, level) = (Memory::default(), Level::from_text(UNSOLVED).unwrap());
    let solved = Level::from_text(&format!("{UNSOLVED}; solution: R")).unwrap();
    for level in [&level, &solved, &level, &level.renamed("Other")] {
        Driver::on_storage(Opening::Link(level.to_code()), &storage).assert_shows(&level.terms().names[0]);
    }
    let kept = Store::on(storage).own_levels().all();
    assert!(kept.len() == 2 && kept.iter().any(|own| own.level == solved));
}
