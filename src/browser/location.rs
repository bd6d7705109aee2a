//! The address bar. Every screen is a query on one page, so any static host and sub-path works.

use gloo::utils::{document_element, history, window};
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    query: String,
    pub fragment: String,
}

impl Address {
    pub fn current() -> Self {
        let location = window().location();
        let fragment = location
            .hash()
            .unwrap_or_default()
            .trim_start_matches('#')
            .to_owned();
        Self {
            query: location.search().unwrap_or_default(),
            fragment,
        }
    }

    pub fn get(&self, name: &str) -> Option<String> {
        UrlSearchParams::new_with_str(&self.query).ok()?.get(name)
    }
}

/// Changes the address without loading a page. With `replace`, Back skips the old one.
pub fn set(relative: &str, replace: bool) {
    let (history, url) = (history(), absolute(relative));
    match replace {
        true => history
            .replace_state_with_url(&JsValue::NULL, "", Some(&url))
            .ok(),
        false => history
            .push_state_with_url(&JsValue::NULL, "", Some(&url))
            .ok(),
    };
}

/// `relative` is a query or a fragment, or nothing for the home page.
pub fn absolute(relative: &str) -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default() + relative
}

pub fn current() -> String {
    window().location().href().unwrap_or_default()
}

pub fn is_secure() -> bool {
    window()
        .location()
        .protocol()
        .is_ok_and(|protocol| protocol == "https:")
}

/// The address of one of this build's files. Each build keeps them in a folder of its own.
pub fn asset(name: &str) -> String {
    thread_local!(static FOLDER: String = document_element().get_attribute("data-assets").unwrap_or_default());
    FOLDER.with(|folder| format!("{folder}{name}"))
}
