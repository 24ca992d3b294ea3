//! A bot's failure, with all that explains it.

use snake_engine::Game;

use crate::bots::{Bot, Failure};

/// Enough for a traceback.
const LOG_LINES: usize = 30;

#[derive(Clone)]
pub(super) struct FailureReport {
    pub seat: usize,
    pub failure: Failure,
    /// Whether its process failed before any move.
    pub never_moved: bool,
    seed: u64,
    step: u64,
    stray_line: Option<String>,
    log: Vec<String>,
}

impl FailureReport {
    pub fn new(bot: &Bot, seat: usize, failure: Failure, game: &Game, has_moved: bool) -> Self {
        Self {
            seat,
            failure,
            never_moved: !has_moved,
            seed: game.seed(),
            step: game.steps(),
            stray_line: bot.stray_line().map(str::to_owned),
            log: bot.log().last(LOG_LINES).map(str::to_owned).collect(),
        }
    }

    /// The same failure at the start of the game with this seed.
    pub fn at_seed(&self, seed: u64) -> Self {
        Self { seed, ..self.clone() }
    }

    /// The cause, the seed and the step. It follows the bot's name.
    pub fn headline(&self) -> String {
        format!("{} (seed {}, step {})", self.failure, self.seed, self.step)
    }

    /// Up to `log_lines` of the end of its log, and then advice.
    pub fn details(&self, log_lines: usize) -> Vec<String> {
        let log = &self.log[self.log.len().saturating_sub(log_lines)..];
        let mut lines: Vec<_> = log.iter().map(|line| format!("  | {line}")).collect();
        if let (Failure::TimedOut(_), Some(line)) = (&self.failure, &self.stray_line) {
            lines.push(format!("It last printed `{line}`. A move is U, R, D or L, alone on a whole line."));
        }
        lines.extend(self.failure.advice().map(str::to_owned));
        lines
    }
}
