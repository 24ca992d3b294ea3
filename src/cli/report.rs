//! One game's result, for people or as JSON.

use serde::Serialize;
use snake_engine::{Cause, Game, Outcome, Record, Snake, SnakeResult};
use snake_match::cause_name;

use super::args::Style;
use super::language::words;
use super::terminal::{json, tame};

/// Programs read this: fields may be added, never changed.
#[derive(Serialize)]
struct GameLine<'a> {
    seed: String,
    outcome: String,
    steps: u64,
    board: Vec<&'a str>,
    snakes: Vec<SnakeLine<'a>>,
    winner: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<LevelResult>,
}

/// How a game of a level went.
#[derive(Clone, Copy, Serialize)]
pub(super) struct LevelResult {
    pub finished: bool,
    pub stars: u8,
}

#[derive(Serialize)]
struct SnakeLine<'a> {
    alive: bool,
    score: u32,
    length: usize,
    cause: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(flatten)]
    result: Option<&'a SnakeResult>,
}

/// `game` is the end of `record`.
pub(super) fn result(game: &Game, record: &Record, level: Option<LevelResult>, style: Style) -> String {
    let moves = |index: usize| style.trace.then(|| record.moves()[index].to_string());
    let board = game.to_string();
    let outcome = match game.outcome() {
        Some(Outcome::Won) => "won",
        Some(Outcome::Crashed) => "crashed",
        None => "stopped",
    };
    if style.json {
        let snakes = game.snakes().iter().enumerate().map(|(index, snake)| SnakeLine {
            alive: snake.is_alive(),
            score: snake.score(),
            length: snake.length(),
            cause: cause_name(snake),
            moves: moves(index),
            result: record.result(index),
        });
        return json(&GameLine {
            seed: game.seed().to_string(),
            outcome: outcome.to_owned(),
            steps: game.steps(),
            board: board.lines().collect(),
            snakes: snakes.collect(),
            winner: record.winner(game),
            level,
        });
    }
    let (words, steps, seed) = (words(), game.steps(), game.seed());
    let mut lines = vec![board];
    lines.push(match game.outcome() {
        Some(Outcome::Won) => words.game_won(steps, seed),
        Some(Outcome::Crashed) => words.game_crashed(steps, seed),
        None => words.game_stopped(steps, seed),
    });
    for (index, snake) in game.snakes().iter().enumerate() {
        lines.push(snake_result(snake, index, record.result(index)));
        lines.extend(moves(index).map(|moves| format!("  {}", words.moves(moves))));
    }
    if game.snakes().len() > 1 && record.result(0).is_some() {
        lines.push(record.winner(game).map_or(words.a_draw.to_owned(), |snake| words.snake_wins(snake + 1)));
    }
    lines.extend(level.map(|level| match level {
        LevelResult { finished: false, .. } => words.level_not_finished.to_owned(),
        LevelResult { stars: 0, .. } => words.level_without_stars.to_owned(),
        LevelResult { stars, .. } => words.level_with_stars(stars),
    }));
    lines.join("\n")
}

/// A position on the way to the end of `record`.
pub(super) fn position(game: &Game, record: &Record) -> String {
    let heading = [game.to_string(), words().game_so_far(game.steps(), record.steps(), game.seed())];
    let snakes = game.snakes().iter().enumerate().map(|(index, snake)| snake_result(snake, index, None));
    heading.into_iter().chain(snakes).collect::<Vec<_>>().join("\n")
}

fn snake_result(snake: &Snake, index: usize, result: Option<&SnakeResult>) -> String {
    words().snake_result(index + 1, snake.score(), snake.length(), fate(snake, result))
}

fn fate(snake: &Snake, result: Option<&SnakeResult>) -> String {
    let words = words();
    let crash = match (result, snake.crash()) {
        (Some(SnakeResult { failure: Some(failure), .. }), _) => return words.its_bot_failed(tame(failure)),
        (Some(SnakeResult { starved: true, .. }), _) => return words.went_hungry.to_owned(),
        (_, None) => return words.alive.to_owned(),
        (_, Some(crash)) => crash,
    };
    let obstacle = match crash.cause {
        Cause::Edge => words.the_edge,
        Cause::Wall => words.a_wall,
        Cause::OwnBody => words.itself,
        Cause::OtherBody => words.another_snake,
        Cause::HeadOn => words.another_head,
        Cause::Crate => words.a_crate,
    };
    words.hit(obstacle, crash.step)
}
