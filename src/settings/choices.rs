//! The choices that make up a game.

use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use snake_engine::{
    BuiltIn, Help, MAX_SNAKES, Map, MapError, Notes, Origin, Record, Rule, Rules, Setup, Speed, SplitMix64,
    Steerer,
};
use snake_levels::World;
use snake_pilot::Kind;

use super::world_of;

const MOST_SURPRISE_CELLS: usize = 600;

/// Which board to play on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredBoard", into = "StoredBoard")]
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

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredBoard {
    Named(String),
    Drawn { name: String, text: String },
}

impl From<BoardChoice> for StoredBoard {
    fn from(board: BoardChoice) -> Self {
        if let BoardChoice::Drawn { name, text } = board {
            Self::Drawn { name, text }
        } else {
            Self::Named(board.name())
        }
    }
}

impl TryFrom<StoredBoard> for BoardChoice {
    type Error = MapError;

    fn try_from(stored: StoredBoard) -> Result<Self, MapError> {
        match stored {
            StoredBoard::Named(name) => Self::named(&name),
            StoredBoard::Drawn { name, text } => Map::from_text(&text).map(|_| Self::Drawn { name, text }),
        }
    }
}

impl BoardChoice {
    /// A built-in board or a size.
    pub fn named(name: &str) -> Result<Self, MapError> {
        // Several lines would be read as a map.
        let map: Map = name.replace('\n', " ").parse()?;
        Ok(map.built_in().map_or(Self::Size { width: map.width(), height: map.height() }, Self::BuiltIn))
    }

    /// The board of a recorded game. Its name alone is not trusted: a player may call a map `rooms`.
    pub fn of(record: &Record) -> Self {
        let (setup, name) = (record.setup(), &record.notes.board_name);
        let is_this_board = |board: &Self| {
            let same = board
                .map()
                .and_then(|map| Record::new(Setup::new(map).rules(setup.rules).snakes(setup.snakes)));
            same.is_ok_and(|same| same.board_text() == record.board_text())
        };
        let drawn = || Self::Drawn { name: name.clone(), text: record.board_text() };
        Self::named(name).ok().filter(is_this_board).unwrap_or_else(drawn)
    }

    pub fn map(&self) -> Result<Map, MapError> {
        match self {
            Self::BuiltIn(board) => Ok(board.map()),
            Self::Size { width, height } => Map::open(*width, *height),
            Self::Drawn { text, .. } => Map::from_text(text),
        }
    }

    /// The world that it is shown in, unless the player picks another.
    pub fn world(&self) -> World {
        if let Self::BuiltIn(board) = self { world_of(*board) } else { World::Garden }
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

    /// The mode that comes nearest to who steers a game.
    pub fn of(record: &Record) -> Self {
        if record.players() > 1 {
            Self::TwoPlayers
        } else {
            Kind::of(&record.steerer(0)).map_or(Self::Solo, Self::Pilot)
        }
    }

    pub fn pilot(self) -> Option<Kind> {
        match self {
            Self::Pilot(kind) => Some(kind),
            Self::Solo | Self::TwoPlayers => None,
        }
    }
}

/// One choice, made anew. It leaves the others as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Board(BoardChoice),
    /// A board whose snake lies across an edge, together with the rule that lets it.
    WrappedBoard(BoardChoice),
    Speed(Option<Speed>),
    Rule(Rule, u8),
    Mode(Mode),
    Rivals(usize),
    Rival(Kind),
    TurnBased(bool),
}

/// What the next game will be, all but its seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, SmartDefault)]
#[serde(default)]
pub struct Choices {
    #[default(BoardChoice::BuiltIn(BuiltIn::default()))]
    pub board: BoardChoice,
    /// `None` until the player picks a difficulty: each board then has its own speed.
    pub speed: Option<Speed>,
    #[serde(flatten)]
    pub rules: Rules,
    /// The pilot that steers snake 1 in the player's place.
    pub pilot: Option<Kind>,
    /// 1 or 2.
    #[default(1)]
    pub players: usize,
    /// The least number of computer snakes. A map's spare heads become rivals too.
    pub rivals: usize,
    #[default(Kind::Hunter)]
    pub rival: Kind,
    /// Whether a lone player's snake moves only when told to.
    pub turn_based: bool,
}

impl Choices {
    pub const MAX_PLAYERS: usize = 2;

    pub fn setup(&self, seed: u64) -> Result<Setup, MapError> {
        let map = self.board.map()?;
        let speed = self.speed.unwrap_or(map.speed());
        Ok(Setup::new(map).rules(self.rules).speed(speed).seed(seed).snakes(self.players + self.rivals))
    }

    /// The record of such a game before its first step.
    pub fn record(&self, seed: u64) -> Result<Record, MapError> {
        let mut record = Record::new(self.setup(seed)?)?;
        let steerer = |snake| match (snake, self.pilot) {
            (0, Some(pilot)) => Steerer::from(pilot),
            _ if snake < self.players => Steerer::Player,
            _ => Steerer::from(self.rival),
        };
        let steerers = (0..record.moves().len()).map(steerer).collect();
        record.notes = Notes::new(Origin::Free, steerers, self.board.name());
        Ok(record)
    }

    /// The choices that give another game like a recorded one.
    pub fn of(record: &Record) -> Self {
        let (setup, rivals) = (record.setup(), record.rivals());
        let usual = Self::default();
        Self {
            board: BoardChoice::of(record),
            speed: Some(setup.speed),
            rules: setup.rules,
            rivals: rivals.len(),
            rival: rivals.iter().find_map(Kind::of).unwrap_or(usual.rival),
            pilot: Kind::of(&record.steerer(0)),
            players: record.players(),
            turn_based: record.notes.help.contains(&Help::TurnBased),
        }
    }

    #[must_use]
    pub fn with(&self, change: &Change) -> Self {
        let mut new = self.clone();
        match *change {
            Change::Board(ref board) => new.board = board.clone(),
            Change::WrappedBoard(ref board) => (new.board, new.rules.wrap) = (board.clone(), true),
            Change::Speed(speed) => new.speed = speed,
            Change::Rule(rule, value) => new.rules = new.rules.with(rule, value),
            Change::Mode(mode) => {
                (new.players, new.pilot) =
                    (if mode == Mode::TwoPlayers { Self::MAX_PLAYERS } else { 1 }, mode.pilot());
            }
            Change::Rivals(count) => new.rivals = count,
            Change::Rival(kind) => new.rival = kind,
            Change::TurnBased(is_on) => new.turn_based = is_on,
        }
        new.rivals = new.rivals.min(new.max_rivals());
        new
    }

    /// These choices on another built-in board, with one or two twists picked by `dice`.
    #[must_use]
    pub fn surprise(&self, dice: u64) -> Self {
        let mut dice = SplitMix64::new(dice);
        // On the largest boards, a twist is spread too thin.
        let is_cosy = |board: &BuiltIn| board.map().width() * board.map().height() <= MOST_SURPRISE_CELLS;
        let boards = Vec::from_iter(
            BuiltIn::all().filter(is_cosy).map(BoardChoice::BuiltIn).filter(|board| *board != self.board),
        );
        let [first, second] = [(); 2].map(|()| Rule::TWISTS[dice.below(Rule::TWISTS.len())]);
        // A trail soon shuts a crate in, so those two are never picked together.
        let clash = [first, second].contains(&Rule::Trail) && [first, second].contains(&Rule::Crates);
        let is_picked = |twist| twist == first || (twist == second && !clash);
        let rules = Rule::TWISTS
            .into_iter()
            .fold(self.rules, |rules, twist| rules.with(twist, is_picked(twist).into()));
        Self { board: boards[dice.below(boards.len())].clone(), rules, ..self.clone() }
    }

    pub fn mode(&self) -> Mode {
        if self.players > 1 { Mode::TwoPlayers } else { self.pilot.map_or(Mode::Solo, Mode::Pilot) }
    }

    /// The most rivals that fit beside the players.
    pub fn max_rivals(&self) -> usize {
        MAX_SNAKES.saturating_sub(self.players)
    }
}
