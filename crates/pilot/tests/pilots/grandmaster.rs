//! The grandmaster's tactics. Its whole duels are tested with the match, which has their rules.

use snake_engine::Direction::{self, Down, Right, Up};
use snake_engine::{Cell, Game, Rule};
use snake_pilot::{Champion, Grandmaster, Kind, Mark, Pilot, Stakes};

use crate::{setup, start};

/// Enough to look a few steps ahead.
const LITTLE_WORK: usize = 15_000;

fn answer(game: &Game, stakes: Stakes) -> Direction {
    let mut pilot = Grandmaster::new();
    pilot.hear(stakes);
    pilot.steer(game.view(0))
}

fn with_trail(map: &str) -> Game {
    Game::new(setup(map).with(Rule::Trail, true)).unwrap()
}

#[test]
fn it_shuts_a_rival_in() {
    assert_eq!(answer(&start("*.......\n........\n........\n.>>>>>1.\n>>>>2..."), Stakes::default()), Down);
}

#[test]
fn it_risks_a_head_on_crash_only_if_that_would_win_or_it_would_starve() {
    let stand_off = |first: char| {
        let mut game = start(&format!("{0}>>1{first}*.2<<\n{0}", ".........\n".repeat(5)));
        game.step(&[]);
        game
    };
    let by_score = Stakes { score_breaks_ties: true, starves_in: None };
    assert_eq!(answer(&stand_off('*'), by_score), Right, "it is ahead");
    assert_ne!(answer(&stand_off('*'), Stakes::default()), Right, "against a person that is a draw");
    assert_ne!(answer(&stand_off('.'), by_score), Right, "the scores are level");
    assert_eq!(answer(&stand_off('.'), Stakes { starves_in: Some(1), ..by_score }), Right);
}

#[test]
fn it_keeps_out_of_a_dead_end_that_is_longer_than_it_looks_ahead() {
    let map = "....##########\n.>>1.*........\n....##########\n....##########\n.2<<##########";
    let direction = Grandmaster::with_work(0).steer(start(map).view(0));
    assert!([Up, Down].contains(&direction));
}

#[test]
fn with_a_trail_it_wastes_no_cell_of_its_own_room() {
    // Both rooms can be filled, but not by keeping along the walls.
    for (map, cells) in [
        (">1....#>2.\n......#...\n..##..#...\n......#...\n......#...\n......#...", 32),
        ("#....#.#>2\n#......#..\n>1.....#..\n#......#..\n####..##..", 23),
    ] {
        let (game, mut pilot) = (with_trail(map), Grandmaster::new());
        pilot.steer(game.view(0));
        assert!(pilot.route().len() >= cells - 1, "{} cells of {cells}\n{game}", pilot.route().len());
    }
}

#[test]
fn its_territory_leaves_out_the_cells_that_both_reach_together() {
    let game = with_trail("#######\n>1...2<\n#.###.#\n#######");
    let mut marks = Grandmaster::new().marks(game.view(0));
    marks.sort_by_key(|&(cell, _)| cell);
    let owners = [(1, 2, 0), (2, 1, 0), (4, 1, 1), (5, 2, 1)];
    assert_eq!(marks, owners.map(|(x, y, snake)| (Cell::new(x, y), Mark::Territory(snake))));
}

#[test]
fn alone_it_plays_as_the_champion() {
    let (mut game, mut pilot, mut champion) = (start("8x8"), Grandmaster::new(), Champion::new());
    while !game.is_over() && game.steps() < 500 {
        let direction = pilot.steer(game.view(0));
        assert_eq!((direction, pilot.marks(game.view(0))), (champion.steer(game.view(0)), vec![]));
        game.step(&[direction]);
    }
}

/// Plays against champions for at most so many steps.
fn play(mut game: Game, steps: u64) -> Game {
    let mut pilots = Vec::from_iter((0..game.snakes().len()).map(|snake| Kind::Champion.pilot(0, snake)));
    pilots[0] = Box::new(Grandmaster::with_work(LITTLE_WORK));
    while !game.is_over() && game.steps() < steps {
        let moves = Vec::from_iter((0..).zip(&mut pilots).map(|(snake, it)| it.steer(game.view(snake))));
        game.step(&moves);
    }
    game
}

#[test]
fn it_eats_in_a_duel_under_each_twist_and_on_a_board_wider_than_its_sight() {
    let twisted =
        [Rule::Stones, Rule::Flip, Rule::Runaway, Rule::Crates].map(|it| setup("12x12").with(it, true));
    for setup in twisted.into_iter().chain([setup("90x90")]) {
        let game = play(Game::new(setup.snakes(2)).unwrap(), 400);
        assert!(game.snakes()[0].meals() > 0, "{game}");
    }
}

#[test]
fn a_game_of_four_repeats_exactly() {
    let game = || play(Game::new(setup("gates").snakes(4).with(Rule::Bonus, true)).unwrap(), 200);
    assert_eq!(game(), game());
}

#[test]
fn food_in_a_dead_end_does_not_make_a_duel_last_for_ever() {
    let mut game = start(".....###\n.>>1..*#\n.....###\n........\n.2<<....\n........");
    let mut pilots = [0; 2].map(Grandmaster::with_work);
    while !game.is_over() && game.meals() == 0 {
        assert!(game.steps() < 2_000, "{game}");
        game.step(&[0, 1].map(|snake| pilots[snake].steer(game.view(snake))));
    }
}
