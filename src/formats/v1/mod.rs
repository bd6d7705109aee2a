//! Version 1 of every layout, and the first link protocol. They are released: change nothing here.
//! Postcard is positional, so even the order of fields and variants counts. No live type may appear.

mod cards;
mod game;
mod link;
mod stored;

pub use cards::*;
pub use game::*;
pub use link::*;
pub use stored::*;
