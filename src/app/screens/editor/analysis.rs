//! What is known of the draft as it stands: its flaws, and what the solver has found.

use std::time::Duration;

use snake_engine::Record;
use snake_levels::{Flaw, Level, LevelDraft, Solvability, Solver};
use web_time::Instant;

/// The solver's share of a frame.
const THINKING: Duration = Duration::from_millis(6);
/// A browser that guards against fingerprinting has a coarse clock, so the pieces of work are counted too.
const MOST_PIECES: usize = 100;

#[derive(Default)]
pub struct Analysis {
    pub flaws: Vec<Flaw>,
    /// The level that the draft makes, if it makes one, and the search for its solution.
    solving: Option<(Level, Solver)>,
}

impl Analysis {
    /// The search starts again if the level plays differently. A solution that still works is not forgotten.
    pub(super) fn follow(&mut self, draft: &LevelDraft) {
        let (old, level) = (self.solving.take(), draft.level().ok());
        self.flaws = draft.flaws();
        self.solving = level.map(|level| match old {
            Some((old, solver)) if old.essence() == level.essence() => (level, solver),
            old => {
                // Rivals would answer a changed board with other moves.
                let known =
                    old.as_ref().and_then(|(_, solver)| solver.solution()).filter(|it| it.moves().len() == 1);
                let still_solved = known.and_then(|known| Level::from_text(&draft.to_text(Some(known))).ok());
                (level.clone(), Solver::new(still_solved.unwrap_or(level)))
            }
        });
    }

    /// Lets the solver work for a part of one frame.
    pub(super) fn think(&mut self) {
        let (Some((_, solver)), deadline) = (&mut self.solving, Instant::now() + THINKING) else { return };
        for _ in 0..MOST_PIECES {
            if !solver.advance() || Instant::now() >= deadline {
                break;
            }
        }
    }

    pub(super) fn offer(&mut self, record: &Record) {
        self.solving.iter_mut().for_each(|(_, solver)| solver.offer(record));
    }

    pub fn is_working(&self) -> bool {
        self.solving.as_ref().is_some_and(|(_, solver)| solver.is_working())
    }

    /// `None` while the draft makes no level.
    pub fn answer(&self) -> Option<Solvability> {
        self.solving.as_ref().map(|(_, solver)| solver.answer())
    }

    pub fn solution(&self) -> Option<&Record> {
        self.solving.as_ref()?.1.solution()
    }

    /// The level, with the best solution so far as its par.
    pub fn level(&self) -> Option<Level> {
        let (level, _) = self.solving.as_ref()?;
        Some(self.solution().and_then(|solution| level.solved_by(solution)).unwrap_or_else(|| level.clone()))
    }
}
