//! The pairs that have been settled, with their cards.

use super::{SeatSource, TableCard};
use crate::engine::rules::{BySide, Pair, Side};
use std::cmp::Ordering;

#[derive(Clone, Debug, PartialEq)]
pub struct PairView {
    /// Counted from 0.
    pub round: usize,
    pub pair: Pair,
    pub cards: BySide<TableCard>,
}

impl PairView {
    /// In the order in which they were settled.
    pub fn all(sources: &BySide<SeatSource>) -> Vec<Self> {
        let with_cards = |round, pair: Pair| {
            let card = |side: Side| {
                let showing = pair.cards[side];
                Some(TableCard {
                    night: showing.night_face,
                    ..sources[side].card(showing.piece.id)?
                })
            };
            let cards = BySide([card(Side::Day)?, card(Side::Night)?]);
            Some(Self { round, pair, cards })
        };
        let mut all = Vec::new();
        for (round, pairs) in sources[Side::Day].scene.pairs.iter().enumerate() {
            all.extend(pairs.iter().filter_map(|&pair| with_cards(round, pair)));
        }
        all
    }

    /// The pair that last changed who was ahead: it gave the winner a lead that held, or drew level.
    pub fn turning(pairs: Vec<Self>) -> Option<Self> {
        let (mut lead, mut turning) = (0, None);
        for view in pairs {
            let standing: Ordering = lead.cmp(&0);
            lead += i32::from(view.pair.points[Side::Day]);
            lead -= i32::from(view.pair.points[Side::Night]);
            if lead.cmp(&0) != standing {
                turning = Some(view);
            }
        }
        turning
    }
}
