//! Everything that is stored. Sessions read it at once, from memory, and change it through effects.
//! `docs/formats.md` says where each thing is kept, and why a change is written twice.

mod change;
mod copies;
mod intake;
mod key;
mod outbox;
mod protocol;
mod removal;
mod restore;
mod results;
mod sets;
mod state;
mod update;

pub use change::{Change, Removal, Setting};
pub use key::{HALF_ROW_KEY, Key, TextBox};
pub use protocol::{Contents, LibraryEffect, LibraryMessage, Write};
pub use restore::restore;
pub use state::Library;
