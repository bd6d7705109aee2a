//! The rules as a value. The table, the bots and the page's badges all read this one.

use super::{BySide, Cause, ColourTable, Showing, Side, Verdict};
use crate::engine::cards::{Card, Colour, Colours, Pack, Token};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub const ROUNDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// At most `MAX_LANES`.
    pub lanes: u8,
    /// What each pair is worth.
    pub points: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruleset {
    pub rounds: [Round; ROUNDS],
    pub colours: ColourTable,
    /// A multicoloured card may be declared any of the five colours.
    pub any_colour: bool,
    /// Double-faced cards stay in the hand, and transform.
    pub double_faced: bool,
    /// Ties and runs of wins turn the sky.
    pub turning_sky: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SkyCause {
    Tie,
    TwoRunning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SkyChange {
    pub sky: Side,
    pub cause: SkyCause,
}

impl Ruleset {
    pub fn printed() -> Self {
        Self {
            rounds: [3, 3, 6].map(|lanes| Round { lanes, points: 1 }),
            colours: ColourTable::printed(),
            any_colour: false,
            double_faced: false,
            turning_sky: false,
        }
    }

    /// How a card plays, or `None` where these rules set it aside.
    pub fn token(&self, card: &Card) -> Option<Token> {
        let plays = card.is_playable() && (self.double_faced || !card.is_double_faced());
        plays.then(|| card.token())
    }

    pub fn tokens(&self, pack: &[Rc<Card>]) -> Vec<Token> {
        pack.iter().filter_map(|card| self.token(card)).collect()
    }

    /// A pack's hand, and what is set aside. A `CardId` is an index into the hand.
    pub fn split(&self, pack: &[Rc<Card>]) -> (Pack, Pack) {
        pack.iter()
            .cloned()
            .partition(|card| self.token(card).is_some())
    }

    /// The colours that a card may end up as.
    #[inline]
    pub fn declarable(&self, colours: Colours) -> Colours {
        if self.any_colour && colours.is_multi() {
            Colours::ALL
        } else {
            colours
        }
    }

    /// Judges two cards that have one colour each, or none.
    #[inline]
    pub fn judge(&self, cards: BySide<Showing>) -> Verdict {
        self.judge_faces(
            BySide::new(|side| cards[side].colours.first()),
            BySide::new(|side| cards[side].night_face),
        )
    }

    #[inline]
    pub(super) fn judge_faces(
        &self,
        colours: BySide<Option<Colour>>,
        night_faces: BySide<bool>,
    ) -> Verdict {
        let by_colour = self.colours.verdict(colours);
        match (by_colour.winner, night_faces.0) {
            (Some(_), _) | (None, [false, false]) => by_colour,
            (None, [true, false]) => Verdict::win(Side::Day, Cause::LoneNightFace),
            (None, [false, true]) => Verdict::win(Side::Night, Cause::LoneNightFace),
            (None, [true, true]) => Verdict::tie(Cause::TwoNightFaces),
        }
    }

    /// How the sky turns after a pair, if it does. A winner of `None` is a tie.
    #[inline]
    pub fn sky_change(
        &self,
        sky: Side,
        last_winner: Option<Side>,
        winner: Option<Side>,
    ) -> Option<SkyChange> {
        let change = match winner {
            _ if !self.turning_sky => return None,
            None => SkyChange {
                sky: Side::Night,
                cause: SkyCause::Tie,
            },
            Some(_) if winner == last_winner => SkyChange {
                sky: Side::Day,
                cause: SkyCause::TwoRunning,
            },
            Some(_) => return None,
        };
        (change.sky != sky).then_some(change)
    }
}
