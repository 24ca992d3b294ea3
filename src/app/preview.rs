//! The start screen's picture of the chosen game.

use snake_engine::{Cell, Direction, Game, MapError, Record};
use snake_pilot::Kind;

use crate::settings::Choices;

const SEED: u64 = 3;
const MOST_MEALS: u32 = 24;
const MOST_STEPS: usize = 600;
/// Cells times steps: keeps the picture quick to find on the largest boards.
const MOST_WORK: usize = 1_000_000;

pub struct Preview {
    pub record: Record,
    /// The game some meals in, which makes a better picture than its start.
    pub pose: Game,
}

impl Preview {
    pub(super) fn of(choices: &Choices) -> Result<Self, MapError> {
        let record = choices.record(SEED)?;
        Ok(Self { pose: pose(&record.start()), record })
    }
}

fn pose(start: &Game) -> Game {
    let mut pilots: Vec<_> = (0..start.snakes().len()).map(|snake| Kind::Bfs.pilot(SEED, snake)).collect();
    let (mut game, mut best) = (start.clone(), start.clone());
    for _ in 0..(MOST_WORK / game.board().area()).min(MOST_STEPS) {
        let directions: Vec<Direction> =
            pilots.iter_mut().enumerate().map(|(snake, pilot)| pilot.steer(game.view(snake))).collect();
        game.step(&directions);
        if game.is_over() || game.meals() > MOST_MEALS || game.snakes().iter().any(|snake| !snake.is_alive())
        {
            break;
        }
        if looks(&game) > looks(&best) {
            best = game.clone();
        }
    }
    best
}

/// How good the first snake looks: long, winding, clear of itself and the edges, and near its food.
fn looks(game: &Game) -> i32 {
    let (board, snake, view) = (game.board(), &game.snakes()[0], game.view(0));
    let is_crowded = |&cell: &Cell| {
        let neighbours = Direction::ALL.map(|way| board.next(cell, way));
        neighbours.into_iter().filter(|next| next.is_none_or(|next| view.has_snake(next))).count() > 2
    };
    let bends =
        snake.segments().zip(snake.segments().skip(1)).filter(|(one, next)| one.direction != next.direction);
    let ahead = std::iter::successors(Some(snake.head()), |&cell| board.next(cell, snake.heading()));
    let faces_food = ahead.take(5).skip(2).any(|cell| view.has_food(cell));
    let merits = snake.length() + 3 * bends.count().min(4) + 8 * usize::from(faces_food);
    merits as i32 - 2 * snake.cells().filter(is_crowded).count() as i32
}
