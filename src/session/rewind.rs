//! Goes back from a crash to a moment when the snake could still escape.

use super::{Ending, Ghost, Phase, Seat, Session, Timeline};

/// The least that a rewind goes back, so that the player has time to choose another way.
const LEAST_MILLIS: u32 = 2000;
const LEAST_STEPS: u32 = 4;

impl Session {
    pub fn can_rewind(&self) -> bool {
        matches!(self.phase, Phase::Over(Ending::Crashed(_))) && self.seats.len() == 1
    }

    /// Goes back and waits for the player. The game that follows is practice, and is not ranked.
    pub fn rewind(&mut self) {
        if !self.can_rewind() {
            return;
        }
        let timeline = Timeline::new(self.record.clone());
        let mut back = u64::from(LEAST_STEPS.max(LEAST_MILLIS / self.game.speed().millis()));
        (self.game, self.way_out) = loop {
            let game = timeline.at(timeline.steps().saturating_sub(back));
            match snake_pilot::way_out(&game) {
                Some(way_out) => break (game, way_out),
                None if game.steps() == 0 => break (game, Vec::new()),
                // Longer strides keep the search short when the trap closed long ago.
                None => back += 1 + back / 4,
            }
        };
        self.record.truncate(self.game.steps());
        self.record.notes.ranked = false;
        self.seats[0] = Seat::new(None, self.game.seed(), 0);
        self.record.notes.steered_by = vec![self.seats[0].name().into()];
        self.ghost = self.ghost.take().map(|ghost| Ghost::new(ghost.record().clone(), &self.game));
        self.phase = Phase::Ready;
    }
}
