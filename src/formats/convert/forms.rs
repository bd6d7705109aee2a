use super::mirror::all;
use crate::engine::cards::Card;
use crate::engine::cards::sleeving::{Item, Sleeve};
use crate::formats::{Format, v2};
use crate::saved::{SavedDeck, Typed};
use std::rc::Rc;

impl Format for Typed {
    const VERSION: u8 = 1;
    const MAX_BYTES: usize = 4 << 20;
    type Layout = v2::Typed;

    fn freeze(&self) -> v2::Typed {
        v2::Typed {
            text: self.text.clone(),
            name: self.name.clone(),
            accepted: self.accepted.clone(),
        }
    }

    fn thaw(typed: v2::Typed) -> Option<Self> {
        Some(Self {
            text: typed.text,
            name: typed.name,
            accepted: typed.accepted,
        })
    }
}

impl Format for SavedDeck {
    const VERSION: u8 = 1;
    type Layout = v2::Deck;

    fn freeze(&self) -> v2::Deck {
        let place = |(card, (item, sleeve)): (&Rc<Card>, &(Item, Sleeve))| {
            let item = match item.clone() {
                Item::Card { night_showing, .. } => v2::Item::Card { night_showing },
                Item::Checklist {
                    ticked,
                    shows_through,
                } => v2::Item::Checklist {
                    ticked,
                    shows_through,
                },
            };
            let sleeve = match sleeve {
                Sleeve::None => v2::Sleeve::None,
                Sleeve::Clear => v2::Sleeve::Clear,
                Sleeve::Opaque => v2::Sleeve::Opaque,
            };
            (card.into(), item, sleeve)
        };
        v2::Deck {
            pile: self.cards.iter().zip(&self.deck.pile).map(place).collect(),
            aside: all(&self.deck.aside),
        }
    }

    fn thaw(layout: v2::Deck) -> Option<Self> {
        let mut saved = Self::default();
        saved.deck.aside = all(layout.aside);
        for (card, item, sleeve) in layout.pile {
            let card: Rc<Card> = card.into();
            saved.cards.push(card.clone());
            let item = match item {
                v2::Item::Card { night_showing } => Item::Card {
                    card,
                    night_showing,
                },
                v2::Item::Checklist {
                    ticked,
                    shows_through,
                } => Item::Checklist {
                    ticked,
                    shows_through,
                },
            };
            let sleeve = match sleeve {
                v2::Sleeve::None => Sleeve::None,
                v2::Sleeve::Clear => Sleeve::Clear,
                v2::Sleeve::Opaque => Sleeve::Opaque,
            };
            saved.deck.pile.push((item, sleeve));
        }
        Some(saved)
    }
}
