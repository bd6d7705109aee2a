//! The device's screen, for a page that is watched more than it is touched.

use gloo::events::EventListener;
use gloo::utils::{document, document_element};
use js_sys::Promise;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

// web-sys has these only among its unstable interfaces.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

struct Lock(Sentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Keeps the screen on until it is dropped, where the browser allows that.
pub struct Awake {
    _lock: Rc<RefCell<Option<Lock>>>,
    _listener: EventListener,
}

impl Awake {
    pub fn keep() -> Self {
        let lock = Rc::default();
        let holder = Rc::downgrade(&lock);
        ask(holder.clone());
        Self {
            _lock: lock,
            // The browser takes the lock back whenever the page is hidden.
            _listener: EventListener::new(&document(), "visibilitychange", move |_| {
                ask(holder.clone())
            }),
        }
    }
}

fn ask(holder: Weak<RefCell<Option<Lock>>>) {
    let Ok(promise) = request("screen") else {
        return;
    };
    spawn_local(async move {
        let granted = JsFuture::from(promise).await.ok();
        let lock = granted.map(|sentinel| Lock(sentinel.unchecked_into()));
        if let Some(holder) = holder.upgrade() {
            holder.replace(lock);
        }
    });
}

/// An iPhone cannot.
pub fn can_fill() -> bool {
    document().fullscreen_enabled()
}

pub fn toggle_full_screen() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else {
        document_element().request_fullscreen().ok();
    }
}
