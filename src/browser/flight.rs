//! Flies cards between places: it notes where each `data-fly` element is before a render, and
//! afterwards animates it from there. A newcomer starts at the element that `data-from` names.

use super::dom;
use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;
use web_sys::{DomRect, Element};

#[wasm_bindgen]
extern "C" {
    // web-sys has `animate` only behind its unstable flag.
    type Animated;
    #[wasm_bindgen(method)]
    fn animate(this: &Animated, keyframes: &JsValue, duration: u32);
    #[wasm_bindgen(method, js_name = getAnimations)]
    fn animations(this: &Animated) -> Array;

    type Animation;
    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);
}

pub struct Places(Vec<(String, Element, DomRect)>);

impl Places {
    pub fn note() -> Self {
        let place = |element: web_sys::HtmlElement| {
            let key = element.get_attribute("data-fly").unwrap_or_default();
            (
                key,
                element.clone().into(),
                element.get_bounding_client_rect(),
            )
        };
        Self(dom::find_all("[data-fly]").map(place).collect())
    }

    pub fn fly(&self, milliseconds: u32) {
        let earlier = |key: &str| self.0.iter().find(|(noted, ..)| noted == key);
        let mut moved = Vec::new();
        for (key, element, to) in Self::note().0 {
            let origin = || earlier(&element.get_attribute("data-from")?);
            let Some((_, _, from)) = earlier(&key).or_else(origin) else {
                continue;
            };
            let (dx, dy) = offset(from, &to);
            // An element in mid-flight is measured where it is both times, and is left to land.
            if dx.abs() + dy.abs() >= 4 && to.width() > 0.0 {
                moved.push((element, from, to));
            }
        }
        // An earlier flight hides where its element now belongs.
        for (element, _, to) in &mut moved {
            for flight in element.unchecked_ref::<Animated>().animations().iter() {
                flight.unchecked_ref::<Animation>().cancel();
                *to = element.get_bounding_client_rect();
            }
        }
        for (element, from, to) in moved {
            let ((dx, dy), zoom) = (offset(from, &to), zoom(&element, &to));
            let (dx, dy) = ((f64::from(dx) / zoom) as i32, (f64::from(dy) / zoom) as i32);
            let scale = (100.0 * from.width() / to.width()) as i32;
            let keyframes = format!(
                r#"[{{"transform":"translate({dx}px,{dy}px) scale({scale}%)","easing":"cubic-bezier(.2,.8,.25,1)"}},{{"transform":"none"}}]"#
            );
            if let Ok(keyframes) = JSON::parse(&keyframes) {
                element
                    .unchecked_ref::<Animated>()
                    .animate(&keyframes, milliseconds);
            }
        }
    }
}

/// How much the element's place is enlarged, as the active lane is. That lengthens its flight too.
fn zoom(element: &Element, drawn: &DomRect) -> f64 {
    let laid_out = f64::from(element.client_width());
    // The laid-out width is rounded to a pixel.
    if drawn.width() > laid_out + 1.0 {
        drawn.width() / laid_out
    } else {
        1.0
    }
}

/// From centre to centre, since a flight scales about the centre.
fn offset(from: &DomRect, to: &DomRect) -> (i32, i32) {
    let centre = |it: &DomRect| (it.x() + it.width() / 2.0, it.y() + it.height() / 2.0);
    let (from, to) = (centre(from), centre(to));
    ((from.0 - to.0) as i32, (from.1 - to.1) as i32)
}
