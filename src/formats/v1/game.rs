//! A game: its rules, cards and moves. An array of two is Day's and then Night's.

use super::cards::{Colour, Pack};
use crate::formats::Frozen;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Side {
    Day,
    Night,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Variant {
    Classic,
    FullMoon,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub variant: Variant,
    pub any_colour: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Disguise {
    Sleeves,
    Checklists,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub len: u8,
    pub cards: [u8; 6],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    Row(Row),
    Replace(u8),
    Pay(u8),
    Keep,
    Declare(Colour),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Choose(Side, Choice),
    Concede(Side),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub rules: Rules,
    pub set_code: String,
    pub packs: [Pack; 2],
    pub disguises: [Disguise; 2],
    pub moves: Vec<Move>,
}

impl Frozen for Record {}
