//! Queues changes to storage, and answers reads as if they were all made already.

use std::collections::{BTreeMap, BTreeSet};

use super::json_file::{self, Fields};
use super::writer::{Action, Change, Outcome, Writer};
use super::{Fault, Problem, Storage};

pub(super) struct WriteQueue {
    writer: Writer,
    /// The latest change to each key that storage does not show yet. A text that could not be written
    /// stays here, so that it can still be shown and exported.
    pending: BTreeMap<String, Change>,
    submitted: u64,
    finished: u64,
    problems: Vec<Problem>,
    /// The keys whose read has failed. Each is reported once.
    reported: BTreeSet<String>,
}

impl WriteQueue {
    pub fn new(writer: Writer) -> Self {
        Self {
            writer,
            pending: BTreeMap::new(),
            submitted: 0,
            finished: 0,
            problems: Vec::new(),
            reported: BTreeSet::new(),
        }
    }

    pub fn storage(&self) -> &dyn Storage {
        self.writer.storage()
    }

    pub fn submit(&mut self, key: String, action: Action) {
        self.submitted += 1;
        let change = Change { number: self.submitted, key: key.clone(), action };
        self.pending.insert(key, change.clone());
        self.writer.submit(change);
        self.collect_outcomes(false);
    }

    pub fn read(&mut self, key: &str) -> Result<Option<String>, Fault> {
        self.collect_outcomes(false);
        match self.pending.get(key) {
            Some(change) => Ok(change.action.text().map(str::to_owned)),
            None => self.storage().read(key),
        }
    }

    /// Reads one of the store's own files. An error has been reported by the time it is returned.
    pub fn read_fields(&mut self, kind: &str, key: &str) -> Result<Option<Fields>, Fault> {
        let parse = |text: String| json_file::read(kind, &text);
        let fields = self.read(key).and_then(|text| text.map(parse).transpose());
        fields.inspect_err(|fault| self.report(key, fault.clone()))
    }

    /// Whether a change to this key is still to be made, or has failed.
    pub fn is_pending(&self, key: &str) -> bool {
        self.pending.contains_key(key)
    }

    /// The keys in a folder.
    pub fn keys(&mut self, folder: &str) -> Vec<String> {
        self.collect_outcomes(false);
        let names = self.storage().names(folder).unwrap_or_else(|fault| {
            self.report(folder, fault);
            Vec::new()
        });
        let prefix = format!("{folder}/");
        let stored = names.iter().map(|name| [&prefix, name.as_str()].concat());
        let mut keys: Vec<String> = stored.filter(|key| !self.is_pending(key)).collect();
        let written =
            self.pending.values().filter(|new| new.key.starts_with(&prefix) && new.action.text().is_some());
        keys.extend(written.map(|new| new.key.clone()));
        keys
    }

    /// Notes that a key cannot be read, unless that has been said before.
    pub fn report(&mut self, key: &str, fault: Fault) {
        if self.reported.insert(key.to_owned()) {
            self.problems.push(Problem::CannotRead { path: self.storage().place(key), fault });
        }
    }

    pub fn add_problem(&mut self, problem: Problem) {
        if self.problems.last() != Some(&problem) {
            self.problems.push(problem);
        }
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.collect_outcomes(false);
        std::mem::take(&mut self.problems)
    }

    pub fn flush(&mut self) {
        self.collect_outcomes(true);
    }

    fn collect_outcomes(&mut self, wait: bool) {
        while self.finished < self.submitted
            && let Some(outcome) = self.writer.next_outcome(wait)
        {
            self.note(outcome);
        }
    }

    fn note(&mut self, (change, result): Outcome) {
        self.finished = change.number;
        let is_latest = self.pending.get(&change.key).is_some_and(|latest| latest.number == change.number);
        if is_latest && (result.is_ok() || change.action.text().is_none()) {
            self.pending.remove(&change.key);
        }
        if let Err(fault) = result {
            self.add_problem(Problem::CannotWrite { folder: self.storage().root(), fault });
        }
    }
}

impl Drop for WriteQueue {
    fn drop(&mut self) {
        self.flush();
    }
}
