//! At the table.

mod deck;
mod hub;
mod judge;
mod paper;
mod ranks;
mod rules_text;
mod sheet;
mod shelf;
mod sky_switch;
mod slip;
mod tabletop;
mod tracker;

pub use deck::DeckScreen;
pub use hub::HubScreen;
pub use judge::JudgeScreen;
pub use paper::PaperScreen;
pub use tracker::TrackerScreen;
