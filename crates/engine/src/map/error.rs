//! Why a map or a setup was refused.

const LEGEND: &str =
    "use . floor, # wall, * food, 1 to 4 a head, ^ v < > a body, A to H a portal, & a crate, ! its mark";

/// A spot in a text, counted from 1 as editors do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// The line, comments and blank lines included.
    pub line: usize,
    /// The character within that line.
    pub column: usize,
}

/// A refused map or setup: what is wrong and, for board text, where.
///
/// ```
/// let error = snake_engine::Map::from_text("....\n..?.\n....\n....").unwrap_err();
/// assert!(error.to_string().starts_with("line 2, column 3: '?'"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{problem}", place.map_or(String::new(), |at| format!("line {}, column {}: ", at.line, at.column)))]
pub struct MapError {
    /// What is wrong.
    pub problem: MapProblem,
    /// Where, if one spot of the text is to blame.
    pub place: Option<Location>,
}

/// What can be wrong with a map or a setup.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapProblem {
    /// A word that is neither a board's name nor a size.
    #[error("{0:?} is not a built-in board or a size such as 30x30")]
    UnknownName(String),
    /// Board text over [`Map::MAX_BYTES`](crate::Map::MAX_BYTES).
    #[error("a map is at most 1 MiB")]
    TooLarge,
    /// Board text with nothing but comments and blank lines.
    #[error("the map is empty: it has no rows")]
    Empty,
    /// A side outside [`Map::SIDES`](crate::Map::SIDES).
    #[error("the board is {width}x{height}, but each side must be 4 to 256 cells")]
    Size {
        /// The number of columns found.
        width: usize,
        /// The number of rows found.
        height: usize,
    },
    /// A character outside the legend.
    #[error("{0:?} is not a map character; {LEGEND}")]
    Character(char),
    /// A portal letter that is not used exactly twice.
    #[error("portal {0} must appear exactly twice")]
    UnpairedPortal(char),
    /// Two heads with one number.
    #[error("head {0} appears twice")]
    RepeatedHead(u8),
    /// A gap in the heads' numbers.
    #[error("head {0} is missing: heads are numbered from 1 with no gap")]
    MissingHead(u8),
    /// An arrow from which no head is reached.
    #[error("this body segment does not lead to a head")]
    LooseSegment,
    /// An arrow across the edge of a board that does not wrap.
    #[error("this body segment points off the board, and wrap is off")]
    SegmentOffBoard,
    /// Two arrows that point at one cell.
    #[error("this body segment points at the same cell as another one")]
    Fork,
    /// No place for a snake that the map does not draw.
    #[error("the board has no room for snake {0}")]
    NoRoom(usize),
    /// More snakes than [`MAX_SNAKES`](crate::MAX_SNAKES).
    #[error("a game has at most 4 snakes, not {0}")]
    SnakeCount(usize),
    /// An amount of food outside 1 to 99.
    #[error("the amount of food must be 1 to 99, not {0}")]
    FoodCount(u8),
    /// More than 99 crates, or more than 99 marks.
    #[error("a map has at most 99 crates and 99 marks")]
    TooManyCrates,
    /// A tab within a row, which may stand for any number of cells.
    #[error("a tab may stand for any number of cells; use . for floor, or one mark in each spreadsheet cell")]
    Tab,
    /// A row without the spaces that the others have between their cells.
    #[error("most rows have a space between cells, but this one does not; space them all alike")]
    UnevenSpacing,
    /// Spaces before every row of a map that has neither dots nor an outer wall.
    #[error("the spaces before the rows may be floor or indentation; use . for floor")]
    UnclearMargin,
    /// An `X` beside other walls, a lone `*` among walls of `*`, or a mark that is both edge and floor.
    #[error("this {0} may be a wall or something else; use # for every wall, and * only for food")]
    UnclearMark(char),
    /// A map of digits that has more in it than walls of 1 and floor of 0.
    #[error(
        "in a map of digits it is unclear which are walls, floor and heads; use # for walls and . for floor"
    )]
    UnclearDigits,
    /// Wide marks beside pairs of spaces, in rows that line up under neither reading.
    #[error(
        "two spaces beside this wide mark may be one cell or two; use one . for each cell of floor, in rows of one length"
    )]
    UnclearWidth,
    /// A first line gives a size that the rows below it do not have.
    #[error("this line gives a size, but the map below it is {width}x{height}")]
    OtherSize {
        /// The number of columns found.
        width: usize,
        /// The number of rows found.
        height: usize,
    },
}

impl MapProblem {
    pub(super) fn at(self, place: impl Into<Option<Location>>) -> MapError {
        MapError { problem: self, place: place.into() }
    }
}

impl From<MapProblem> for MapError {
    fn from(problem: MapProblem) -> Self {
        problem.at(None)
    }
}
