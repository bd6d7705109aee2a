//! The game itself: no browser, no clock, no I/O.

pub mod battlefield;
pub mod cards;
pub mod codec;
pub mod draft;
pub mod play;
pub mod rng;
pub mod rules;
