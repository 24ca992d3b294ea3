//! Sorts a text's lines into comments, the map's rows, and whatever surrounds the map.

use super::draft::{Draft, Typed, TypedRow};
use super::fix::MapFix;
use super::marks;
use crate::map::read;
use crate::map::sketch::SIDES;

pub(super) fn read(text: &str) -> Draft {
    let mut draft = Draft::default();
    let lines = text.trim_start_matches('\u{FEFF}').split('\n').map(|line| line.trim_end_matches('\r'));
    if lines.clone().any(|line| line.contains('\r')) {
        draft.note(MapFix::LineEnds);
    }
    let lines: Vec<&str> = lines.flat_map(|line| line.split('\r')).collect();
    let is_quoted = |line: &&str| line.starts_with("> ") || matches!(line.trim_end(), ">" | "");
    let quoted = lines.iter().all(is_quoted) && lines.iter().any(|line| line.starts_with("> "));
    if quoted {
        draft.note(MapFix::Quoting);
    }
    for (number, line) in (1..).zip(lines) {
        add_line(&mut draft, number, line, if quoted { "> ".len().min(line.len()) } else { 0 });
    }
    keep_what_is_fenced(&mut draft);
    drop_titles(&mut draft);
    take_size_line(&mut draft);
    draft.drop_outer_rows(|row| row.cells.is_empty());
    draft
}

/// Characters that take no room: soft hyphens, joiners, direction marks and emoji selectors.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}'
    )
}

fn add_line(draft: &mut Draft, line: usize, text: &str, skipped: usize) {
    let mut cells = Vec::new();
    let content = text.get(skipped..).unwrap_or_default();
    let comment = content.trim_start_matches(|typed: char| typed.is_whitespace() || is_invisible(typed));
    if comment.starts_with([';', '；']) {
        if comment.len() < content.len() {
            draft.note(MapFix::Indent);
        }
        draft.comments.push((line, comment.trim_end().to_owned()));
        return;
    }
    for (typed, column) in content.chars().zip(skipped + 1..) {
        let mark = read::plain(typed);
        let is_odd_space = mark.is_whitespace() && !matches!(mark, ' ' | '\t');
        if is_odd_space || is_invisible(mark) {
            draft.note(MapFix::Blanks);
        }
        if !is_invisible(mark) {
            let is_wide = !typed.is_ascii() && !is_odd_space && typed != '…';
            cells.push(Typed { mark: if is_odd_space { ' ' } else { mark }, column, is_wide });
        }
    }
    draft.rows.push(TypedRow { line, cells });
}

fn keep_what_is_fenced(draft: &mut Draft) {
    let is_fence = |row: &TypedRow| {
        let start = || row.trimmed().iter().take(3).map(|cell| cell.mark);
        ["```", "~~~"].iter().any(|fence| start().eq(fence.chars()))
    };
    let fences: Vec<usize> = draft.rows.iter().filter(|row| is_fence(row)).map(|row| row.line).collect();
    match fences[..] {
        [lone] => draft.rows.retain(|row| row.line != lone),
        [open, close] => draft.rows.retain(|row| open < row.line && row.line < close),
        // With more than one block, the reader names the first fence as a stray character.
        _ => return,
    }
    draft.note(MapFix::Quoting);
}

fn drop_titles(draft: &mut Draft) {
    let uses =
        marks::tally(draft.rows.iter().flat_map(TypedRow::marks).map(|mark| mark.to_ascii_lowercase()));
    let total: usize = uses.values().sum();
    let is_title = |row: &TypedRow| is_words(row, |letter| uses[&letter], total);
    let is_line = |row: &TypedRow| row.marks().all(|mark| "-= ".contains(mark));
    // A line as long as a row is the map's own edge or floor, if the map goes on in such marks and has no corner there.
    let is_ruled =
        |row: &&TypedRow| row.marks().any(|mark| "-=|".contains(mark)) && row.marks().all(|mark| mark != '+');
    let width =
        draft.rows.iter().find(|row| !is_title(row) && !is_line(row)).filter(is_ruled).map(TypedRow::end);
    let is_of_the_map = |row: &TypedRow| !is_title(row) && (!is_line(row) || Some(row.end()) == width);
    let rows = &mut draft.rows;
    let (Some(first), Some(last)) =
        (rows.iter().position(is_of_the_map), rows.iter().rposition(is_of_the_map))
    else {
        return;
    };
    // Rows of spaces next to the map may be floor, so they stay for now.
    let is_dropped = |row: &TypedRow| !row.is_blank();
    let above = rows[..first].iter().any(is_title).then(|| rows[..first].iter().rposition(is_dropped));
    let below = rows[last + 1..].iter().any(is_title).then(|| rows[last + 1..].iter().position(is_dropped));
    if let Some(below) = below.flatten() {
        rows.truncate(last + 1 + below);
    }
    if let Some(above) = above.flatten() {
        rows.drain(..=above);
    }
    if above.is_some() || below.is_some() {
        draft.note(MapFix::Title);
    }
}

/// Takes away a first line of two numbers, such as `8 6` or `8x6`, to be checked against the map later.
fn take_size_line(draft: &mut Draft) {
    let [first, second] = Vec::from_iter(draft.drawn_rows().take(2))[..] else { return };
    let text = String::from_iter(first.marks());
    let words = text.split([' ', '\t', ',', 'x', 'X', '×', '*']).filter(|word| !word.is_empty());
    let numbers: Option<Vec<usize>> =
        words.map(|word| word.parse().ok().filter(|side| SIDES.contains(side))).collect();
    let Some(&[one, other]) = numbers.as_deref() else { return };
    // `111 111` above a row of seven is a wall with a door.
    let width = second.trimmed().len();
    if first.trimmed().len() != width || [one, other].contains(&width) {
        let (line, place) = (first.line, first.placed().nth(first.indent()));
        draft.stated_size = place.map(|(_, place)| ([one, other], place));
        draft.rows.retain(|row| row.line > line);
        draft.note(MapFix::SizeLine);
    }
}

/// Whether a line is words, and not a row with a slip in it. `uses` counts a letter among all `total` characters.
fn is_words(row: &TypedRow, uses: impl Fn(char) -> usize, total: usize) -> bool {
    let text: Vec<char> = row.marks().map(|mark| mark.to_ascii_lowercase()).collect();
    // A letter that makes up a quarter of the whole text is the map's wall or floor.
    let is_drawn = |mark: char| {
        "#.*<>^".contains(mark)
            || marks::is_lookalike(mark)
            || (mark.is_alphabetic() && 4 * uses(mark) > total)
    };
    let is_letter = |mark: &char| mark.is_alphabetic() && !is_drawn(*mark);
    let is_portal = |mark: &char| ('a'..='h').contains(mark);
    let letters: Vec<char> = text.iter().copied().filter(is_letter).collect();
    let drawn = text.iter().filter(|&&mark| is_drawn(mark)).count();

    let has_other_letters = letters.iter().any(|letter| !is_portal(letter) && *letter != 'v');
    // A title such as "Beach" is spelt in portals alone, but they have no twins.
    let spells_with_portals = text.windows(3).any(|run| run.iter().all(is_portal))
        && letters.iter().any(|&letter| is_portal(&letter) && uses(letter) != 2);
    let is_varied = letters.iter().any(|&letter| letter != letters[0]);
    letters.len() > drawn && is_varied && (has_other_letters || spells_with_portals)
}
