//! One try at a level, against its real rivals.

use snake_engine::{Direction, Game};
use snake_levels::{Level, Status};

/// A try that lasts longer counts as a failure.
const LONGEST_MILLIS: u64 = 180_000;

pub struct Try {
    pub stars: u8,
    pub steps: u64,
    pub score: u64,
    pub millis: u64,
}

pub fn play(level: &Level, mut steer: impl FnMut(&Game) -> Direction) -> Try {
    let mut game = level.start();
    let mut rivals: Vec<_> =
        (1..).zip(level.rivals()).map(|(seat, kind)| kind.pilot(game.seed(), seat)).collect();
    let mut millis = 0;
    while level.status(&game) == Status::Playing && millis < LONGEST_MILLIS {
        let mut directions = vec![steer(&game)];
        for (seat, rival) in (1..).zip(&mut rivals) {
            let view = game.view(seat);
            directions.push(if view.me().is_alive() { rival.steer(view) } else { Direction::Up });
        }
        millis += u64::from(game.speed().millis());
        game.step(&directions);
    }
    Try { stars: level.stars(&game), steps: game.steps(), score: game.snakes()[0].score().into(), millis }
}
