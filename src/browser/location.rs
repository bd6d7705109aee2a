//! The address bar.

use crate::session::{Problem, Route};
use gloo::utils::{document_element, history, window};
use wasm_bindgen::JsValue;

pub fn route() -> Result<Route, Problem> {
    Route::parse(&address())
}

/// Where the player was before they followed a link to this address. It outlasts a reload.
pub fn came_from() -> Option<Route> {
    Route::parse(&history().state().ok()?.as_string()?).ok()
}

fn address() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

/// The page's address, without its query.
pub fn site() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// Changes the address without loading a page.
pub fn push(route: &Route) {
    let url = format!("{}{route}", site());
    history()
        .push_state_with_url(&address().into(), "", Some(&url))
        .ok();
}

/// As `push`, but Back skips the old address.
pub fn replace(route: &Route) {
    let url = format!("{}{route}", site());
    history()
        .replace_state_with_url(&JsValue::NULL, "", Some(&url))
        .ok();
}

/// The address of one of this build's files. Each build keeps them in a folder of its own.
pub fn asset(name: &str) -> String {
    document_element()
        .get_attribute("data-assets")
        .unwrap_or_default()
        + name
}
