//! `localStorage`, and `sessionStorage` for what belongs to one tab.

use crate::engine::codec::Format;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, Storage, StorageEvent};

const UNREADABLE: &str = "this browser's storage cannot be read";

fn storage() -> Result<Storage, String> {
    window()
        .local_storage()
        .ok()
        .flatten()
        .ok_or("this browser blocks storage for the site".into())
}

pub fn load<T: Format>(key: &str) -> Result<Option<T>, String> {
    let text = storage()?.get_item(key).map_err(|_| UNREADABLE)?;
    text.map(|text| T::from_text(&text).map_err(|why| why.to_string()))
        .transpose()
}

pub fn save<T: Format>(key: &str, value: &T) -> Result<(), String> {
    save_text(key, &value.to_text())
}

pub fn text(key: &str) -> Option<String> {
    storage().ok()?.get_item(key).ok()?
}

pub fn save_text(key: &str, text: &str) -> Result<(), String> {
    storage()?
        .set_item(key, text)
        .map_err(|_| "this browser's storage is full")?;
    // What cannot be read back is not saved.
    storage()?
        .get_item(key)
        .map(drop)
        .map_err(|_| UNREADABLE.into())
}

pub fn remove(key: &str) {
    if let Ok(storage) = storage() {
        storage.remove_item(key).ok();
    }
}

pub fn load_for_tab<T: Format>(key: &str) -> Option<T> {
    T::from_text(&window().session_storage().ok()??.get_item(key).ok()??).ok()
}

/// Silent where it fails, since saving the game fails too and says so.
pub fn save_for_tab<T: Format>(key: &str, value: &T) {
    if let Ok(Some(storage)) = window().session_storage() {
        storage.set_item(key, &value.to_text()).ok();
    }
}

/// What follows `prefix` in each key that has it, last in the alphabet first.
pub fn ids(prefix: &str) -> Vec<String> {
    let Ok(storage) = storage() else {
        return Vec::new();
    };
    let keys = js_sys::Object::keys(&storage).sort().reverse();
    keys.iter()
        .filter_map(|key| Some(key.as_string()?.strip_prefix(prefix)?.to_owned()))
        .collect()
}

/// An id that sorts by when it was made.
pub fn new_id() -> String {
    format!("{:011x}{:04x}", super::now(), super::random_seed() as u16)
}

/// When an id was made, in milliseconds.
pub fn time_of(id: &str) -> u64 {
    id.get(..11)
        .and_then(|time| u64::from_str_radix(time, 16).ok())
        .unwrap_or(0)
}

/// The key that a `storage` event says another tab has changed.
pub fn changed_key(event: &Event) -> Option<String> {
    event.dyn_ref::<StorageEvent>()?.key()
}
