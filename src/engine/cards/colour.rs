//! Magic's five colours, singly and in sets.

use serde::{Deserialize, Serialize};
use std::fmt;
use strum::{EnumString, IntoStaticStr};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
)]
pub enum Colour {
    #[strum(serialize = "W")]
    White,
    #[strum(serialize = "U")]
    Blue,
    #[strum(serialize = "B")]
    Black,
    #[strum(serialize = "R")]
    Red,
    #[strum(serialize = "G")]
    Green,
}

impl Colour {
    pub const ALL: [Self; 5] = [Self::White, Self::Blue, Self::Black, Self::Red, Self::Green];

    pub fn letter(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Colours(u8);

impl Colours {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b11111);

    pub const fn has(self, colour: Colour) -> bool {
        self.0 & 1 << colour as u8 != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn is_single(self) -> bool {
        !self.is_empty() && !self.is_multi()
    }

    pub const fn is_multi(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Colour> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self = self.without(first);
            Some(first)
        })
    }

    /// Each colour, or a single `None` for a colourless card.
    #[inline]
    pub fn each(self) -> impl Iterator<Item = Option<Colour>> {
        let mut left = Some(self);
        std::iter::from_fn(move || {
            let colours = left?;
            let first = colours.first();
            left = first
                .map(|first| colours.without(first))
                .filter(|rest| !rest.is_empty());
            Some(first)
        })
    }

    /// The first colour in WUBRG order.
    #[inline]
    pub fn first(self) -> Option<Colour> {
        const FIRST: [Option<Colour>; 32] = {
            let (mut first, mut bits) = ([None; 32], 1usize);
            while bits < 32 {
                first[bits] = Some(Colour::ALL[bits.trailing_zeros() as usize]);
                bits += 1;
            }
            first
        };
        FIRST[usize::from(self.0 & Self::ALL.0)]
    }

    pub fn group(self) -> ColourGroup {
        match self.first() {
            None => ColourGroup::Colourless,
            Some(_) if self.is_multi() => ColourGroup::Multi,
            Some(only) => ColourGroup::Single(only),
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, colour: Colour) -> Self {
        Self(self.0 & !Self::from(colour).0)
    }

    /// Reads `C`, or distinct colour letters in any order.
    pub fn parse(text: &str) -> Option<Self> {
        let colours: Self = Colour::ALL
            .into_iter()
            .filter(|c| text.contains(c.letter()))
            .collect();
        (text == "C" || !text.is_empty() && colours.iter().count() == text.len()).then_some(colours)
    }
}

/// How players sort cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ColourGroup {
    Single(Colour),
    Multi,
    Colourless,
}

impl ColourGroup {
    pub fn all() -> impl Iterator<Item = Self> {
        Colour::ALL
            .map(Self::Single)
            .into_iter()
            .chain([Self::Multi, Self::Colourless])
    }
}

impl From<u8> for Colours {
    fn from(bits: u8) -> Self {
        Self(bits & Self::ALL.0)
    }
}

impl From<Colours> for u8 {
    fn from(colours: Colours) -> Self {
        colours.0
    }
}

impl From<Colour> for Colours {
    fn from(colour: Colour) -> Self {
        Self(1 << colour as u8)
    }
}

impl FromIterator<Colour> for Colours {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        colours
            .into_iter()
            .fold(Self::NONE, |all, colour| all.union(colour.into()))
    }
}

impl fmt::Display for Colours {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("C");
        }
        self.iter()
            .try_for_each(|colour| f.write_str(colour.letter()))
    }
}
