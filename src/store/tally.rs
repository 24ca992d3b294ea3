//! The rounds that each of two players has won. It lasts until they begin a new match.

use serde_json::{Value, json};

use super::json_file;
use super::write_queue::WriteQueue;
use super::writer::Action;

const KEY: &str = "tally.json";
const KIND: &str = "tally";

pub struct TallyFile<'a> {
    pub(super) queue: &'a mut WriteQueue,
}

impl TallyFile<'_> {
    pub fn load(&mut self) -> Option<[u32; 2]> {
        Some(read(self.queue.read_fields(KIND, KEY).ok()??.get("rounds")))
    }

    /// Keeps these `rounds`, unless a match has been begun here.
    pub(super) fn take_over(&mut self, rounds: Option<&Value>) {
        if self.queue.read(KEY) == Ok(None) {
            self.save(read(rounds));
        }
    }

    pub fn save(&mut self, tally: [u32; 2]) {
        let text = json_file::write(KIND, json!({ "rounds": tally }));
        self.queue.submit(KEY.to_owned(), Action::Write(text.into()));
    }
}

/// What makes no sense counts as no rounds.
fn read(rounds: Option<&Value>) -> [u32; 2] {
    [0, 1]
        .map(|player: usize| rounds.and_then(|rounds| rounds[player].as_u64()?.try_into().ok()).unwrap_or(0))
}
