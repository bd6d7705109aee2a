//! Whether a choice was a mistake, on what its player could know.

use super::forecast::{after_the_row, expert_choice, percent};
use super::sound::{play_alike, sound_choices};
use crate::bot::belief::{Belief, Persona};
use crate::bot::expert::{judge::OpenPosition, seat::Seat};
use crate::bot::{dossier::Dossier, mean::Mean, memory::Reputation, odds::Odds, reason::Reason};
use crate::engine::rng::Rng;
use crate::engine::rules::{BySide, Choice, Side, View};
use serde::{Deserialize, Serialize};

/// A smaller loss is not worth a player's time, however sure it is.
const MATTERS: f64 = 0.04;
/// A loss must be this many standard errors, since a review tries many choices.
const SURE: f64 = 3.0;
const ROWS_SAMPLED: usize = 48;
const PACKS_GUESSED: usize = 256;
const BATCHES: usize = 8;
const DEALS_A_BATCH: usize = 48;

/// A choice that had a clearly better alternative. The chances are in percent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    pub side: Side,
    pub played: Choice,
    pub chance: u8,
    pub better: Choice,
    pub better_chance: u8,
    pub reason: Reason,
}

/// Two choices, tried on the same guessed deals.
#[derive(Default)]
struct Trial {
    played: Mean,
    loss: Mean,
}

pub fn slip(view: &View, played: Choice, odds: &Odds, rng: &mut Rng) -> Option<Slip> {
    let dossiers = Dossier::on_both(&view.public.events);
    let seat = Seat::of(view, &dossiers, odds, Reputation::NONE);
    let sound = sound_choices(&seat, view.ask()?, ROWS_SAMPLED, rng);
    if sound
        .iter()
        .any(|&choice| play_alike(&seat, choice, played))
    {
        return None;
    }
    let (side, better) = (view.own.side, sound[0]);
    let (belief, mut trial) = (
        Belief::new(view, odds, PACKS_GUESSED, rng),
        Trial::default(),
    );
    // A trial ends early only to acquit, so that looking often cannot make a mistake of noise.
    for _ in 0..BATCHES {
        for _ in 0..DEALS_A_BATCH {
            let deal = belief.deal(Persona::Free, rng);
            let open = OpenPosition {
                position: &deal.position,
                packs: BySide::seated(side, &view.own.pack, &deal.theirs.pack),
                dossiers: &dossiers,
            };
            trial.add(&open, side, [played, better], odds, rng);
        }
        if trial.loss.value() + trial.loss.error() < MATTERS {
            return None;
        }
    }
    let loss = trial.loss.value();
    (loss >= MATTERS.max(SURE * trial.loss.error())).then(|| Slip {
        side,
        played,
        chance: percent(trial.played.value()),
        better,
        better_chance: percent(trial.played.value() + loss),
        reason: Reason::instead_of(played, better, view),
    })
}

impl Trial {
    /// Both choices meet the same reply and the same luck, so that the luck cancels.
    fn add(
        &mut self,
        open: &OpenPosition,
        side: Side,
        choices: [Choice; 2],
        odds: &Odds,
        rng: &mut Rng,
    ) {
        let (reply, luck) = (expert_choice(open, side.other(), odds, rng), rng.seed());
        let [played, better] = choices.map(|choice| {
            let first = BySide::seated(side, Some(choice), reply);
            after_the_row(open, first, side, odds, &mut Rng::new(luck))
        });
        self.played.add(played);
        self.loss.add(better - played);
    }
}
