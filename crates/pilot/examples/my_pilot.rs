//! A pilot of your own, measured beside two built-in ones. Change `steer` and run it again:
//!
//! ```text
//! cargo run --release -p snake-pilot --example my_pilot
//! ```

use snake_engine::{Cell, Direction, Game, Map, MapError, Setup, View};
use snake_pilot::{Kind, Pilot};

const GAMES: u64 = 50;

/// Takes the safe direction that ends nearest to food, as the crow flies.
struct Greedy;

impl Pilot for Greedy {
    fn steer(&mut self, view: View<'_>) -> Direction {
        let distance_to_food = |direction| {
            let target = view.board().next(view.me().head(), direction)?;
            view.food().iter().map(|&food| distance(target, food)).min()
        };
        // `None` would sort first, so no way to food must count as the longest way.
        let best = view.safe_directions().min_by_key(|&way| distance_to_food(way).unwrap_or(u32::MAX));
        // With no safe direction left, any answer is a crash.
        best.unwrap_or(view.me().heading())
    }
}

fn distance(a: Cell, b: Cell) -> u32 {
    u32::from(a.x.abs_diff(b.x)) + u32::from(a.y.abs_diff(b.y))
}

/// Every pilot plays the same seeds, so luck with the food counts for little.
fn mean_length<P: Pilot>(map: &Map, new_pilot: impl Fn(u64) -> P) -> Result<f64, MapError> {
    let mut total = 0;
    for seed in 0..GAMES {
        let mut game = Game::new(Setup::new(map.clone()).seed(seed))?;
        let mut pilot = new_pilot(seed);
        // The limit ends the game of a pilot that only goes round in circles.
        while !game.is_over() && game.steps() < 100_000 {
            let direction = pilot.steer(game.view(0));
            game.step(&[direction]);
        }
        total += game.snakes()[0].length();
    }
    Ok(total as f64 / GAMES as f64)
}

fn main() -> Result<(), MapError> {
    let map: Map = "garden".parse()?;
    println!("mean length over {GAMES} games");
    println!("mine      {:5.1}", mean_length(&map, |_| Greedy)?);
    for kind in [Kind::Bfs, Kind::Champion] {
        println!("{kind:9} {:5.1}", mean_length(&map, |seed| kind.pilot(seed, 0))?);
    }
    Ok(())
}
