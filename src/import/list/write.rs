//! Writes a card list.

use crate::engine::cards::{Card, Pack};
use std::rc::Rc;

/// A list that Arena imports, and that `read` reads back.
pub fn write(cards: &Pack) -> String {
    let mut list = String::from("Deck\n");
    for (at, card) in cards.iter().enumerate() {
        let same = |other: &&Rc<Card>| other.name() == card.name();
        if !cards[..at].iter().any(|other| same(&other)) {
            list += &format!(
                "{} {}\n",
                cards.iter().filter(same).count(),
                card.name().replace(['\n', '\r'], " ")
            );
        }
    }
    list
}
