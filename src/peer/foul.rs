//! What the other player's page did that the protocol does not allow.

use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Foul {
    OtherTerms,
    Changed(Commitment),
    /// With the card's name.
    NotInPack(String),
    HandSize,
    IllegalMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Commitment {
    Coin,
    Secret,
    TypedPack,
    Seal,
}
