//! Every pilot but the expert, and the search for a way out.

mod any_position;
mod bfs;
mod grandmaster;
mod marks;
mod rivals;
mod twists;
mod way_out;

use snake_engine::{Direction, Game, Setup};
use snake_pilot::Kind;

fn setup(map: &str) -> Setup {
    Setup::new(map.parse().unwrap())
}

fn start(map: &str) -> Game {
    Game::new(setup(map)).unwrap()
}

/// The answer of a new pilot for the first snake.
fn first_move(kind: Kind, seed: u64, game: &Game) -> Direction {
    kind.pilot(seed, 0).steer(game.view(0))
}

/// Plays a game to its end with one pilot for each snake, and shows `watch` the position before each step.
fn watch_game(setup: Setup, kinds: &[Kind], mut watch: impl FnMut(&Game)) -> Game {
    let mut game = Game::new(setup.snakes(kinds.len())).unwrap();
    let mut pilots =
        Vec::from_iter(kinds.iter().zip(0..).map(|(kind, index)| kind.pilot(game.seed(), index)));
    let mut last_meal = 0;
    while !game.is_over() {
        assert!(game.steps() - last_meal < 100 * game.board().area() as u64, "{kinds:?} circle\n{game}");
        watch(&game);
        let directions = Vec::from_iter((0..).zip(&mut pilots).map(|(i, pilot)| pilot.steer(game.view(i))));
        let meals = game.meals();
        game.step(&directions);
        if game.meals() > meals {
            last_meal = game.steps();
        }
    }
    game
}

fn play(setup: Setup, kinds: &[Kind]) -> Game {
    watch_game(setup, kinds, |_| {})
}

fn mean_length(kind: Kind, map: &str, games: usize) -> usize {
    let length = |seed| play(setup(map).seed(seed), &[kind]).snakes()[0].length();
    (0..games as u64).map(length).sum::<usize>() / games
}

#[test]
fn pilots_are_found_by_name_in_any_letter_case() {
    for &kind in Kind::ALL {
        assert_eq!(kind.to_string().to_uppercase().parse(), Ok(kind));
    }
    let error = "nobody".parse::<Kind>().unwrap_err();
    assert_eq!(
        error.to_string(),
        "the pilots are random, bfs, expert, rookie, hunter, champion, grandmaster"
    );
}
