//! A bite makes a werewolf of a card with one face. Its night face is white and black.

use super::{Card, Layout, Trigger, builtin};

/// A colourless card is replaced before it could turn.
pub fn can_bite(card: &Card) -> bool {
    card.layout == Layout::Single && !card.front.colours.is_empty()
}

/// A card of one name always gains the same face.
pub fn bitten(card: &Card) -> Card {
    let faces = builtin::read_cards(include_str!("bitten.txt"));
    let letters: usize = card.name().bytes().map(usize::from).sum();
    Card {
        back: Some(faces[letters % faces.len()].front.clone()),
        layout: Layout::Transform(Trigger::QuietTurn),
        ..card.clone()
    }
}

pub fn is_bitten(card: &Card) -> bool {
    card.is_double_faced() && builtin::named(card.name()).is_some_and(|printed| can_bite(&printed))
}
