//! A bite makes a werewolf of a plain card. Its night face keeps its colour, and gains a second.

use super::{Card, Colour, Colours, Layout, Trigger, builtin};

/// It has one face and one colour.
pub fn can_bite(card: &Card) -> bool {
    card.layout == Layout::Single && card.front.colours.is_single()
}

/// A colour of the wheel gains the one that it beats, and so has an answer to the whole wheel.
fn gained(colour: Colour) -> Colour {
    match colour {
        Colour::Red => Colour::Green,
        Colour::Green => Colour::Blue,
        Colour::Blue | Colour::White | Colour::Black => Colour::Red,
    }
}

/// `None` if it cannot be bitten. A card of one name always gains the same face.
pub fn bitten(card: &Card) -> Option<Card> {
    let colour = card.front.colours.first().filter(|_| can_bite(card))?;
    let colours: Colours = [colour, gained(colour)].into_iter().collect();
    let mut faces = builtin::read_cards(include_str!("bitten.txt"));
    faces.retain(|face| face.front.colours == colours);
    let letters: usize = card.name().bytes().map(usize::from).sum();
    Some(Card {
        back: Some(faces[letters % faces.len()].front.clone()),
        layout: Layout::Transform(Trigger::QuietTurn),
        ..card.clone()
    })
}

pub fn is_bitten(card: &Card) -> bool {
    card.is_double_faced() && builtin::named(card.name()).is_some_and(|printed| can_bite(&printed))
}
