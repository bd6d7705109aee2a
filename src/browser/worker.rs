//! The page's end of the worker. It starts on first use, and again after any failure.

use crate::engine::codec;
use crate::job::{BUILD, Job};
use futures::{StreamExt, channel::mpsc, lock::Mutex};
use gloo::{events::EventListener, timers::callback::Timeout};
use js_sys::{Array, Uint8Array};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, MessageEvent, Worker};

/// Only a worker that has hung takes this long.
const START_MS: u32 = 20_000;
const JOB_MS: u32 = 120_000;

struct Link {
    worker: Worker,
    /// Each message, or `None` for an error or a time-out.
    inbox: mpsc::UnboundedReceiver<Option<JsValue>>,
    alarm: mpsc::UnboundedSender<Option<JsValue>>,
    _listeners: [EventListener; 2],
}

impl Link {
    async fn start() -> Result<Self, String> {
        const FAILED: &str = "the page's background worker could not start";
        let worker =
            Worker::new(&super::location::asset("worker_loader.js")).map_err(|_| FAILED)?;
        let (alarm, inbox) = mpsc::unbounded();
        let _listeners = ["message", "error"].map(|kind| {
            let sender = alarm.clone();
            EventListener::new(&worker, kind, move |event| {
                sender
                    .unbounded_send(event.dyn_ref::<MessageEvent>().map(MessageEvent::data))
                    .ok();
            })
        });
        let mut link = Self {
            worker,
            inbox,
            alarm,
            _listeners,
        };
        match link.receive(START_MS).await.ok_or(FAILED)?.as_string() {
            Some(build) if build == BUILD => Ok(link),
            _ => Err("the site has been updated since this page loaded: reload it".into()),
        }
    }

    async fn receive(&mut self, milliseconds: u32) -> Option<JsValue> {
        let alarm = self.alarm.clone();
        let _timeout = Timeout::new(milliseconds, move || drop(alarm.unbounded_send(None)));
        self.inbox.next().await.flatten()
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

pub async fn run<J: Job>(job: J, attachment: Option<&Blob>) -> Result<J::Output, String> {
    let output = exchange(J::KIND, codec::encode(&job), attachment).await?;
    codec::decode(&output).ok_or("the page's background worker gave no answer".into())
}

async fn exchange(kind: u8, job: Vec<u8>, attachment: Option<&Blob>) -> Result<Vec<u8>, String> {
    thread_local!(static LINK: Rc<Mutex<Option<Link>>> = Rc::default());
    let shared = LINK.with(Rc::clone);
    let mut slot = shared.lock().await;
    let mut link = match slot.take() {
        Some(link) => link,
        None => Link::start().await?,
    };
    let message = Array::of3(
        &kind.into(),
        &Uint8Array::from(&job[..]),
        &attachment.cloned().into(),
    );
    link.worker.post_message(&message).ok();
    let reply = link
        .receive(JOB_MS)
        .await
        .ok_or("the page's background worker stopped")?;
    let output = reply
        .dyn_ref::<Uint8Array>()
        .ok_or("the browser could not open it")?
        .to_vec();
    // Wasm memory never shrinks, so a worker that has read a large file is let go.
    *slot = Some(link).filter(|_| attachment.is_none_or(|file| file.size() < 16e6));
    Ok(output)
}
