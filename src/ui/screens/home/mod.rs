//! The home page: Play, what is in progress, and a door to everything else.

mod doors;
mod options;
mod screen;
mod vista;

pub use screen::HomeScreen;
