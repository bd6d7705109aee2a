//! What the game's other tabs store.

use crate::session::library::{Key, Write};
use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::Array;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, MessageEvent, StorageEvent};

/// Each message is a list of pairs: a key, and its text or null.
const CHANNEL: &str = "dvn";

pub struct Tabs {
    channel: Option<BroadcastChannel>,
    _listeners: Vec<EventListener>,
}

impl Tabs {
    pub fn listen(hear: Rc<dyn Fn(Vec<Write>)>) -> Self {
        let channel = BroadcastChannel::new(CHANNEL).ok();
        let mut listeners = Vec::new();
        if let Some(channel) = &channel {
            let hear = hear.clone();
            listeners.push(EventListener::new(channel, "message", move |event| {
                let pairs = Array::from(&event.unchecked_ref::<MessageEvent>().data());
                hear(pairs.iter().filter_map(|pair| announced(&pair)).collect());
            }));
        }
        listeners.push(EventListener::new(&window(), "storage", move |event| {
            if let Some(write) = journalled(event.unchecked_ref()) {
                hear(vec![write]);
            }
        }));
        Self {
            channel,
            _listeners: listeners,
        }
    }

    pub fn announce(&self, writes: Vec<Write>) {
        let pair = |(key, text): Write| {
            Array::of2(
                &key.to_string().into(),
                &text.map_or(JsValue::NULL, Into::into),
            )
        };
        if let Some(channel) = &self.channel {
            let pairs: Array = writes.into_iter().map(pair).collect();
            channel.post_message(&pairs).ok();
        }
    }
}

fn announced(pair: &JsValue) -> Option<Write> {
    let pair = pair.dyn_ref::<Array>()?;
    Some((
        Key::parse(&pair.get(0).as_string()?)?,
        pair.get(1).as_string(),
    ))
}

/// What leaves `localStorage` has only moved to the database, so that is no news.
fn journalled(event: &StorageEvent) -> Option<Write> {
    Some((Key::parse(&event.key()?)?, Some(event.new_value()?)))
}
