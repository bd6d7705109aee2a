//! The clock and the source of secrets.

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn entropy(bytes: &mut [u8]) {
    getrandom::fill(bytes).expect("every browser with wasm has crypto.getRandomValues");
}
