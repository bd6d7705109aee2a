//! The review of a finished game.

mod coach;
mod screen;

pub use screen::ReviewScreen;
