//! Trains a player to beat one frozen opponent. Its score says how far that opponent can be read.

use super::{
    bout::{Bout, Opponent},
    course::{Course, Falling, Progress},
    decks::{Deck, HANDS_A_REAL_SET},
};
use crate::bot::{arena::Player, expert::brain::Brain, odds::Odds};
use crate::engine::cards::CardSet;
use crate::engine::rng::Rng;
use crate::engine::rules::{Ruleset, Side};

/// It starts from Expert's weights, so all that it gains is what it learns of this opponent.
pub fn best_reply(
    frozen: Player,
    set: &CardSet,
    rules: Ruleset,
    games: u64,
    seed: u64,
    report: impl FnMut(Progress),
) -> Brain {
    let deck = Deck {
        rules,
        odds: Odds::sampled(set, &rules, HANDS_A_REAL_SET),
        is_drafted: false,
    };
    let next_bout = |rng: &mut Rng| Bout {
        rules,
        odds: &deck.odds,
        packs: deck.deal(rng),
        side: rng.pick(&Side::BOTH),
        opponent: Opponent::unknown(Some(frozen)),
    };
    let course = Course {
        games,
        seed,
        rate: Falling {
            from: x("XR0", 0.001) as f32,
            to: x("XR1", 0.0002) as f32,
        },
        entropy_weight: Falling {
            from: x("XE0", 0.005) as f32,
            to: x("XE1", 0.001) as f32,
        },
    };
    course.run(Brain::trained().clone(), next_bout, report)
}
pub fn x(name: &str, default: f64) -> f64 {
    std::env::var(name).map_or(default, |x| x.parse().unwrap())
} // XXX
