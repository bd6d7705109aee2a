//! Sound and vibration. It is all made on the spot with Web Audio, so there is nothing to download.

mod recipes;
mod synth;

use crate::engine::rules::Side;
use crate::stage::Sound;
use gloo::utils::window;
use js_sys::{Array, Reflect};
use synth::{Playing, Synth};
use wasm_bindgen::JsValue;

/// Silent until the player has touched the page, and where there is no audio.
pub fn play(sound: Sound) {
    with_synth(|synth| {
        vibrate(recipes::vibration(sound));
        for layer in recipes::layers(sound) {
            synth.play(&layer).ok();
        }
    });
}

/// The quiet background of a sky. It fades out when this is dropped.
pub struct Bed {
    _layers: Vec<Playing>,
}

impl Bed {
    pub fn start(sky: Side) -> Option<Self> {
        with_synth(|synth| {
            let drones = recipes::bed(sky).into_iter();
            Self {
                _layers: drones.filter_map(|it| synth.sustain(&it).ok()).collect(),
            }
        })
    }
}

fn with_synth<T>(work: impl FnOnce(&Synth) -> T) -> Option<T> {
    thread_local!(static SYNTH: Option<Synth> = Synth::new().ok());
    let activation = Reflect::get(&window().navigator(), &"userActivation".into());
    let touched = activation.and_then(|it| Reflect::get(&it, &"hasBeenActive".into()));
    if touched == Ok(JsValue::FALSE) {
        return None;
    }
    SYNTH.with(|synth| synth.as_ref().map(work))
}

fn vibrate(pattern: &[u32]) {
    let navigator = window().navigator();
    // Safari has none.
    if !pattern.is_empty() && Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
        let pattern: Array = pattern.iter().copied().map(JsValue::from).collect();
        navigator.vibrate_with_pattern(&pattern);
    }
}
