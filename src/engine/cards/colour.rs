//! Magic's five colours, singly and in sets.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Colour {
    White,
    Blue,
    Black,
    Red,
    Green,
}

impl Colour {
    pub const ALL: [Self; 5] = [Self::White, Self::Blue, Self::Black, Self::Red, Self::Green];

    pub fn letter(self) -> &'static str {
        ["W", "U", "B", "R", "G"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["white", "blue", "black", "red", "green"][self as usize]
    }

    pub fn from_letter(letter: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|colour| colour.letter() == letter)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Colours(u8);

impl Colours {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b11111);

    pub const fn bits(self) -> u8 {
        self.0
    }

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
        std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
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

    /// "red", "red and green", "colourless".
    pub fn name(self) -> String {
        let names: Vec<_> = self.iter().map(Colour::name).collect();
        match names.split_last() {
            None => "colourless".into(),
            Some((only, [])) => (*only).into(),
            Some((last, rest)) => format!("{} and {last}", rest.join(", ")),
        }
    }
}

impl From<u8> for Colours {
    fn from(bits: u8) -> Self {
        Self(bits & Self::ALL.0)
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
