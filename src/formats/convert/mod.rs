//! Between live types and the current layouts, both ways.

mod cards;
mod game;
mod mirror;
mod stored;

pub use mirror::all;
pub use stored::row_id;
