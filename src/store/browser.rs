//! A shelf in the browser's localStorage.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::Storage;

use super::Shelf;

/// Other sites on the same origin share the storage.
const PREFIX: &str = "snake/";

/// It never removes anything to make room: a write that does not fit fails, and the old text stays.
pub(super) struct LocalStorage;

/// The storage, unless the browser denies it. A denied shelf reads as empty, so that the player is
/// told once, when there is something to save.
fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn cause(error: JsValue) -> String {
    match error.unchecked_into::<js_sys::Error>().name().as_string().as_deref() {
        Some("QuotaExceededError") => "the browser's storage is full".to_owned(),
        _ => denied(),
    }
}

fn denied() -> String {
    "the browser does not allow storage".to_owned()
}

impl Shelf for LocalStorage {
    fn names(&self, drawer: &str) -> Result<Vec<String>, String> {
        let Some(storage) = storage() else { return Ok(Vec::new()) };
        let prefix = format!("{PREFIX}{drawer}/");
        let keys = (0..storage.length().map_err(cause)?).filter_map(|index| storage.key(index).ok()?);
        Ok(keys.filter_map(|key| key.strip_prefix(&prefix).map(str::to_owned)).collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, String> {
        storage().map_or(Ok(None), |storage| storage.get_item(&self.place(key)).map_err(cause))
    }

    fn write(&self, key: &str, text: &str) -> Result<(), String> {
        storage().ok_or_else(denied)?.set_item(&self.place(key), text).map_err(cause)
    }

    fn remove(&self, key: &str) -> Result<(), String> {
        storage().map_or(Ok(()), |storage| storage.remove_item(&self.place(key)).map_err(cause))
    }

    fn place(&self, key: &str) -> String {
        format!("{PREFIX}{key}")
    }
}
