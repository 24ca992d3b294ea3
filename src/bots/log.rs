//! What a bot wrote besides its moves. Only the end is kept, so a flood costs no memory.

use std::collections::VecDeque;

/// Enough for a bot that prints the largest board in each turn.
const MAX_LINES: usize = 300;
const MAX_LINE_CHARS: usize = 500;

/// The last lines of a bot's log. They are its text, and may hold control characters.
#[derive(Debug, Default)]
pub struct Log {
    lines: VecDeque<String>,
    count: u64,
}

impl Log {
    pub(super) fn add(&mut self, line: &str) {
        let end = line.char_indices().nth(MAX_LINE_CHARS).map(|(end, _)| end);
        let line = end.map_or_else(|| line.to_owned(), |end| format!("{}…", &line[..end]));
        if self.lines.len() == MAX_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back(if line.contains('\t') { line.replace('\t', "    ") } else { line });
        self.count += 1;
    }

    /// How many lines were ever written.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// At most `count` of the latest lines, oldest first.
    pub fn last(&self, count: usize) -> impl ExactSizeIterator<Item = &str> {
        self.lines.range(self.lines.len().saturating_sub(count)..).map(String::as_str)
    }
}
