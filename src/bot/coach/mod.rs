//! Hints and reviews: Expert's strategy, with its reasons. `docs/computer.md` has the method.

pub mod calibration;
mod forecast;
mod hint;
mod review;
mod slip;
mod sound;
#[cfg(test)]
mod tests;

pub use hint::{Advice, AsSound, hint};
pub use review::{Moment, review};
pub use slip::Slip;
