//! Whatever steers a snake and is not a person.

use snake_engine::{Cell, Direction, Game};
use snake_pilot::Pilot;

/// What a seat says when it is asked for the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Move(Direction),
    /// It is still thinking. The step waits, and it is asked again in the next frame.
    Pending,
    /// It will never answer, so the game pauses.
    Failed,
}

pub trait Computer {
    /// It must not block. Once it has given a move, it is not asked again for that step.
    fn answer(&mut self, game: &Game, snake: usize) -> Answer;

    /// The built-in pilot behind it, whose plans can be drawn.
    fn pilot(&self) -> Option<&dyn Pilot> {
        None
    }

    /// What a bot has drawn and written.
    fn report(&self) -> Option<&Report> {
        None
    }
}

/// All of it is the bot's own text.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub route: Vec<Cell>,
    pub labels: Vec<(Cell, String)>,
    pub say: String,
    /// The end of its log, oldest first.
    pub log: Vec<String>,
    /// Why it has failed, in the player's language.
    pub failure: String,
}

impl Computer for Box<dyn Pilot + Send> {
    fn answer(&mut self, game: &Game, snake: usize) -> Answer {
        Answer::Move(self.steer(game.view(snake)))
    }

    fn pilot(&self) -> Option<&dyn Pilot> {
        Some(self)
    }
}
