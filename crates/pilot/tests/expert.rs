//! The expert fills the board, and says so in advance.

use snake_engine::{BuiltIn, Game, Map, Outcome, Setup};
use snake_pilot::{Expert, Pilot};

fn assert_certain_win(setup: Setup) {
    let mut game = Game::new(setup).unwrap();
    let (start, mut pilot) = (game.to_string(), Expert::new());
    while !game.is_over() {
        let direction = pilot.steer(game.view(0));
        assert!(pilot.is_win_certain(), "from\n{start}\nunsure at\n{game}");
        game.step(&[direction]);
    }
    assert_eq!(game.outcome(), Outcome::Won, "from\n{start}\nto\n{game}");
}

#[test]
fn it_fills_every_small_open_board() {
    for (width, height) in (4..=11).flat_map(|width| (4..=11).map(move |height| (width, height))) {
        for seed in 0..24 {
            let setup = Setup::new(Map::open(width, height).unwrap()).seed(seed);
            assert_certain_win(setup.wrap(seed % 2 == 1).food([1, 3, 99][seed as usize % 3]));
        }
    }
}

#[test]
fn it_fills_every_built_in_board() {
    for board in BuiltIn::all() {
        assert_certain_win(Setup::new(board.map()));
        assert_certain_win(Setup::new(board.map()).wrap(true).food(5).bonus(true));
    }
}
