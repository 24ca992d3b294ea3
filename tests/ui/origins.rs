//! A game knows what it is for and what help it had, wherever it goes.

use eframe::egui::{Event, Key, Modifiers};
use snake::app::Opening;
use snake::session::origin;
use snake::settings::Choices;
use snake::store::{Memory, Store};
use snake_engine::{Direction, Help, Notes, Origin, Record};
use snake_levels::Level;
use snake_pilot::Kind;

use crate::driver::*;
use crate::levels::{level_where, opening, par, play_par};

/// Ten meals straight ahead, and then the edge.
const CORRIDOR: &str = ">>1**********.\n..............\n..............\n..............\n";

fn own_level(meals: u32) -> String {
    format!("; snake level 1\n; goal: eat {meals}\n; stars: 20, 10\n{CORRIDOR}")
}

fn level(number: usize) -> &'static Level {
    Level::built_in(number).unwrap()
}

fn notes(driver: &Driver) -> Notes {
    driver.app.app().screen().record().unwrap().notes.clone()
}

fn saves(storage: &Memory) -> usize {
    Store::on(storage.clone()).saves().all().len()
}

/// Plays up to this step, and pauses there.
pub fn play_to(driver: &mut Driver, step: u64) {
    while driver.steps() < step {
        if driver.is("phase") != "running" {
            driver.keys(&[Key::Space]);
        }
        driver.frame(FRAME, Vec::new());
    }
    driver.keys(&[Key::Escape][..usize::from(driver.is("phase") == "running" && !is_turn_based(driver))]);
}

fn is_turn_based(driver: &Driver) -> bool {
    driver.app.app().session().unwrap().is_turn_based()
}

fn give_up(driver: &mut Driver) {
    driver.chord(Modifiers::COMMAND, Key::E);
    driver.wait(350);
}

/// How each kind of game is opened, its origin, and a text that only this kind shows.
fn origins() -> [(Act, Origin, &'static str); 7] {
    fn race(driver: &mut Driver, ghost: Record) {
        driver.send(vec![Event::Paste(after_meals(ghost, Kind::Bfs, 2).to_code())]);
    }
    let own = Level::from_text(&own_level(12)).unwrap().origin();
    [
        (|d| d.keys(&[Key::Space]), Origin::Free, "Garden"),
        (|d| race(d, Choices::default().record(4).unwrap()), Origin::Free, "Garden"),
        (|d| d.click(&["Daily", "Play today's game"]), Origin::Daily(today()), "Daily 20 Mar"),
        (|d| race(d, origin::daily(today())), Origin::Daily(today()), "Daily 20 Mar"),
        (|d| d.click(&["Levels", "Level 1"]), level(1).origin(), "1 · Smile"),
        (|d| race(d, origin::level(level(3), "", None)), level(3).origin(), "3 · "),
        (|d| d.drop_file("mine.txt", &own_level(12)), own, "mine"),
    ]
}

/// Each kind of help as a player gets it in a paused game, and the reason that the screen then gives.
fn helps() -> [(Act, Option<Help>, &'static str); 6] {
    let autopilot: Act = |d| {
        d.keys(&[Key::H, Key::H]);
        play_to(d, 2);
        d.keys(&[Key::H]);
    };
    let slower: Act = |d| {
        d.chord(Modifiers::COMMAND, Key::Num1);
        d.click(&["Change it"]);
    };
    let rewind: Act = |d| {
        d.keys(&[Key::Space]);
        d.finish();
        d.keys(&[Key::Backspace]);
    };
    let play_on: Act = |d| {
        give_up(d);
        d.keys(&[Key::V, Key::End]);
        d.click(&["More", "Play on from here"]);
    };
    [
        (|_| {}, None, ""),
        (autopilot, Some(Help::Steered(Kind::Expert.into())), "Expert steered"),
        (slower, Some(Help::SpeedChanged), "speed changed"),
        (|d| d.click(&["Mode", "Turn-based", "Change it"]), Some(Help::TurnBased), "turn-based"),
        (rewind, Some(Help::Rewound), "rewound"),
        (play_on, Some(Help::PlayedOn), "from a replay"),
    ]
}

#[test]
fn every_origin_with_every_help_outlasts_a_resume_an_import_a_link_and_playing_on() {
    for (number, (open, origin, title)) in origins().into_iter().enumerate() {
        for (get_help, help, reason) in helps() {
            println!("origin {number} with {help:?}");
            let expected = (origin.clone(), Vec::from_iter(help.clone()));
            let assert_is_it = |driver: &Driver| {
                assert_eq!((notes(driver).origin, notes(driver).help), expected);
                driver.assert_shows(title);
                driver.assert_shows(reason);
                assert_eq!(driver.shows("Not ranked") || driver.shows("no stars"), help.is_some());
            };
            let storage = Memory::default();
            let mut driver = Driver::on_storage(chosen(Choices::default()), &storage);
            open(&mut driver);
            play_to(&mut driver, 1);
            get_help(&mut driver);
            let step = driver.steps() + 1;
            play_to(&mut driver, step);
            driver.app.suspend();
            assert_is_it(&driver);
            let has_ghost = driver.shows("Ghost");

            let mut elsewhere = Driver::new(Opening::Usual);
            elsewhere.drop_file("backup.json", &driver.export());
            elsewhere.keys(&[Key::Escape]);
            elsewhere.click(&["Continue"]);
            let mut resumed = Driver::on_storage(Opening::Usual, &storage);
            for driver in [&elsewhere, &resumed] {
                assert_is_it(driver);
                assert_eq!((driver.steps(), driver.shows("Ghost")), (step, has_ghost));
            }

            give_up(&mut resumed);
            let code = resumed.share();
            resumed.keys(&[Key::V]);
            assert_eq!(resumed.share(), code, "the replay gives the same link");
            let friend = Driver::new(Opening::Link(code.clone()));
            assert_eq!((notes(&friend).origin, notes(&friend).is_ranked()), (origin.clone(), true));
            assert_eq!(friend.shows(&format!("({reason})")), help.is_some());
            friend.assert_shows(title);

            let mut viewer = Driver::new(Opening::Watch(Box::new(code.parse().unwrap())));
            viewer.click(&["More", "Play on from here"]);
            assert_eq!(notes(&viewer).origin, origin);
            assert!(help.iter().chain([&Help::PlayedOn]).all(|help| notes(&viewer).help.contains(help)));
        }
    }
}

#[test]
fn a_try_keeps_its_own_goal_when_the_level_is_edited_or_deleted() {
    let storage = Memory::default();
    let mut driver = Driver::on_storage(Opening::Usual, &storage);
    driver.drop_file("mine.txt", &own_level(3));
    play_to(&mut driver, 2);
    driver.drop_file("mine.txt", &own_level(8));
    driver.assert_shows("Eat 8 apples");
    play_to(&mut driver, 5);
    let mut store = Store::on(storage.clone());
    store.maps().all().iter().for_each(|map| store.maps().delete(map));

    let mut driver = Driver::on_storage(Opening::Usual, &storage);
    driver.assert_shows("Eat 8 apples");
    driver.keys(&[Key::Space]);
    driver.finish();
    assert_eq!(driver.steps(), 8);
    driver.keys(&[Key::V, Key::C]);
    driver.assert_shows("Eat 8 apples");
    driver.drop_file("mine.txt", &own_level(3));
    assert_eq!((driver.steps(), driver.shows("Eat 3 apples")), (2, true));
}

#[test]
fn a_copy_of_a_built_in_level_stays_a_copy() {
    let text = include_str!("../../crates/levels/levels/smile.txt");
    let copy = text[..text.find("; solution").unwrap()].replace("eat 15", "eat 14");
    let storage = Memory::default();
    let mut driver = Driver::on_storage(Opening::Usual, &storage);
    driver.drop_file("smile.txt", &copy);
    play_to(&mut driver, 2);
    let mut driver = Driver::on_storage(Opening::Usual, &storage);
    assert!(driver.shows("Eat 14 apples") && !driver.shows("1 · "));
    driver.click(&["Game", "Levels", "Level 1"]);
    assert_eq!((driver.steps(), driver.shows("Eat 15 apples")), (0, true));
}

#[test]
fn any_level_travels_whole_in_a_code() {
    for built_in in Level::all() {
        let path =
            format!("{}/crates/levels/levels/{}.txt", env!("CARGO_MANIFEST_DIR"), built_in.id().unwrap());
        let own = Level::from_text(&std::fs::read_to_string(path).unwrap()).unwrap();
        let sent = Level::of(&origin::level(&own, "", None).to_code().parse().unwrap()).unwrap();
        let facts = |it: &Level| {
            let rules = (it.goal(), it.world(), it.is_puzzle(), it.rivals().to_vec(), it.gauge(&it.start()));
            (it.origin(), it.start(), it.solution().map(Record::replay), rules)
        };
        assert_eq!(facts(&sent), facts(&own));
    }
}

#[test]
fn a_code_that_claims_a_level_or_a_day_on_another_board_is_a_plain_race() {
    for claim in [level(1).origin(), Origin::Daily(today()), Origin::OwnLevel("nonsense".into())] {
        let mut ghost = on(SHORT_GAME).record(1).unwrap();
        ghost.notes.origin = claim;
        assert_eq!(notes(&Driver::new(Opening::Link(ghost.to_code()))).origin, Origin::Free);
    }
}

#[test]
fn only_what_was_played_counts() {
    for (open, ..) in &origins()[1..] {
        let mut driver = Driver::new(Opening::Usual);
        open(&mut driver);
        driver.click(&["Difficulty", "Easy", "Mode", "Turn-based"]);
        driver.keys(&[Key::Escape]);
        assert!(driver.shows("no stars: ") || driver.shows("Not ranked: "));
        driver.click(&["Difficulty", "This game's own", "Mode", "Turn-based"]);
        driver.keys(&[Key::Escape]);
        play_to(&mut driver, 2);
        assert!(notes(&driver).is_ranked() && !driver.shows("no stars"));
    }
}

#[test]
fn the_turn_based_setting_stays_out_of_levels_races_and_the_daily_game() {
    for (number, (open, ..)) in origins().into_iter().enumerate() {
        let mut driver = Driver::new(chosen(Choices { turn_based: true, ..Choices::default() }));
        open(&mut driver);
        assert_eq!(is_turn_based(&driver), number == 0);
    }
}

#[test]
fn a_level_ticks_its_own_speed_and_a_puzzle_counts_at_any() {
    let driver = Driver::new(opening(level(1)));
    let app = driver.app.app();
    assert_eq!(app.screen().choices(app.services()).speed, None);

    let (storage, puzzle) = (Memory::default(), level_where(Level::is_puzzle));
    let mut driver = Driver::on_storage(opening(puzzle), &storage);
    driver.chord(Modifiers::COMMAND, Key::Num1);
    play_par(&mut driver, puzzle);
    assert_eq!(Store::on(storage).progress().total_stars(), 3);
    assert!(!driver.shows(" left"), "a finished level has no steps left");
}

#[test]
fn a_rewind_outlasts_a_reload_before_the_first_move() {
    let storage = Memory::default();
    let mut driver = Driver::start(on(&format!(">>1*{}\n.\n.\n.", ".".repeat(30))), &storage);
    driver.finish();
    driver.keys(&[Key::Backspace]);
    let reloaded = Driver::on_storage(Opening::Usual, &storage);
    assert_eq!((reloaded.steps(), reloaded.shows("Not ranked: rewound")), (driver.steps(), true));
}

#[test]
fn a_try_that_has_ended_does_not_come_back_from_a_backup() {
    let ends: [Act; 3] = [
        |d| d.keys(&[Key::R]),
        give_up,
        |d| {
            d.keys(&[Key::Space]);
            d.finish()
        },
    ];
    for end in ends {
        for open in [origins()[4].0, |d| d.drop_file("mine.txt", &own_level(3))] {
            let storage = Memory::default();
            let mut driver = Driver::on_storage(Opening::Usual, &storage);
            open(&mut driver);
            play_to(&mut driver, 2);
            let backup = driver.export();
            end(&mut driver);
            driver.drop_file("backup.json", &backup);
            assert_eq!(
                (driver.is("notice"), saves(&storage)),
                ("Games added: 0. Already here: 1.".into(), 0)
            );
        }
    }
}

#[test]
fn a_race_in_a_level_says_who_won_and_ends_the_try_that_was_left() {
    let unfinished = after_meals(origin::level(level(1), "", None), Kind::Bfs, 2);
    let cases: [(Record, Act, &str); 3] = [
        (unfinished, |d| play_par(d, level(1)), "You beat the ghost!"),
        (par(level(1)), |d| play_par(d, level(1)), "Draw"),
        (
            origin::par(level(1), "").unwrap(),
            |d| {
                d.keys(&[Key::Space]);
                d.finish()
            },
            "The ghost wins",
        ),
    ];
    for (ghost, play, title) in cases {
        let storage = Memory::default();
        play_to(&mut Driver::on_storage(opening(level(1)), &storage), 2);
        let mut driver = Driver::on_storage(Opening::Watch(Box::new(ghost)), &storage);
        driver.keys(&[Key::C]);
        play(&mut driver);
        driver.assert_shows(title);
        assert_eq!(saves(&storage), 0);
    }
}

#[test]
fn playing_on_from_the_par_is_practice_before_and_after() {
    let mut driver = Driver::new(Opening::Watch(Box::new(origin::par(level(1), "").unwrap())));
    driver.assert_shows("The par");
    driver.keys(&[Key::End, Key::ArrowLeft]);
    driver.click(&["More", "Play on from here"]);
    driver.assert_shows("Practice, no stars: from a replay");
    play_par(&mut driver, level(1));
    driver.assert_shows("Practice, no stars: from a replay");
    assert_eq!(driver.app.app().playing().unwrap().round.result.as_ref().unwrap().stars, None);
}

fn round_of_two(storage: &Memory) -> Driver {
    let mut driver = Driver::on_storage(chosen(Choices { players: 2, ..Choices::default() }), storage);
    driver.keys(&[Key::Space, Key::ArrowLeft, Key::S]);
    driver.finish();
    driver
}

#[test]
fn playing_on_from_a_round_leaves_the_tally_alone() {
    let storage = Memory::default();
    let mut driver = round_of_two(&storage);
    driver.click(&["Replay", "More", "Let Champion play on"]);
    driver.keys(&[Key::ArrowUp]);
    driver.finish();
    driver.assert_shows("Champion wins!");
    assert_eq!((Store::on(storage).tally().load(), driver.shows(" : ")), (Some([0, 1]), false));
}

#[test]
fn a_shared_duel_names_its_snakes_and_its_winner() {
    let mut against_rookie =
        Driver::new(chosen(Choices { rivals: 1, rival: Kind::Rookie, ..Choices::default() }));
    against_rookie.keys(&[Key::Space, Key::ArrowUp]);
    against_rookie.finish();
    against_rookie.assert_shows("Rookie wins");
    against_rookie.assert_shows("Your score 0");
    let mut bare = after_move(Choices { players: 2, ..Choices::default() }.record(1).unwrap(), Direction::Up);
    bare.notes = Notes::default();
    let cases = [
        (round_of_two(&Memory::default()).share(), ["Player 1", "Player 2 wins"]),
        (against_rookie.share(), ["Player", "Rookie wins"]),
        (bare.to_code(), ["Snake 1", "Snake 2"]),
    ];
    for (code, texts) in cases {
        let mut friend = Driver::new(Opening::Link(code));
        friend.keys(&[Key::End]);
        texts.iter().for_each(|text| friend.assert_shows(text));
        assert!(!friend.shows("You") && !friend.shows("Computer"));
    }
}

/// Today's game, paused after one meal.
fn with_a_paused_daily_game() -> Memory {
    let (storage, record) = (Memory::default(), after_meals(origin::daily(today()), Kind::Bfs, 1));
    Store::on(storage.clone()).saves().save(&snake::store::SaveSlot::new(), &record, None);
    storage
}

fn a_night_passes(driver: &mut Driver) {
    driver.outside.borrow_mut().days_later += 1;
    driver.settle();
}

#[test]
fn a_paused_daily_game_is_in_the_streak_and_goes_on() {
    let storage = with_a_paused_daily_game();
    let mut driver = Driver::on_storage(chosen(Choices::default()), &storage);
    driver.assert_shows("20 Mar · 1 in a row");
    driver.click(&["Daily", "Play today's game"]);
    assert_eq!(
        (driver.is("phase"), &driver.status()["score"], saves(&storage)),
        ("paused".into(), &1.into(), 1)
    );
}

#[test]
fn the_streak_and_the_calendar_follow_midnight() {
    for clicks in [&[][..], &["Daily"]] {
        let mut driver = Driver::on_storage(chosen(Choices::default()), &with_a_paused_daily_game());
        driver.click(clicks);
        (0..100).for_each(|_| driver.frame(100, Vec::new()));
        assert_eq!(driver.sleep.as_secs_f32().round(), 12.0 * 3600.0, "it is noon");
        a_night_passes(&mut driver);
        driver.assert_shows("21 Mar · 1 in a row");
        a_night_passes(&mut driver);
        assert!(driver.shows("22 Mar") && !driver.shows("in a row"));
    }
}

#[test]
fn a_daily_game_that_waits_overnight_is_the_new_days_but_one_under_way_stays() {
    for (steps, title) in [(0, "Daily 21 Mar"), (1, "Daily 20 Mar")] {
        let mut driver = Driver::new(Opening::Usual);
        driver.click(&["Daily", "Play today's game"]);
        play_to(&mut driver, steps);
        a_night_passes(&mut driver);
        driver.assert_shows(title);
    }
}

#[test]
fn a_played_day_can_be_tapped_on_the_smallest_phones() {
    for (width, height) in [(375.0, 553.0), (320.0, 480.0), (568.0, 320.0)] {
        let (store, phone) =
            (Store::on(with_a_paused_daily_game()), Outside { has_touch: true, ..Outside::default() });
        let mut driver = Driver::with(chosen(Choices::default()), store, phone, (width, height).into());
        driver.click(&["Daily", "20 Mar · Score 1"]);
        assert_eq!(driver.is("phase"), "paused");
    }
}

#[test]
fn an_old_daily_game_can_be_played_on_from_its_start() {
    let old = after_meals(origin::daily("2020-03-09".parse().unwrap()), Kind::Bfs, 1);
    let mut driver = Driver::new(Opening::Watch(Box::new(old)));
    driver.click(&["More", "Play on from here"]);
    assert_eq!((driver.steps(), driver.shows("Daily 9 Mar")), (0, true));
}

#[test]
fn a_level_opens_with_the_players_try_and_not_with_a_pilots_later_one() {
    let (storage, mut flown) = (Memory::default(), origin::level(level(1), "", None));
    play_to(&mut Driver::on_storage(opening(level(1)), &storage), 2);
    flown.set_steerer(0, Kind::Bfs.into());
    let mut watcher = Driver::on_storage(Opening::Level(Box::new(flown)), &storage);
    watcher.wait(1500);
    watcher.app.suspend();
    assert_eq!((saves(&storage), Driver::on_storage(opening(level(1)), &storage).steps()), (2, 2));
}
