//! The computer in The Long Night: the villagers, and the players that measure a run.

mod villager;

pub use villager::{decide, let_villager_move, villager_choice};
