//! Everything that one player has said in one game. It only ever grows.

use crate::engine::cards::sleeving::Disguise;
use crate::engine::cards::{Card, Colour, Pack};
use crate::engine::codec;
use crate::engine::rules::{CardId, Choice};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::{fmt, rc::Rc};

pub type Hash = [u8; 32];

/// Each part is framed by its length, and `purpose` keeps one use's hashes from serving another.
pub fn hash(purpose: &str, parts: &[&[u8]]) -> Hash {
    let mut hasher = Sha256::new();
    for part in [purpose.as_bytes()].iter().chain(parts) {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize().into()
}

/// What a player is bound to before either sees anything.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pledge {
    pub terms: Hash,
    pub secret: Hash,
    pub coin: Hash,
    /// A pack that the player typed in.
    pub pack: Option<Hash>,
    pub disguise: Disguise,
}

/// A lane's card, or an answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Content {
    Card(CardId, Rc<Card>),
    Keep,
    Declare(Colour),
}

impl Content {
    pub fn seal(&self, salt: &Hash) -> Hash {
        hash("seal", &[salt, &codec::encode(self)])
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    /// A seal for each lane of a row, or one for an answer.
    Sealed(Vec<Hash>),
    Opened(Hash, Content),
}

/// What a player shows once the game is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    pub secret: Hash,
    pub pack: Option<Pack>,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Script {
    pub pledge: Option<Pledge>,
    /// This player's share of the randomness, shown once both have pledged.
    pub coin: Option<Hash>,
    pub hand_size: Option<u8>,
    pub steps: Vec<Step>,
    /// At which question, counted from 0.
    pub conceded: Option<u32>,
    pub proof: Option<Proof>,
    pub rematch: bool,
}

impl Script {
    /// Adds what is new in `heard`. False if it goes back on something already said.
    pub fn merge(&mut self, heard: Self) -> bool {
        fn fill<T: PartialEq>(held: &mut Option<T>, heard: Option<T>) -> bool {
            match held {
                Some(held) => heard.is_none_or(|heard| heard == *held),
                None => std::mem::replace(held, heard).is_none(),
            }
        }
        let agrees = self
            .steps
            .iter()
            .zip(&heard.steps)
            .all(|(held, heard)| held == heard);
        if agrees && heard.steps.len() > self.steps.len() {
            self.steps = heard.steps;
        }
        self.rematch |= heard.rematch;
        agrees
            & fill(&mut self.pledge, heard.pledge)
            & fill(&mut self.coin, heard.coin)
            & fill(&mut self.hand_size, heard.hand_size)
            & fill(&mut self.conceded, heard.conceded)
            & fill(&mut self.proof, heard.proof)
    }
}

/// What the other player's page did that the protocol does not allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Foul {
    OtherTerms,
    ChangedCommitment(&'static str),
    NotInPack(String),
    HandSize,
    IllegalMove,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OtherTerms => f.write_str("the two pages do not hold the same set and rules"),
            Self::ChangedCommitment(what) => write!(f, "they changed a commitment: {what}"),
            Self::NotInPack(name) => {
                write!(f, "they played a card that was not in their pack: {name}")
            }
            Self::HandSize => f.write_str("their hand was not the size that they claimed"),
            Self::IllegalMove => f.write_str("they made a move that the rules do not allow"),
        }
    }
}
