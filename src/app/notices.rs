//! The line of news that goes away by itself.

use std::time::Duration;

use super::text::Words;
use crate::store::{Problem, Store, note_reported};

const LIFETIME: Duration = Duration::from_secs(5);
/// More would cover the screen.
const MOST_PROBLEMS: usize = 2;

#[derive(Default)]
pub struct Notices {
    /// The text on screen, and how long it still stays.
    shown: Option<(String, Duration)>,
    /// Whether that text has been drawn.
    is_seen: bool,
    /// What to say once the platform has answered.
    expected: String,
    has_said_cannot_save: bool,
}

impl Notices {
    pub fn text(&self) -> Option<&str> {
        self.shown.as_ref().map(|(text, _)| text.as_str())
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.shown.as_ref().map(|&(_, left)| left)
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        (self.shown, self.is_seen) = (Some((text.into(), LIFETIME)), false);
    }

    pub(super) fn expect(&mut self, text: impl Into<String>) {
        self.expected = text.into();
    }

    pub(super) fn take_expected(&mut self) -> String {
        std::mem::take(&mut self.expected)
    }

    /// Takes back an earlier word that saving has failed.
    pub(super) fn report_all_saved(&mut self, words: &Words) {
        self.has_said_cannot_save = false;
        self.say(words.all_saved);
    }

    pub(super) fn dismiss(&mut self) {
        self.shown = None;
    }

    /// A notice belongs to its screen. One that has not been drawn yet is about the screen that is coming.
    pub(super) fn dismiss_if_seen(&mut self) {
        self.shown.take_if(|_| self.is_seen);
    }

    pub(super) fn age(&mut self, elapsed: Duration) {
        self.is_seen = true;
        self.shown = self.shown.take().and_then(|(text, left)| Some((text, left.checked_sub(elapsed)?)));
    }

    pub(super) fn report(&mut self, mut problems: Vec<Problem>, words: &Words, store: &mut Store) {
        let is_failed_save = |problem: &Problem| matches!(problem, Problem::CannotWrite { .. });
        problems.retain(|problem| {
            !is_failed_save(problem) || !std::mem::replace(&mut self.has_said_cannot_save, true)
        });
        // A failed save is said only once, so it must not be the one that is left out.
        problems.sort_by_key(|problem| !is_failed_save(problem));
        let news = problems.iter().filter(|problem| note_reported(store, problem));
        let lines: Vec<_> = news.take(MOST_PROBLEMS).map(|problem| words.say(problem)).collect();
        if !lines.is_empty() {
            self.say(lines.join("\n"));
        }
    }
}
