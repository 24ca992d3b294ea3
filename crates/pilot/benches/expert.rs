//! The expert's steps, time and slowest move, how often it takes over, and how it does on drawn maps.
//!
//! Run it with `cargo bench -p snake-pilot --bench expert`, which takes about a quarter of an hour. Words
//! after `--` pick parts: `steps`, `huge`, `terms`, `moves`, `takeover`, `resumes`, `maps`, `duels`.

#[path = "../tests/expert/drawn.rs"]
mod drawn;

use std::time::{Duration, Instant};

use snake_engine::{BuiltIn, Direction, Game, Map, Outcome, Rule, Setup};
use snake_pilot::{Bfs, Champion, Expert, Hunter, Pilot};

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

/// Plays `count` games, and prints the wins, the mean steps, its standard error and the time of a game.
fn report_steps(label: &str, map: &str, count: u64, pilot: impl Fn(&Game) -> Expert) {
    let (setup, began) = (setup(map), Instant::now());
    let starts = (0..count).map(|game| start(&setup, FIRST_SEED + game));
    let games = Vec::from_iter(starts.map(|game| finish(game.clone(), pilot(&game))));
    let (time, count) = (began.elapsed() / count as u32, count as f64);
    let won = games.iter().filter(|game| game.outcome() == Some(Outcome::Won)).count();
    let mean = games.iter().map(|game| game.steps() as f64).sum::<f64>() / count;
    let variance = games.iter().map(|game| (game.steps() as f64 - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let error = (variance / count).sqrt();
    println!("{label:16} won {won}/{count}, {mean:.1} steps, standard error {error:.1}, {time:.1?} a game");
}

fn steps() {
    for (map, count) in
        [("30x30", 200), ("10x10", 1000), ("garden", 200), ("20x20", 200), ("31x31", 20), ("40x40", 10)]
    {
        report_steps(map, map, count, |_| Expert::new());
    }
}

fn huge() {
    report_steps("64x64", "64x64", 4, |_| Expert::new());
}

/// What each term of the score is worth, with its rows of the weights set to zero.
fn terms() {
    let terms: [(_, &[usize], _); 3] =
        [("no reach", &[0, 1, 2], 10), ("no seam", &[3], 10), ("no rim", &[8, 9], 100)];
    for (label, rows, count) in terms {
        let [_, (_, mut curves)] = Expert::FITTED;
        rows.iter().for_each(|&row| curves[row].fill(0.0));
        report_steps(label, "30x30", count, |game| Expert::with_weights(game.view(0), curves));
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
    for map in BuiltIn::all().map(BuiltIn::name).chain(["30x30", "64x64", "256x256"]) {
        let setup = setup(map);
        let (steps, percent) = match map {
            "64x64" => (200_000, 0),
            "256x256" => (10_000, 0),
            _ => (1_000_000, 30),
        };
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
    let won = ends.iter().filter(|game| game.outcome() == Some(Outcome::Won)).count();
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
    report_takeovers("garden, from bfs two thirds through its game", (0..100).map(two_thirds_through));
    for percent in [25, 50, 75] {
        let positions = (0..20).map(|seed| crowded(&garden, seed, percent));
        report_takeovers(&format!("garden, from champion at {percent}% full"), positions);
    }
    let amid_food = |seed| {
        let (mut game, mut pilot) = (start(&garden.clone().with(Rule::Food, 99), seed), Hunter::new());
        play(&mut game, |game| pilot.steer(game.view(0)), |game| game.steps() >= 100);
        game
    };
    report_takeovers("garden with 99 pieces of food, from hunter at step 100", (0..200).map(amid_food));
}

/// How often a new pilot, as after a save, is certain of the win at once, while the snake may be on a shortcut.
fn resumes() {
    for map in ["10x10", "garden", "rooms", "30x30"] {
        let (mut positions, mut certain, mut won) = (0, 0, 0);
        for seed in 0..20 {
            let (mut game, mut pilot) = (start(&setup(map), seed), Expert::new());
            while 4 * game.snakes()[0].length() < game.board().floor_count() {
                if game.steps() % 13 == 0 {
                    let mut resumed = Expert::new();
                    resumed.steer(game.view(0));
                    let is_certain = resumed.certain_length().is_some();
                    positions += 1;
                    certain += usize::from(is_certain);
                    won += usize::from(!is_certain && finish(game.clone(), Expert::new()).winner().is_some());
                }
                game.step(&[pilot.steer(game.view(0))]);
            }
        }
        println!(
            "{map:8} certain at once in {certain} of {positions} positions, and won {won} of the others"
        );
    }
}

/// Means over maps with sides of 15 to 30. The time is set against that of an open board as large.
fn maps() {
    const MAPS: u64 = 5;
    let timed = |map: Map| {
        let (mut game, mut pilot, began) =
            (start(&Setup::new(map), FIRST_SEED), Expert::new(), Instant::now());
        let mut is_certain = false;
        let steer = |game: &Game| {
            let direction = pilot.steer(game.view(0));
            is_certain |= game.steps() < 100 && pilot.certain_length().is_some();
            direction
        };
        play(&mut game, steer, |_| false);
        (game, is_certain, began.elapsed())
    };
    for (name, style) in drawn::STYLES {
        let (mut proofs, mut of_floor, mut of_bound, mut times) = (0, 0.0, 0.0, [Duration::ZERO; 2]);
        for seed in FIRST_SEED..FIRST_SEED + MAPS {
            let (game, is_certain, time) = timed(drawn::map(style, 15, seed));
            let (board, length) = (game.board(), 100.0 * game.snakes()[0].length() as f64 / MAPS as f64);
            proofs += usize::from(is_certain);
            of_floor += length / board.floor_count() as f64;
            of_bound += length / drawn::parity_bound(board) as f64;
            let side = board.floor_count().isqrt();
            times =
                [times[0] + time, times[1] + timed(Map::open(side, board.floor_count() / side).unwrap()).2];
        }
        let cost = times[0].div_duration_f64(times[1]);
        println!(
            "{name:14} {proofs}/{MAPS} proved, {of_floor:.1}% of the floor, {of_bound:.1}% of the bound, time x{cost:.1}"
        );
    }
}

fn duels() {
    let (duel, mut wins) = (setup("garden").snakes(2), [0; 2]);
    for seed in 0..200 {
        let (mut game, mut expert, mut bfs) = (start(&duel, seed), Expert::new(), Bfs::new(seed));
        while !game.is_over() && game.steps() < 20_000 {
            game.step(&[expert.steer(game.view(0)), bfs.steer(game.view(1))]);
        }
        for (wins, snake) in wins.iter_mut().zip(game.snakes()) {
            *wins += usize::from(game.outcome() == Some(Outcome::Won) && snake.is_alive());
        }
    }
    println!("garden, wins in 200 duels: expert {}, bfs {}", wins[0], wins[1]);
}

fn main() {
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let parts: [(&str, fn()); 8] = [
        ("steps", steps),
        ("huge", huge),
        ("terms", terms),
        ("moves", moves),
        ("takeover", takeover),
        ("resumes", resumes),
        ("maps", maps),
        ("duels", duels),
    ];
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part();
            println!();
        }
    }
}
