//! Sounds, made on the spot with Web Audio, so that there is nothing to download.

use crate::stage::Sound;
use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

/// Times are in seconds.
struct Tone {
    delay: f64,
    length: f64,
    loudness: f32,
    /// It glides through these.
    pitches: &'static [f32],
}

fn tones(sound: Sound) -> Vec<Tone> {
    let tone = |delay, length, loudness, pitches| Tone {
        delay,
        length,
        loudness,
        pitches,
    };
    match sound {
        Sound::Lay => vec![tone(0.0, 0.09, 0.25, &[190.0, 70.0])],
        Sound::Flip => vec![
            tone(0.0, 0.12, 0.07, &[260.0, 900.0]),
            tone(0.2, 0.08, 0.22, &[170.0, 60.0]),
        ],
        Sound::Win => vec![
            tone(0.0, 0.3, 0.12, &[523.0]),
            tone(0.09, 0.3, 0.12, &[659.0]),
            tone(0.18, 0.6, 0.12, &[784.0]),
        ],
        Sound::Lose => vec![
            tone(0.0, 0.3, 0.13, &[220.0]),
            tone(0.14, 0.5, 0.13, &[175.0]),
        ],
        Sound::Tie => vec![
            tone(0.0, 0.4, 0.09, &[330.0]),
            tone(0.0, 0.4, 0.07, &[440.0]),
        ],
        Sound::Howl => vec![
            tone(
                0.2,
                2.2,
                0.16,
                &[240.0, 470.0, 520.0, 505.0, 490.0, 400.0, 280.0],
            ),
            tone(
                0.3,
                2.1,
                0.05,
                &[485.0, 930.0, 1050.0, 1000.0, 985.0, 790.0, 570.0],
            ),
        ],
    }
}

/// Silent until the player has touched the page, and where there is no audio.
pub fn play(sound: Sound) {
    thread_local!(static CONTEXT: Option<AudioContext> = AudioContext::new().ok());
    let activation = Reflect::get(&window().navigator(), &"userActivation".into());
    let touched = activation.and_then(|it| Reflect::get(&it, &"hasBeenActive".into()));
    if touched != Ok(JsValue::FALSE)
        && let Some(context) = CONTEXT.with(Clone::clone)
    {
        context.resume().ok();
        tones(sound)
            .iter()
            .try_for_each(|tone| tone.play(&context))
            .ok();
    }
}

impl Tone {
    fn play(&self, context: &AudioContext) -> Result<(), JsValue> {
        let &Self {
            delay,
            length,
            loudness,
            pitches,
        } = self;
        let (voice, volume, start) = (
            context.create_oscillator()?,
            context.create_gain()?,
            context.current_time() + delay,
        );
        voice.set_type(OscillatorType::Triangle);
        voice.frequency().set_value_at_time(pitches[0], start)?;
        for (at, &pitch) in pitches.iter().enumerate().skip(1) {
            voice.frequency().exponential_ramp_to_value_at_time(
                pitch,
                start + length * at as f64 / pitches.len() as f64,
            )?;
        }
        volume.gain().set_value_at_time(0.0, start)?;
        volume
            .gain()
            .linear_ramp_to_value_at_time(loudness, start + length * 0.02 * pitches.len() as f64)?;
        volume
            .gain()
            .linear_ramp_to_value_at_time(0.0, start + length)?;
        voice
            .connect_with_audio_node(&volume)?
            .connect_with_audio_node(&context.destination())?;
        voice.start_with_when(start)?;
        voice.stop_with_when(start + length)
    }
}
