//! Makes changes to a shelf in order, and answers reads as if they were all made already.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[cfg(not(target_arch = "wasm32"))]
use super::background::Background;
use super::{Fault, Problem, Shelf};

/// What to do with a key.
pub(super) enum Action {
    Write(Arc<str>),
    /// A write that a later `Discard` depends on.
    WriteGame(Arc<str>),
    /// Moves the old text to the key `aside`, and writes only if that worked.
    Replace {
        text: Arc<str>,
        aside: String,
    },
    Remove,
    /// Removes, unless the last `WriteGame` failed: this may then be the game's only copy.
    Discard,
}

pub(super) struct Change {
    number: u64,
    key: String,
    action: Action,
}

pub(super) struct Receipt {
    change: Change,
    result: Result<(), Fault>,
}

/// The part of the clerk that touches the shelf.
#[derive(Clone)]
pub(super) struct Hand {
    shelf: Arc<dyn Shelf>,
    last_game_is_safe: bool,
}

impl Hand {
    pub fn make(&mut self, change: Change) -> Receipt {
        let (shelf, key) = (&self.shelf, &change.key);
        let result = match &change.action {
            Action::Write(text) | Action::WriteGame(text) => shelf.write(key, text),
            Action::Replace { text, aside } => shelf.rename(key, aside).and_then(|()| shelf.write(key, text)),
            Action::Discard if !self.last_game_is_safe => Ok(()),
            Action::Remove | Action::Discard => shelf.remove(key),
        };
        if let Action::WriteGame(_) = change.action {
            self.last_game_is_safe = result.is_ok();
        }
        Receipt { change, result }
    }
}

/// The latest change to a key, which the shelf does not show yet.
struct Pending {
    number: u64,
    text: Option<Arc<str>>,
}

pub(super) struct Clerk {
    hand: Hand,
    #[cfg(not(target_arch = "wasm32"))]
    background: Option<Background>,
    /// A text that could not be written stays here, so that it can still be shown and exported.
    pending: BTreeMap<String, Pending>,
    submitted: u64,
    finished: u64,
    problems: Vec<Problem>,
    reported: BTreeSet<String>,
}

impl Clerk {
    pub fn new(shelf: Arc<dyn Shelf>) -> Self {
        Self {
            hand: Hand { shelf, last_game_is_safe: true },
            #[cfg(not(target_arch = "wasm32"))]
            background: None,
            pending: BTreeMap::new(),
            submitted: 0,
            finished: 0,
            problems: Vec::new(),
            reported: BTreeSet::new(),
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn in_background(shelf: Arc<dyn Shelf>) -> Self {
        let mut clerk = Self::new(shelf);
        clerk.background = Background::start(clerk.hand.clone());
        clerk
    }

    pub fn shelf(&self) -> &dyn Shelf {
        &*self.hand.shelf
    }

    pub fn submit(&mut self, key: String, action: Action) {
        self.collect_receipts(false);
        self.submitted += 1;
        let text = match &action {
            Action::Write(text) | Action::WriteGame(text) | Action::Replace { text, .. } => {
                Some(text.clone())
            }
            Action::Remove | Action::Discard => None,
        };
        self.pending.insert(key.clone(), Pending { number: self.submitted, text });
        let change = Change { number: self.submitted, key, action };
        #[cfg(not(target_arch = "wasm32"))]
        let change = match self.background.as_ref() {
            Some(background) => match background.changes.send(change) {
                Ok(()) => return,
                Err(returned) => returned.0,
            },
            None => change,
        };
        let receipt = self.hand.make(change);
        self.file(receipt);
    }

    pub fn read(&mut self, key: &str) -> Result<Option<String>, Fault> {
        self.collect_receipts(false);
        match self.pending.get(key) {
            Some(pending) => Ok(pending.text.as_deref().map(str::to_owned)),
            None => self.shelf().read(key),
        }
    }

    /// Whether a change to this key is still to be made, or has failed.
    pub fn is_pending(&self, key: &str) -> bool {
        self.pending.contains_key(key)
    }

    /// The keys in a drawer.
    pub fn keys(&mut self, drawer: &str) -> Vec<String> {
        self.collect_receipts(false);
        let names = self.shelf().names(drawer).unwrap_or_else(|fault| {
            self.report(drawer, fault);
            Vec::new()
        });
        let prefix = format!("{drawer}/");
        let on_shelf = names.iter().map(|name| [&prefix, name.as_str()].concat());
        let mut keys: Vec<String> = on_shelf.filter(|key| !self.is_pending(key)).collect();
        let written = self.pending.iter().filter(|(key, new)| key.starts_with(&prefix) && new.text.is_some());
        keys.extend(written.map(|(key, _)| key.clone()));
        keys
    }

    /// Notes that a key cannot be read, unless that has been said before.
    pub fn report(&mut self, key: &str, fault: Fault) {
        if self.reported.insert(key.to_owned()) {
            self.problems.push(Problem::CannotRead { path: self.shelf().place(key), fault });
        }
    }

    pub fn add_problem(&mut self, problem: Problem) {
        if self.problems.last() != Some(&problem) {
            self.problems.push(problem);
        }
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.collect_receipts(false);
        std::mem::take(&mut self.problems)
    }

    pub fn flush(&mut self) {
        self.collect_receipts(true);
    }

    fn collect_receipts(&mut self, wait: bool) {
        while self.finished < self.submitted
            && let Some(receipt) = self.next_receipt(wait)
        {
            self.file(receipt);
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn next_receipt(&self, wait: bool) -> Option<Receipt> {
        let receipts = &self.background.as_ref()?.receipts;
        if wait { receipts.recv().ok() } else { receipts.try_recv().ok() }
    }

    #[cfg(target_arch = "wasm32")]
    fn next_receipt(&self, _wait: bool) -> Option<Receipt> {
        None
    }

    fn file(&mut self, Receipt { change, result }: Receipt) {
        self.finished = change.number;
        let is_settled =
            |latest: &Pending| latest.number == change.number && (result.is_ok() || latest.text.is_none());
        if self.pending.get(&change.key).is_some_and(is_settled) {
            self.pending.remove(&change.key);
        }
        if let Err(fault) = result {
            self.add_problem(Problem::CannotWrite { folder: self.shelf().folder(), fault });
        }
    }
}

impl Drop for Clerk {
    fn drop(&mut self) {
        self.flush();
    }
}
