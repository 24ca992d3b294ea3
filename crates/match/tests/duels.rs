//! Who wins a match. Bots are stood in for by lists of moves, so no process is needed.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use serde_json::{Value, json};
use snake_engine::Verdict::{self, Draw, Loss, Win};
use snake_engine::{Direction, Record, Rule, Setup, Steerer};
use snake_levels::Goal;
use snake_match::{Answer, Bot, Ending, Failure, Match, Referee, Report, Terms, Turn};
use snake_pilot::Kind;

/// Goes through its moves again and again. A letter that is no move makes it fail.
#[derive(Default)]
struct Looper {
    moves: Vec<char>,
    next: Option<char>,
    lines: Rc<RefCell<Vec<Value>>>,
    report: Report,
}

impl Bot for Looper {
    fn name(&self) -> &str {
        "looper"
    }

    fn ask(&mut self, turn: Turn<'_>) {
        self.next = Some(self.moves[turn.game.steps() as usize % self.moves.len()]);
        self.end_game(turn);
    }

    fn answer(&mut self, _: Duration) -> Answer {
        match self.next.take().map(Direction::from_letter) {
            None => Answer::Pending,
            Some(Some(direction)) => Answer::Move(direction),
            Some(None) => {
                self.report.failure = Some(Failure::Exited(1));
                Answer::Failed
            }
        }
    }

    fn end_game(&mut self, last: Turn<'_>) {
        self.lines.borrow_mut().push(serde_json::from_slice(&last.line()).unwrap());
    }

    fn report(&self) -> &Report {
        &self.report
    }
}

/// Plays `board` with a bot for each list of moves. A list that begins with `P` is a person's.
fn play(board: &str, moves: &[&str], terms: Terms) -> Match<Looper> {
    let mut record = Record::new(Setup::new(board.parse().unwrap())).unwrap();
    let steerer = |moves: &&str| if moves.starts_with('P') { Steerer::Player } else { Steerer::NAMELESS };
    record.notes.steered_by = moves.iter().map(steerer).collect();
    let mut played = Match::new(record, terms);
    for (snake, moves) in moves.iter().enumerate().filter(|(_, moves)| !moves.starts_with('P')) {
        played.seat_bot(snake, Box::new(Looper { moves: moves.chars().collect(), ..Looper::default() }));
    }
    let script = |moves: &&str| moves.chars().filter_map(Direction::from_letter).cycle().take(500).collect();
    played.play_out(&moves.iter().map(script).collect::<Vec<_>>(), |_| true);
    played
}

fn verdicts<B: Bot + ?Sized>(played: &Match<B>) -> Vec<Verdict> {
    played.results().iter().map(|it| it.result).collect()
}

/// Snake 1 eats in its first step, and the two meet in their second. The next apple lies out of their way.
const HEAD_ON: &str = ">>1*..2<<\n.........\n.........\n*........";
/// Each snake has a square to circle in, with one apple in that of snake 1. A snake starves in 5 × (8 + 4) steps.
const CIRCLES: &str = ">1.#>2.#\n.*.#...#\n########\n*.......";

#[test]
fn between_computers_the_higher_score_wins_a_double_crash() {
    let played = play(HEAD_ON, &["R", "L"], Terms::for_players(2));
    assert_eq!((played.ending(), verdicts(&played)), (Some(Ending::AllCrashed), vec![Win, Loss]));
    assert_eq!(played.record().notes.results, played.results());
    assert_eq!(
        verdicts(&play(&HEAD_ON.replacen('*', ".", 1), &["R", "L"], Terms::for_players(2))),
        [Draw, Draw]
    );
    // It is the same when the second snake is a rival, as in the window.
    assert_eq!(verdicts(&play(HEAD_ON, &["R", "L"], Terms::for_players(1))), [Win, Loss]);
}

#[test]
fn a_person_or_a_level_keeps_the_plain_rules() {
    let with_a_person = play(HEAD_ON, &["PR", "L"], Terms::for_players(2));
    assert_eq!((verdicts(&with_a_person), with_a_person.record().result(0)), (vec![Draw, Draw], None));
    let level = Terms { goal: Some(Goal::Outlast), max_steps: Some(200), ..Terms::for_players(1) };
    assert_eq!(verdicts(&play(HEAD_ON, &["R", "L"], level))[0], Loss);
    assert_eq!(play(CIRCLES, &["DLUR", "DLUR"], level).game().steps(), 200);
    assert_eq!(play(CIRCLES, &["PDLUR", "DLUR"], Terms::for_players(2)).game().steps(), 500);
}

#[test]
fn a_snake_that_waits_starves_and_its_turns_count_down_to_that() {
    let played = play(CIRCLES, &["DLUR", "DLUR"], Terms { max_steps: Some(99), ..Terms::for_players(2) });
    assert_eq!((played.ending(), played.game().steps()), (Some(Ending::Starved), 60));
    assert_eq!((verdicts(&played), played.results()[1].starved), (vec![Win, Loss], true));

    let lines = played.bot(1).unwrap().lines.borrow();
    let clocks =
        |it: &Value| json!([it["snakes"][0]["starves_in"], it["snakes"][1]["starves_in"], it["stops_in"]]);
    assert_eq!(
        json!([0, 1, 59].map(|step| clocks(&lines[step]))),
        json!([[60, 60, 99], [60, 59, 98], [2, 1, 40]])
    );
    let end = json!({"score": 0, "cause": null, "won": false, "result": "loss", "starved": true});
    assert_eq!((&lines[60]["end"], &lines[59]["end"]), (&end, &Value::Null));
}

#[test]
fn a_resumed_duel_ends_as_the_whole_one_does() {
    let mut record = play(CIRCLES, &["DLUR", "DLUR"], Terms::for_players(2)).record().clone();
    let whole: Match = Match::new(record.clone(), Terms::for_players(2));
    assert_eq!((whole.ending(), verdicts(&whole)), (Some(Ending::Starved), vec![Win, Loss]));
    record.truncate(59);
    assert_eq!(Match::<dyn Bot>::new(record, Terms::for_players(2)).ending(), None);
}

#[test]
fn a_bot_that_fails_loses_whatever_its_score_and_the_record_says_why() {
    let played = play(CIRCLES, &["DL?", "DLUR"], Terms::for_players(2));
    assert_eq!((played.game().steps(), verdicts(&played)), (2, vec![Loss, Win]));
    let stored: Record = played.record().to_json().parse().unwrap();
    assert_eq!(stored.result(0).unwrap().failure.as_deref(), Some("exited with status 1"));
    assert_eq!(verdicts(&play(CIRCLES, &["?", "?"], Terms::for_players(2))), [Loss, Loss]);
}

/// Duels on the first seeds, from each seat in turn. Gives how `kind` did, and its score and its rival's.
fn duels(setup: Setup, [kind, rival]: [Kind; 2], games: u64) -> Vec<(Verdict, [u32; 2])> {
    let first = Record::new(setup.snakes(2)).unwrap();
    let duel = |seed: u64| {
        let (mut record, seat) = (first.on_seed(seed), seed as usize % 2);
        record.notes.steered_by = vec![rival.into(); 2];
        record.notes.steered_by[seat] = kind.into();
        let mut duel: Match = Match::new(record, Terms { max_steps: Some(2000), ..Terms::for_players(2) });
        duel.play_out(&[], |_| true);
        (verdicts(&duel)[seat], [seat, 1 - seat].map(|snake| duel.game().snakes()[snake].score()))
    };
    (0..games).map(duel).collect()
}

#[test]
fn champion_leads_hunter() {
    for board in ["garden", "11x11", "gates"] {
        let games = duels(Setup::new(board.parse().unwrap()), [Kind::Champion, Kind::Hunter], 40);
        assert!(games.iter().filter(|(verdict, _)| *verdict == Win).count() > 24, "{board}");
    }
}

#[test]
fn grandmaster_beats_champion_and_eats_more() {
    let (setup, pair) = (Setup::new("9x9".parse().unwrap()), [Kind::Grandmaster, Kind::Champion]);
    let games = duels(setup.clone(), pair, 6);
    let [own, rivals] = [0, 1].map(|side| games.iter().map(|(_, scores)| scores[side]).sum::<u32>());
    assert!(own > rivals, "{own} to {rivals}");
    let games = [games, duels(setup.with(Rule::Trail, true), pair, 6)].concat();
    assert!(games.iter().filter(|(verdict, _)| *verdict == Win).count() >= 10, "{games:?}");
}

#[test]
fn nobody_starves_at_light_cycles() {
    let starves_in = |trail: bool| {
        let record =
            Record::new(Setup::new("garden".parse().unwrap()).snakes(2).with(Rule::Trail, trail)).unwrap();
        let game = record.start();
        Referee::new(Terms::for_players(2), false).starves_in(&game, 0)
    };
    assert_eq!((starves_in(false), starves_in(true)), (Some(170), None));
}
