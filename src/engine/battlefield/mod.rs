//! Double-faced cards as Magic plays them: turns, spell counts, upkeeps and copies.

pub mod creature;
mod field;
mod note;
mod permanent;
mod refusal;
mod step;
#[cfg(test)]
mod tests;
mod upkeep;

pub use field::Battlefield;
pub use note::{Cause, Note, Spell, Tone};
pub use permanent::Permanent;
pub use refusal::Refusal;
pub use step::{Player, Step};
