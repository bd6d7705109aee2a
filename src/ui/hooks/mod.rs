mod drag;
mod model;

pub use drag::{Drop, use_drag};
pub use model::{Model, use_model};

use crate::browser::flight::Places;
use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
    utils::window,
};
use yew::prelude::*;

/// Listens to the window while the component is on the page.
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

/// Calls back once, some milliseconds after each change of `step`.
#[hook]
pub fn use_timer(step: usize, milliseconds: Option<u32>, callback: Callback<()>) {
    use_effect_with((step, milliseconds), move |(_, milliseconds)| {
        let timer = milliseconds.map(|after| Timeout::new(after, move || callback.emit(())));
        || drop(timer)
    });
}

/// Flies each card that this render moves. `None` moves them at once.
#[hook]
pub fn use_flight(milliseconds: Option<u32>) {
    // The old places can be read only now, before Yew patches the page.
    let flight = milliseconds.map(|duration| (Places::note(), duration));
    use_effect(move || {
        if let Some((places, duration)) = flight {
            places.fly(duration);
        }
    });
}
