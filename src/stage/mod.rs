//! Between the engine and the sessions: events become timed beats, and beats a scene and its cues.

mod beat;
pub mod lessons;
mod narration;
mod scene;
#[cfg(test)]
mod tests;

pub use beat::{Beat, OPENING, Sound, beats};
pub use narration::{Mention, Narration};
pub use scene::{FaceUp, Lane, Scene, Spot};
