//! The choices that make up a game.

use snake_engine::{BuiltIn, MAX_SNAKES, Map, MapError, Notes, Rules, Setup, Speed};
use snake_pilot::Kind;

/// Which board to play on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardChoice {
    BuiltIn(BuiltIn),
    Size {
        width: usize,
        height: usize,
    },
    /// The player's own map. Its text is kept, so it outlives its file.
    Drawn {
        name: String,
        text: String,
    },
}

impl BoardChoice {
    pub fn map(&self) -> Result<Map, MapError> {
        match self {
            Self::BuiltIn(board) => Ok(board.map()),
            Self::Size { width, height } => Map::open(*width, *height),
            Self::Drawn { text, .. } => Map::from_text(text),
        }
    }

    /// What a record's notes call it.
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(board) => board.name().to_owned(),
            Self::Size { width, height } => format!("{width}x{height}"),
            Self::Drawn { name, .. } => name.clone(),
        }
    }
}

/// Who plays, as the menus offer it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Solo,
    TwoPlayers,
    Pilot(Kind),
}

impl Mode {
    pub const ALL: [Self; 5] = [
        Self::Solo,
        Self::Pilot(Kind::Random),
        Self::Pilot(Kind::Bfs),
        Self::Pilot(Kind::Expert),
        Self::TwoPlayers,
    ];

    /// The mode of a recorded game.
    pub fn of(notes: &Notes) -> Self {
        let steers = |snake: usize| notes.steered_by.get(snake).map_or("", String::as_str);
        match steers(0).parse() {
            _ if steers(1) == Notes::PLAYER => Self::TwoPlayers,
            Ok(kind) => Self::Pilot(kind),
            Err(_) => Self::Solo,
        }
    }

    pub fn pilot(self) -> Option<Kind> {
        match self {
            Self::Pilot(kind) => Some(kind),
            Self::Solo | Self::TwoPlayers => None,
        }
    }
}

/// What the next game will be, all but its seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    pub board: BoardChoice,
    /// `None` until the player picks a difficulty: each board then has its own speed.
    pub speed: Option<Speed>,
    pub rules: Rules,
    /// The pilot that steers snake 1 in the player's place.
    pub pilot: Option<Kind>,
    /// 1 or 2.
    pub players: usize,
    /// The least number of computer snakes. A map's spare heads become rivals too.
    pub rivals: usize,
    pub rival: Kind,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            board: BoardChoice::BuiltIn(BuiltIn::default()),
            speed: None,
            rules: Rules::default(),
            pilot: None,
            players: 1,
            rivals: 0,
            rival: Kind::Hunter,
        }
    }
}

impl Choices {
    pub const MAX_PLAYERS: usize = 2;

    pub fn setup(&self, seed: u64) -> Result<Setup, MapError> {
        let map = self.board.map()?;
        let speed = self.speed.unwrap_or(map.speed());
        Ok(Setup::new(map).rules(self.rules).speed(speed).seed(seed).snakes(self.players + self.rivals))
    }

    pub fn mode(&self) -> Mode {
        if self.players > 1 { Mode::TwoPlayers } else { self.pilot.map_or(Mode::Solo, Mode::Pilot) }
    }

    pub fn with_mode(&self, mode: Mode) -> Self {
        let players = if mode == Mode::TwoPlayers { Self::MAX_PLAYERS } else { 1 };
        Self { players, pilot: mode.pilot(), rivals: self.rivals.min(MAX_SNAKES - players), ..self.clone() }
    }

    /// The most rivals that fit beside the players.
    pub fn max_rivals(&self) -> usize {
        MAX_SNAKES.saturating_sub(self.players)
    }
}
