//! What a player may know of a set before any card is shown.

use super::traits::{TRAITS, Traits};
use crate::engine::cards::{CardSet, Token};
use crate::engine::rng::Rng;
use crate::engine::rules::{BySide, Ruleset};

/// Opening hands that stand for a set's booster odds.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    hands: Vec<Vec<Token>>,
    /// The share of their cards that have each trait.
    pub shares: BySide<[f32; TRAITS]>,
}

impl Odds {
    pub fn of(set: &CardSet, rules: &Ruleset) -> Self {
        Self::sampled(set, rules, 2048)
    }

    pub fn sampled(set: &CardSet, rules: &Ruleset, boosters: usize) -> Self {
        let mut rng = Rng::new(0);
        let hands = (0..boosters).map(|_| rules.tokens(&set.open(&mut rng)));
        Self::new(hands.collect(), rules)
    }

    pub fn new(hands: Vec<Vec<Token>>, rules: &Ruleset) -> Self {
        let cards = hands.iter().map(Vec::len).sum::<usize>().max(1);
        let shares = BySide::new(|side| {
            let mut counts = [0u32; TRAITS];
            for &token in hands.iter().flatten() {
                for which in Traits::of(rules, side, token).iter() {
                    counts[which] += 1;
                }
            }
            counts.map(|count| count as f32 / cards as f32)
        });
        Self { hands, shares }
    }

    pub fn cards(&self) -> impl Iterator<Item = &Token> {
        self.hands.iter().flatten()
    }

    pub fn any_hand(&self, rng: &mut Rng) -> &[Token] {
        &self.hands[rng.below(self.hands.len())]
    }

    pub fn any_card(&self, rng: &mut Rng) -> Token {
        let hand = self.any_hand(rng);
        if hand.is_empty() {
            Token::default()
        } else {
            rng.pick(hand)
        }
    }
}
