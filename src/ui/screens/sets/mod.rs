//! Card sets: add one, choose one, look through one.

mod catalogue;
mod rename;
mod screen;

pub use screen::SetsScreen;
