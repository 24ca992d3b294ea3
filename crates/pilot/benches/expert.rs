//! The expert's steps, time and slowest move, how often it takes over, and how it does with no proof.
//!
//! Run it with `cargo bench -p snake-pilot --bench expert`, which takes about four minutes. Words
//! after `--` pick parts: `steps`, `moves`, `takeover`, `fallback`.

use std::time::{Duration, Instant};

use snake_engine::{BuiltIn, Direction, Game, Outcome, Setup};
use snake_pilot::{Bfs, Champion, Expert, Pilot};

/// As in `snake run`: a game is stopped after this many steps for each cell with no meal.
const HUNGER: usize = 100;
/// Steps are counted on seeds that had no part in choosing the score or its weights.
const FIRST_SEED: u64 = 5000;

fn setup(map: &str) -> Setup {
    Setup::new(map.parse().unwrap())
}

fn start(setup: &Setup, seed: u64) -> Game {
    Game::new(setup.clone().seed(seed)).unwrap()
}

/// Plays until the game is over, the snake starves or `is_enough`.
fn play(game: &mut Game, mut steer: impl FnMut(&Game) -> Direction, is_enough: impl Fn(&Game) -> bool) {
    let mut hunger = 0;
    while !game.is_over() && hunger < HUNGER * game.board().area() && !is_enough(game) {
        hunger = if game.step(&[steer(game)]).ate(0) { 0 } else { hunger + 1 };
    }
}

fn finish(mut game: Game, mut pilot: impl Pilot) -> Game {
    play(&mut game, |game| pilot.steer(game.view(0)), |_| false);
    game
}

fn steps() {
    println!("{:8} {:>9} {:>10} {:>6} {:>12}", "board", "won", "steps", "error", "time a game");
    let boards =
        [("10x10", 1000), ("garden", 200), ("20x20", 200), ("30x30", 200), ("31x31", 20), ("40x40", 20)];
    for (map, count) in boards {
        let (setup, began) = (setup(map), Instant::now());
        let games =
            Vec::from_iter((0..count).map(|game| finish(start(&setup, FIRST_SEED + game), Expert::new())));
        let (time, count) = (began.elapsed() / count as u32, count as f64);
        let won = games.iter().filter(|game| game.outcome() == Outcome::Won).count();
        let mean = games.iter().map(|game| game.steps() as f64).sum::<f64>() / count;
        let variance =
            games.iter().map(|game| (game.steps() as f64 - mean).powi(2)).sum::<f64>() / (count - 1.0);
        println!("{map:8} {won:>4}/{count:<4} {mean:>10.1} {:>6.1} {time:>12.1?}", (variance / count).sqrt());
    }
}

/// The time of each move from `game` on: the least of three runs, as the system may hold up any one.
fn move_times(game: &Game, steps: u64) -> Vec<Duration> {
    let run = |_| {
        let (mut pilot, mut times, end) = (Expert::new(), Vec::new(), game.steps() + steps);
        let steer = |game: &Game| {
            let began = Instant::now();
            let direction = pilot.steer(game.view(0));
            times.push(began.elapsed());
            direction
        };
        play(&mut game.clone(), steer, |game| game.steps() >= end);
        times
    };
    (0..3).map(run).reduce(|a, b| a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect()).unwrap_or_default()
}

/// The position in which `Champion`, who knows no lanes, has covered `percent` of the floor.
fn crowded(setup: &Setup, seed: u64, percent: usize) -> Game {
    let (mut game, mut pilot) = (start(setup, seed), Champion::new());
    let is_enough = |game: &Game| 100 * game.snakes()[0].length() >= percent * game.board().floor_count();
    play(&mut game, |game| pilot.steer(game.view(0)), is_enough);
    game
}

fn moves() {
    println!("{:8} {:>10} {:>10} {:>22}", "board", "mean move", "slowest", "slowest in a takeover");
    let slowest = |times: &[Duration]| times.iter().copied().max().unwrap_or_default();
    for map in BuiltIn::all().map(BuiltIn::name).chain(["256x256"]) {
        let setup = setup(map);
        let (steps, percent) = if setup.map.built_in().is_some() { (1_000_000, 30) } else { (50_000, 0) };
        let times = move_times(&start(&setup, 0), steps);
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let mut alive = (0..20).map(|seed| crowded(&setup, seed, percent)).filter(|game| !game.is_over());
        let takeover = move_times(&alive.next().expect("the champion should get this far"), 2_000);
        println!("{map:8} {mean:>10.1?} {:>10.1?} {:>22.1?}", slowest(&times), slowest(&takeover));
    }
}

fn report_takeovers(label: &str, positions: impl Iterator<Item = Game>) {
    let ends =
        Vec::from_iter(positions.filter(|game| !game.is_over()).map(|game| finish(game, Expert::new())));
    let won = ends.iter().filter(|game| game.outcome() == Outcome::Won).count();
    println!("{label}: won {won} of {}", ends.len());
}

fn takeover() {
    let garden = setup("garden");
    let two_thirds_through = |seed| {
        let steps = finish(start(&garden, seed), Bfs::new(seed)).steps();
        let (mut game, mut pilot) = (start(&garden, seed), Bfs::new(seed));
        play(&mut game, |game| pilot.steer(game.view(0)), |game| game.steps() >= steps * 2 / 3);
        game
    };
    report_takeovers("garden, from bfs two thirds through its game", (0..1000).map(two_thirds_through));
    for percent in [25, 50, 75] {
        let positions = (0..100).map(|seed| crowded(&garden, seed, percent));
        report_takeovers(&format!("garden, from champion at {percent}% full"), positions);
    }
}

fn fallback() {
    // The posts all stand on one colour of the chessboard, so no snake can fill this floor.
    let row = |y| String::from_iter((0..18).map(|x| if x % 4 == 2 && y % 4 == 2 { '#' } else { '.' })) + "\n";
    let posts = setup(&String::from_iter((0..16).map(row)));
    let length = |game: Game| game.snakes()[0].length();
    let expert: usize = (0..20).map(|seed| length(finish(start(&posts, seed), Expert::new()))).sum();
    let bfs: usize = (0..20).map(|seed| length(finish(start(&posts, seed), Bfs::new(seed)))).sum();
    println!("18x16 with 16 posts, mean length in 20 games: expert {}, bfs {}", expert / 20, bfs / 20);

    let (duel, mut wins) = (setup("garden").snakes(2), [0; 2]);
    for seed in 0..200 {
        let (mut game, mut expert, mut bfs) = (start(&duel, seed), Expert::new(), Bfs::new(seed));
        while !game.is_over() && game.steps() < 20_000 {
            game.step(&[expert.steer(game.view(0)), bfs.steer(game.view(1))]);
        }
        for (wins, snake) in wins.iter_mut().zip(game.snakes()) {
            *wins += usize::from(game.outcome() == Outcome::Won && snake.is_alive());
        }
    }
    println!("garden, wins in 200 duels: expert {}, bfs {}", wins[0], wins[1]);
}

fn main() {
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let parts: [(&str, fn()); 4] =
        [("steps", steps), ("moves", moves), ("takeover", takeover), ("fallback", fallback)];
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part();
            println!();
        }
    }
}
