//! The browser's services, one a file.

pub mod calendar;
pub mod dom;
pub mod fetch;
pub mod files;
pub mod flight;
pub mod location;
pub mod mtgjson;
pub mod relay;
pub mod scryfall;
pub mod shelf;
pub mod sound;
pub mod storage;
pub mod worker;
pub mod worker_scope;

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("every browser with wasm has crypto.getRandomValues");
    bytes
}

pub fn random_seed() -> u64 {
    u64::from_le_bytes(random_bytes())
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Runs `task` after a delay. A forgotten `Timeout` would do, but is never freed.
pub fn later(milliseconds: u32, task: impl FnOnce() + 'static) {
    let delay = gloo::timers::future::TimeoutFuture::new(milliseconds);
    wasm_bindgen_futures::spawn_local(async {
        delay.await;
        task();
    });
}
