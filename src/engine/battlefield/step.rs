//! What a player can do on the battlefield, and its notation.

use super::Refusal;
use crate::engine::cards::Card;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    #[default]
    A,
    B,
}

impl Player {
    pub fn other(self) -> Self {
        if self == Self::A { Self::B } else { Self::A }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// A spell that leaves nothing behind.
    Spell(Player),
    Cast {
        by: Player,
        id: String,
        card: Rc<Card>,
    },
    Clone {
        by: Player,
        id: String,
        of: String,
    },
    Token {
        by: Player,
        id: String,
        of: String,
    },
    Bounce(String),
    Pay(String),
    Next,
}

impl Step {
    pub fn parse(text: &str, cards: &[Rc<Card>]) -> Result<Self, Refusal> {
        let player = |word: &str| match word {
            "a" => Ok(Player::A),
            "b" => Ok(Player::B),
            _ => Err(Refusal::UnknownPlayer { word: word.into() }),
        };
        let words: Vec<&str> = text.split_whitespace().collect();
        Ok(match words[..] {
            ["next"] => Self::Next,
            ["pay", id] => Self::Pay(id.into()),
            ["bounce", id] => Self::Bounce(id.into()),
            ["cast", by] => Self::Spell(player(by)?),
            ["clone", by, id, of] => Self::Clone {
                by: player(by)?,
                id: id.into(),
                of: of.into(),
            },
            ["token", by, id, of] => Self::Token {
                by: player(by)?,
                id: id.into(),
                of: of.into(),
            },
            ["cast", by, id, ref name @ ..] if !name.is_empty() => Self::Cast {
                by: player(by)?,
                id: id.into(),
                card: find(&name.join(" "), cards)?,
            },
            _ => return Err(Refusal::NotAStep { text: text.into() }),
        })
    }
}

fn find(name: &str, cards: &[Rc<Card>]) -> Result<Rc<Card>, Refusal> {
    match cards
        .iter()
        .find(|card| card.name() == name || card.face(true).name == name)
    {
        Some(card) if card.name() == name => Ok(card.clone()),
        Some(card) => Err(Refusal::NightFace {
            night: name.into(),
            day: card.name().into(),
        }),
        None => Err(Refusal::UnknownCard { name: name.into() }),
    }
}
