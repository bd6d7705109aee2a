//! What the table asks of a seat, what the seat answers, and why an answer is refused.

use super::{MAX_HAND, MAX_LANES, Side};
use crate::engine::cards::{Colour, Colours};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A card's place in its owner's opening hand.
pub type CardId = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Row(u8),
    Replace,
    Pay,
    Declare(Colours),
}

impl Ask {
    pub fn word(self) -> &'static str {
        match self {
            Self::Row(_) => "row",
            Self::Replace => "replace",
            Self::Pay => "pay",
            Self::Declare(_) => "declare",
        }
    }
}

/// Up to six cards, from Day's left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    len: u8,
    cards: [CardId; MAX_LANES],
}

impl Row {
    #[inline]
    pub fn cards(&self) -> &[CardId] {
        // A decoded row may claim any length.
        &self.cards[..MAX_LANES.min(self.len.into())]
    }

    #[inline]
    pub fn cards_mut(&mut self) -> &mut [CardId] {
        &mut self.cards[..MAX_LANES.min(self.len.into())]
    }

    #[inline]
    pub fn push(&mut self, card: CardId) {
        self.cards[usize::from(self.len)] = card;
        self.len += 1;
    }
}

impl FromIterator<CardId> for Row {
    #[inline]
    fn from_iter<I: IntoIterator<Item = CardId>>(cards: I) -> Self {
        let mut row = Self::default();
        cards.into_iter().for_each(|card| row.push(card));
        row
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Row(Row),
    Replace(CardId),
    Pay(CardId),
    Keep,
    Declare(Colour),
}

impl Choice {
    /// The cards that this choice takes from the hand.
    pub fn cards(&self) -> &[CardId] {
        match self {
            Self::Row(row) => row.cards(),
            Self::Replace(card) | Self::Pay(card) => std::slice::from_ref(card),
            Self::Keep | Self::Declare(_) => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illegal {
    HandTooLarge,
    GameOver,
    NotAsked(Side),
    AlreadyChosen(Side),
    WrongAnswer(Ask),
    RowLength { asked: u8, laid: usize },
    NotInHand,
    LaidTwice,
    NotItsColour { declared: Colour, allowed: Colours },
    Notation(String),
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::HandTooLarge => write!(f, "a hand holds at most {MAX_HAND} cards"),
            Self::GameOver => f.write_str("the game is over"),
            Self::NotAsked(side) => write!(f, "{} has nothing to decide now", side.name()),
            Self::AlreadyChosen(side) => write!(f, "{} has already chosen", side.name()),
            Self::WrongAnswer(ask) => write!(f, "the table is asking for \"{}\"", ask.word()),
            Self::RowLength { asked, laid } => {
                write!(f, "this row takes {asked} cards, not {laid}")
            }
            Self::NotInHand => f.write_str("that card is not in hand"),
            Self::LaidTwice => f.write_str("one card cannot be laid twice"),
            Self::NotItsColour { declared, allowed } => {
                write!(
                    f,
                    "the card is {}, so it cannot be {}",
                    allowed.name(),
                    declared.name()
                )
            }
            Self::Notation(problem) => f.write_str(problem),
        }
    }
}
