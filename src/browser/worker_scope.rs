//! The worker's end: it announces its build, then answers each job.

use super::files;
use crate::job;
use gloo::events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &JsValue) {
    scope().post_message(message).ok();
}

pub fn run() {
    // A panic inside a promise raises no error event, and the page would wait for nothing.
    std::panic::set_hook(Box::new(|_| post(&JsValue::NULL)));
    let listener = EventListener::new(&scope(), "message", |event| {
        let message = Array::from(&event.unchecked_ref::<MessageEvent>().data());
        spawn_local(async move {
            post(
                &answer(message)
                    .await
                    .map(|bytes| Uint8Array::from(&bytes[..]))
                    .into(),
            )
        });
    });
    listener.forget();
    post(&job::BUILD.into());
}

async fn answer(message: Array) -> Option<Vec<u8>> {
    let attachment = match message.get(2).dyn_into::<Blob>() {
        Ok(file) => files::read(&file).await?,
        Err(_) => Vec::new(),
    };
    job::dispatch(
        message.get(0).as_f64()? as u8,
        &Uint8Array::new(&message.get(1)).to_vec(),
        &attachment,
    )
}
