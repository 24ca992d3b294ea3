//! Whatever steers a snake and is not a person.

use snake_engine::{Direction, View};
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
    fn answer(&mut self, view: View<'_>) -> Answer;

    /// The built-in pilot behind it, whose plans can be drawn.
    fn pilot(&self) -> Option<&dyn Pilot> {
        None
    }
}

impl Computer for Box<dyn Pilot + Send> {
    fn answer(&mut self, view: View<'_>) -> Answer {
        Answer::Move(self.steer(view))
    }

    fn pilot(&self) -> Option<&dyn Pilot> {
        Some(self)
    }
}
