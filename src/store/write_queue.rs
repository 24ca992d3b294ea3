//! Queues changes to storage, and answers reads as if they were all made already.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::json_file::{self, Fields};
use super::writer::{Action, Job, JobResult, JobState, Writer};
use super::{Fault, Problem, Storage};

pub(super) struct WriteQueue {
    writer: Writer,
    /// The latest change to each key that storage does not show yet. One that failed stays here, so
    /// that it can still be shown, exported and tried again.
    pending: BTreeMap<String, (Job, JobState)>,
    submitted: u64,
    finished: u64,
    problems: Vec<Problem>,
    /// The keys that have been reported as unreadable. Each is reported once.
    reported: BTreeSet<String>,
    /// The reads that have failed since [`take_unreadable`](Self::take_unreadable).
    unreadable: BTreeMap<String, Fault>,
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
            unreadable: BTreeMap::new(),
        }
    }

    pub fn storage(&self) -> &Arc<dyn Storage> {
        self.writer.storage()
    }

    pub fn submit(&mut self, key: String, action: Action) {
        self.submitted += 1;
        let job = Job { number: self.submitted, key: key.clone(), action };
        self.pending.insert(key, (job.clone(), JobState::UnderWay));
        self.writer.submit(job);
        self.collect_results(false);
    }

    pub fn read(&mut self, key: &str) -> Result<Option<String>, Fault> {
        self.collect_results(false);
        match self.pending.get(key) {
            Some((job, _)) => Ok(job.action.text().map(str::to_owned)),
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

    pub fn has_failed(&self, key: &str) -> bool {
        matches!(self.pending.get(key), Some((_, JobState::Failed(_))))
    }

    /// The keys in a folder. If it cannot be listed, that is reported.
    pub fn keys(&mut self, folder: &str) -> Vec<String> {
        self.collect_results(false);
        let names = self.storage().names(folder).unwrap_or_else(|fault| {
            self.report(folder, fault);
            Vec::new()
        });
        let prefix = format!("{folder}/");
        let stored = names.iter().map(|name| [&prefix, name.as_str()].concat());
        let mut keys: Vec<String> = stored.filter(|key| !self.is_pending(key)).collect();
        let jobs = self.pending.values().map(|(job, _)| job);
        let written = jobs.filter(|job| job.key.starts_with(&prefix) && job.action.text().is_some());
        keys.extend(written.map(|job| job.key.clone()));
        keys
    }

    /// What `parse` makes of each of the store's own files in a folder, with its key. Any fault is reported.
    pub fn read_folder<T>(
        &mut self,
        kind: &str,
        folder: &str,
        parse: fn(Fields) -> Result<T, Fault>,
    ) -> Vec<(String, T)> {
        let keys = self.keys(folder).into_iter().filter(|key| key.ends_with(".json"));
        let read = |key: String| {
            let parsed = parse(self.read_fields(kind, &key).ok()??);
            parsed.map_err(|fault| self.report(&key, fault)).ok().map(|file| (key, file))
        };
        keys.filter_map(read).collect()
    }

    /// Notes that a key cannot be read, unless that has been said before.
    pub fn report(&mut self, key: &str, fault: Fault) {
        self.unreadable.insert(key.to_owned(), fault.clone());
        if self.reported.insert(key.to_owned()) {
            self.problems.push(Problem::CannotRead { path: self.storage().place(key), fault });
        }
    }

    pub fn take_unreadable(&mut self) -> BTreeMap<String, Fault> {
        std::mem::take(&mut self.unreadable)
    }

    pub fn add_problem(&mut self, problem: Problem) {
        if self.problems.last() != Some(&problem) {
            self.problems.push(problem);
        }
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.collect_results(false);
        std::mem::take(&mut self.problems)
    }

    /// Why a job is still not done, if any of those that `counts` is not.
    pub fn unsaved(&self, counts: impl Fn(&Action) -> bool) -> Option<&Fault> {
        self.pending.values().find_map(|(job, state)| match state {
            JobState::Failed(fault) if counts(&job.action) => Some(fault),
            _ => None,
        })
    }

    pub fn cannot_write(&self, fault: &Fault) -> Problem {
        Problem::CannotWrite { folder: self.storage().root(), fault: fault.clone() }
    }

    /// Submits again what has failed, and then what had to wait for it.
    pub fn retry(&mut self) {
        self.collect_results(false);
        let mut left: Vec<_> =
            self.pending.values().filter(|(_, state)| *state != JobState::UnderWay).cloned().collect();
        left.sort_by_key(|(job, state)| (*state == JobState::Postponed, job.number));
        for (Job { key, action, .. }, state) in left {
            self.submitted += 1;
            let job = Job { number: self.submitted, key: key.clone(), action };
            // It counts as failed until it is done, so that the mark on screen does not flicker.
            self.pending.insert(key, (job.clone(), state));
            self.writer.submit(job);
        }
        self.collect_results(false);
    }

    pub fn flush(&mut self) {
        self.collect_results(true);
        self.retry();
        self.collect_results(true);
    }

    fn collect_results(&mut self, wait: bool) {
        while self.finished < self.submitted
            && let Some(result) = self.writer.next_result(wait)
        {
            self.note(result);
        }
    }

    fn note(&mut self, (job, state): JobResult) {
        self.finished = job.number;
        let Some((latest, before)) = self.pending.get_mut(&job.key) else { return };
        if latest.number != job.number || *before == state {
            return;
        }
        *before = state.clone();
        match state {
            JobState::Done => _ = self.pending.remove(&job.key),
            JobState::Failed(fault) => self.add_problem(self.cannot_write(&fault)),
            JobState::UnderWay | JobState::Postponed => {}
        }
    }
}

impl Drop for WriteQueue {
    fn drop(&mut self) {
        self.flush();
    }
}
