//! What pilots show of their thinking.

use snake_engine::Cell;
use snake_pilot::{Kind, Mark};

use crate::start;

#[test]
fn bfs_shows_its_wave_up_to_the_food() {
    let game = start("####\n>1.#\n##.*\n####");
    let wave =
        [(2, 1, 1), (2, 2, 2), (3, 2, 3)].map(|(x, y, moves)| (Cell::new(x, y), Mark::Distance(moves)));
    assert_eq!(Kind::Bfs.pilot(0, 0).marks(game.view(0)), wave);
}

#[test]
fn the_expert_shows_the_lanes_that_it_follows_and_only_on_their_board() {
    let (mut game, mut pilot) = (start("6x6"), Kind::Expert.pilot(0, 0));
    assert_eq!((pilot.marks(game.view(0)), pilot.certain_length()), (vec![], None));
    while !game.is_over() {
        let direction = pilot.steer(game.view(0));
        let marks = pilot.marks(game.view(0));
        // A short snake takes shortcuts, and then shows none.
        if !marks.is_empty() || game.snakes()[0].length() > 12 {
            assert_eq!(marks.len(), 2 * 6 * 5);
            assert!(marks.contains(&(game.snakes()[0].head(), Mark::Lane(direction))), "{game}");
        }
        assert_eq!(pilot.certain_length(), Some(36));
        game.step(&[direction]);
    }
    assert_eq!(pilot.marks(start("4x4").view(0)), []);
}
