//! Whole games of the Python starter on `garden`, in steps a second: `cargo bench --bench bots`.

use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use snake::bots::{Answer, Bot, Program};
use snake_engine::{BuiltIn, Game, Setup};

const GAMES: u64 = 10;

/// Gives the number of steps, which is the same each time.
fn play(bot: &mut Bot) -> u64 {
    let steps_of = |seed| {
        let mut game = Game::new(Setup::new(BuiltIn::default().map()).seed(seed)).unwrap();
        while !game.is_over() {
            bot.ask(&game);
            match bot.wait(Duration::from_secs(20)) {
                Answer::Moved(reply) => game.step(&[reply.direction]),
                other => panic!("the starter did not move: {other:?}"),
            };
        }
        bot.end_game(&game, false);
        game.steps()
    };
    (1..=GAMES).map(steps_of).sum()
}

fn starter(criterion: &mut Criterion) {
    let mut bot =
        Bot::start(&Program::file(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bots/starter.py")), 0);
    let mut group = criterion.benchmark_group("bots");
    group.sample_size(10).throughput(Throughput::Elements(play(&mut bot)));
    group.bench_function("python starter", |bencher| bencher.iter(|| play(&mut bot)));
    group.finish();
}

criterion_group!(benches, starter);
criterion_main!(benches);
