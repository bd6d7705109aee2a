//! The review of a finished game.

mod coach;
mod decision;
mod pairs;
mod screen;

pub use screen::ReviewScreen;
