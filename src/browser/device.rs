//! The clock, the source of secrets, and the kind of browser.

use super::dom;
use gloo::utils::window;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn entropy(bytes: &mut [u8]) {
    getrandom::fill(bytes).expect("every browser with wasm has crypto.getRandomValues");
}

/// Safari, and every browser on an iPhone, erases the storage of a site that goes a week unused,
/// unless it has been installed.
pub fn erases_unused_sites() -> bool {
    let vendor = js_sys::Reflect::get(&window().navigator(), &"vendor".into());
    let vendor = vendor.ok().and_then(|vendor| vendor.as_string());
    let is_webkit = vendor.is_some_and(|vendor| vendor.contains("Apple"));
    is_webkit && !dom::matches_media("(display-mode: standalone)")
}
