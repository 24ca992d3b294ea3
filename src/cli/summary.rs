//! The summary of many games. It holds sums, never the games.

use std::time::Duration;

use snake_engine::Outcome;

use super::language::words;
use super::play::{Played, Series};
use super::terminal::{padded, tame};

/// What the summary needs of one game.
pub(super) struct GameFigures {
    outcome: Option<Outcome>,
    /// Whether it has a result, though the rules may not have ended it.
    is_decided: bool,
    finished_level: bool,
    winner: Option<usize>,
    steps: u64,
    /// Each snake's length and score.
    snakes: Vec<(u64, u64)>,
}

impl GameFigures {
    pub fn of(played: &Played) -> Self {
        let (game, record) = (played.finished.game(), played.finished.record());
        Self {
            outcome: game.outcome(),
            is_decided: game.is_over() || record.result(0).is_some(),
            finished_level: played.level.is_some_and(|level| level.finished),
            winner: record.winner(game),
            steps: game.steps(),
            snakes: game.snakes().iter().map(|snake| (snake.length() as u64, snake.score().into())).collect(),
        }
    }
}

#[derive(Default)]
pub(super) struct Summary {
    first_seed: u64,
    /// How many games met the goal, if they are of a level.
    finished: Option<u64>,
    crashed: u64,
    stopped: u64,
    steps: Spread,
    snakes: Vec<SnakeSummary>,
}

#[derive(Default)]
struct SnakeSummary {
    steered_by: String,
    wins: u64,
    length: Spread,
    score: Spread,
}

impl Summary {
    pub fn new(series: &Series) -> Self {
        let steered_by = series.names().into_iter().map(|name| tame(&name));
        let snakes = steered_by.map(|steered_by| SnakeSummary { steered_by, ..SnakeSummary::default() });
        let finished = series.level.as_ref().map(|_| 0);
        Self { first_seed: series.seed(0), finished, snakes: snakes.collect(), ..Self::default() }
    }

    pub fn games(&self) -> u64 {
        self.steps.count
    }

    pub fn add(&mut self, game: &GameFigures) {
        self.finished = self.finished.map(|count| count + u64::from(game.finished_level));
        self.crashed += u64::from(game.outcome == Some(Outcome::Crashed));
        self.stopped += u64::from(!game.is_decided);
        self.steps.add(game.steps);
        for (index, (all, &(length, score))) in self.snakes.iter_mut().zip(&game.snakes).enumerate() {
            all.wins += u64::from(game.winner == Some(index));
            all.length.add(length);
            all.score.add(score);
        }
    }

    pub fn text(&self, time: Duration) -> String {
        let (Self { first_seed, crashed, stopped, .. }, games) = (self, self.games());
        let share = |wins: u64| format!("{wins} ({:.1}%)", 100.0 * wins as f64 / games as f64);
        let won = self.snakes.iter().map(|snake| snake.wins).sum::<u64>();
        let (words, row) = (words(), |label: &str, text: String| padded(label, 8) + &text);
        let endings = match (self.finished, self.snakes.len()) {
            (Some(finished), _) => row(words.level, words.level_finished(share(finished))),
            (None, 1) => row(words.wins, words.solo_endings(share(won), crashed, stopped)),
            // Wins belong to a snake, and stand under its name.
            (None, _) => row(words.endings, words.duel_endings(won, games - won - stopped, stopped)),
        };
        let mut lines = vec![
            row(words.games, words.count_and_seeds(games, first_seed, first_seed.wrapping_add(games - 1))),
            endings,
            row(words.steps, self.steps.text()),
        ];
        for (number, snake) in (1..).zip(&self.snakes) {
            let indent = if self.snakes.len() > 1 { "  " } else { "" };
            if self.snakes.len() > 1 {
                lines.push(words.snake_named(number, &snake.steered_by));
                lines.push(format!("  {}", row(words.wins, share(snake.wins))));
            }
            lines.push(format!("{indent}{}", row(words.length, snake.length.text())));
            lines.push(format!("{indent}{}", row(words.score, snake.score.text())));
        }
        lines.push(row(words.time, words.seconds(format!("{:.2}", time.as_secs_f64()))));
        lines.join("\n")
    }
}

/// The mean, deviation and range of many numbers. It uses Welford's method, which needs neither the values nor huge sums.
#[derive(Clone, Default)]
struct Spread {
    count: u64,
    mean: f64,
    squared_distances: f64,
    least: u64,
    most: u64,
}

impl Spread {
    fn add(&mut self, value: u64) {
        self.least = if self.count == 0 { value } else { self.least.min(value) };
        self.most = self.most.max(value);
        self.count += 1;
        let distance = value as f64 - self.mean;
        self.mean += distance / self.count as f64;
        self.squared_distances += distance * (value as f64 - self.mean);
    }

    /// The deviation of a sample.
    fn deviation(&self) -> f64 {
        (self.squared_distances / (self.count.max(2) - 1) as f64).sqrt()
    }

    fn text(&self) -> String {
        let Self { mean, least, most, .. } = self;
        words().spread(format!("{mean:.1}"), format!("{:.1}", self.deviation()), least, most)
    }
}
