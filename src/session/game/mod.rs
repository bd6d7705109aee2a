//! A game on this device, against the computer or behind a curtain.

mod afterwards;
mod computer;
mod state;
pub mod tutorial;

pub use afterwards::{Afterwards, DailyResult};
pub use state::{GameAction, GameSession};
