//! Whether and how a game has ended.

use std::fmt;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The rules have not ended it: more moves could follow.
    Stopped,
    /// No snake lives.
    Crashed,
    /// Snakes cover all the floor, or one has outlived the others.
    Won,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Stopped => "stopped",
            Self::Crashed => "crashed",
            Self::Won => "won",
        })
    }
}
