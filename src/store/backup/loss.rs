//! What would be lost if a new backup took the place of an old one.

use std::sync::Arc;

use super::{Imported, import_all_but_settings};
use crate::store::{Fault, Storage, Store, settings};

/// What `backup` holds and the store does not. It tries an import with no write let through, so the games
/// count as `unsaved`. Only a setting that was never made here counts, as a newer value is no loss.
pub fn loss(backup: &str, store: &Store) -> Result<Imported, Fault> {
    let mut trial = Store::on(ReadOnly(Arc::clone(store.queue.storage())));
    let own = trial.queue.read_fields(settings::KIND, settings::KEY).ok().flatten().unwrap_or_default();
    let (imported, theirs) = import_all_but_settings(&mut trial, backup)?;
    Ok(Imported { settings: theirs.0.keys().any(|name| !own.contains_key(name)), ..imported })
}

struct ReadOnly(Arc<dyn Storage>);

impl Storage for ReadOnly {
    fn names(&self, folder: &str) -> Result<Vec<String>, Fault> {
        self.0.names(folder)
    }

    fn read(&self, key: &str) -> Result<Option<String>, Fault> {
        self.0.read(key)
    }

    fn write(&self, _key: &str, _text: &str) -> Result<(), Fault> {
        Err(Fault::ReadOnly)
    }

    fn remove(&self, _key: &str) -> Result<(), Fault> {
        Err(Fault::ReadOnly)
    }
}
