//! Between the engine and the sessions: events become timed beats, and beats a scene and its cues.

mod beat;
pub mod casting;
mod cue;
pub mod lessons;
mod narration;
mod scene;
mod sound;
#[cfg(test)]
mod tests;

pub use beat::{Beat, OPENING, beats};
pub use cue::{Blow, Cue, Mood, Tempo};
pub use narration::{Mention, Narration};
pub use scene::{FaceUp, Lane, Scene, Spot};
pub use sound::Sound;
