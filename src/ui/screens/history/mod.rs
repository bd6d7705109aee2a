//! History: what is in progress, past games, results by side and level, and the backup file.

mod backup;
mod screen;

pub use screen::HistoryScreen;
