//! Removes what stands between the cells: tabs, commas, spaces and blank lines.

use super::MapFix;
use super::draft::{Draft, Row, Typed};
use crate::{Map, MapError, MapProblem};

/// Reads rows that were copied from a spreadsheet or saved as CSV. An empty cell becomes a space.
pub(super) fn split_at_separators(draft: &mut Draft) {
    for separator in ['\t', ','] {
        let separates = |row: &Row| row.trimmed().iter().any(|cell| cell.mark == separator);
        let rows: Option<Vec<Row>> = draft.rows.iter().map(|row| split(row, separator)).collect();
        if let Some(rows) = rows.filter(|_| draft.rows.iter().any(separates)) {
            draft.rows = rows;
            draft.note(MapFix::Spreadsheet);
        }
    }
}

/// `None` if some cell holds more than one mark.
fn split(row: &Row, separator: char) -> Option<Row> {
    let only_mark = |cell: &[Typed]| {
        let mut marks = cell.iter().filter(|typed| !typed.is_blank() && typed.mark != '"');
        let first = marks.next().copied().unwrap_or(Typed { mark: ' ', column: 1 });
        marks.next().is_none().then_some(first)
    };
    let cells = row.cells.split(|cell| cell.mark == separator).map(only_mark).collect::<Option<_>>()?;
    Some(Row { line: row.line, cells })
}

/// Closes up a map that has a space after every cell, or a blank line after every row.
pub(super) fn close_up(draft: &mut Draft) -> Result<(), MapError> {
    // Where spaces are the only floor and nothing frames them, they are the map.
    if !draft.draws_floor() && !draft.has_walled_corners() {
        return Ok(());
    }
    let smallest = 2 * Map::SIDES.start() - 1;
    let alternates = draft.rows.iter().enumerate().all(|(y, row)| row.is_blank() == (y % 2 == 1));
    if alternates && draft.rows.len() >= smallest {
        draft.rows.retain(|row| !row.is_blank());
        draft.note(MapFix::Spacing);
    }

    let alternates =
        |row: &&Row| row.cells.iter().enumerate().all(|(x, cell)| cell.is_blank() == (x % 2 == 1));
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
