use serde_json::{Value, json};
use snake_engine::Record;
use snake_levels::{Goal, Level};

use crate::Desk;

fn solution(level: &Value) -> String {
    Record::from_code(level["solution"].as_str().unwrap()).unwrap().moves()[0].to_string()
}

#[test]
fn each_listed_solution_finishes_its_level_at_par_and_play_stops_there() {
    let desk = Desk::new();
    let (levels, table) = (desk.json("levels"), desk.prints("levels"));
    assert_eq!(levels.len(), Level::COUNT);
    for ((number, line), level) in (1..).zip(&levels).zip(Level::all()) {
        let goal = match level.goal() {
            Goal::Eat(count) => json!({"kind": "eat", "count": count}),
            other => json!({"kind": other.to_string()}),
        };
        let rules = level.setup().rules;
        let expected = json!([number, level.world().name(), goal, rules.wrap, rules.food]);
        assert_eq!(json!(["number", "world", "goal", "wrap", "food"].map(|field| &line[field])), expected);
        assert!(table.contains(line["name"].as_str().unwrap()));
        if level.rivals().is_empty() {
            let game = desk.game(&format!("run --level {number} --moves {}UU", solution(line)));
            assert_eq!(
                (&game["level"], &game["steps"]),
                (&json!({"finished": true, "stars": 3}), &line["par"])
            );
        }
    }
}

#[test]
fn a_level_brings_its_rivals_and_an_unfinished_one_has_no_stars() {
    let desk = Desk::new();
    let level = Level::all().find(|level| !level.rivals().is_empty()).unwrap();
    let game = desk.game(&format!("run --level {} --max-steps 0 --record r.json", level.number().unwrap()));
    assert_eq!(game["level"], json!({"finished": false, "stars": 0}));
    let record: Record = desk.read("r.json").parse().unwrap();
    assert_eq!(record.notes.steered_by[..2], [snake_pilot::Kind::Expert.into(), level.rivals()[0].into()]);
    assert_eq!(record.start(), level.start());
}

#[test]
fn another_seed_gives_no_stars() {
    let desk = Desk::new();
    let no_stars = json!({"finished": true, "stars": 0});
    let game = desk.game("run --level 1 --seed 5");
    assert_eq!((&game["level"], &game["seed"]), (&no_stars, &json!("5")));
    assert!(desk.json("run --level 1 --games 3").iter().map(|game| &game["level"]).eq([&no_stars; 3]));
    assert!(desk.prints("run --level 1 --games 3").contains("level   3 (100.0%) finished"));
    assert!(desk.game("run").get("level").is_none());
}

#[test]
fn an_own_level_is_a_file_and_other_setup_options_are_refused() {
    let desk = Desk::new();
    desk.write("mine.txt", "; snake level 1\n; goal: eat 1\n>>1*\n....\n....\n....\n");
    assert!(desk.prints("run --level mine.txt --moves RR").ends_with("level finished, with 1 star of 3\n"));
    desk.write("wrong.txt", "; snake level 1\n; goal: eet 1\n>>1*\n....\n....\n....\n");
    desk.fails("run --level wrong.txt", 2, "line 2");
    desk.fails("run --level mine.txt --record mine.txt", 2, "it is not a record");
    for number in ["0", "-1", "999"] {
        desk.fails(&format!("run --level {number}"), 2, "from 1 to");
    }
    for option in
        ["--board rooms", "--wrap", "--food 1", "--speed hard", "--players 1", "--rivals 0", "--rival bfs"]
    {
        desk.fails(&format!("run --level 1 {option}"), 2, "cannot be used with");
        desk.fails(&format!("--level 1 {option}"), 2, "cannot be used with");
    }
}

#[test]
fn a_level_file_is_tidied_as_a_map_is() {
    let desk = Desk::new();
    desk.write("mine.txt", "Mine\r; snake level 1\r; goal: eat 1\r# # # #\r# 1 * #\r# . . #\r# # # #\r");
    let (_, printed, noted) = desk.attempt("run --level mine.txt --moves R");
    assert!(printed.starts_with("####\n#>1#\n#"));
    assert!(noted.contains("removed the gaps between cells"));
}

#[test]
fn solve_proves_a_par_and_its_code_is_the_level() {
    let desk = Desk::new();
    desk.write("mine.txt", "; snake level 1\n; goal: eat 2\n; puzzle: on\n>>1*.*\n......\n......\n......\n");
    let solved = desk.game("solve mine.txt");
    let code = solved["code"].as_str().unwrap();
    assert_eq!(solved, json!({"solvable": true, "steps": 3, "least": true, "solution": "RRR", "code": code}));
    assert!(desk.prints("solve mine.txt").contains("\n; solution: RRR\n"));
    desk.write("sent.txt", format!("Try this one:\nhttps://example.org/#{code}\n"));
    for level in [code, "sent.txt"] {
        assert_eq!(desk.game(&format!("solve {level}")), solved);
        let game = desk.game(&format!("run --level {level} --moves RRR"));
        assert_eq!(game["level"], json!({"finished": true, "stars": 3}));
    }
    desk.fails(&format!("solve {}", &code[..40]), 2, "cut short");
    let tomb = desk.game("solve 24");
    assert_eq!((&tomb["steps"], &tomb["least"]), (&json!(56), &json!(true)));
}

#[test]
fn an_impossible_level_is_an_answer_to_solve_and_a_warning_to_run() {
    let desk = Desk::new();
    desk.write("shut.txt", "; snake level 1\n; goal: eat 1\n>>1##\n..#*#\n...#.\n.....\n");
    let solved = desk.game("solve shut.txt");
    let fields = ["solvable", "steps", "least", "solution"].map(|field| &solved[field]);
    assert_eq!(json!(fields), json!([false, null, false, null]));
    let (status, _, errors) = desk.attempt("run --level shut.txt --max-steps 5");
    assert_eq!((status, errors.trim()), (0, "warning: the level is impossible: no moves meet its goal"));
}

#[test]
fn a_goal_with_no_first_line_is_pointed_out() {
    let desk = Desk::new();
    desk.write("mine.txt", "; goal: eat 1\n>>1*\n....\n....\n....\n");
    let (status, _, errors) = desk.attempt("run --board mine.txt");
    assert!(
        status == 0 && errors.contains("goal is ignored") && errors.contains("; snake level 1"),
        "{errors}"
    );
    desk.fails("solve mine.txt", 2, "; snake level 1");
}
