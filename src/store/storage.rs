//! Where a store keeps its texts.

use super::Fault;

/// Texts by key. A key is a name, or `folder/name`.
pub trait Storage: Send + Sync {
    /// The names in a folder, in any order. A folder that was never written to is empty.
    fn names(&self, folder: &str) -> Result<Vec<String>, Fault>;

    /// `None` if there is no such key.
    fn read(&self, key: &str) -> Result<Option<String>, Fault>;

    /// All or nothing: after a failure or a crash, the key still has its old text.
    fn write(&self, key: &str, text: &str) -> Result<(), Fault>;

    /// Removing what is not there succeeds.
    fn remove(&self, key: &str) -> Result<(), Fault>;

    /// Moves a text to another key. Storage that can hold unreadable texts must move those too.
    fn rename(&self, key: &str, new_key: &str) -> Result<(), Fault> {
        if let Some(text) = self.read(key)? {
            self.write(new_key, &text)?;
        }
        self.remove(key)
    }

    /// A number that stays the same only while a folder's names do, if the storage can tell that cheaply.
    fn revision(&self, _folder: &str) -> Option<u128> {
        None
    }

    /// The folder that holds it all, if it is on a disk.
    fn root(&self) -> Option<String> {
        None
    }

    /// Where a person would find this key.
    fn place(&self, key: &str) -> String {
        key.to_owned()
    }
}
