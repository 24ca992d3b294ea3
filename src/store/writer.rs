//! Makes changes to storage, on a thread of its own where there is a disk to wait for.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::{Fault, Storage};

/// What to do with a key.
#[derive(Clone)]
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

impl Action {
    /// What the key holds afterwards.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Write(text) | Self::WriteGame(text) | Self::Replace { text, .. } => Some(text),
            Self::Remove | Self::Discard => None,
        }
    }
}

#[derive(Clone)]
pub(super) struct Change {
    /// Changes are numbered in the order in which they were asked for.
    pub number: u64,
    pub key: String,
    pub action: Action,
}

pub(super) type Outcome = (Change, Result<(), Fault>);

/// Takes changes, and gives back their outcomes in the same order.
pub(super) struct Writer {
    /// The way to the thread. With no thread, `here` makes each change at once.
    thread: Option<Sender<Change>>,
    here: Worker,
    outcomes: Receiver<Outcome>,
}

impl Writer {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        let (done, outcomes) = channel();
        Self { thread: None, here: Worker { storage, done, last_game_is_safe: true }, outcomes }
    }

    /// If the system has no thread to spare, it writes at once. The thread ends when this is dropped.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn on_a_thread(storage: Arc<dyn Storage>) -> Self {
        let writer = Self::new(storage);
        let ((changes, to_do), mut worker) = (channel(), writer.here.clone());
        let work = move || to_do.into_iter().for_each(|change| worker.make(change));
        let thread = std::thread::Builder::new().name("store".to_owned()).spawn(work);
        Self { thread: thread.ok().map(|_| changes), ..writer }
    }

    pub fn storage(&self) -> &dyn Storage {
        &*self.here.storage
    }

    pub fn submit(&mut self, change: Change) {
        match &self.thread {
            Some(thread) => thread.send(change).unwrap_or_else(|unsent| self.here.make(unsent.0)),
            None => self.here.make(change),
        }
    }

    /// The next outcome. To `wait` for one, a change must be under way.
    pub fn next_outcome(&self, wait: bool) -> Option<Outcome> {
        if wait { self.outcomes.recv().ok() } else { self.outcomes.try_recv().ok() }
    }
}

#[derive(Clone)]
struct Worker {
    storage: Arc<dyn Storage>,
    done: Sender<Outcome>,
    last_game_is_safe: bool,
}

impl Worker {
    fn make(&mut self, change: Change) {
        let (storage, key) = (&self.storage, &change.key);
        let result = match &change.action {
            Action::Write(text) | Action::WriteGame(text) => storage.write(key, text),
            Action::Replace { text, aside } => {
                storage.rename(key, aside).and_then(|()| storage.write(key, text))
            }
            Action::Discard if !self.last_game_is_safe => Ok(()),
            Action::Remove | Action::Discard => storage.remove(key),
        };
        if let Action::WriteGame(_) = change.action {
            self.last_game_is_safe = result.is_ok();
        }
        // Nobody listens once the store is gone.
        let _ = self.done.send((change, result));
    }
}
