//! What is kept between runs: settings, finished games and unfinished ones.
//!
//! [`Store`] knows what the texts mean. It hands its changes to a clerk, who carries them out in
//! order on a [`Shelf`]: a folder, browser storage or memory. No failure stops the game; each
//! waits in [`Store::take_problems`].

#[cfg(not(target_arch = "wasm32"))]
mod background;
mod backup;
#[cfg(target_arch = "wasm32")]
mod browser;
mod card;
mod catalogue;
mod clerk;
mod clock;
mod envelope;
mod fingerprint;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod memory;
mod problem;
mod records;
mod settings;
mod settings_fields;
mod shelf;
mod text;
mod unfinished;

pub use backup::Imported;
pub use clock::{fresh_seed, now};
pub use fingerprint::League;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::write_whole;
pub use memory::Memory;
pub use problem::{Fault, Problem};
pub use records::{Entry, RecordId};
pub use shelf::Shelf;
#[cfg(not(target_arch = "wasm32"))]
pub use text::read_text;
pub use text::{MAX_FILE_BYTES, decode_text};
pub use unfinished::{SaveSlot, Unfinished};

use std::sync::Arc;

use catalogue::Catalogue;
use clerk::Clerk;

/// The player's data. Opening it reads nothing and creates nothing.
pub struct Store {
    clerk: Clerk,
    catalogue: Catalogue,
    /// When an unfinished game was last saved, in milliseconds since 1970.
    last_saved: u64,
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
        Self::with(Clerk::in_background(Arc::new(folder::Folder::new(path.into()))))
    }

    pub fn in_memory() -> Self {
        Self::on(Memory::default())
    }

    /// A store that writes to `shelf` at once.
    pub fn on(shelf: impl Shelf + 'static) -> Self {
        Self::with(Clerk::new(Arc::new(shelf)))
    }

    fn with(clerk: Clerk) -> Self {
        Self { clerk, catalogue: Catalogue::default(), last_saved: 0 }
    }

    /// Waits until every change so far is made or has failed. Dropping the store does so too.
    pub fn flush(&mut self) {
        self.clerk.flush();
    }

    /// What has gone wrong since the last call.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.clerk.take_problems()
    }
}
