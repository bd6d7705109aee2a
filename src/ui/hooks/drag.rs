//! Drags any `data-drag` element with a mouse, a pen or a finger.

use super::use_window_event;
use crate::browser::dom;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

/// Pixels that a pointer must travel before a press becomes a drag.
const SLACK: i32 = 8;

pub struct Drop {
    pub card: u8,
    /// The `data-lane` under the pointer.
    pub lane: Option<u8>,
}

struct Held {
    element: HtmlElement,
    pointer: i32,
    from: (i32, i32),
    moved: bool,
}

#[hook]
pub fn use_drag(on_drop: Callback<Drop>) {
    let held = use_mut_ref(|| None::<Held>);
    let follow = Callback::from(move |event: Event| {
        let pointer = event.unchecked_ref::<PointerEvent>();
        let (id, at) = (
            pointer.pointer_id(),
            (pointer.client_x(), pointer.client_y()),
        );
        let mut held = held.borrow_mut();
        match (event.type_().as_str(), held.as_mut()) {
            ("pointerdown", drag)
                if pointer.button() == 0 && drag.as_ref().is_none_or(|drag| !drag.moved) =>
            {
                let element = dom::around(&event, "[data-drag]");
                *held = element.map(|element| Held {
                    element,
                    pointer: id,
                    from: at,
                    moved: false,
                });
            }
            ("pointermove", Some(drag)) if drag.pointer == id => {
                let (dx, dy) = (at.0 - drag.from.0, at.1 - drag.from.1);
                drag.moved |= dx.abs() + dy.abs() > SLACK;
                if drag.moved {
                    drag.element.set_attribute("data-dragging", "").ok();
                    drag.element
                        .style()
                        .set_property("translate", &format!("{dx}px {dy}px"))
                        .ok();
                }
            }
            (kind @ ("pointerup" | "pointercancel"), Some(drag)) if drag.pointer == id => {
                let Some(Held {
                    element,
                    moved: true,
                    ..
                }) = held.take()
                else {
                    return;
                };
                if let Some(card) =
                    dom::number_in(&element, "data-drag").filter(|_| kind == "pointerup")
                {
                    on_drop.emit(Drop {
                        card,
                        lane: lane_at(at, &element),
                    });
                }
                // The click that ends a drag comes first, and is ignored while the mark is on.
                let settle = move || {
                    element.remove_attribute("data-dragging").ok();
                    element.style().remove_property("translate").ok();
                };
                crate::browser::later(0, settle);
            }
            _ => {}
        }
    });
    use_window_event("pointerdown", follow.clone());
    use_window_event("pointermove", follow.clone());
    use_window_event("pointerup", follow.clone());
    use_window_event("pointercancel", follow);
}

fn lane_at((x, y): (i32, i32), dragged: &Element) -> Option<u8> {
    let under = document().elements_from_point(x as f32, y as f32);
    let mut others = under
        .iter()
        .map(JsCast::unchecked_into::<Element>)
        .filter(|e| !dragged.contains(Some(e)));
    others.find_map(|element| dom::number_in(&element, "data-lane"))
}
