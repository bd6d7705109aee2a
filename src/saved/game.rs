//! A game on this device, and what it is part of.

use crate::engine::play::LocalGame;
use std::cmp::Ordering;

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub local: LocalGame,
    /// How many beats have been played back.
    pub shown: u32,
    pub occasion: Occasion,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Occasion {
    #[default]
    Casual,
    /// A match in the bracket of the draft with this id, against the drafter in that seat.
    Draft {
        id: String,
        rival: u8,
    },
    /// Played by link, against a friend of this name. It may be empty.
    Friend(String),
    /// The deal of this day, counted from 1970.
    Daily(u32),
    /// As it stood before this game.
    Series(Series),
    Tutorial,
}

/// A best of three, as the first seat sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    pub won: u8,
    pub lost: u8,
    pub played: u8,
}

impl Series {
    pub fn is_over(self) -> bool {
        self.played >= 3 || self.won.max(self.lost) >= 2
    }
}

impl SavedGame {
    pub fn new(local: LocalGame, occasion: Occasion) -> Self {
        Self {
            local,
            shown: 0,
            occasion,
        }
    }

    /// How it ended for the first seat; `None` while it goes on.
    pub fn result(&self) -> Option<Ordering> {
        let table = *self.local.game().table();
        table
            .is_over()
            .then(|| self.local.first_seat.fares(table.leader()))
    }

    /// The first seat's, and the other's.
    pub fn score(&self) -> [u8; 2] {
        let (score, first) = (self.local.game().table().score, self.local.first_seat);
        [score[first], score[first.other()]]
    }

    /// Its best of three with this game counted, once it is over.
    pub fn series(&self) -> Option<Series> {
        let Occasion::Series(before) = self.occasion else {
            return None;
        };
        let result = self.result()?;
        Some(Series {
            won: before.won.saturating_add(result.is_gt().into()),
            lost: before.lost.saturating_add(result.is_lt().into()),
            played: before.played.saturating_add(1),
        })
    }
}
