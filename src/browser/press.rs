//! On a slow device a click is shown before it is obeyed: its control is marked `data-pressed`, and
//! the click is held back until that has been painted. A quick device obeys at once.

use super::{dom, frames::after_paint, speed};
use gloo::utils::window;
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement, MouseEvent};

/// Not the way out of a crash, which must work without the wasm.
const CONTROLS: &str = "#app :is(button, a[href^='./']:not([target]))";
/// Safari copies only within a click. The click that ends a drag is known by a mark that lasts no
/// longer than it does.
const NEVER_HELD: &str = "[data-action=copy], [data-dragging]";
/// The table wants nothing more once one of these is clicked, and `data-ask` must say so at once.
const ANSWERS: &str = "[data-action=lock], [data-action=keep], [data-action^=declare]";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = MouseEvent)]
    type Replica;
    // web-sys cannot take one event as the settings of another.
    #[wasm_bindgen(constructor, js_class = MouseEvent)]
    fn of(kind: &str, original: &Event) -> Replica;
}

struct Held {
    control: HtmlElement,
    action: Option<String>,
    event: Event,
    /// The table that this answers, and what it was asking.
    answered: Option<(HtmlElement, String)>,
}

thread_local!(static HELD: Cell<Option<Held>> = const { Cell::new(None) });

pub fn listen() {
    // A released click passes through here again, which gloo's `FnMut` listeners would not allow.
    let listener = Closure::<dyn Fn(Event)>::new(|event| intercept(&event)).into_js_value();
    for kind in ["pointerdown", "pointerup", "keydown", "click", "change", "pagehide"] {
        window()
            .add_event_listener_with_callback_and_bool(kind, listener.unchecked_ref(), true)
            .ok();
    }
}

fn intercept(event: &Event) {
    // Whatever comes next must not overtake a held click.
    release();
    match event.type_().as_str() {
        // Twice, since one timing can fall in a quick moment.
        "pointerdown" | "pointerup" => speed::time_device(),
        "click" | "change" if event.is_trusted() && speed::is_slow() => hold(event),
        _ => {}
    }
}

/// The control that should show this event, if the event can wait.
fn control_of(event: &Event) -> Option<HtmlElement> {
    let click = event.unchecked_ref::<MouseEvent>();
    if event.type_() == "change" {
        return dom::around(event, "input[type=checkbox]");
    }
    // A key's click counts 0.
    let is_plain = click.detail() > 0 && !dom::is_modified(click);
    dom::around(event, CONTROLS).filter(|_| is_plain && dom::around(event, NEVER_HELD).is_none())
}

fn hold(event: &Event) {
    let Some(control) = control_of(event) else { return };
    control.set_attribute("data-pressed", "").ok();
    event.stop_propagation();
    event.prevent_default();
    let action = control.get_attribute("data-action");
    let answered = dom::around(event, ANSWERS).and_then(|_| {
        let table = dom::around(event, "[data-ask]")?;
        let ask = table.get_attribute("data-ask")?;
        table.set_attribute("data-ask", "wait").ok().map(|()| (table, ask))
    });
    let event = Replica::of(&event.type_(), event).unchecked_into();
    HELD.set(Some(Held { control, action, event, answered }));
    after_paint(release);
}

fn release() {
    let Some(Held { control, action, event, answered }) = HELD.take() else { return };
    // A render meanwhile may have given the element to another button.
    if control.is_connected() && control.get_attribute("data-action") == action {
        control.dispatch_event(&event).ok();
        // Yew writes only what differs from its last render, and the next may ask the same again.
        answered.inspect(|(table, ask)| _ = table.set_attribute("data-ask", ask));
    }
    control.remove_attribute("data-pressed").ok();
}
