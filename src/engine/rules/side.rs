//! Day and Night, and a value for each.

use crate::engine::cards::Colour;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    #[default]
    Day,
    Night,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Day, Self::Night];

    pub const fn other(self) -> Self {
        match self {
            Self::Day => Self::Night,
            Self::Night => Self::Day,
        }
    }

    /// The colour that always wins for this side.
    pub const fn trump(self) -> Colour {
        match self {
            Self::Day => Colour::White,
            Self::Night => Colour::Black,
        }
    }

    /// The colour that always loses for this side.
    pub const fn dud(self) -> Colour {
        self.other().trump()
    }

    /// As the notation spells it.
    pub fn word(self) -> &'static str {
        ["day", "night"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Day", "Night"][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|side| side.word() == word)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySide<T>(pub [T; 2]);

impl<T> BySide<T> {
    #[inline]
    pub fn new(mut make: impl FnMut(Side) -> T) -> Self {
        Self([make(Side::Day), make(Side::Night)])
    }

    /// `own` for `side`, and `other` for its opponent.
    #[inline]
    pub fn seated(side: Side, own: T, other: T) -> Self {
        Self(if side == Side::Day {
            [own, other]
        } else {
            [other, own]
        })
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
