//! Judges whole records. Only the setup and the moves are read, as notes prove nothing.

use std::cmp::Reverse;

use snake_engine::Record;

use crate::{Level, Measure, Status};

/// How a record met its level's goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// The step that met the goal.
    pub steps: u64,
    /// The player's score at that step.
    pub score: u32,
    /// 1 to 3, at any speed.
    pub stars: u8,
}

impl Level {
    /// Whether `record` has this level's board, snakes, rules and seed. Its speed may differ.
    pub fn is_setup_of(&self, record: &Record) -> bool {
        let (own, other) = (self.opening.setup(), record.setup());
        (own.seed, own.rules) == (other.seed, other.rules) && self.opening.board_text() == record.board_text()
    }

    /// How `record` met the goal. `None` if it did not, or is not of this level. Moves after the goal
    /// are ignored.
    ///
    /// A record shows that its moves are legal, never who made them: a pilot may have steered the
    /// player's snake, and a friend the rivals. So a stranger's record is fit to watch, not to count.
    pub fn finish(&self, record: &Record) -> Option<Finish> {
        let mut game = self.is_setup_of(record).then(|| record.start())?;
        while self.status(&game) == Status::Playing {
            record.replay_step(&mut game)?;
        }
        let finish =
            Finish { steps: game.steps(), score: game.snakes()[0].score(), stars: self.stars(&game) };
        (self.status(&game) == Status::Finished).then_some(finish)
    }

    /// Whether `new` should replace `best` as the progress on this level.
    ///
    /// It must finish, at no slower a speed, and in fewer steps. Against rivals the score comes first.
    /// A tie keeps `best`.
    pub fn is_better(&self, new: &Record, best: Option<&Record>) -> bool {
        let merit = |record: &Record| {
            // A puzzle has no clock, so there any speed will do.
            let is_slower =
                !self.terms.is_puzzle && record.setup().speed.millis() > self.opening.setup().speed.millis();
            let Finish { steps, score, .. } = self.finish(record).filter(|_| !is_slower)?;
            Some(match Measure::of(self.terms.goal) {
                Measure::Steps => (0, Reverse(steps), score),
                Measure::Score => (score, Reverse(steps), 0),
            })
        };
        merit(new) > best.and_then(merit)
    }
}
