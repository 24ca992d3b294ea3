//! Decides whether the blanks round a map are floor or only layout.

use super::MapFix;
use super::draft::{Draft, Row, all_equal};
use crate::{MapError, MapProblem};

pub(super) fn trim(draft: &mut Draft) -> Result<(), MapError> {
    drop_trailing_tabs(draft);
    let spaces_may_be_floor = !draft.draws_floor() && !draft.has_walled_corners();
    if spaces_may_be_floor && is_filled_out_with_spaces(draft) {
        draft.note(MapFix::SpacesAsFloor);
    } else {
        draft.drop_outer_rows(Row::is_blank);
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
    let Some(widest) = draft.drawn_rows().map(Row::end).max() else { return false };
    let is_outer_floor =
        |row: Option<&Row>| row.is_some_and(|row| row.is_blank() && row.cells.len() >= widest);
    let is_even = all_equal(draft.rows.iter().map(|row| row.cells.len()));
    (is_even && draft.width() > widest)
        || is_outer_floor(draft.rows.first())
        || is_outer_floor(draft.rows.last())
}

fn unindent(draft: &mut Draft, spaces_may_be_floor: bool) -> Result<(), MapError> {
    let shared = draft.drawn_rows().map(Row::indent).min().unwrap_or(0);
    let margin = draft.drawn_rows().next().filter(|_| shared > 0).and_then(|row| row.placed().next());
    if let Some((' ', place)) = margin.filter(|_| spaces_may_be_floor) {
        return Err(MapProblem::UnclearMargin.at(place));
    }
    // A paste often loses the indentation of its first line alone.
    let rest_is_even = all_equal(draft.drawn_rows().skip(1).map(Row::indent));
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
