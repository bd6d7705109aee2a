//! Measures a set by opening its boosters and playing them.

use super::{
    Level, Odds,
    arena::{Player, Tally},
};
use crate::engine::cards::{CardSet, Colours};
use crate::engine::rng::Rng;
use crate::engine::rules::{BySide, Variant};
use serde::{Deserialize, Serialize};

/// Whole percentages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    /// Of a booster's cards, by `Survey::group`.
    pub shares: [u8; 7],
    /// Games won with Normal on both sides, by variant.
    pub wins: [BySide<u8>; 2],
}

impl Survey {
    pub const DEALS: usize = 4000;

    /// The five colours in order, then multicoloured, then colourless.
    pub fn group(colours: Colours) -> usize {
        colours.first().map_or(6, |first| {
            if colours.is_multi() {
                5
            } else {
                first as usize
            }
        })
    }

    pub fn of(set: &CardSet) -> Self {
        let odds = Odds::of(set, Variant::FullMoon);
        let mut counts = [0.0; 7];
        odds.0
            .iter()
            .flatten()
            .for_each(|token| counts[Self::group(token.day)] += 1.0);
        let wins = Variant::BOTH.map(|variant| {
            let (mut tally, mut rng) = (Tally::default(), Rng::new(1));
            for _ in 0..Self::DEALS {
                tally.play_deal(
                    [Player::Level(Level::Normal); 2],
                    set,
                    variant.into(),
                    &odds,
                    &mut rng,
                );
            }
            BySide::new(|side| tally.share(side).round() as u8)
        });
        Self {
            shares: counts
                .map(|count: f64| (100.0 * count / counts.iter().sum::<f64>()).round() as u8),
            wins,
        }
    }
}
