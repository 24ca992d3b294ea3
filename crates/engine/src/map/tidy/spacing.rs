//! Decides which blanks are floor, and removes those that are only layout: margins, and gaps between cells.

use super::draft::{Draft, Typed, TypedRow, all_equal};
use super::fix::MapFix;
use crate::map::error::{MapError, MapProblem};
use crate::map::sketch::SIDES;

/// Reads rows that were copied from a spreadsheet or saved as CSV. An empty cell becomes a space.
pub(super) fn split_at_separators(draft: &mut Draft) {
    for separator in ['\t', ','] {
        let separates = |row: &TypedRow| row.trimmed().iter().any(|cell| cell.mark == separator);
        let rows: Option<Vec<TypedRow>> = draft.rows.iter().map(|row| split(row, separator)).collect();
        if let Some(rows) = rows.filter(|_| draft.rows.iter().any(separates)) {
            draft.rows = rows;
            draft.note(MapFix::Spreadsheet);
        }
    }
}

/// `None` if some cell holds more than one mark.
fn split(row: &TypedRow, separator: char) -> Option<TypedRow> {
    let only_mark = |cell: &[Typed]| {
        let mut marks = cell.iter().filter(|typed| !typed.is_blank() && typed.mark != '"');
        let first = marks.next().copied().unwrap_or(Typed { mark: ' ', column: 1, is_wide: false });
        marks.next().is_none().then_some(first)
    };
    let cells = row.cells.split(|cell| cell.mark == separator).map(only_mark).collect::<Option<_>>()?;
    Some(TypedRow { line: row.line, cells })
}

/// Reads a map whose cells are two columns wide: each is one wide mark, or two narrow ones such as spaces.
///
/// Only the way that the rows line up tells such a map from one with one space for each cell.
pub(super) fn join_half_cells(draft: &mut Draft) -> Result<(), MapError> {
    let is_half_floor = |cell: &Typed| !cell.is_wide && matches!(cell.mark, ' ' | '.');
    let has_halves = |row: &TypedRow| row.trimmed().windows(2).any(|pair| pair.iter().all(is_half_floor));
    let wide =
        draft.rows.iter().flat_map(|row| row.cells.iter().zip(row.placed())).find(|(cell, _)| cell.is_wide);
    let Some((_, (_, first_wide))) = wide.filter(|_| draft.rows.iter().any(has_halves)) else {
        return Ok(());
    };
    let as_typed = raggedness(draft, |_| 1);
    if as_typed == 0 {
        return Ok(());
    }
    let in_columns = raggedness(draft, |cell| 1 + usize::from(cell.is_wide));
    let odd_margin = draft.drawn_rows().map(TypedRow::indent).min().unwrap_or(0) % 2;
    match draft.rows.iter().map(|row| joined(row, odd_margin)).collect::<Option<_>>() {
        Some(rows) if in_columns == 0 => draft.rows = rows,
        None if in_columns >= as_typed => return Ok(()),
        Some(_) | None => return Err(MapProblem::UnclearWidth.at(first_wide)),
    }
    draft.note(MapFix::DoubleWidth);
    Ok(())
}

/// How much longer the longest row is than the shortest: with or without their last blanks, whichever is less.
fn raggedness(draft: &Draft, width: fn(&Typed) -> usize) -> usize {
    let up_to = |end: fn(&TypedRow) -> usize| {
        let lengths = draft.drawn_rows().map(|row| row.cells[..end(row)].iter().map(width).sum::<usize>());
        lengths.clone().max().unwrap_or(0) - lengths.min().unwrap_or(0)
    };
    up_to(TypedRow::end).min(up_to(|row| row.cells.len()))
}

/// The row with each two narrow marks as one cell. `None` if some are not two halves of one thing.
fn joined(row: &TypedRow, skipped: usize) -> Option<TypedRow> {
    let (mut typed, mut cells) = (row.cells.iter().copied().skip(skipped), Vec::new());
    while let Some(first) = typed.next() {
        cells.push(match (!first.is_wide).then(|| typed.next()).flatten() {
            None => first,
            Some(second) if second.is_wide => return None,
            Some(second) if first.is_blank() => second,
            Some(second) if second.is_blank() || [first.mark, second.mark] == ['.'; 2] => first,
            Some(_) => return None,
        });
    }
    Some(TypedRow { line: row.line, cells })
}

/// Closes up a map that has a space after every cell, or a blank line after every row.
pub(super) fn close_up(draft: &mut Draft) -> Result<(), MapError> {
    // Where spaces are the only floor and nothing frames them, they are the map.
    if !draft.draws_floor() && !draft.has_walled_corners() {
        return Ok(());
    }
    let smallest = 2 * SIDES.start() - 1;
    let alternates = draft.rows.iter().enumerate().all(|(y, row)| row.is_blank() == (y % 2 == 1));
    if alternates && draft.rows.len() >= smallest {
        draft.rows.retain(|row| !row.is_blank());
        draft.note(MapFix::Spacing);
    }

    let alternates =
        |row: &&TypedRow| row.cells.iter().enumerate().all(|(x, cell)| cell.is_blank() == (x % 2 == 1));
    let spaced = draft.drawn_rows().filter(alternates).filter(|row| row.cells.len() >= smallest).count();
    let in_a_gap =
        draft.rows.iter().flat_map(|row| row.placed().skip(1).step_by(2)).find(|&(mark, _)| mark != ' ');
    match in_a_gap {
        None if spaced > 0 => {
            for row in &mut draft.rows {
                row.cells = row.cells.iter().copied().step_by(2).collect();
            }
            draft.note(MapFix::Spacing);
        }
        Some((_, place)) if draft.draws_floor() && 2 * spaced > draft.drawn_rows().count() => {
            return Err(MapProblem::UnevenSpacing.at(place));
        }
        _ => {}
    }
    Ok(())
}

/// Removes the blanks round the map, unless they are its floor.
pub(super) fn trim_margins(draft: &mut Draft) -> Result<(), MapError> {
    drop_trailing_tabs(draft);
    let spaces_may_be_floor = !draft.draws_floor() && !draft.has_walled_corners();
    if spaces_may_be_floor && is_filled_out_with_spaces(draft) {
        draft.note(MapFix::SpacesAsFloor);
    } else {
        draft.drop_outer_rows(TypedRow::is_blank);
        draft.rows.iter_mut().for_each(|row| row.cells.truncate(row.end()));
        unindent(draft, spaces_may_be_floor)?;
    }
    draft.find(|mark| mark == '\t').map_or(Ok(()), |place| Err(MapProblem::Tab.at(place)))
}

fn drop_trailing_tabs(draft: &mut Draft) {
    let mut dropped = false;
    for row in &mut draft.rows {
        let end = row.end();
        if let Some(tab) = row.cells[end..].iter().position(|cell| cell.mark == '\t') {
            row.cells.truncate(end + tab);
            dropped = true;
        }
    }
    if dropped {
        draft.note(MapFix::Blanks);
    }
}

/// Whether someone typed spaces out to the board's edge: on every row, or as a whole row.
fn is_filled_out_with_spaces(draft: &Draft) -> bool {
    let Some(widest) = draft.drawn_rows().map(TypedRow::end).max() else { return false };
    let is_outer_floor =
        |row: Option<&TypedRow>| row.is_some_and(|row| row.is_blank() && row.cells.len() >= widest);
    let is_even = all_equal(draft.rows.iter().map(|row| row.cells.len()));
    (is_even && draft.width() > widest)
        || is_outer_floor(draft.rows.first())
        || is_outer_floor(draft.rows.last())
}

fn unindent(draft: &mut Draft, spaces_may_be_floor: bool) -> Result<(), MapError> {
    let shared = draft.drawn_rows().map(TypedRow::indent).min().unwrap_or(0);
    let margin = draft.drawn_rows().next().filter(|_| shared > 0).and_then(|row| row.placed().next());
    if let Some((' ', place)) = margin.filter(|_| spaces_may_be_floor) {
        return Err(MapProblem::UnclearMargin.at(place));
    }
    // A paste often loses the indentation of its first line alone.
    let rest_is_even = all_equal(draft.drawn_rows().skip(1).map(TypedRow::indent));
    let lines_up = rest_is_even && all_equal(draft.drawn_rows().map(|row| row.trimmed().len()));
    let mut removed = false;
    for row in &mut draft.rows {
        let indent = if lines_up && !spaces_may_be_floor { row.indent() } else { shared.min(row.indent()) };
        row.cells.drain(..indent);
        removed |= indent > 0;
    }
    if removed {
        draft.note(MapFix::Indent);
    }
    Ok(())
}
