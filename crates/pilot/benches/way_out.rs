//! The cost of one search for a way out, in the last positions before the BFS pilot crashes.
//!
//! Run it with `cargo bench -p snake-pilot --bench way_out`. It prints the slowest position as well
//! as the mean, since a player waits for each.

use std::collections::VecDeque;
use std::hint::black_box;
use std::time::{Duration, Instant};

use snake_engine::{BuiltIn, Game, Setup};
use snake_pilot::{Bfs, Pilot, way_out};

const GAMES: u64 = 20;
const POSITIONS: usize = 60;

fn last_positions(setup: Setup) -> VecDeque<Game> {
    let mut game = Game::new(setup).unwrap();
    let mut pilot = Bfs::new(game.seed());
    let mut positions = VecDeque::new();
    while !game.is_over() {
        positions.push_front(game.clone());
        positions.truncate(POSITIONS);
        game.step(&[pilot.steer(game.view(0))]);
    }
    positions
}

/// The fastest of three runs, as the operating system may hold up any one.
fn time(game: &Game) -> Duration {
    let run = |_| {
        let start = Instant::now();
        black_box(way_out(game));
        start.elapsed()
    };
    (0..3).map(run).min().unwrap_or_default()
}

fn main() {
    for board in BuiltIn::all() {
        let positions = (0..GAMES).flat_map(|seed| last_positions(Setup::new(board.map()).seed(seed)));
        let times: Vec<Duration> = positions.map(|game| time(&game)).collect();
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        println!("{board:8} mean {mean:.0?}, slowest {:.0?}", times.into_iter().max().unwrap_or_default());
    }
}
