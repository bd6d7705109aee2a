//! Cards and sets.

use crate::formats::Frozen;
use serde::{Deserialize, Serialize};

/// A bit for each colour, white lowest.
pub type Colours = u8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Colour {
    White,
    Blue,
    Black,
    Red,
    Green,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Face {
    pub name: String,
    pub type_line: String,
    pub cost: String,
    pub colours: Colours,
    pub stats: String,
    pub flavour: String,
    pub art: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trigger {
    QuietTurn,
    Daybound,
    Upkeep(String),
    Other,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Layout {
    Single,
    Transform(Trigger),
    Modal,
    Meld,
    Reversible,
    Token,
    Checklist,
    Insert,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
    Mythic,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub front: Face,
    pub back: Option<Face>,
    pub layout: Layout,
    pub rarity: Rarity,
    pub image: Option<[u8; 16]>,
}

pub type Pack = Vec<Card>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Plain,
    Wolf,
    Pay,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Token {
    pub day: Colours,
    pub kind: Kind,
    pub night: Colours,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    Printed,
    Standard,
    Cube,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Draw {
    Distinct,
    Balanced,
    Repeating,
    Fixed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    pub weight: u64,
    pub slots: Vec<(u32, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub cards: Vec<(u32, u64)>,
    pub missing: Vec<(u64, u64)>,
    pub draw: Draw,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardSet {
    pub code: String,
    pub name: String,
    pub cards: Vec<Card>,
    pub origin: Origin,
    pub shapes: Vec<Shape>,
    pub sheets: Vec<Sheet>,
    pub printings: Vec<(u64, u32)>,
    pub sources: Vec<String>,
}

impl Frozen for Card {}
impl Frozen for Token {}
impl Frozen for CardSet {}
