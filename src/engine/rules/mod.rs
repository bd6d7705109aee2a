//! The rules of Day vs. Night and of Full Moon.

mod choice;
mod clash;
mod event;
mod game;
mod hand;
pub mod notation;
mod position;
mod side;
mod table;
#[cfg(test)]
pub mod tests;
mod view;

pub use choice::{Ask, CardId, Choice, Illegal, Row};
pub use clash::Clash;
pub use event::{Answer, Event, Piece};
pub use game::Game;
pub use hand::{CardIds, Hand};
pub use position::Position;
pub use side::{BySide, Side};
pub use table::{Phase, ROW_SIZES, Showing, Table};
pub use view::{Private, Public, View};

use serde::{Deserialize, Serialize};

/// A hand is a 64-bit set. Real boosters hold 8 to 20 cards.
pub const MAX_HAND: usize = 64;
pub const MAX_LANES: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Variant {
    #[default]
    Classic,
    FullMoon,
}

impl Variant {
    pub const BOTH: [Self; 2] = [Self::Classic, Self::FullMoon];

    pub fn word(self) -> &'static str {
        ["classic", "full-moon"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Classic", "Full Moon"][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::BOTH
            .into_iter()
            .find(|variant| variant.word() == word)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub variant: Variant,
    /// A multicoloured card may be declared any of the five colours.
    pub any_colour: bool,
}

impl From<Variant> for Rules {
    fn from(variant: Variant) -> Self {
        Self {
            variant,
            any_colour: false,
        }
    }
}
