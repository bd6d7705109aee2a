//! The battlefield's log: what happened, and why a card did or did not transform.

use super::Player;
use crate::engine::rules::Side;

/// A `name` is that of the face that was up at the time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Turns are counted from 1.
    TurnBegan {
        number: u32,
        active: Player,
    },
    Cast {
        by: Player,
        spell: Spell,
    },
    TokenCopied {
        by: Player,
        name: String,
        has_both_faces: bool,
    },
    WolfCalled {
        caller: String,
    },
    /// The first daybound card has appeared.
    FirstDay,
    EnteredAtNight {
        name: String,
    },
    /// `spells` counts what `by` cast in their own turn, which has just ended.
    SkyTurned {
        sky: Side,
        by: Player,
        spells: u32,
    },
    SkyStayed {
        sky: Side,
        by: Player,
        spells: u32,
    },
    Transformed {
        name: String,
        into: String,
        cause: Cause,
    },
    Stayed {
        name: String,
        cause: Cause,
    },
    /// Its ability triggered, but it has no other face.
    CopyStayed {
        name: String,
        cause: Cause,
    },
    Returned {
        name: String,
    },
    ReturnedAsDayFace {
        name: String,
        day: String,
    },
    ReturnedAsClone {
        name: String,
    },
    TokenVanished {
        name: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spell {
    /// One that leaves nothing behind.
    Unnamed,
    Creature {
        name: String,
    },
    Clone {
        of: String,
    },
}

/// Why a permanent's ability to transform did or did not trigger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    NoSpellsLastTurn,
    /// Names the player who cast the most.
    SpellsLastTurn {
        by: Player,
        spells: u32,
    },
    NobodyCastTwo,
    SkyTurned(Side),
    SkyStayed(Side),
    Paid {
        by: Player,
        cost: String,
    },
    AwaitsPayment {
        by: Player,
        cost: String,
    },
    NotOwnUpkeep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A turn begins.
    Heading,
    Plain,
    /// A card or the sky turned.
    Turned,
    /// Something could have turned, and did not.
    Stayed,
}

impl Note {
    pub fn tone(&self) -> Tone {
        match self {
            Self::TurnBegan { .. } => Tone::Heading,
            Self::FirstDay
            | Self::EnteredAtNight { .. }
            | Self::SkyTurned { .. }
            | Self::Transformed { .. } => Tone::Turned,
            Self::SkyStayed { .. } | Self::Stayed { .. } | Self::CopyStayed { .. } => Tone::Stayed,
            Self::Cast { .. }
            | Self::TokenCopied { .. }
            | Self::WolfCalled { .. }
            | Self::Returned { .. }
            | Self::ReturnedAsDayFace { .. }
            | Self::ReturnedAsClone { .. }
            | Self::TokenVanished { .. } => Tone::Plain,
        }
    }
}
