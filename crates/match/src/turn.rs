//! The line that a bot reads. Programs depend on it: fields may be added, never changed.

use std::time::Duration;

use serde::Serialize;
use snake_engine::{Cause, Cell, Direction, Game, Rules, Snake, SnakeResult, Verdict};
use snake_levels::Goal;

use crate::Referee;

const PROTOCOL: u32 = 1;

/// All that a bot is told for one step. The match fills in the game, and the bot's carrier the rest.
#[derive(Clone, Copy, Debug)]
pub struct Turn<'a> {
    /// The position.
    pub game: &'a Game,
    /// Knows the goal and the limits.
    pub referee: &'a Referee,
    /// The bot's snake.
    pub snake: usize,
    /// How many games this run of the bot has finished.
    pub games_played: u64,
    /// Its time for this move, and what is left of the game's spare time. `None` if there is no limit.
    pub time: Option<(Duration, Duration)>,
    /// In the first turn of a later game, how the one before ended.
    pub previous: Option<GameEnd>,
    /// How this game has ended. Such a line is not to be answered.
    pub end: Option<GameEnd>,
}

/// How a game ended for one bot.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct GameEnd {
    score: u32,
    cause: Option<&'static str>,
    won: bool,
    result: Verdict,
    starved: bool,
    /// Whether it lost by failing. A bot that failed is started afresh, so it never reads this.
    #[serde(skip)]
    pub failed: bool,
}

impl GameEnd {
    pub(crate) fn new(snake: &Snake, SnakeResult { result, starved, failure }: &SnakeResult) -> Self {
        Self {
            score: snake.score(),
            cause: cause_name(snake),
            won: *result == Verdict::Win,
            result: *result,
            starved: *starved,
            failed: failure.is_some(),
        }
    }
}

#[derive(Serialize)]
struct TurnFields<'a> {
    protocol: u32,
    game: u64,
    step: u64,
    you: usize,
    width: usize,
    height: usize,
    wrap: bool,
    board: Vec<&'a str>,
    snakes: Vec<SnakeFields>,
    food: Vec<[u8; 2]>,
    bonus: Option<BonusFields>,
    safe: Vec<char>,
    stops_in: Option<u64>,
    move_time: Option<u128>,
    spare_time: Option<u128>,
    rules: Rules,
    #[serde(flatten)]
    twists: Option<TwistFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Goal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    previous: Option<GameEnd>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<GameEnd>,
}

/// What only a game with a twist has.
#[derive(Serialize)]
struct TwistFields {
    stones: Vec<[u8; 2]>,
    crates: Vec<[u8; 2]>,
    marks: Vec<[u8; 2]>,
    courses: Vec<[i8; 2]>,
    hops: Vec<Option<[u8; 2]>>,
}

impl TwistFields {
    fn of(game: &Game) -> Self {
        let [stones, crates, marks] = [game.stones(), game.crates(), game.marks()]
            .map(|cells| cells.iter().copied().map(pair).collect());
        let courses = game.courses().iter().map(|course| [course.dx, course.dy]).collect();
        let hops = (0..game.courses().len()).map(|piece| Some(pair(game.next_hop(piece)?.0))).collect();
        Self { stones, crates, marks, courses, hops }
    }
}

#[derive(Serialize)]
struct SnakeFields {
    alive: bool,
    score: u32,
    heading: char,
    body: Vec<[u8; 2]>,
    starves_in: Option<u64>,
}

#[derive(Serialize)]
struct BonusFields {
    cell: [u8; 2],
    worth: u32,
}

impl<'a> Turn<'a> {
    pub(crate) fn new(game: &'a Game, referee: &'a Referee, snake: usize) -> Self {
        Self { game, referee, snake, games_played: 0, time: None, previous: None, end: None }
    }

    /// One line of JSON, with its line ending. It never holds the seed.
    pub fn line(&self) -> Vec<u8> {
        let Self { game, referee, .. } = self;
        let (board, text) = (game.board(), game.to_string());
        let snakes = game.snakes().iter().enumerate().map(|(index, snake)| SnakeFields {
            alive: snake.is_alive(),
            score: snake.score(),
            heading: snake.heading().letter(),
            body: if snake.is_alive() { snake.cells().map(pair).collect() } else { Vec::new() },
            starves_in: referee.starves_in(game, index),
        });
        let safe = game.view(self.snake).safe_directions().filter(|_| self.end.is_none());
        let fields = TurnFields {
            protocol: PROTOCOL,
            game: self.games_played,
            step: game.steps(),
            you: self.snake,
            width: board.width(),
            height: board.height(),
            wrap: board.wraps(),
            board: text.lines().collect(),
            snakes: snakes.collect(),
            food: game.food().iter().copied().map(pair).collect(),
            bonus: game.bonus().map(|bonus| BonusFields { cell: pair(bonus.cell), worth: bonus.worth() }),
            safe: safe.map(Direction::letter).collect(),
            stops_in: referee.stops_in(game),
            move_time: self.time.map(|(for_a_move, _)| for_a_move.as_millis()),
            spare_time: self.time.map(|(_, spare)| spare.as_millis()),
            rules: game.rules(),
            twists: game.has_twists().then(|| TwistFields::of(game)),
            goal: referee.terms.goal,
            previous: self.previous,
            end: self.end,
        };
        let mut line = serde_json::to_vec(&fields).expect("strings and integers always serialize");
        line.push(b'\n');
        line
    }
}

fn pair(cell: Cell) -> [u8; 2] {
    [cell.x, cell.y]
}

/// What a snake ran into, as all JSON names it.
pub fn cause_name(snake: &Snake) -> Option<&'static str> {
    snake.crash().map(|crash| match crash.cause {
        Cause::Edge => "edge",
        Cause::Wall => "wall",
        Cause::OwnBody => "own_body",
        Cause::OtherBody => "other_body",
        Cause::HeadOn => "head_on",
        Cause::Crate => "crate",
    })
}
