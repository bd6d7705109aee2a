//! The Long Night: its gate, a run, and the almanac.

mod almanac;
mod candles;
mod gate;
mod map;
mod opponents;
mod over;
mod pack;
mod prizes;
mod screen;

pub use almanac::AlmanacScreen;
pub use gate::GateScreen;
pub use screen::RunScreen;
