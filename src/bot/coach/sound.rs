//! The choices that Expert makes often. It mixes only choices that are worth the same, so these
//! are equally sound.

use crate::bot::expert::{brain::Brain, player::play, policy::decide, seat::Seat};
use crate::bot::traits::Traits;
use crate::engine::rng::Rng;
use crate::engine::rules::{Ask, Choice};

/// A choice is sound if it is made at least this often, beside the commonest.
const OFTEN: f32 = 0.25;

/// Choices that play alike are listed once, with the commonest first. A row's shares are counted
/// over `rows` of them.
pub fn sound_choices(seat: &Seat, ask: Ask, rows: usize, rng: &mut Rng) -> Vec<Choice> {
    let mut shares = match ask {
        Ask::Row(_) => row_counts(seat, ask, rows, rng),
        _ => pick_shares(seat, ask),
    };
    shares.sort_by(|a, b| b.1.total_cmp(&a.1));
    let least = OFTEN * shares[0].1;
    let often = shares.into_iter().filter(|&(_, share)| share >= least);
    often.map(|(choice, _)| choice).collect()
}

/// Whether they differ only in the order of a row, or in cards that can do the same.
pub fn play_alike(seat: &Seat, a: Choice, b: Choice) -> bool {
    a == b || (!a.cards().is_empty() && sorted_traits(seat, a) == sorted_traits(seat, b))
}

fn sorted_traits(seat: &Seat, choice: Choice) -> Vec<Traits> {
    let mut traits: Vec<Traits> = choice.cards().iter().map(|&id| seat.traits(id)).collect();
    traits.sort();
    traits
}

fn row_counts(seat: &Seat, ask: Ask, rows: usize, rng: &mut Rng) -> Vec<(Choice, f32)> {
    let (mut kinds, mut counts) = (Vec::new(), Vec::<(Choice, f32)>::new());
    for _ in 0..rows {
        let row = play(&Brain::trained().policy, seat, ask, rng);
        let kind = sorted_traits(seat, row);
        match kinds.iter().position(|seen| *seen == kind) {
            Some(at) => counts[at].1 += 1.0,
            None => {
                kinds.push(kind);
                counts.push((row, 1.0));
            }
        }
    }
    counts
}

fn pick_shares(seat: &Seat, ask: Ask) -> Vec<(Choice, f32)> {
    let decision = decide(&Brain::trained().policy, seat, ask, |_| 0);
    match decision.picks.first() {
        Some(pick) => pick
            .candidates
            .iter()
            .map(|one| (one.choice, one.share))
            .collect(),
        None => vec![(decision.choice, 1.0)],
    }
}
