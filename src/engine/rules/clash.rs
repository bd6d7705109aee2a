//! Who takes a pair of single colours.

use super::{BySide, Side};
use crate::engine::cards::Colour;
use serde::{Deserialize, Serialize};

const DAY: Option<Side> = Some(Side::Day);
const NIGHT: Option<Side> = Some(Side::Night);
const TIE: Option<Side> = None;

/// Day's card down the side and Night's along the top, in WUBRG order and then colourless.
#[rustfmt::skip]
const WINNERS: [[Option<Side>; 6]; 6] = [
    [DAY, DAY,   TIE,   DAY,   DAY,   DAY],
    [DAY, TIE,   NIGHT, DAY,   NIGHT, DAY],
    [TIE, NIGHT, NIGHT, NIGHT, NIGHT, TIE],
    [DAY, NIGHT, NIGHT, TIE,   DAY,   DAY],
    [DAY, DAY,   NIGHT, NIGHT, TIE,   DAY],
    [TIE, NIGHT, NIGHT, NIGHT, NIGHT, TIE],
];

/// A settled pair. A colour of `None` is a colourless card that could not be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clash {
    pub colours: BySide<Option<Colour>>,
    pub night_face: BySide<bool>,
}

impl Clash {
    /// The winner by colour alone; `None` is a tie.
    #[inline]
    pub fn by_colour(self) -> Option<Side> {
        let at = |side| self.colours[side].map_or(5, |colour: Colour| colour as usize);
        WINNERS[at(Side::Day)][at(Side::Night)]
    }

    /// The winner, with a lone night face breaking a tie.
    #[inline]
    pub fn winner(self) -> Option<Side> {
        const LONE_NIGHT_FACE: [[Option<Side>; 2]; 2] = [[TIE, NIGHT], [DAY, TIE]];
        let [day, night] = self.night_face.0;
        self.by_colour()
            .or(LONE_NIGHT_FACE[usize::from(day)][usize::from(night)])
    }

    /// Whether this side's card goes back to hand. A colourless card is discarded instead.
    #[inline]
    pub fn returns(self, side: Side) -> bool {
        self.colours[side].is_some() & (self.winner() != Some(side))
    }
}
