//! `localStorage`, and `sessionStorage` for what belongs to one tab.

use crate::session::StorageFault;
use gloo::utils::window;
use web_sys::Storage;

// gloo's storage throws where the browser blocks it, and would wrap each value in JSON.
fn storage() -> Result<Storage, StorageFault> {
    window()
        .local_storage()
        .ok()
        .flatten()
        .ok_or(StorageFault::Blocked)
}

/// Each key and text of those that are wanted.
pub fn entries(is_wanted: impl Fn(&str) -> bool) -> Result<Vec<(String, String)>, StorageFault> {
    let (storage, mut entries) = (storage()?, Vec::new());
    let keys = js_sys::Object::keys(&storage)
        .into_iter()
        .filter_map(|key| key.as_string());
    for key in keys.filter(|key| is_wanted(key)) {
        if let Some(text) = storage
            .get_item(&key)
            .map_err(|_| StorageFault::Unreadable)?
        {
            entries.push((key, text));
        }
    }
    Ok(entries)
}

pub fn write(key: &str, text: &str) -> Result<(), StorageFault> {
    let storage = storage()?;
    storage
        .set_item(key, text)
        .map_err(|_| StorageFault::Full)?;
    // What cannot be read back is not saved.
    storage
        .get_item(key)
        .map_err(|_| StorageFault::Unreadable)?;
    Ok(())
}

pub fn erase(key: &str) {
    if let Ok(storage) = storage() {
        storage.remove_item(key).ok();
    }
}

pub fn read_for_tab(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

/// Silent where it fails, since saving the game fails too and says so.
pub fn write_for_tab(key: &str, text: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        storage.set_item(key, text).ok();
    }
}
