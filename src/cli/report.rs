//! One game's result, for people or as JSON.

use serde::Serialize;
use snake_engine::{Cause, Game, Record, Snake};

use super::args::Style;
use super::terminal::{counted, json};

/// Programs read this: fields may be added, never changed.
#[derive(Serialize)]
struct GameLine<'a> {
    seed: String,
    outcome: String,
    steps: u64,
    board: Vec<&'a str>,
    snakes: Vec<SnakeLine>,
}

#[derive(Serialize)]
struct SnakeLine {
    alive: bool,
    score: u32,
    length: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
}

/// `record` is needed only for a trace.
pub(super) fn result(game: &Game, record: Option<&Record>, style: Style) -> String {
    let moves = |index: usize| record.filter(|_| style.trace).map(|record| record.moves()[index].to_string());
    let board = game.to_string();
    if style.json {
        let snakes = game.snakes().iter().enumerate().map(|(index, snake)| SnakeLine {
            alive: snake.is_alive(),
            score: snake.score(),
            length: snake.length(),
            moves: moves(index),
        });
        return json(&GameLine {
            seed: game.seed().to_string(),
            outcome: game.outcome().to_string(),
            steps: game.steps(),
            board: board.lines().collect(),
            snakes: snakes.collect(),
        });
    }
    let mut text =
        format!("{board}\n{} after {}, seed {}", game.outcome(), counted(game.steps(), "step"), game.seed());
    for (index, snake) in game.snakes().iter().enumerate() {
        text += &format!(
            "\nsnake {}: score {}, length {}, {}",
            index + 1,
            snake.score(),
            snake.length(),
            fate(snake)
        );
        text.extend(moves(index).map(|moves| format!("\n  moves: {moves}")));
    }
    text
}

fn fate(snake: &Snake) -> String {
    let Some(crash) = snake.crash() else { return "alive".to_owned() };
    let obstacle = match crash.cause {
        Cause::Edge => "the edge",
        Cause::Wall => "a wall",
        Cause::OwnBody => "itself",
        Cause::OtherBody => "another snake",
        Cause::HeadOn => "another snake's head",
        _ => "something",
    };
    format!("hit {obstacle} in step {}", crash.step)
}
