//! The deck that is being checked.

use crate::engine::cards::Pack;
use crate::engine::cards::sleeving::Deck;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedDeck {
    /// What each place in the pile is meant to be.
    pub cards: Pack,
    pub deck: Deck,
}
