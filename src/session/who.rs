//! The people at a table.

use crate::engine::play::Level;
use crate::engine::rules::Side;
use crate::saved::{Occasion, PLAYER, SavedGame};

#[derive(Clone, Debug, PartialEq)]
pub enum Who {
    You,
    Computer(Level),
    /// On one device, counted from 1.
    Player(u8),
    /// By seat.
    Drafter(u8),
    /// With the name that they gave, if any.
    Friend(String),
    /// In a review.
    Side(Side),
}

impl Who {
    pub fn drafter(seat: u8) -> Self {
        if seat == PLAYER {
            Self::You
        } else {
            Self::Drafter(seat)
        }
    }

    pub fn first_seat(saved: &SavedGame) -> Self {
        match Self::opponent(saved) {
            Self::Player(_) => Self::Player(1),
            _ => Self::You,
        }
    }

    pub fn opponent(saved: &SavedGame) -> Self {
        match (&saved.occasion, saved.local.setup.computer) {
            (Occasion::Draft { rival, .. }, _) => Self::Drafter(*rival),
            (Occasion::Friend(name), _) => Self::Friend(name.clone()),
            (_, Some(level)) => Self::Computer(level),
            (_, None) => Self::Player(2),
        }
    }
}
