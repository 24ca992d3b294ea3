//! The ways in which a bot fails.

use std::fmt;
use std::time::Duration;

use super::Interpreter;

/// Why a bot's process was ended. It prints in English, to follow the bot's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    NoInterpreter(Interpreter),
    /// With the cause, in English or in the system's words.
    CannotStart(String),
    /// With its exit status, or `None` if a signal ended it.
    Exited(Option<i32>),
    /// With the time that it had. Only [`Bot::time_out`](super::Bot::time_out) gives this.
    TimedOut(Duration),
    LongLine,
    TwoMoves,
}

impl Failure {
    /// What a beginner should try.
    pub fn advice(&self) -> Option<&'static str> {
        Some(match self {
            Self::NoInterpreter(Interpreter::Python) => {
                "Install Python 3, so that python3, python or py starts it."
            }
            Self::NoInterpreter(Interpreter::Java) => "Install a JDK, 11 or later, so that java starts it.",
            Self::NoInterpreter(Interpreter::Node) => "Install Node.js, so that node starts it.",
            Self::Exited(Some(0)) => "A bot must keep reading turns in a loop, until its input ends.",
            Self::TimedOut(_) => {
                "Print a move for every turn, end its line and flush the output, or the game never sees it. \
                 Look for an endless loop too. If it only thinks slowly, give it more with --move-time."
            }
            Self::TwoMoves => {
                "Any line that is only a direction counts as a move. Print notes with a label, \
                 as in print(\"heading\", heading), or to standard error."
            }
            Self::CannotStart(_) | Self::Exited(_) | Self::LongLine => return None,
        })
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoInterpreter(interpreter) => write!(f, "cannot start: {interpreter} was not found"),
            Self::CannotStart(cause) => write!(f, "cannot start: {cause}"),
            Self::Exited(Some(status)) => write!(f, "exited with status {status}"),
            Self::Exited(None) => f.write_str("exited on a signal"),
            Self::TimedOut(time) => write!(f, "ran out of time: no move in {} ms", time.as_millis()),
            Self::LongLine => f.write_str("wrote a line of over 1 MiB"),
            Self::TwoMoves => f.write_str("sent two moves for one turn"),
        }
    }
}
