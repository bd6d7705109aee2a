//! The engine resolves at once. Beats are how that is played back, one thing at a time.

use crate::engine::cards::sleeving::Disguise;
use crate::engine::play::{Sight, shown};
use crate::engine::rules::{Answer, BySide, Event, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    Coin,
    Tear,
    /// The booster lies open, with the cards that are about to be set aside.
    Spread,
    SetAside,
    Event(Event),
    /// A checklist gives way to its real card.
    SwapIn(BySide<bool>),
    /// The winning card goes to its pile.
    Collect,
}

pub const OPENING: [Beat; 4] = [Beat::Coin, Beat::Tear, Beat::Spread, Beat::SetAside];

pub fn beats(sight: &Sight) -> Vec<Beat> {
    let mut beats = OPENING.to_vec();
    for &event in &sight.public.events {
        beats.push(Beat::Event(event));
        let swaps = BySide::new(|side| {
            shown(event, side).is_some_and(|p| has_checklist(sight, side, p.id))
        });
        match event {
            Event::Settled { .. } => beats.push(Beat::Collect),
            Event::Answered(_, Answer::Pay(_)) => {}
            _ if swaps.0.contains(&true) => beats.push(Beat::SwapIn(swaps)),
            _ => {}
        }
    }
    beats
}

/// Whether a checklist card stands for this card until it is played.
pub fn has_checklist(sight: &Sight, side: Side, card: u8) -> bool {
    sight.disguises[side] == Disguise::Checklists
        && sight.card(side, card).is_some_and(|c| c.is_double_faced())
}

impl Beat {
    /// Milliseconds at normal speed.
    pub fn duration(self) -> u32 {
        match self {
            Self::Coin => 1900,
            Self::Tear => 1100,
            Self::Spread | Self::SetAside | Self::SwapIn(_) => 900,
            Self::Collect => 450,
            Self::Event(Event::Laid {
                extras_discarded: true,
                ..
            }) => 2000,
            Self::Event(Event::Laid { .. } | Event::Revealed(_) | Event::RowCleared) => 800,
            Self::Event(Event::Answered(..) | Event::Conceded(_)) => 1000,
            Self::Event(Event::Settled { .. }) => 1200,
            Self::Event(Event::Sky(_)) => 1400,
            Self::Event(Event::Transformed(_)) => 1800,
        }
    }
}
