//! The end card's question for a name.

use super::text::one_line;

#[derive(Default)]
pub struct NamePrompt {
    typed: String,
}

impl NamePrompt {
    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub(super) fn set(&mut self, typed: String) {
        self.typed = typed;
    }

    /// `None` until there is a name, so that a question that is passed over is asked again.
    pub(super) fn answer(&self) -> Option<String> {
        Some(one_line(self.typed.trim())).filter(|name| !name.is_empty())
    }
}
