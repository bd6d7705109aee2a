//! The layouts that came with At the table: version 2 of a set and of a deck, and version 1 of the
//! others. As in `v1`, change nothing once it is released, and let no live type appear.

use super::{Frozen, v1, v2};
use serde::{Deserialize, Serialize};

/// A face is its text, and its loyalty or defence. A ruling is its date, and its text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wording {
    pub name: String,
    pub faces: [(String, String); 2],
    pub rulings: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardSet {
    pub set: v1::CardSet,
    pub wordings: Vec<Wording>,
    pub other_names: Vec<(String, u32)>,
    pub numbers: Vec<(String, u32)>,
    pub borrowing_sheets: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    pub sleeve: v2::Sleeve,
    pub prints_checklists: bool,
    pub shuffled: Vec<String>,
    pub old_list: Vec<String>,
}

/// A step is in the notation of `dvn battlefield`, with the place in `cards` of the card that it names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battlefield {
    pub steps: Vec<(String, Option<u32>)>,
    pub cleared: Vec<(String, Option<u32>)>,
    pub cards: Vec<(v1::Card, Option<Wording>)>,
    pub scene: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tap {
    NewGame(u8),
    Spell(u8),
    Pass,
    ExtraTurn,
    Sky(v1::Side),
    Out(u8),
}

/// A pair is Day's colour, and then Night's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Call {
    Toss(v1::Side),
    Pair([Option<v1::Colour>; 2]),
    EndRow,
}

/// Each set's code, and its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetNames(pub Vec<(String, String)>);

impl Frozen for SetNames {}
impl Frozen for CardSet {}
impl Frozen for Deck {}
impl Frozen for Battlefield {}
impl Frozen for Tap {}
impl Frozen for Call {}
