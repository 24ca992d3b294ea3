//! Replaces the marks that other games and other programs use.

use std::collections::BTreeMap;

use super::draft::{Draft, Typed, TypedRow, is_foreign};
use super::fix::MapFix;
use crate::{Direction, MapError, MapProblem};

/// Letters that are walls only in a map with no `#`. Beside one, they may mark anything.
const WALL_LETTERS: &str = "XxW";
const WALL_BLOCKS: &str = "█■▓▇◼⬛🧱";
const FLOOR_MARKS: &str = "□░◻⬜·・";

pub(super) fn is_lookalike(mark: char) -> bool {
    [WALL_LETTERS, WALL_BLOCKS, FLOOR_MARKS].iter().any(|marks| marks.contains(mark))
}

/// The two ways to read `…`.
#[derive(Clone, Copy)]
pub(super) enum Ellipsis {
    /// Each is three dots.
    Dots,
    /// Each pair is `^`.
    Caret,
}

pub(super) fn with_ellipses(draft: &Draft, reading: Ellipsis) -> Draft {
    let mut read = draft.clone();
    for row in &mut read.rows {
        let mut cells = std::mem::take(&mut row.cells).into_iter().peekable();
        while let Some(cell) = cells.next() {
            match (cell.mark, reading) {
                ('…', Ellipsis::Dots) => row.cells.extend([Typed { mark: '.', ..cell }; 3]),
                ('…', Ellipsis::Caret) if cells.next_if(|next| next.mark == '…').is_some() => {
                    row.cells.push(Typed { mark: '^', ..cell });
                }
                _ => row.cells.push(cell),
            }
        }
    }
    if matches!(reading, Ellipsis::Dots) && draft.has('…') {
        read.note(MapFix::Ellipsis);
    }
    read
}

pub(super) fn replace_lookalikes(draft: &mut Draft) -> Result<(), MapError> {
    let has_other_walls = draft.find(|mark| mark == '#' || WALL_BLOCKS.contains(mark)).is_some();
    for letter in WALL_LETTERS.chars() {
        if let Some(place) = draft.find(|mark| mark == letter).filter(|_| has_other_walls) {
            return Err(MapProblem::UnclearMark(letter).at(place));
        }
    }
    for wall in WALL_LETTERS.chars().chain(WALL_BLOCKS.chars()) {
        draft.replace(wall, '#', MapFix::Walls(wall));
    }
    FLOOR_MARKS.chars().for_each(|floor| draft.replace(floor, '.', MapFix::Floor(floor)));
    Ok(())
}

/// Reads the maps of many tutorials, where 1 is a wall and 0 is floor.
pub(super) fn replace_ones(draft: &mut Draft) -> Result<(), MapError> {
    // Two or three ones among dots are more likely heads with the wrong number.
    let is_in_digits = draft.count('1') > 3 || (draft.count('0') > 3 && !draft.has('.'));
    if !is_in_digits || draft.has('#') {
        return Ok(());
    }
    let is_arrow = |mark: char| Direction::ALL.iter().any(|way| way.arrow() == mark.to_ascii_lowercase());
    if let Some(place) = draft.find(|mark| is_arrow(mark) || ('2'..='9').contains(&mark)) {
        return Err(MapProblem::UnclearDigits.at(place));
    }
    // Some tutorials use the digits the other way round.
    if is_framed_by(draft, '0')
        && 2 * inside(draft).filter(|&mark| mark == '1').count() > inside(draft).count()
    {
        return Err(MapProblem::UnclearDigits.at(draft.find(|mark| mark == '0')));
    }
    draft.replace('1', '#', MapFix::Walls('1'));
    draft.replace('0', '.', MapFix::Floor('0'));
    Ok(())
}

/// Reads `*` as a wall where stars frame a map that is mostly open and has no other wall.
pub(super) fn replace_stars(draft: &mut Draft) -> Result<(), MapError> {
    let is_mostly_open = 2 * inside(draft).filter(|&mark| mark == '*').count() < inside(draft).count();
    if draft.has('#') || !draft.has_walled_corners() || !is_framed_by(draft, '*') || !is_mostly_open {
        return Ok(());
    }
    let is_star = |x: usize, y: usize| {
        draft.rows.get(y).and_then(|row| row.cells.get(x)).is_some_and(|cell| cell.mark == '*')
    };
    for (y, row) in draft.rows.iter().enumerate() {
        for (x, (_, place)) in row.placed().enumerate().filter(|&(x, _)| is_star(x, y)) {
            let beside = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
            if !beside.into_iter().any(|(x, y)| is_star(x, y)) {
                return Err(MapProblem::UnclearMark('*').at(place));
            }
        }
    }
    draft.replace('*', '#', MapFix::Walls('*'));
    Ok(())
}

/// Gives any other marks their meaning by where they lie. The one that fills a map with no floor is its floor,
/// and those that draw all four sides are walls. So `-`, `%`, `+--+` and the like need no list.
pub(super) fn replace_foreign_marks(draft: &mut Draft) -> Result<(), MapError> {
    let sides = side_marks(draft);
    let is_side = |mark: char| sides.contains(&Some(mark));
    if !inside(draft).any(|mark| matches!(mark, '.' | ' ')) {
        let counts = tally(inside(draft));
        let area: usize = counts.values().sum();
        let filling = counts.into_iter().filter(|&(mark, count)| is_foreign(mark) && 3 * count >= area);
        if let Some((floor, _)) = filling.max_by_key(|&(mark, count)| (!is_side(mark), count)) {
            if is_side(floor) && sides.iter().flatten().any(|&side| side != floor && is_foreign(side)) {
                return Err(MapProblem::UnclearMark(floor).at(draft.find(|mark| mark == floor)));
            }
            draft.replace(floor, '.', MapFix::Floor(floor));
        }
    }
    let sides = side_marks(draft);
    let is_closed = sides.iter().all(|side| side.is_some_and(|mark| mark == '#' || is_foreign(mark)));
    if is_closed && sides != [Some('#'); 4] {
        let ends = [draft.rows.first(), draft.rows.last()].into_iter().flatten();
        let corners = Vec::from_iter(ends.flat_map(|row| [row.marks().next(), row.marks().next_back()]));
        let is_box_drawing = |mark: char| ('─'..='╿').contains(&mark);
        let is_wall =
            |mark| sides.contains(&Some(mark)) || corners.contains(&Some(mark)) || is_box_drawing(mark);
        let cells = draft.rows.iter_mut().flat_map(|row| &mut row.cells);
        cells.filter(|cell| is_foreign(cell.mark) && is_wall(cell.mark)).for_each(|cell| cell.mark = '#');
        draft.note(MapFix::Edge);
    }
    Ok(())
}

/// For each of the four sides, the mark that makes up more than half of it between its corners.
fn side_marks(draft: &Draft) -> [Option<char>; 4] {
    let (right, bottom) = (draft.width().saturating_sub(1), draft.rows.len().saturating_sub(1));
    let mark_at = |x: usize, y: usize| draft.rows[y].cells.get(x).map_or(' ', |cell| cell.mark);
    let row = |y| Vec::from_iter((1..right).map(|x| mark_at(x, y)));
    let column = |x| Vec::from_iter((1..bottom).map(|y| mark_at(x, y)));
    [row(0), row(bottom), column(0), column(right)].map(|side| {
        tally(side.iter().copied())
            .into_iter()
            .find_map(|(mark, count)| (2 * count > side.len()).then_some(mark))
    })
}

pub(super) fn tally(marks: impl Iterator<Item = char>) -> BTreeMap<char, usize> {
    let mut counts = BTreeMap::new();
    marks.for_each(|mark| *counts.entry(mark).or_default() += 1);
    counts
}

/// Whether `frame` makes up three quarters of the outer cells, which leaves room for doors.
fn is_framed_by(draft: &Draft, frame: char) -> bool {
    let in_frame = draft.count(frame) - inside(draft).filter(|&mark| mark == frame).count();
    let outer = (2 * (draft.width() + draft.rows.len())).saturating_sub(4);
    4 * in_frame >= 3 * outer
}

/// The marks that are not on the map's edge.
fn inside(draft: &Draft) -> impl Iterator<Item = char> {
    let width = draft.width();
    let rows: &[TypedRow] = draft.rows.get(1..draft.rows.len().saturating_sub(1)).unwrap_or_default();
    rows.iter().flat_map(move |row| row.marks().take(width.saturating_sub(1)).skip(1))
}
