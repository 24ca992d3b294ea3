//! Everything in a store as one file, and back.

mod export;
mod import;
mod loss;
mod parts;

pub use export::{Exported, export};
pub use import::{BackupSettings, Imported, import, import_all_but_settings};
pub use loss::loss;

const KIND: &str = "backup";
