//! Shows what searching is worth: the grandmaster duels a copy of itself that does a tenth of the work.
//!
//! ```text
//! cargo run --release -p snake-match --example more_work -- [BOARD] [SEEDS]
//! ```

use std::error::Error;

use snake_engine::{Game, Setup, Verdict};
use snake_match::{Referee, Terms};
use snake_pilot::{Grandmaster, Pilot};

/// How the full grandmaster fares from `seat`.
fn duel(mut game: Game, seat: usize) -> Verdict {
    let work = |snake| if snake == seat { Grandmaster::WORK } else { Grandmaster::WORK / 10 };
    let mut pilots = [0, 1].map(|snake| Grandmaster::with_work(work(snake)));
    let mut referee = Referee::new(Terms::for_players(2), false);
    loop {
        if let Some(ending) = referee.ending(&game) {
            return referee.results(&game, ending, &[])[seat].result;
        }
        let moves = [0, 1].map(|snake| {
            pilots[snake].hear(referee.stakes(&game, snake));
            pilots[snake].steer(game.view(snake))
        });
        let events = game.step(&moves);
        referee.watch(&game, events);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1).map(|it| it.to_string_lossy().into_owned());
    let setup = Setup::new(arguments.next().as_deref().unwrap_or("11x11").parse()?).snakes(2);
    let seeds: u64 =
        arguments.next().map_or(Ok(50), |it| it.parse()).map_err(|_| "SEEDS must be a number")?;
    let mut verdicts = Vec::new();
    for seed in 0..seeds {
        let game = Game::new(setup.clone().seed(5_000 + seed))?;
        verdicts.extend([0, 1].map(|seat| duel(game.clone(), seat)));
    }
    let [won, drawn, lost] = [Verdict::Win, Verdict::Draw, Verdict::Loss]
        .map(|verdict| verdicts.iter().filter(|&&it| it == verdict).count());
    println!("{won} won, {drawn} drawn, {lost} lost");
    Ok(())
}
