//! A record made quick to seek in.

use snake_engine::{Game, Record};

/// The fewest steps between kept positions. Replaying that many takes well under a millisecond.
const LEAST_STRIDE: u64 = 1024;
/// Bounds the memory for the longest records.
const MOST_CHECKPOINTS: u64 = 128;

pub struct Timeline {
    record: Record,
    /// The position at every `stride`th step.
    checkpoints: Vec<Game>,
    stride: u64,
    steps: u64,
    meals: Vec<u64>,
    has_crash: bool,
}

impl Timeline {
    pub fn new(record: Record) -> Self {
        let stride = LEAST_STRIDE.max(record.steps() / MOST_CHECKPOINTS);
        let mut game = record.start();
        let (mut checkpoints, mut meals) = (vec![game.clone()], Vec::new());
        while record.replay_step(&mut game).is_some() {
            meals.resize(game.meals() as usize, game.steps());
            if game.steps().is_multiple_of(stride) {
                checkpoints.push(game.clone());
            }
        }
        let has_crash = game.snakes().iter().any(|snake| !snake.is_alive());
        Self { steps: game.steps(), record, checkpoints, stride, meals, has_crash }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The step of each meal.
    pub fn meals(&self) -> &[u64] {
        &self.meals
    }

    /// Whether any snake crashes.
    pub fn has_crash(&self) -> bool {
        self.has_crash
    }

    /// The position after `step` steps, or the last one.
    pub fn at(&self, step: u64) -> Game {
        let step = step.min(self.steps);
        let mut game = self.checkpoints[(step / self.stride) as usize].clone();
        while game.steps() < step && self.record.replay_step(&mut game).is_some() {}
        game
    }
}
