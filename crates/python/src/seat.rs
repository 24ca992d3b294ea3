//! A built-in pilot in one episode: a rival, or a teacher for the learner's snake.

use std::sync::{Mutex, PoisonError};

use snake_engine::{Direction, Game};
use snake_pilot::{Kind, Pilot};

use crate::history::History;

/// A pilot cannot be copied or stored. But it repeats exactly, so the steps at which it was asked
/// are enough to make it again.
pub struct PilotSeat {
    pub kind: Kind,
    pub snake: usize,
    pub asked_at: Vec<u64>,
    /// Made when it is first needed. The mutex only lets Python share the seat between threads.
    pilot: Mutex<Option<Box<dyn Pilot + Send>>>,
    last_answer: Direction,
}

impl PilotSeat {
    pub fn new(kind: Kind, snake: usize, asked_at: Vec<u64>) -> Self {
        Self { kind, snake, asked_at, pilot: Mutex::new(None), last_answer: Direction::Up }
    }

    /// The pilot's direction in `game`, which `moves` led to. Asking twice in one step changes nothing.
    pub fn steer(&mut self, game: &Game, moves: &History) -> Direction {
        let pilot = self.pilot.get_mut().unwrap_or_else(PoisonError::into_inner).get_or_insert_with(|| {
            let mut pilot = self.kind.pilot(game.seed(), self.snake);
            let mut past = game.clone();
            past.reset(game.seed());
            let mut asked_at = self.asked_at.iter().peekable();
            let moves = Vec::from_iter(moves.directions());
            let mut moves = moves.chunks(game.snakes().len());
            while asked_at.peek().is_some() {
                if asked_at.next_if(|&&step| step == past.steps()).is_some() {
                    self.last_answer = pilot.steer(past.view(self.snake));
                }
                let Some(directions) = moves.next() else { break };
                past.step(directions);
            }
            pilot
        });
        if self.asked_at.last() != Some(&game.steps()) {
            self.asked_at.push(game.steps());
            self.last_answer = pilot.steer(game.view(self.snake));
        }
        self.last_answer
    }
}

impl Clone for PilotSeat {
    fn clone(&self) -> Self {
        Self::new(self.kind, self.snake, self.asked_at.clone())
    }
}
