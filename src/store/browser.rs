//! Storage in the browser's localStorage.

use std::sync::Once;

use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};

use super::{Fault, Storage, maps, progress, summary};

/// Other sites on the same origin share the storage.
const PREFIX: &str = "snake/";

/// It never removes anything to make room: a write that does not fit fails, and the old text stays.
pub(super) struct LocalStorage;

/// The storage, unless the browser denies it. Denied storage reads as empty, so that the player is
/// told once, when there is something to save.
fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    async fn persist() -> Result<JsValue, JsValue>;
}

/// Asks the browser not to clear the storage when it runs short of room. Firefox puts that question to the
/// player, so it waits for something worth keeping, which is never written in the middle of a game.
fn ask_to_keep(key: &str) {
    static ASKED: Once = Once::new();
    if [summary::FOLDER, progress::FOLDER, maps::FOLDER].iter().any(|folder| key.starts_with(folder)) {
        ASKED.call_once(|| wasm_bindgen_futures::spawn_local(async { _ = persist().await }));
    }
}

fn fault(error: JsValue) -> Fault {
    match error.unchecked_into::<js_sys::Error>().name().as_string().as_deref() {
        Some("QuotaExceededError") => Fault::BrowserFull,
        _ => Fault::BrowserDenies,
    }
}

impl Storage for LocalStorage {
    fn names(&self, folder: &str) -> Result<Vec<String>, Fault> {
        let Some(storage) = storage() else { return Ok(Vec::new()) };
        let prefix = format!("{PREFIX}{folder}/");
        let keys = (0..storage.length().map_err(fault)?).filter_map(|index| storage.key(index).ok()?);
        Ok(keys.filter_map(|key| key.strip_prefix(&prefix).map(str::to_owned)).collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, Fault> {
        storage().map_or(Ok(None), |storage| storage.get_item(&self.place(key)).map_err(fault))
    }

    fn write(&self, key: &str, text: &str) -> Result<(), Fault> {
        storage().ok_or(Fault::BrowserDenies)?.set_item(&self.place(key), text).map_err(fault)?;
        ask_to_keep(key);
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Fault> {
        storage().map_or(Ok(()), |storage| storage.remove_item(&self.place(key)).map_err(fault))
    }

    fn place(&self, key: &str) -> String {
        format!("{PREFIX}{key}")
    }
}
