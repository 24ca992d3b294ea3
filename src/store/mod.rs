//! What is kept between runs: settings, maps, progress in the levels, finished games and unfinished ones.
//!
//! Each kind of data has a type of its own, which [`Store`] lends out. They all write through one
//! queue to a [`Storage`]: a folder, browser storage or memory. No failure stops the game; each
//! waits in [`Store::take_problems`].

pub mod backup;
#[cfg(target_arch = "wasm32")]
mod browser;
mod clock;
mod fingerprint;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod json_file;
mod listing;
mod maps;
mod memory;
mod own_levels;
mod problem;
mod progress;
mod record_index;
mod records;
mod reported;
mod saves;
mod settings;
mod storage;
mod tally;
mod text;
mod upgrade;
#[cfg(not(target_arch = "wasm32"))]
mod whole_file;
mod write_queue;
mod writer;

use std::sync::Arc;

pub use backup::Imported;
pub use clock::{fresh_seed, now};
pub use fingerprint::{GameId, League};
pub use maps::Maps;
pub use memory::Memory;
pub use own_levels::{DraftText, OwnLevel, OwnLevels};
pub use problem::{Fault, Problem};
pub use progress::Progress;
use record_index::RecordIndex;
pub use records::{Entry, RecordId, Records};
pub use reported::note_reported;
pub use saves::{SaveSlot, Saves, Unfinished};
pub use settings::SettingsFile;
pub use storage::Storage;
pub use tally::TallyFile;
#[cfg(not(target_arch = "wasm32"))]
pub use text::read_text;
pub use text::{MAX_FILE_BYTES, decode_text};
#[cfg(not(target_arch = "wasm32"))]
pub use whole_file::{remove_abandoned_drafts, write_whole};
use write_queue::WriteQueue;
use writer::{Action, Writer};

/// The player's data. Opening it reads nothing and creates nothing.
pub struct Store {
    queue: WriteQueue,
    index: RecordIndex,
    last_saved: Option<u64>,
}

impl Store {
    /// The store in `SNAKE_DATA_DIR`, or else in the platform's folder.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn open() -> Self {
        match folder::usual_place() {
            Some(path) => Self::in_folder(path),
            None => Self::on(Memory::refusing(Fault::NoHome)),
        }
    }

    #[cfg(target_arch = "wasm32")]
    pub fn open() -> Self {
        Self::on(browser::LocalStorage)
    }

    /// A store whose writes go to a folder, from a thread of their own.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn in_folder(path: impl Into<std::path::PathBuf>) -> Self {
        Self::with(Writer::on_a_thread(Arc::new(folder::Folder::new(path.into()))))
    }

    pub fn in_memory() -> Self {
        Self::on(Memory::default())
    }

    /// A store that writes to `storage` at once.
    pub fn on(storage: impl Storage + 'static) -> Self {
        Self::with(Writer::new(Arc::new(storage)))
    }

    fn with(writer: Writer) -> Self {
        Self { queue: WriteQueue::new(writer), index: RecordIndex::default(), last_saved: None }
    }

    pub fn settings(&mut self) -> SettingsFile<'_> {
        SettingsFile { queue: &mut self.queue }
    }

    /// The finished games.
    pub fn records(&mut self) -> Records<'_> {
        Records { queue: &mut self.queue, index: &mut self.index }
    }

    /// The unfinished games.
    pub fn saves(&mut self) -> Saves<'_> {
        let records = Records { queue: &mut self.queue, index: &mut self.index };
        Saves { records, last_saved: &mut self.last_saved }
    }

    pub fn maps(&mut self) -> Maps<'_> {
        Maps { queue: &mut self.queue }
    }

    pub fn own_levels(&mut self) -> OwnLevels<'_> {
        OwnLevels { queue: &mut self.queue }
    }

    pub fn progress(&mut self) -> Progress<'_> {
        Progress { queue: &mut self.queue }
    }

    pub fn tally(&mut self) -> TallyFile<'_> {
        TallyFile { queue: &mut self.queue }
    }

    /// A game from a file, a code or the leaderboard, with the notes that Snake 1.0 did not write.
    pub fn upgrade(&mut self, mut record: snake_engine::Record) -> snake_engine::Record {
        upgrade::upgrade(&mut record, &mut self.queue);
        record
    }

    /// Why something is still not saved, if anything is not.
    pub fn unsaved(&self) -> Option<Problem> {
        self.queue.unsaved(|_| true).map(|fault| self.queue.cannot_write(fault))
    }

    /// The same for games alone, finished or not.
    pub fn unsaved_game(&self) -> Option<Fault> {
        self.queue.unsaved(|action| matches!(action, Action::WriteGame(_))).cloned()
    }

    /// Whether writing this game has failed, so that it would be gone after a restart.
    pub fn is_unsaved(&self, id: &RecordId) -> bool {
        self.queue.has_failed(&id.0)
    }

    /// The same for a level's best replay.
    pub fn is_level_unsaved(&self, level: &snake_levels::Level) -> bool {
        self.queue.has_failed(&progress::key_of(level))
    }

    /// Tries again to save what could not be.
    pub fn retry(&mut self) {
        self.queue.retry();
    }

    /// Waits until every change so far is made, or has failed twice. Dropping the store does so too.
    pub fn flush(&mut self) {
        self.queue.flush();
    }

    /// What has gone wrong since the last call.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.queue.take_problems()
    }
}
