//! History: what is in progress, past games, results by side and level, Expert's memory, and the backup file.

mod backup;
mod memory;
mod screen;

pub use screen::HistoryScreen;
