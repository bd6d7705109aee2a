//! The viewer's booster, as it lies open before the game.

use crate::engine::cards::Card;
use crate::engine::play::Perspective;
use crate::engine::rules::{CardId, Side};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Unpacked {
    pub card: Rc<Card>,
    pub bound_for: Destination,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    Hand(CardId),
    /// To this place in the tray.
    Aside(usize),
}

impl Unpacked {
    /// In the order in which they are turned over: the rarest last.
    pub fn all(perspective: &Perspective, side: Side) -> Vec<Self> {
        let held = perspective.own_on(side).map_or(0, |own| own.pack.len());
        let in_hand = (0..held as CardId).filter_map(|id| {
            Some(Self {
                card: perspective.card(side, id)?.clone(),
                bound_for: Destination::Hand(id),
            })
        });
        let aside = perspective.aside.iter().enumerate().map(|(at, card)| Self {
            card: card.clone(),
            bound_for: Destination::Aside(at),
        });
        let mut all: Vec<Self> = aside.chain(in_hand).collect();
        all.sort_by_key(|it| (it.card.rarity as u8, it.card.is_double_faced()));
        all
    }
}
