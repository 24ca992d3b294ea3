//! Reads board text, forgiving what an editor or an input method does to it.

use super::error::{Location, MapError, MapProblem};
use super::sketch::{Arrow, Sketch, check_size};
use crate::board::PORTAL_PAIRS;
use crate::{Cell, Direction, Grid, MAX_SNAKES, Rules, Tile};

pub(super) const MAX_BYTES: usize = 1 << 20;

/// What is drawn on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardPiece {
    /// Nothing.
    Floor,
    /// A wall.
    Wall,
    /// An apple.
    Food,
    /// A crate.
    Crate,
    /// A mark, on which a crate becomes an apple.
    Mark,
    /// One end of this pair of portals, from 0.
    Portal(u8),
    /// The head of this snake. The player's is 0.
    Head(u8),
    /// A segment, which points towards its head.
    Body(Direction),
}

impl BoardPiece {
    /// How many pairs of portals board text has letters for.
    pub const PORTAL_PAIRS: u8 = PORTAL_PAIRS as u8;

    /// The piece that a character of board text stands for, in either case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol.to_ascii_lowercase() {
            '.' | ' ' => Self::Floor,
            '#' => Self::Wall,
            '*' => Self::Food,
            '&' => Self::Crate,
            '!' => Self::Mark,
            digit @ '1'..='4' => Self::Head(digit as u8 - b'1'),
            letter @ 'a'..='h' => Self::Portal(letter as u8 - b'a'),
            other => Self::Body(Direction::ALL.into_iter().find(|way| way.arrow() == other)?),
        })
    }

    /// Its character in board text.
    pub fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Food => '*',
            Self::Crate => '&',
            Self::Mark => '!',
            Self::Portal(pair) => char::from(b'A' + pair),
            Self::Head(snake) => char::from(b'1' + snake),
            Self::Body(direction) => direction.arrow(),
        }
    }
}

type PieceRow = Vec<(BoardPiece, Location)>;

pub(super) fn sketch(text: &str) -> Result<Sketch, MapError> {
    sketch_of(&rows(text)?)
}

pub(super) fn sketch_of(rows: &[PieceRow]) -> Result<Sketch, MapError> {
    let width = rows.iter().map(Vec::len).max().ok_or(MapProblem::Empty)?;
    check_size(width, rows.len())?;

    let mut tiles = Grid::new(width, rows.len(), Tile::Floor);
    let (mut food, mut arrows) = (Vec::new(), Vec::new());
    let (mut crates, mut marks) = (Vec::new(), Vec::new());
    let mut heads = [None; MAX_SNAKES];
    let mut portals: [Vec<(Cell, Location)>; PORTAL_PAIRS] = Default::default();
    for (y, row) in rows.iter().enumerate() {
        for (x, &(mark, place)) in row.iter().enumerate() {
            let cell = Cell::new(x as u8, y as u8);
            match mark {
                BoardPiece::Floor => {}
                BoardPiece::Wall => tiles[cell] = Tile::Wall,
                BoardPiece::Food => food.push(cell),
                BoardPiece::Crate if crates.len() < Rules::MAX_FOOD.into() => crates.push(cell),
                BoardPiece::Mark if marks.len() < Rules::MAX_FOOD.into() => marks.push(cell),
                BoardPiece::Crate | BoardPiece::Mark => return Err(MapProblem::TooManyCrates.at(place)),
                BoardPiece::Body(direction) => arrows.push(Arrow { cell, direction, place: Some(place) }),
                BoardPiece::Portal(pair) => portals[usize::from(pair)].push((cell, place)),
                BoardPiece::Head(index) if heads[usize::from(index)].replace((cell, place)).is_none() => {}
                BoardPiece::Head(index) => return Err(MapProblem::RepeatedHead(index + 1).at(place)),
            }
        }
    }
    link_portals(&portals, &mut tiles)?;
    Ok(Sketch { tiles, food, crates, marks, heads: without_gaps(&heads)?, arrows })
}

/// The rows of marks, less comments and the blank lines before and after.
fn rows(text: &str) -> Result<Vec<PieceRow>, MapError> {
    if text.len() > MAX_BYTES {
        return Err(MapProblem::TooLarge.into());
    }
    let mut rows = Vec::new();
    for (index, line) in text.trim_start_matches('\u{FEFF}').lines().enumerate() {
        let line = line.trim_end_matches([' ', '\u{3000}', '\r']);
        let is_comment = line.starts_with([';', '；']);
        // With a lone CR for a line end, one comment would swallow the whole map.
        if let Some(column) = line.chars().position(|character| character == '\r') {
            return Err(MapProblem::Character('\r').at(Location { line: index + 1, column: column + 1 }));
        }
        let is_leading_blank = line.is_empty() && rows.is_empty();
        if !is_comment && !is_leading_blank {
            rows.push(row(line, index + 1)?);
        }
    }
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    Ok(rows)
}

fn row(text: &str, line: usize) -> Result<PieceRow, MapError> {
    let mut row = Vec::new();
    let mut characters = text.chars().zip(1..).peekable();
    while let Some((typed, column)) = characters.next() {
        // A Chinese input method turns the one key `^` into two characters.
        let is_caret = typed == '…' && characters.next_if(|&(next, _)| next == '…').is_some();
        let place = Location { line, column };
        let mark = BoardPiece::from_symbol(if is_caret { '^' } else { plain(typed) });
        row.push((mark.ok_or_else(|| MapProblem::Character(typed).at(place))?, place));
    }
    Ok(row)
}

/// A row of characters that are already plain.
pub(super) fn marks(row: impl Iterator<Item = (char, Location)>) -> Result<PieceRow, MapError> {
    let read = |(typed, place)| {
        Ok((BoardPiece::from_symbol(typed).ok_or_else(|| MapProblem::Character(typed).at(place))?, place))
    };
    row.map(read).collect()
}

/// The ASCII character on the key that a Chinese input method turns into `typed`.
pub(super) fn plain(typed: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match typed {
        '！'..='～' => char::from((typed as u32 - FULL_WIDTH_OFFSET) as u8),
        '\u{3000}' => ' ',
        '。' => '.',
        '《' => '<',
        '》' => '>',
        _ => typed,
    }
}

fn link_portals(portals: &[Vec<(Cell, Location)>], tiles: &mut Grid<Tile>) -> Result<(), MapError> {
    for (pair, ends) in (0..).zip(portals) {
        match ends[..] {
            [] => {}
            [(one, _), (other, _)] => {
                tiles[one] = Tile::Portal { pair, twin: other };
                tiles[other] = Tile::Portal { pair, twin: one };
            }
            [(_, place)] | [_, _, (_, place), ..] => {
                return Err(MapProblem::UnpairedPortal(char::from(b'A' + pair)).at(place));
            }
        }
    }
    Ok(())
}

fn without_gaps(heads: &[Option<(Cell, Location)>]) -> Result<Vec<Cell>, MapError> {
    let cells: Vec<Cell> = heads.iter().map_while(|head| head.map(|(cell, _)| cell)).collect();
    match heads[cells.len()..].iter().flatten().next() {
        Some(&(_, place)) => Err(MapProblem::MissingHead(cells.len() as u8 + 1).at(place)),
        None => Ok(cells),
    }
}
