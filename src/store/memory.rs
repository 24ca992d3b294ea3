//! Storage that lasts as long as the program.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Fault, Storage};

/// Clones share their texts, so a test can look inside a store, or open a second one on them.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Mutex<MemoryFiles>>);

#[derive(Debug, Default)]
struct MemoryFiles {
    texts: BTreeMap<String, String>,
    refusal: Option<Fault>,
}

impl Memory {
    /// Storage in which every write fails with this fault.
    pub fn refusing(fault: Fault) -> Self {
        let memory = Self::default();
        memory.refuse_writes(Some(fault));
        memory
    }

    /// Makes writes fail with this fault, or work again. Removing still works, as on a full disk.
    pub fn refuse_writes(&self, fault: Option<Fault>) {
        self.contents().refusal = fault;
    }

    fn contents(&self) -> MutexGuard<'_, MemoryFiles> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn names(&self, folder: &str) -> Result<Vec<String>, Fault> {
        let name = |key: &String| Some(key.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        Ok(self.contents().texts.keys().filter_map(name).collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, Fault> {
        Ok(self.contents().texts.get(key).cloned())
    }

    fn write(&self, key: &str, text: &str) -> Result<(), Fault> {
        let mut contents = self.contents();
        if let Some(fault) = &contents.refusal {
            return Err(fault.clone());
        }
        contents.texts.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Fault> {
        self.contents().texts.remove(key);
        Ok(())
    }
}
