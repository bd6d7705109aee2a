//! Games as people play them.

mod arrangement;
mod level;
mod local;
mod perspective;
mod record;
#[cfg(test)]
pub mod tests;

pub use arrangement::{Arrangement, Gesture};
pub use level::Level;
pub use local::{LocalGame, Setup};
pub use perspective::Perspective;
pub use record::{Move, Record};
