//! What one seat knows. Bots, peers and the page are given this and nothing else.

use super::{Ask, BySide, CardId, Choice, Event, Hand, Row, Side, Table};
use crate::engine::cards::Token;
use serde::{Deserialize, Serialize};

/// What an onlooker knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Public {
    pub table: Table,
    pub dealt: BySide<u8>,
    pub events: Vec<Event>,
}

/// What only its owner knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Private {
    pub side: Side,
    pub pack: Vec<Token>,
    pub hand: Hand,
    /// Each row that it has laid.
    pub rows: Vec<Row>,
    /// A choice made and not yet shown.
    pub chosen: Option<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub public: Public,
    pub own: Private,
}

impl View {
    /// The question that this seat has yet to answer.
    pub fn ask(&self) -> Option<Ask> {
        self.public
            .table
            .ask(self.own.side)
            .filter(|_| self.own.chosen.is_none())
    }

    pub fn token(&self, card: CardId) -> Token {
        self.own.pack[usize::from(card)]
    }
}
