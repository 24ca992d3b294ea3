//! The boards that come with the game. None ever changes, and new ones go at the end, because
//! challenge codes refer to them by number.

use std::fmt;

use super::read;
use super::sketch::Sketch;
use crate::{Cell, Direction, Speed};

enum BoardSource {
    /// An empty board: its size, then the snake's head, heading and length.
    Open((usize, usize), Cell, Direction, usize),
    /// Board text. Walls lie on a 2×2 grid, which lets a snake fill the floor.
    Maze(&'static str),
}

const BOARDS: [(&str, Speed, BoardSource); 14] = [
    ("garden", Speed::NORMAL, BoardSource::Open((18, 16), Cell::new(4, 8), Direction::Right, 3)),
    ("classic", Speed::HARD, BoardSource::Open((40, 40), Cell::new(16, 20), Direction::Left, 4)),
    ("wide", Speed::EASY, BoardSource::Open((50, 30), Cell::new(3, 1), Direction::Right, 3)),
    ("pocket", Speed::POCKET, BoardSource::Open((15, 20), Cell::new(5, 5), Direction::Right, 1)),
    ("arcade", Speed::BERSERK, BoardSource::Open((24, 24), Cell::new(5, 0), Direction::Right, 6)),
    ("pillars", Speed::NORMAL, BoardSource::Maze(include_str!("../../boards/pillars.txt"))),
    ("corners", Speed::NORMAL, BoardSource::Maze(include_str!("../../boards/corners.txt"))),
    ("gates", Speed::NORMAL, BoardSource::Maze(include_str!("../../boards/gates.txt"))),
    ("cross", Speed::NORMAL, BoardSource::Maze(include_str!("../../boards/cross.txt"))),
    ("slalom", Speed::NORMAL, BoardSource::Maze(include_str!("../../boards/slalom.txt"))),
    ("rooms", Speed::NORMAL, BoardSource::Maze(include_str!("../../boards/rooms.txt"))),
    ("islands", Speed::NORMAL, BoardSource::Maze(include_str!("../../boards/islands.txt"))),
    ("spiral", Speed::NORMAL, BoardSource::Maze(include_str!("../../boards/spiral.txt"))),
    ("vault", Speed::NORMAL, BoardSource::Maze(include_str!("../../boards/vault.txt"))),
];

/// One of the boards that come with the game. The default is `garden`.
///
/// ```
/// use snake_engine::{BuiltIn, Speed};
///
/// let arcade = BuiltIn::from_name("Arcade").unwrap();
/// assert_eq!((arcade.map().width(), arcade.speed()), (24, Speed::BERSERK));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BuiltIn(u8);

impl BuiltIn {
    /// The open boards, and then the mazes from gentle to hard.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..BOARDS.len() as u8).map(Self)
    }

    /// Finds a board by its name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|board| board.name().eq_ignore_ascii_case(name))
    }

    /// The board that a mistyped name most likely means, if any is close.
    ///
    /// ```
    /// use snake_engine::BuiltIn;
    ///
    /// assert_eq!(BuiltIn::nearest("clasic"), BuiltIn::from_name("classic"));
    /// assert_eq!(BuiltIn::nearest("my-map"), None);
    /// ```
    pub fn nearest(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        let slips = |board: &Self| strsim::osa_distance(&name, board.name());
        Self::all().min_by_key(slips).filter(|board| slips(board) <= board.name().len() / 3)
    }

    /// Its place in [`all`](Self::all), which never changes.
    pub const fn number(self) -> usize {
        self.0 as usize
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        BOARDS[self.number()].0
    }

    /// Its own speed.
    pub fn speed(self) -> Speed {
        BOARDS[self.number()].1
    }

    /// Whether it has walls.
    pub fn is_maze(self) -> bool {
        matches!(BOARDS[self.number()].2, BoardSource::Maze(_))
    }

    pub(super) fn sketch(self) -> Sketch {
        match BOARDS[self.number()].2 {
            BoardSource::Open((width, height), head, way, length) => {
                Sketch::straight(width, height, head, way, length)
            }
            BoardSource::Maze(text) => read::sketch(text).expect("a test reads every built-in maze"),
        }
    }
}

impl fmt::Display for BuiltIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
