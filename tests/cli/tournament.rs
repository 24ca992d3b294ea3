use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};
use snake_engine::{Record, Verdict};

use crate::{Desk, SAFE, columns};

const RESULTS: [&str; 6] = ["name", "games", "wins", "draws", "losses", "failures"];

#[test]
fn every_pair_plays_every_seed_from_both_seats_and_the_records_agree() {
    let desk = Desk::new();
    let lines = desk.json("tournament random hunter bfs --board 8x8 --games 2 --seed 5 --records games/all");
    let files = fs::read_dir(desk.path("games/all")).unwrap();
    let records: Vec<Record> =
        files.map(|it| fs::read_to_string(it.unwrap().path()).unwrap().parse().unwrap()).collect();
    let games: BTreeSet<_> = records
        .iter()
        .map(|it| ([0, 1].map(|snake| it.steerer(snake).to_string()), it.setup().seed))
        .collect();
    assert_eq!((games.len(), records.len()), (12, 12));
    assert!(games.iter().all(|(seats, seed)| seats[0] != seats[1] && (5..7).contains(seed)));
    for line in &lines {
        let won = |record: &&Record| {
            let snake = (0..2).find(|&snake| record.steerer(snake).to_string() == line["name"]);
            snake.is_some_and(|snake| record.result(snake).unwrap().result == Verdict::Win)
        };
        assert_eq!(json!([line["games"], line["wins"]]), json!([8, records.iter().filter(won).count()]));
    }
    assert!(lines.is_sorted_by(|one, next| one["points"].as_f64() >= next["points"].as_f64()));
}

#[test]
fn solo_ranks_by_the_mean_score_of_the_same_games_as_run() {
    let desk = Desk::new();
    let setup = "--board 6x6 --games 4 --seed 3";
    let games = desk.json(&format!("run --pilot bfs {setup}"));
    let mean = games.iter().map(|game| game["snakes"][0]["score"].as_f64().unwrap()).sum::<f64>() / 4.0;
    let lines = desk.json(&format!("tournament bfs expert --solo {setup}"));
    assert_eq!(columns(&lines, ["name", "mean_score"]), json!([["expert", 33.0], ["bfs", mean]]));
    assert_eq!(columns(&lines[..1], ["wins", "low", "high"]), json!([[4, 33.0, 33.0]]));
    assert_eq!(desk.json("tournament expert --solo --level 1 --games 2")[0]["wins"], 2);
}

#[test]
fn a_stopped_duel_goes_to_the_higher_score_or_is_drawn() {
    let desk = Desk::new();
    desk.write("map.txt", ">>1*....\n........\n........\n>>2.....\n........");
    desk.bot("ahead", "echo R");
    desk.bot("aside", "echo D");
    let lines = desk.json("tournament aside ahead --board map.txt --games 1 --max-steps 1");
    assert_eq!(columns(&lines, RESULTS), json!([["ahead", 2, 1, 1, 0, 0], ["aside", 2, 0, 1, 1, 0]]));
}

#[test]
fn a_bot_that_fails_loses_that_game_and_starts_afresh() {
    let desk = Desk::new();
    desk.script("broken", "echo started >>starts; echo 'NameError: x' >&2; exit 1");
    desk.script("worse", "exit 2");
    let lines = desk.json("tournament broken worse bfs --games 3 --trusted");
    let expected =
        json!([["bfs", 12, 12, 0, 0, 0], ["broken", 12, 0, 0, 12, 12], ["worse", 12, 0, 0, 12, 12]]);
    assert_eq!((columns(&lines, RESULTS), columns(&lines, ["rank"])), (expected, json!([[1], [2], [2]])));
    assert_eq!(desk.read("starts").lines().count(), 12);
    let text = desk.prints("tournament broken bfs --games 3 --seed 9");
    let why = "broken failed in 6 of 6 games. First failure: exited with status 1 (seed 9, step 0)\n  | NameError: x";
    assert!(text.contains(why) && text.contains("100.0%  61.0% to 100.0%"), "{text}");
}

#[test]
fn a_bot_with_a_memory_gets_the_same_result_for_any_jobs() {
    let desk = Desk::new();
    desk.bot("counter", &format!("n=$((n + 1)); [ $n = 25 ] && exit 1; {SAFE}"));
    desk.bot("safe", SAFE);
    let line = "tournament counter safe rookie --board 8x8 --games 4 --seed 1 --max-steps 20 --move-time 0";
    let untimed = |jobs: u8| {
        let mut lines = desk.json(&format!("{line} --jobs {jobs}"));
        lines.iter_mut().for_each(|line| assert!(line["move_ms"].take().is_number()));
        lines
    };
    let alone = untimed(1);
    assert!(alone.iter().any(|line| line["failures"] != 0));
    assert_eq!(alone, untimed(5));
}

#[test]
fn a_name_stays_text_in_every_output() {
    let desk = Desk::new();
    for name in ["=SUM(1,2)", "007", "1-12", "may1", "say \"hi\"", "two\nlines\u{1B}", "小明"] {
        desk.bot(&format!("class/{name}"), "echo U");
    }
    let line = "tournament class --solo --games 1 --max-steps 0";
    let csv = desk.prints(&format!("{line} --csv --records games"));
    assert!(csv.starts_with("\u{FEFF}rank,name,games,wins,draws,losses,failures,mean_score,"), "{csv}");
    for cell in
        ["\"'=SUM(1,2)\"", "'007", "'1-12", "'may1", "\"say \"\"hi\"\"\"", "two\\u000alines\\u001b", "小明"]
    {
        assert!(csv.contains(&format!("\n1,{cell},1,0,1,0,0,0.000,")), "{csv}");
    }
    assert!(!desk.prints(line).contains('\u{1B}'));
    assert_eq!(fs::read_dir(desk.path("games")).unwrap().count(), 7);
    assert!(
        desk.prints(&format!("{line} --csv --seed 123456789012345678")).contains(",'123456789012345678,")
    );
}

#[test]
fn what_cannot_be_a_tournament_is_refused() {
    let desk = Desk::new();
    desk.write("three.txt", "1...\n2...\n3...\n....");
    desk.write("empty/.keep", "");
    for (line, cause) in [
        ("bfs", "add --solo"),
        ("bfs huntr", "Did you mean 'hunter'?"),
        ("bfs empty", "holds no bot"),
        ("bfs hunter --rivals 1", "seats its own"),
        ("bfs hunter --level 1", "add --solo"),
        ("bfs hunter --board three.txt", "has 3 snakes"),
        ("bfs hunter --json --csv", "cannot be used with"),
    ] {
        desk.fails(&format!("tournament {line}"), 2, cause);
    }
    desk.fails("tournament bfs hunter --records three.txt", 1, "cannot write three.txt");
}

#[test]
#[ignore = "it waits out a first move's 20 s; `.ci/bots` runs it"]
fn a_bot_that_never_answers_is_not_waited_for_in_every_match() {
    let desk = Desk::new();
    desk.script("silent", r#"read -r turn; case $turn in *'"you":0'*) echo >>waits; sleep 1000;; esac"#);
    let lines = desk.json("tournament silent bfs rookie hunter --board 6x6 --games 1 --jobs 1 --trusted");
    assert_eq!(columns(&lines[3..], RESULTS), json!([["silent", 6, 0, 0, 6, 6]]));
    assert_eq!(desk.read("waits").lines().count(), 1);
}

#[test]
fn a_level_is_ranked_by_its_goal_and_then_by_steps_whatever_the_score() {
    let desk = Desk::new();
    desk.write("duel.txt", "; snake level 1\n; goal: eat 1\n>>1*\n....\n....\n....");
    desk.bot("direct", "echo R");
    desk.script("detour", "while :; do for move in D R U; do read -r turn; echo $move; done; done");
    desk.bot("crash", "echo U");
    let lines = desk.json("tournament crash detour direct --solo --level duel.txt --games 2");
    let expected = json!([["direct", 1, 2, 1.0], ["detour", 2, 2, 3.0], ["crash", 3, 0, null]]);
    assert_eq!(columns(&lines, ["name", "rank", "wins", "mean_steps"]), expected);
}

#[test]
fn run_replay_and_a_bot_all_hear_the_result_that_the_standings_count() {
    let desk = Desk::new();
    desk.write("map.txt", ">>1*..2<<\n.........\n.........\n*........");
    desk.bot("ahead", r#"echo "$turn" >>turns; case $turn in *'"you":0'*) echo R;; *) echo L;; esac"#);
    let game = desk.game("run --board map.txt --pilot ./ahead --record r.json");
    let results = columns(game["snakes"].as_array().unwrap(), ["cause", "result"]);
    assert_eq!((&game["winner"], results), (&json!(0), json!([["head_on", "win"], ["head_on", "loss"]])));
    assert_eq!(desk.game("replay r.json"), game);
    assert!(desk.prints("run --board map.txt --pilot ./ahead --games 2").contains("2 decided, 0 drawn"));
    assert!(desk.read("turns").contains(r#""cause":"head_on","won":true,"result":"win""#));
}

#[test]
fn no_file_is_replaced_and_no_two_tournaments_are_mixed() {
    let desk = Desk::new();
    let line = "tournament bfs rookie --games 1 --seed 1 --max-steps 0";
    assert_eq!(desk.prints(&format!("{line} --output ranks.csv --records games")), desk.prints(line));
    assert_eq!(desk.read("ranks.csv"), desk.prints(&format!("{line} --csv")));
    desk.fails(&format!("{line} --output ranks.csv"), 2, "exists already");
    desk.fails(&format!("{line} --records games"), 2, "the games of another tournament");
    let game = fs::read_dir(desk.path("games")).unwrap().next().unwrap().unwrap().file_name();
    desk.fails(&format!("run --max-steps 1 --record games/{}", game.display()), 2, "a game of a tournament");
    fs::rename(desk.path("games").join(game), desk.path("final.json")).unwrap();
    desk.fails("run --max-steps 1 --record final.json", 2, "a game of a tournament");
    desk.prints(&format!("{line} --records new --output new/ranks.csv"));
    desk.fails(&format!("{line} --output ranks.xlsx"), 2, "name it .csv");
    desk.fails(&format!("{line} --output no/folder.csv"), 1, "cannot write");
}

#[test]
fn a_record_that_cannot_be_written_costs_neither_the_standings_nor_the_other_records() {
    let desk = Desk::new();
    desk.bot("blocker", "mkdir -p games/1-blocker-seed-1-stopped.json; echo U");
    let (status, output, errors) =
        desk.attempt("tournament blocker --solo --games 3 --seed 1 --max-steps 1 --records games --trusted");
    assert!(
        status == 1 && output.contains("3 games each") && errors.contains("1 record could not be"),
        "{errors}"
    );
    assert_eq!(desk.game("replay games/1-blocker-seed-3-stopped.json")["steps"], 1);
}

#[test]
fn an_interrupt_gives_the_standings_of_the_whole_rounds() {
    let desk = Desk::new();
    // It plays both seatings of the first round and one of the second. In the next it presses Ctrl+C.
    let count = r#"echo >>starts; [ "$(wc -l <starts)" -ge 4 ] && kill -s INT $PPID && sleep 1000"#;
    desk.script("tired", &format!("{count}; while read -r turn; do echo U; done"));
    let line = "tournament tired bfs rookie hunter --games 2 --max-steps 1 --jobs 1 --trusted";
    let (status, output, errors) = desk.attempt(&format!("{line} --output ranks.json --records games"));
    assert!(
        status == 1 && output.contains("PARTIAL STANDINGS: 1 of 3 rounds were completed"),
        "{output}{errors}"
    );
    let lines: Vec<Value> =
        desk.read("ranks.json").lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!(columns(&lines, ["games", "failures", "partial"]), Value::from(vec![json!([4, 0, true]); 4]));
    assert!(fs::read_dir(desk.path("games")).unwrap().count() >= 10);

    desk.bot("brief", r#"case $turn in *'"game":3'*) kill -s INT $PPID; sleep 1000;; esac; echo U"#);
    let (status, output, _) = desk.attempt("tournament brief bfs --solo --max-steps 1 --jobs 1 --trusted");
    assert!(
        status == 1
            && output.contains("every finished game counts")
            && output.contains("not played yet: bfs")
    );
    let (status, output, errors) = desk.attempt("run --pilot ./brief --games 9 --max-steps 1");
    assert!(
        status == 1 && output.starts_with("games   3,") && errors.contains("after 3 of 9 games"),
        "{errors}"
    );
}
