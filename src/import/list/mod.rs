//! Reads a player's card list, in whatever form they saved it. `docs/real-cards.md` lists the forms.

mod line;
mod markup;
mod names;
mod read;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use line::{BadCount, LeftOut, Line, MAX_COUNT, Reading, cards};
pub use read::{MAX_LIST_BYTES, decode, read};
pub use write::write;
