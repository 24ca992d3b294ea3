//! The summary of many games. It holds sums, never the games.

use std::time::Duration;

use snake_engine::{Game, Outcome};

use super::play::Seat;

/// What the summary needs of one game.
pub(super) struct Tally {
    outcome: Outcome,
    steps: u64,
    snakes: Vec<SnakeTally>,
}

struct SnakeTally {
    won: bool,
    length: u64,
    score: u64,
}

impl Tally {
    pub fn of(game: &Game) -> Self {
        let snakes = game.snakes().iter().map(|snake| SnakeTally {
            won: game.outcome() == Outcome::Won && snake.is_alive(),
            length: snake.length() as u64,
            score: snake.score().into(),
        });
        Self { outcome: game.outcome(), steps: game.steps(), snakes: snakes.collect() }
    }
}

#[derive(Default)]
pub(super) struct Summary {
    first_seed: u64,
    won: u64,
    crashed: u64,
    steps: Spread,
    snakes: Vec<SnakeSummary>,
}

#[derive(Default)]
struct SnakeSummary {
    steered_by: &'static str,
    wins: u64,
    length: Spread,
    score: Spread,
}

impl Summary {
    pub fn new(first_seed: u64, seats: &[Seat]) -> Self {
        let steered_by = seats.iter().map(|seat| seat.pilot.map_or("moves", |pilot| pilot.name()));
        let snakes = steered_by.map(|steered_by| SnakeSummary { steered_by, ..SnakeSummary::default() });
        Self { first_seed, snakes: snakes.collect(), ..Self::default() }
    }

    pub fn add(&mut self, game: &Tally) {
        self.won += u64::from(game.outcome == Outcome::Won);
        self.crashed += u64::from(game.outcome == Outcome::Crashed);
        self.steps.add(game.steps);
        for (all, snake) in self.snakes.iter_mut().zip(&game.snakes) {
            all.wins += u64::from(snake.won);
            all.length.add(snake.length);
            all.score.add(snake.score);
        }
    }

    pub fn text(&self, time: Duration) -> String {
        let Self { first_seed, won, crashed, .. } = *self;
        let games = self.steps.count;
        let share = |wins: u64| format!("{wins} ({:.1}%)", 100.0 * wins as f64 / games as f64);
        let mut lines = vec![
            format!("games   {games}, seeds {first_seed} to {}", first_seed.wrapping_add(games - 1)),
            format!("wins    {}, {crashed} crashed, {} stopped", share(won), games - won - crashed),
            format!("steps   {}", self.steps.text()),
        ];
        for (number, snake) in (1..).zip(&self.snakes) {
            let indent = if self.snakes.len() > 1 { "  " } else { "" };
            if self.snakes.len() > 1 {
                lines.push(format!("snake {number} ({})", snake.steered_by));
                lines.push(format!("  wins    {}", share(snake.wins)));
            }
            lines.push(format!("{indent}length  {}", snake.length.text()));
            lines.push(format!("{indent}score   {}", snake.score.text()));
        }
        lines.push(format!("time    {:.2} s", time.as_secs_f64()));
        lines.join("\n")
    }
}

/// Mean, deviation and range by Welford's method, which needs neither the values nor huge sums.
#[derive(Default)]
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

    /// The deviation is that of a sample.
    fn text(&self) -> String {
        let deviation = (self.squared_distances / (self.count.max(2) - 1) as f64).sqrt();
        format!("mean {:.1}, deviation {deviation:.1}, range {} to {}", self.mean, self.least, self.most)
    }
}
