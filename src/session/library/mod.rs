//! Everything that is stored, held in memory. Sessions read it at once, and change it through effects.

mod change;
mod key;
mod restore;
mod state;

pub use change::{Change, Setting};
pub use key::{HALF_ROW_KEY, Key};
pub use restore::restore;
pub use state::{Library, LibraryEffect, LibraryMessage};
