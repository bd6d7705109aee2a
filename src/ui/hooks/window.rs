//! Events of the whole window.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use yew::prelude::*;

/// Listens while the component is on the page.
#[hook]
pub fn use_window_event(kind: &'static str, callback: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(callback);
    use_effect_with(kind, move |kind| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&window(), *kind, options, move |event| {
            let callback: Callback<Event> = latest.borrow().clone();
            callback.emit(event.clone());
        });
        || drop(listener)
    });
}
