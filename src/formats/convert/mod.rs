//! Between live types and the current layouts, both ways.

mod cards;
mod companion;
mod forms;
mod game;
mod memory;
mod mirror;
mod result;
mod run;
mod stored;

pub use mirror::all;
pub use stored::row_id;
