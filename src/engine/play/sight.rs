//! All that a screen may draw for one viewer: public events, and the faces that go with them.

use super::Record;
use crate::engine::cards::sleeving::Disguise;
use crate::engine::cards::{Card, Pack};
use crate::engine::rules::{Answer, BySide, CardId, Event, Game, Piece, Private, Public, Side};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Sight {
    pub public: Public,
    /// `None` for an onlooker, as both players are while they share a screen.
    pub own: Option<Private>,
    /// By `CardId`; `None` for a card that this viewer has not seen.
    pub cards: BySide<Vec<Option<Rc<Card>>>>,
    pub aside: Pack,
    pub disguises: BySide<Disguise>,
}

impl Sight {
    pub fn of(record: &Record, game: &Game, seat: Option<Side>) -> Self {
        let cards = |side| {
            let shown: Vec<CardId> = game
                .events()
                .iter()
                .filter_map(|&event| shown(event, side))
                .map(|p| p.id)
                .collect();
            let visible = |id| seat == Some(side) || shown.contains(&id);
            (0..)
                .zip(record.hand(side))
                .map(|(id, card)| visible(id).then(|| card.clone()))
                .collect()
        };
        Self {
            public: game.public(),
            own: seat.map(|side| game.private(side)),
            cards: BySide::new(cards),
            aside: seat
                .into_iter()
                .flat_map(|side| record.aside(side))
                .cloned()
                .collect(),
            disguises: record.disguises,
        }
    }

    pub fn card(&self, side: Side, id: CardId) -> Option<&Rc<Card>> {
        self.cards[side].get(usize::from(id))?.as_ref()
    }
}

/// The card of `side` that an event turns face up.
pub fn shown(event: Event, side: Side) -> Option<Piece> {
    match event {
        Event::Revealed(cards) => Some(cards[side]),
        Event::Answered(by, Answer::Replace(piece) | Answer::Pay(piece)) if by == side => {
            Some(piece)
        }
        _ => None,
    }
}
