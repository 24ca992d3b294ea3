//! Snakes that someone else has laid.

use snake_engine::Game;
use snake_pilot::{Bfs, Champion, Expert};

use crate::{finish, play, setup};

#[test]
fn it_takes_over_from_bfs() {
    let is_won = |&seed: &u64| {
        let mut game = Game::new(setup("garden").seed(seed)).unwrap();
        let steps = play(&mut Bfs::new(seed), &mut game.clone(), 20_000).len() as u64;
        play(&mut Bfs::new(seed), &mut game, steps * 2 / 3);
        finish(&mut Expert::new(), &mut game)
    };
    assert!((0..50).filter(is_won).count() >= 49);
}

#[test]
fn it_takes_over_on_a_crowded_board() {
    let is_won = |&seed: &u64| {
        let mut game = Game::new(setup("10x10").seed(seed).food([1, 8][seed as usize % 2])).unwrap();
        let mut champion = Champion::new();
        while !game.is_over() && game.snakes()[0].length() < 60 {
            play(&mut champion, &mut game, 1);
        }
        finish(&mut Expert::new(), &mut game)
    };
    assert!((0..40).filter(is_won).count() >= 36);
}
