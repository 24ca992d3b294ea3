//! What a game was for, and what help it had. Record files and codes hold both in the same words.

use chrono::NaiveDate;
use derive_more::Display;

use super::Steerer;

/// What a game is for. It is set when the game starts, and saved with it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Display)]
pub enum Origin {
    /// The record does not say, as one from version 1.0 never does.
    #[default]
    #[display("")]
    Unknown,
    /// Free play, on a board and under rules that the player chose.
    #[display("free")]
    Free,
    /// The daily game of this day.
    #[display("daily:{_0}")]
    Daily(NaiveDate),
    /// A try at the built-in level with this identity, such as `hedge-rows`.
    #[display("level:{_0}")]
    Level(String),
    /// A try at a level that someone made. These are the `;` lines of its text, and its board is the
    /// record's, so the record holds the whole level.
    #[display("own-level:{_0}")]
    OwnLevel(String),
}

impl Origin {
    /// Reads what `Display` wrote. Anything else is unknown.
    pub(super) fn parse(text: &str) -> Self {
        match text.split_once(':').unwrap_or((text, "")) {
            ("free", _) => Self::Free,
            ("daily", day) => day.parse().map_or(Self::Unknown, Self::Daily),
            ("level", id) => Self::Level(id.to_owned()),
            ("own-level", settings) => Self::OwnLevel(settings.to_owned()),
            _ => Self::Unknown,
        }
    }
}

/// A reason why a game is not ranked.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub enum Help {
    /// This computer steered snake 1, if only for a while.
    #[display("steered:{_0}")]
    Steered(Steerer),
    /// It went on from before a crash.
    #[display("rewound")]
    Rewound,
    /// It was not played at its own speed from start to end.
    #[display("speed")]
    SpeedChanged,
    /// The snake moved only when it was told to, and the game was no puzzle.
    #[display("turn-based")]
    TurnBased,
    /// It was taken up in the middle of a replay.
    #[display("played-on")]
    PlayedOn,
    /// It is the solution that comes with its level.
    #[display("par")]
    Par,
    /// Any other reason, such as a bot among the rivals, or one that the record does not give.
    #[display("other")]
    Other,
}

impl Help {
    /// Reads what `Display` wrote. A later version's reason still costs the rank.
    pub(super) fn parse(text: &str) -> Self {
        match text.split_once(':').unwrap_or((text, "")) {
            ("steered", name) => Self::Steered(name.to_owned().into()),
            ("rewound", _) => Self::Rewound,
            ("speed", _) => Self::SpeedChanged,
            ("turn-based", _) => Self::TurnBased,
            ("played-on", _) => Self::PlayedOn,
            ("par", _) => Self::Par,
            _ => Self::Other,
        }
    }
}
