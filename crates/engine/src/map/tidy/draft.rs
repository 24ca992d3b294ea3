//! A map while it is being tidied. Each mark remembers where it was typed.

use super::fix::MapFix;
use crate::{BoardPiece, Location};

#[derive(Clone, Copy)]
pub(super) struct Typed {
    pub mark: char,
    pub column: usize,
    /// Whether it may have taken two columns where it was typed, as `■` does in a Chinese console.
    pub is_wide: bool,
}

impl Typed {
    pub fn is_blank(&self) -> bool {
        matches!(self.mark, ' ' | '\t')
    }
}

#[derive(Clone)]
pub(super) struct TypedRow {
    pub line: usize,
    pub cells: Vec<Typed>,
}

impl TypedRow {
    pub fn marks(&self) -> impl DoubleEndedIterator<Item = char> + Clone {
        self.cells.iter().map(|cell| cell.mark)
    }

    pub fn placed(&self) -> impl Iterator<Item = (char, Location)> {
        self.cells.iter().map(|cell| (cell.mark, Location { line: self.line, column: cell.column }))
    }

    /// The cells from the first mark to the last.
    pub fn trimmed(&self) -> &[Typed] {
        &self.cells[self.indent().min(self.end())..self.end()]
    }

    pub fn indent(&self) -> usize {
        self.cells.iter().take_while(|cell| cell.is_blank()).count()
    }

    /// Its length without the blanks at its end.
    pub fn end(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_blank()).map_or(0, |last| last + 1)
    }

    pub fn is_blank(&self) -> bool {
        self.end() == 0
    }
}

#[derive(Clone, Default)]
pub(super) struct Draft {
    pub rows: Vec<TypedRow>,
    /// Each comment, after the number of its line.
    pub comments: Vec<(usize, String)>,
    /// The two sides that a line above the map gives, and where it stands.
    pub stated_size: Option<([usize; 2], Location)>,
    pub fixes: Vec<MapFix>,
}

impl Draft {
    pub fn note(&mut self, fix: MapFix) {
        if !self.fixes.contains(&fix) {
            self.fixes.push(fix);
        }
    }

    /// The rows that are not blank.
    pub fn drawn_rows(&self) -> impl DoubleEndedIterator<Item = &TypedRow> + Clone {
        self.rows.iter().filter(|row| !row.is_blank())
    }

    /// The place of the first mark that `is_wanted`.
    pub fn find(&self, is_wanted: impl Fn(char) -> bool) -> Option<Location> {
        self.rows.iter().flat_map(TypedRow::placed).find(|&(mark, _)| is_wanted(mark)).map(|(_, place)| place)
    }

    pub fn has(&self, wanted: char) -> bool {
        self.find(|mark| mark == wanted).is_some()
    }

    pub fn count(&self, wanted: char) -> usize {
        self.rows.iter().flat_map(TypedRow::marks).filter(|&mark| mark == wanted).count()
    }

    /// Replaces every `old` mark, and notes `fix` if there was one.
    pub fn replace(&mut self, old: char, new: char, fix: MapFix) {
        if self.has(old) {
            let cells = self.rows.iter_mut().flat_map(|row| &mut row.cells);
            cells.filter(|cell| cell.mark == old).for_each(|cell| cell.mark = new);
            self.note(fix);
        }
    }

    /// Drops the rows at the top and the bottom that are `unwanted`.
    pub fn drop_outer_rows(&mut self, unwanted: impl Fn(&TypedRow) -> bool) {
        while self.rows.pop_if(|row| unwanted(row)).is_some() {}
        self.rows.drain(..self.rows.iter().take_while(|row| unwanted(row)).count());
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    pub fn is_rectangle(&self) -> bool {
        all_equal(self.drawn_rows().map(TypedRow::end))
    }

    /// Whether floor has a mark of its own. If so, spaces are likely to be mere layout.
    pub fn draws_floor(&self) -> bool {
        self.has('.') || self.has('0')
    }

    /// Whether all four corners are walls, in any of the marks that walls are drawn with.
    pub fn has_walled_corners(&self) -> bool {
        let (Some(top), Some(bottom)) = (self.drawn_rows().next(), self.drawn_rows().next_back()) else {
            return false;
        };
        let corners = [top, bottom].map(TypedRow::trimmed).map(|row| [row[0].mark, row[row.len() - 1].mark]);
        let widest = self.drawn_rows().map(|row| row.trimmed().len()).max();
        let leftmost = self.drawn_rows().skip(1).map(TypedRow::indent).min();
        let spans_the_map =
            |row: &TypedRow| Some(row.trimmed().len()) == widest && Some(row.indent()) <= leftmost;
        let are_all = |wall| corners.as_flattened() == [wall; 4];
        let are_walls = ['#', '*', '1'].into_iter().any(are_all)
            || corners.as_flattened().iter().copied().all(is_foreign);
        spans_the_map(top) && spans_the_map(bottom) && are_walls
    }

    /// The rows in plain marks, all of one width, with the comments where they stood.
    pub fn text(&self) -> String {
        let width = self.width();
        let plain = |mark: char| match mark {
            ' ' => '.',
            'v' | 'V' => 'v',
            _ => mark.to_ascii_uppercase(),
        };
        let write =
            |row: &TypedRow| row.marks().map(plain).chain(std::iter::repeat('.')).take(width).collect();
        let mut lines: Vec<(usize, String)> = self.rows.iter().map(|row| (row.line, write(row))).collect();
        lines.extend(self.comments.iter().cloned());
        lines.sort_by_key(|&(line, _)| line);
        lines.into_iter().map(|(_, text)| text + "\n").collect()
    }
}

/// Whether `mark` is drawn, but means nothing in board text.
pub(super) fn is_foreign(mark: char) -> bool {
    // Other programs draw walls with the marks of crates too. Those that are left afterwards are read as ours.
    !mark.is_control()
        && matches!(BoardPiece::from_symbol(mark), None | Some(BoardPiece::Crate | BoardPiece::Mark))
}

pub(super) fn all_equal(mut numbers: impl Iterator<Item = usize>) -> bool {
    numbers.next().is_none_or(|first| numbers.all(|number| number == first))
}
