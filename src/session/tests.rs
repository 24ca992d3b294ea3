//! How the game feels in the hand, one rule to a test.

use snake_engine::Direction::{Down, Left, Right, Up};
use snake_engine::{Cause, Recorder, Rule, Setup, Speed};
use snake_match::{Answer, Bot, Turn};
use snake_pilot::Kind;

use super::*;
use crate::settings::BoardChoice;

const STEP: u64 = 150;
const SMALL: &str = "......\n......\n.>>1..\n.....*";
const AT_THE_EDGE: &str = "......\n......\n...>>1\n*.....";

fn on(text: &str) -> Choices {
    Choices { board: BoardChoice::Drawn { name: "test".into(), text: text.into() }, ..Choices::default() }
}

fn new(choices: &Choices) -> Session {
    Session::chosen(choices, 1).unwrap()
}

/// A running game with one full step to go before its first move.
fn playing(choices: &Choices) -> Session {
    let mut session = new(choices);
    (0..choices.players).for_each(|player| session.turn(player, Right));
    session.pause();
    session.toggle();
    frame(&mut session, 0);
    session
}

fn frame(session: &mut Session, millis: u64) {
    session.advance(Duration::from_millis(millis), || true);
}

fn wait(session: &mut Session, millis: u64) {
    (0..millis).for_each(|_| frame(session, 1));
}

fn moves(session: &Session) -> String {
    session.record().moves()[0].to_string()
}

fn endless(millis: u32) -> Choices {
    let mut choices = on(SMALL);
    choices.rules.wrap = true;
    Choices { speed: Speed::from_millis(millis).ok(), ..choices }
}

#[test]
fn a_new_game_waits_and_then_moves_in_the_frame_of_the_first_key() {
    let mut session = new(&on(SMALL));
    wait(&mut session, 5000);
    assert_eq!((session.phase(), moves(&session)), (Phase::Ready, String::new()));
    session.turn(0, Up);
    frame(&mut session, 60_000);
    assert_eq!((session.phase(), moves(&session)), (Phase::Running, "U".into()));
    assert_eq!(session.record().notes.played_millis, 0);
}

#[test]
fn a_second_turn_in_one_step_waits_for_the_next() {
    let mut session = playing(&on(SMALL));
    session.turn(0, Up);
    session.turn(0, Left);
    wait(&mut session, STEP * 2);
    assert_eq!(session.game().to_string(), "......\n..1<..\n...^..\n.....*");
}

#[test]
fn repeats_reversals_and_a_fourth_turn_are_dropped() {
    let mut session = playing(&endless(150));
    [Right, Left, Up, Up, Down, Left, Up, Right].into_iter().for_each(|key| session.turn(0, key));
    wait(&mut session, STEP * 4);
    assert_eq!(moves(&session), "ULUU");
}

#[test]
fn a_lone_head_may_turn_back() {
    let mut session = playing(&on("....\n..1.\n....\n...*"));
    session.turn(0, Left);
    wait(&mut session, STEP);
    assert_eq!(moves(&session), "L");
}

#[test]
fn the_head_faces_a_turn_at_once_and_the_body_does_not_jump() {
    let mut session = playing(&on(SMALL));
    wait(&mut session, STEP + 50);
    let glide = session.glide();
    session.turn(0, Up);
    assert_eq!((session.facing(0), session.glide()), (Up, glide));
    assert!((glide - 1.0 / 3.0).abs() < 0.01);
}

#[test]
fn a_crashing_step_waits_80_ms() {
    let mut session = playing(&on(AT_THE_EDGE));
    wait(&mut session, STEP + 79);
    assert_eq!(session.phase(), Phase::Running);
    wait(&mut session, 1);
    assert_eq!(session.phase(), Phase::Over(Ending::Crashed(Cause::Edge)));
}

#[test]
fn a_saving_turn_plays_at_once_and_a_full_step_follows() {
    let mut session = playing(&on(AT_THE_EDGE));
    wait(&mut session, STEP + 70);
    session.turn(0, Up);
    wait(&mut session, STEP);
    assert_eq!(moves(&session), "U");
    wait(&mut session, 1);
    assert_eq!(moves(&session), "UU");
}

#[test]
fn a_saving_turn_replaces_a_deadly_one() {
    let mut session = playing(&on(">>1...\n......\n......\n.....*"));
    session.turn(0, Up);
    wait(&mut session, STEP + 40);
    session.turn(0, Down);
    session.turn(0, Left);
    wait(&mut session, STEP + 1);
    assert_eq!(moves(&session), "DL");
}

#[test]
fn every_display_rate_gives_the_same_steps_in_a_minute() {
    for (millis, steps) in [(67, 895), (69, 869), (20, 3000)] {
        for hertz in [30, 60, 75, 144, 240] {
            let mut session = playing(&endless(millis));
            let time = |frame: u32| Duration::from_secs(1) * frame / hertz;
            (0..60 * hertz).for_each(|frame| session.advance(time(frame + 1) - time(frame), || true));
            assert_eq!(session.game().steps(), steps, "{millis} ms at {hertz} Hz");
        }
    }
}

#[test]
fn a_stall_gives_one_step_and_a_long_one_pauses() {
    let mut session = playing(&endless(150));
    wait(&mut session, STEP - 1);
    frame(&mut session, 900);
    wait(&mut session, STEP - 1);
    assert_eq!(session.game().steps(), 1);
    frame(&mut session, 5000);
    assert_eq!((session.phase(), session.game().steps()), (Phase::Paused, 1));
}

#[test]
fn slow_frames_still_end_the_grace() {
    let mut session = playing(&on(AT_THE_EDGE));
    frame(&mut session, 400);
    assert_eq!(session.phase(), Phase::Running);
    frame(&mut session, 400);
    assert!(session.can_rewind());
}

#[test]
fn a_pause_drops_keys_and_resumes_with_a_full_step_and_no_jump() {
    let mut session = playing(&on(SMALL));
    wait(&mut session, STEP + 140);
    session.pause();
    let glide = session.glide();
    session.turn(0, Up);
    wait(&mut session, 1000);
    session.toggle();
    frame(&mut session, 9000);
    assert_eq!(session.glide(), glide);
    wait(&mut session, 900 + STEP - 1);
    assert_eq!(moves(&session), "R");
    wait(&mut session, 1);
    assert_eq!((moves(&session), session.record().notes.played_millis), ("RR".into(), 2 * STEP + 140));
}

#[test]
fn keys_are_ignored_for_300_ms_after_the_end() {
    let mut session = playing(&on(AT_THE_EDGE));
    wait(&mut session, STEP + 80 + 299);
    assert!(session.ignores_keys());
    wait(&mut session, 1);
    assert!(!session.ignores_keys());
}

#[test]
fn a_full_board_is_a_win() {
    let mut session = new(&on("1<<<\n*>>^\n>^##\n^<<<"));
    session.turn(0, Down);
    frame(&mut session, 0);
    assert_eq!(session.take_events().last(), Some(&GameEvent::Ended(Ending::Filled)));
}

#[test]
fn a_new_speed_applies_at_once_keeps_the_position_and_is_not_ranked() {
    let mut session = playing(&endless(150));
    wait(&mut session, STEP * 2);
    let board = session.game().to_string();
    assert!(session.record().notes.is_ranked());
    session.set_speed(Speed::BERSERK);
    assert_eq!((session.game().to_string(), session.record().notes.is_ranked()), (board, false));
    wait(&mut session, 101);
    assert_eq!(moves(&session), "RRRR");
    assert_eq!(&session.record().replay(), session.game());
}

#[test]
fn rush_shortens_the_step_after_a_meal() {
    let mut choices = on(">>1*....\n........\n........\n.......*");
    choices.rules.rush = true;
    let mut session = playing(&choices);
    wait(&mut session, STEP + 145);
    assert_eq!(moves(&session), "RR");
}

#[test]
fn a_direction_takes_the_snake_back_from_a_pilot_after_a_pause() {
    let mut session = playing(&Choices::default());
    session.set_pilot(Some(Kind::Expert));
    session.set_pace(Pace::default().faster());
    wait(&mut session, STEP * 5);
    assert_eq!(session.game().steps(), 10);
    session.turn(0, Up);
    wait(&mut session, 900);
    assert!(session.has_player() && !session.record().notes.is_ranked());
    assert_eq!((session.game().steps(), session.pace()), (10, Pace::default()));
    wait(&mut session, STEP + 81);
    assert_eq!(session.game().steps(), 11);
}

#[test]
fn fast_forward_stops_when_the_frame_has_no_time_left() {
    let mut session = new(&Choices { pilot: Some(Kind::Expert), ..Choices::default() });
    frame(&mut session, 0);
    session.set_pace((0..9).fold(Pace::default(), |pace, _| pace.faster()));
    let mut allowance = 0..9;
    session.advance(Duration::from_millis(16), || allowance.next().is_some());
    frame(&mut session, 0);
    assert_eq!(session.game().steps(), 11);
}

#[test]
fn two_players_both_press_first_and_have_their_own_queues() {
    let mut session = new(&Choices { players: 2, ..Choices::default() });
    session.turn(0, Down);
    session.toggle();
    wait(&mut session, 1000);
    assert_eq!((session.phase(), session.is_ready(0), session.is_ready(1)), (Phase::Ready, true, false));
    session.turn(1, Up);
    session.turn(1, Right);
    wait(&mut session, STEP + 1);
    assert_eq!([0, 1].map(|snake| session.record().moves()[snake].to_string()), ["DD", "UR"]);
}

#[test]
fn the_last_player_alive_wins_and_a_double_crash_is_a_draw() {
    for (board, ending) in
        [(">>1.2<<\n.\n.\n*", Ending::AllCrashed), ("....>>1\n.\n>>2\n*", Ending::Survived(1))]
    {
        let mut session = playing(&Choices { players: 2, ..on(board) });
        wait(&mut session, STEP + 80);
        assert_eq!(session.phase(), Phase::Over(ending));
    }
}

#[test]
fn spare_heads_become_rivals_and_nobody_has_to_watch_them() {
    let mut session = playing(&on("......>>1\n.\n>>2\n.\n.\n>>3\n.\n........*"));
    assert_eq!(
        session.record().notes.steered_by,
        [Steerer::Player, Kind::Hunter.into(), Kind::Hunter.into()]
    );
    wait(&mut session, STEP + 80);
    assert_eq!(session.phase(), Phase::Over(Ending::Crashed(Cause::Edge)));
    assert_eq!(session.record().replay().outcome(), None);
    assert!(!session.can_rewind());
}

#[test]
fn a_person_sees_the_grandmasters_territory_but_not_its_route() {
    let against = |rival| playing(&Choices { rivals: 1, rival, ..Choices::default() });
    assert_eq!(against(Kind::Champion).territory(), None);
    let mut session = against(Kind::Grandmaster);
    wait(&mut session, STEP);
    let territory = session.territory().unwrap();
    let share = |snake| territory.iter().filter(|&&(_, mark)| mark == Mark::Territory(snake)).count();
    assert!(share(0) > 100 && share(1) > 100 && session.route(1).is_empty());
}

#[test]
fn a_saved_game_comes_back_paused_as_it_was() {
    let mut session = playing(&Choices { rivals: 1, ..Choices::default() });
    wait(&mut session, STEP * 3);
    let resumed = Session::resume(session.record().clone(), None);
    assert_eq!((resumed.phase(), resumed.record()), (Phase::Paused, session.record()));
    assert_eq!(resumed.game(), session.game());
}

#[test]
fn a_rewind_goes_back_to_before_the_trap_and_shows_a_way_out() {
    let corridor = format!("....{0}\n>>1.{1}\n....{0}\n*...{0}", "#".repeat(30), ".".repeat(30));
    let mut session = playing(&on(&corridor));
    wait(&mut session, STEP * 40);
    session.rewind();
    assert_eq!((session.phase(), session.record().notes.is_ranked()), (Phase::Ready, false));
    assert!(session.game().snakes()[0].head().x <= 3, "{}", session.game());
    assert_eq!(&session.record().replay(), session.game());
    assert_eq!(session.record().notes.played_millis, session.game().steps() * STEP);

    let mut game = session.game().clone();
    assert!(!session.way_out().is_empty());
    assert!(session.way_out().iter().all(|&direction| !game.step(&[direction]).crashed(0)));
}

#[test]
fn a_ghost_cannot_be_hit_and_times_each_meal() {
    let board = on("........\n>>1..*..\n........\n.......*");
    let mut detour = playing(&board);
    for direction in [Up, Right, Right, Right, Down] {
        detour.turn(0, direction);
        wait(&mut detour, STEP);
    }
    let mut race = Session::resume(board.record(1).unwrap(), Some(detour.record().clone()));
    race.turn(0, Right);
    wait(&mut race, STEP * 2 + 1);
    let ghost = race.ghost().unwrap();
    assert_eq!((ghost.lead(), ghost.end().snakes()[0].score()), (Some(Lead::Ahead(2)), 1));
    assert_eq!(ghost.snake().map(|snake| snake.head()), Some(Cell::new(4, 0)));
}

#[test]
fn a_seek_gives_the_position_that_playing_gives() {
    let mut recorder = Recorder::new(Setup::new("garden".parse().unwrap())).unwrap();
    let mut pilot = Kind::Expert.pilot(0, 0);
    let mut positions = vec![recorder.game().clone()];
    while recorder.game().steps() < 2500 {
        let direction = pilot.steer(recorder.game().view(0));
        recorder.step(&[direction]);
        positions.push(recorder.game().clone());
    }
    let mut viewer = Viewer::new(recorder.record().clone());
    assert_eq!(viewer.timeline().meals().len(), recorder.game().meals() as usize);
    for step in [2500, 0, 1023, 1024, 1025, 2048, 7] {
        viewer.seek(step as u64);
        assert_eq!(viewer.game(), &positions[step]);
    }
    viewer.toggle();
    (0..31).for_each(|_| viewer.advance(Duration::from_millis(10)));
    assert_eq!(viewer.game(), &positions[9]);
}

#[test]
fn a_date_always_gives_the_same_daily_game() {
    let pick = |date: &str| {
        let record = origin::daily(date.parse().unwrap());
        (record.notes.board_name.clone(), record.setup().seed)
    };
    assert_eq!(pick("2026-12-25"), ("pillars".into(), 5820047106124711750));
    assert_eq!(pick("2027-01-01"), ("rooms".into(), 14505432815329699679));
}

/// Gives these answers in turn, and then goes right.
struct Scripted(Vec<Answer>, Report);

impl Bot for Scripted {
    fn name(&self) -> &str {
        "mine"
    }

    fn ask(&mut self, _: Turn<'_>) {}

    fn answer(&mut self, _: Duration) -> Answer {
        if self.0.is_empty() { Answer::Move(Right) } else { self.0.remove(0) }
    }

    fn end_game(&mut self, _: Turn<'_>) {}

    fn report(&self) -> &Report {
        &self.1
    }
}

fn steered_by(answers: &[Answer]) -> Session {
    let mut session = new(&endless(150));
    session.set_bot(0, Box::new(Scripted(answers.into(), Report::default())));
    session
}

#[test]
fn a_step_waits_for_a_pending_answer_and_no_burst_follows() {
    let mut session = steered_by(&[Answer::Pending; 1000]);
    wait(&mut session, 500);
    assert_eq!((session.game().steps(), session.delay()), (0, Some(Delay::Thinking(0))));
    wait(&mut session, STEP);
    assert_eq!((session.game().steps(), session.delay()), (1, None));
}

#[test]
fn a_failed_seat_pauses_the_game_and_plays_no_move() {
    let mut session = steered_by(&[Answer::Move(Up), Answer::Failed]);
    wait(&mut session, STEP * 3);
    assert_eq!((session.phase(), moves(&session)), (Phase::Paused, "U".into()));
    assert_eq!(session.delay(), Some(Delay::Failed(0)));
}

#[test]
fn a_watched_duel_is_decided_as_a_tournament_decides_it_and_one_with_a_person_is_not() {
    // Snake 2 has eaten when the two meet head-on.
    let duel = |is_watched: bool| {
        let mut session = new(&Choices { rivals: 1, ..on(">>1..*2<<\n.........\n.........\n*........") });
        session.set_bot(1, Box::new(Scripted(vec![Answer::Move(Left); 2], Report::default())));
        if is_watched {
            session.set_bot(0, Box::new(Scripted(Vec::new(), Report::default())));
        } else {
            session.turn(0, Right);
        }
        wait(&mut session, 2000);
        (session.ending(), session.winner())
    };
    let head_on = Some(Ending::Crashed(Cause::HeadOn));
    assert_eq!([duel(true), duel(false)], [(head_on, Some(1)), (head_on, None)]);
}

#[test]
fn a_pilot_that_this_version_lacks_gets_a_stand_in_that_the_record_names() {
    let mut record = Choices { rivals: 1, ..Choices::default() }.record(1).unwrap();
    record.notes.steered_by[1] = Steerer::Pilot("oracle".into());
    let notes = Session::resume(record, None).record().notes.clone();
    assert_eq!((notes.is_ranked(), notes.steered_by), (false, vec![Steerer::Player, Kind::Hunter.into()]));
}

#[test]
fn a_direction_while_getting_ready_saves_a_snake_that_was_paused_at_a_wall() {
    let mut session = playing(&on("......\n......\n..>>1.\n*....."));
    wait(&mut session, STEP);
    session.pause();
    session.toggle();
    wait(&mut session, 800);
    assert!(session.is_holding());
    session.turn(0, Up);
    wait(&mut session, STEP);
    assert_eq!((session.phase(), moves(&session)), (Phase::Running, "RU".into()));
}

#[test]
fn only_the_last_direction_counts_while_waiting_for_the_other_player() {
    let mut session = new(&Choices { players: 2, ..Choices::default() });
    [Up, Left, Down].into_iter().for_each(|key| session.turn(0, key));
    session.turn(1, Up);
    wait(&mut session, 2 * STEP + 1);
    assert_eq!(moves(&session), "DDD");
}

#[test]
fn each_side_gets_the_snake_that_starts_there() {
    for (board, left) in [(">>1....\n.\n.\n....2<<", 0), ("....1<<\n.\n.\n>>2....", 1)] {
        let session = new(&Choices { players: 2, ..on(board) });
        assert_eq!([Side::Left, Side::Right].map(|side| session.player_on(side)), [left, 1 - left]);
    }
    assert_eq!([Side::Left, Side::Right].map(|side| new(&on(SMALL)).player_on(side)), [0, 0]);
}

#[test]
fn a_single_step_is_one_step_at_any_pace() {
    let mut session = new(&Choices { pilot: Some(Kind::Bfs), ..Choices::default() });
    session.set_pace(Pace::default().faster().faster().faster());
    session.pause();
    for steps in 1..4 {
        session.step_once();
        wait(&mut session, 500);
        assert_eq!((session.phase(), session.game().steps(), session.glide()), (Phase::Paused, steps, 1.0));
    }
}

#[test]
fn a_turn_based_snake_moves_once_for_each_key_refuses_a_crash_and_is_not_ranked() {
    let mut session = new(&on(SMALL));
    session.set_turn_based(true);
    for keys in [[Right, Right, Right], [Left, Up, Up]] {
        keys.into_iter().for_each(|key| session.turn(0, key));
        wait(&mut session, 5000);
    }
    assert_eq!(
        (moves(&session), session.phase(), session.record().notes.is_ranked()),
        ("RRUU".into(), Phase::Ready, false)
    );
    session.undo();
    assert_eq!((moves(&session), session.game()), ("RRU".into(), &session.record().replay()));
}

#[test]
fn a_turn_based_snake_drops_no_key_however_fast_they_come() {
    for millis in [0, 30, 77] {
        let mut session = new(&endless(150));
        session.set_turn_based(true);
        for direction in [Up, Right].repeat(10) {
            session.turn(0, direction);
            wait(&mut session, millis);
        }
        assert_eq!(moves(&session), "UR".repeat(10), "a key every {millis} ms");
    }
}

fn flipping(map: &str) -> Session {
    let choices = on(map);
    playing(&Choices { rules: choices.rules.with(Rule::Flip, 1), ..choices })
}

#[test]
fn a_flip_drops_the_keys_that_were_meant_for_the_old_head_and_gives_a_moment() {
    let mut session = flipping("......\n...>1.\n....*.\n*.....");
    [Down, Left, Up].into_iter().for_each(|key| session.turn(0, key));
    wait(&mut session, STEP + 10);
    session.turn(0, Up);
    wait(&mut session, STEP + 480);
    assert_eq!((moves(&session), session.glide(), session.facing(0)), ("D".into(), 1.0, Left));
    wait(&mut session, 20);
    assert_eq!(moves(&session), "DL");
    wait(&mut session, STEP);
    assert_eq!(moves(&session), "DLL");
}

#[test]
fn a_new_head_that_faces_a_crash_waits_longer_and_goes_at_the_first_safe_key() {
    let mut session = flipping(">>1*..\n......\n......\n.....*");
    wait(&mut session, 2 * STEP + 1400);
    assert_eq!(moves(&session), "R");
    session.turn(0, Down);
    wait(&mut session, STEP - 10);
    assert_eq!((moves(&session), session.phase()), ("RD".into(), Phase::Running));
}

#[test]
fn a_deadly_key_after_a_flip_can_still_be_mended() {
    let mut session = flipping(">>1*..\n......\n......\n.....*");
    wait(&mut session, 2 * STEP + 100);
    session.turn(0, Up);
    wait(&mut session, 300);
    session.turn(0, Down);
    wait(&mut session, 10);
    assert_eq!((moves(&session), session.phase()), ("RD".into(), Phase::Running));
}

#[test]
fn daily_games_have_no_twist_before_february_2027_and_mostly_one_or_two_from_then() {
    let first = chrono::NaiveDate::from_ymd_opt(2027, 2, 1).unwrap();
    let twists = |day| origin::daily(day).setup().rules.twists().count();
    assert!((1..100).all(|back| twists(first - chrono::Days::new(back)) == 0));
    let later = Vec::from_iter(first.iter_days().take(200).map(twists));
    assert!((140..180).contains(&later.iter().filter(|&&count| count > 0).count()));
    assert_eq!(later.iter().max(), Some(&2));
    let week = first
        .iter_days()
        .take(7)
        .map(|day| Vec::from_iter(origin::daily_pick(day).1.twists().map(Rule::name)).join("+"));
    assert_eq!(Vec::from_iter(week), ["", "flip+runaway", "flip+trail", "flip", "crates", "flip", "runaway"]);
}
