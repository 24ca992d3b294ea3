//! Maps: boards as they are named or drawn, before a game checks them.

mod built_in;
mod error;
mod read;
mod seat;
mod sketch;
mod symmetry;
mod tidy;

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

pub use built_in::BuiltIn;
pub use error::{Location, MapError, MapProblem};
pub use read::BoardPiece;
pub(crate) use tidy::is_invisible;
pub use tidy::{MapFix, Tidied, tidy_map};

use self::sketch::Sketch;
use crate::twists::Props;
use crate::{Board, Direction, Position, Rule, Rules, Speed};

/// A board with the snakes and food drawn on it. It is cheap to clone.
///
/// It parses from a built-in board's name, from a size, or from board text:
///
/// ```
/// use snake_engine::Map;
///
/// for text in ["Garden", "18×16", &"..................\n".repeat(16)] {
///     let map: Map = text.parse()?;
///     assert_eq!((map.width(), map.height()), (18, 16));
/// }
/// # Ok::<(), snake_engine::MapError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Map {
    sketch: Arc<Sketch>,
    built_in: Option<BuiltIn>,
}

impl Map {
    /// The lengths that a side may have.
    pub const SIDES: RangeInclusive<usize> = sketch::SIDES;
    /// The largest map file, in bytes.
    pub const MAX_BYTES: usize = read::MAX_BYTES;

    /// Reads board text, also as people type it with a Chinese input method on.
    pub fn from_text(text: &str) -> Result<Self, MapError> {
        read::sketch(text).map(Self::of)
    }

    /// An empty board, with a snake of three heading right.
    pub fn open(width: usize, height: usize) -> Result<Self, MapError> {
        sketch::check_size(width, height)?;
        Ok(Self::of(Sketch::straight(
            width,
            height,
            seat::usual_start(width, height),
            Direction::Right,
            seat::LENGTH,
        )))
    }

    fn of(sketch: Sketch) -> Self {
        Self { sketch: Arc::new(sketch), built_in: None }
    }

    /// The first position under `rules`. Snakes that the map lacks are added, up to `snakes`.
    pub(crate) fn lay_out(&self, rules: Rules, snakes: usize) -> Result<Position, MapError> {
        if !Rule::Food.values().contains(&rules.food) {
            return Err(MapProblem::FoodCount(rules.food).into());
        }
        let board = Board::new(self.sketch.tiles.clone(), rules.wrap);
        let Sketch { food, crates, marks, .. } = &*self.sketch;
        let taken = [&food[..], crates, marks].concat();
        let snakes = seat::fill(&board, self.sketch.snakes(&board)?, &taken, snakes.max(1))?;
        let props = Props {
            crates: crates.clone(),
            drawn_crates: crates.len(),
            marks: marks.clone(),
            ..Props::default()
        };
        Ok(Position::new(board, rules, snakes, food.clone(), props))
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.sketch.tiles.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.sketch.tiles.height()
    }

    /// How many snakes are drawn on it.
    pub fn heads(&self) -> usize {
        self.sketch.heads.len()
    }

    /// Whether it can be played only with [`Rules::wrap`](crate::Rules::wrap): a snake lies across an
    /// edge, or some floor can be reached only across one.
    ///
    /// ```
    /// let halves: snake_engine::Map = ".#..\n1#..\n.#..\n.#..".parse()?;
    /// assert!(halves.needs_wrap());
    /// # Ok::<(), snake_engine::MapError>(())
    /// ```
    pub fn needs_wrap(&self) -> bool {
        let plays = |wrap| {
            self.lay_out(Rules { wrap, ..Rules::default() }, 1).is_ok_and(|it| it.sealed_off_cell().is_none())
        };
        !plays(false) && plays(true)
    }

    /// The built-in board that it was made from, if any.
    pub fn built_in(&self) -> Option<BuiltIn> {
        self.built_in
    }

    /// The board's own speed, which holds until the player picks one.
    pub fn speed(&self) -> Speed {
        self.built_in.map_or(Speed::NORMAL, BuiltIn::speed)
    }
}

impl BuiltIn {
    /// Its map.
    pub fn map(self) -> Map {
        Map { built_in: Some(self), ..Map::of(self.sketch()) }
    }
}

impl FromStr for Map {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, MapError> {
        let word = text.trim();
        if word.contains('\n') {
            Self::from_text(text)
        } else if let Some(built_in) = BuiltIn::from_name(word) {
            Ok(built_in.map())
        } else if let Some((width, height)) = parse_size(word) {
            Self::open(width, height)
        } else {
            Err(MapProblem::UnknownName(word.to_owned()).into())
        }
    }
}

fn parse_size(text: &str) -> Option<(usize, usize)> {
    let side = |digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    let (width, height) = text.split_once(['x', 'X', '×', '*'])?;
    Some((side(width.trim())?, side(height.trim())?))
}
