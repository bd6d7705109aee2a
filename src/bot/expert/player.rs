//! Expert at the table.

use super::{
    brain::Brain,
    network::Network,
    policy::{Candidate, decide},
    seat::Seat,
};
use crate::bot::{dossier::Dossier, memory::Reputation, odds::Odds};
use crate::engine::rng::Rng;
use crate::engine::rules::{Ask, Choice, View};

static XP: std::sync::LazyLock<(f32, f32)> = std::sync::LazyLock::new(|| {
    (
        std::env::var("XP").map_or(1.0, |x| x.parse().unwrap()),
        std::env::var("XC").map_or(0.0, |x| x.parse().unwrap()),
    )
}); // XXX

pub fn choose(view: &View, ask: Ask, odds: &Odds, opponent: Reputation, rng: &mut Rng) -> Choice {
    choose_with(&Brain::trained().policy, view, ask, odds, opponent, rng)
}

pub fn choose_with(
    policy: &Network,
    view: &View,
    ask: Ask,
    odds: &Odds,
    opponent: Reputation,
    rng: &mut Rng,
) -> Choice {
    let dossiers = Dossier::on_both(&view.public.events);
    play(policy, &Seat::of(view, &dossiers, odds, opponent), ask, rng)
}

pub fn play(policy: &Network, seat: &Seat, ask: Ask, rng: &mut Rng) -> Choice {
    decide(policy, seat, ask, |candidates| {
        rng.weighted(&in_earnest(candidates))
    })
    .choice
}

/// Training keeps trying poor choices now and then. In play they are left out.
fn in_earnest(candidates: &[Candidate]) -> Vec<f64> {
    let most = candidates.iter().map(|one| one.share).fold(0.0, f32::max);
    let weight = |one: &Candidate| {
        if one.share < XP.1 * most {
            0.0
        } else {
            libm::powf(one.share, XP.0).into()
        }
    };
    candidates.iter().map(weight).collect()
}
