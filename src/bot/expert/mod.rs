//! Expert: a strategy learned by self-play. `docs/computer.md` has the method.

pub mod brain;
pub mod critic;
pub mod inputs;
pub mod network;
pub mod player;
pub mod policy;
pub mod seat;
#[cfg(test)]
mod tests;
