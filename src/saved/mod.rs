//! What the page keeps between visits. `docs/formats.md` says where, and how formats change.

pub mod backup;
pub mod draft;
pub mod half_row;
pub mod history;
#[cfg(test)]
mod tests;

use crate::bot::Level;
use crate::engine::cards::sleeving::Disguise;
use crate::engine::cards::{Pack, builtin};
use crate::engine::codec::Format;
use crate::engine::play::{LocalGame, Setup};
use crate::engine::rules::Rules;
use serde::{Deserialize, Serialize};

/// Keys in `localStorage`. Each game has its own, so that two tabs do not write over each other.
pub mod keys {
    pub const ALL: &str = "dvn.";
    pub const SETTINGS: &str = "dvn.settings";
    pub const GAME: &str = "dvn.game.";
    pub const DRAFT: &str = "dvn.draft.";
    pub const TABLE: &str = "dvn.table.";
    /// In `sessionStorage`.
    pub const HALF_ROW: &str = "dvn.row";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    #[default]
    Normal,
    Fast,
    Fastest,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Fast, Self::Fastest];

    pub fn factor(self) -> u32 {
        1 << self as u32
    }

    pub fn name(self) -> &'static str {
        ["1×", "2×", "4×"][self as usize]
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub rules: Rules,
    pub level: Level,
    pub best_of_three: bool,
    pub set_code: String,
    /// For the first seat and the second.
    pub disguises: [Disguise; 2],
    pub speed: Speed,
    /// Beyond what the system asks for.
    pub less_motion: bool,
    pub muted: bool,
    pub card_images: bool,
    /// Shown to a friend who plays by link.
    pub name: String,
    pub relay: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            level: Level::default(),
            best_of_three: false,
            set_code: builtin::CODE.into(),
            disguises: Default::default(),
            speed: Speed::default(),
            less_motion: false,
            muted: false,
            card_images: false,
            name: String::new(),
            relay: String::new(),
        }
    }
}

impl Settings {
    pub fn setup(&self, against_computer: bool, packs: [Option<Pack>; 2]) -> Setup {
        let computer = against_computer.then_some(self.level);
        Setup {
            rules: self.rules,
            computer,
            side: None,
            disguises: self.disguises,
            packs,
        }
    }
}

impl Format for Settings {
    const VERSION: u8 = 1;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub local: LocalGame,
    /// How many beats have been played back.
    pub shown: u32,
    pub occasion: Occasion,
}

/// What a game is part of.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Occasion {
    #[default]
    Casual,
    /// A match in the bracket of the draft with this id.
    Draft {
        id: String,
        rival: String,
    },
    /// Played by link, against a friend of this name.
    Friend(String),
    /// The deal of this day, counted from 1970.
    Daily(u32),
    /// In a best of three: each seat's wins, and the games played, before this one.
    Series {
        wins: [u8; 2],
        played: u8,
    },
    Tutorial,
}

impl Occasion {
    pub const NEW_SERIES: Self = Self::Series {
        wins: [0; 2],
        played: 0,
    };
}

impl Format for SavedGame {
    const VERSION: u8 = 1;

    fn is_sound(&self) -> bool {
        self.local.record.is_sound()
    }
}
