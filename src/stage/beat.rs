//! The engine resolves at once. Beats are how that is played back, one thing at a time.

use crate::engine::play::Perspective;
use crate::engine::rules::{Answer, BySide, Event, Side};
use std::cmp::Ordering;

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

/// A saved game counts the beats that it has shown, so their number is part of its format.
pub fn beats(perspective: &Perspective) -> Vec<Beat> {
    let mut beats = OPENING.to_vec();
    for &event in &perspective.public.events {
        beats.push(Beat::Event(event));
        let swaps = BySide::new(|side| {
            event
                .shows(side)
                .is_some_and(|piece| perspective.has_checklist(side, piece.id))
        });
        match event {
            Event::Settled(_) => beats.push(Beat::Collect),
            Event::Answered(_, Answer::Pay(_)) => {}
            _ if swaps.0.contains(&true) => beats.push(Beat::SwapIn(swaps)),
            _ => {}
        }
    }
    beats
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Lay,
    Flip,
    Win,
    Lose,
    Tie,
    Howl,
}

impl Beat {
    /// What the player on the side `facing` hears.
    pub fn sound(self, facing: Side) -> Option<Sound> {
        match self {
            Self::Tear | Self::Event(Event::Revealed(_)) => Some(Sound::Flip),
            Self::Event(Event::Laid { .. } | Event::Answered(..)) => Some(Sound::Lay),
            Self::Event(Event::Transformed { .. }) => Some(Sound::Howl),
            Self::Event(Event::Settled(pair)) => Some(match facing.fares(pair.winner) {
                Ordering::Greater => Sound::Win,
                Ordering::Equal => Sound::Tie,
                Ordering::Less => Sound::Lose,
            }),
            _ => None,
        }
    }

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
            Self::Event(Event::Settled(_)) => 1200,
            Self::Event(Event::Sky(_)) => 1400,
            Self::Event(Event::Transformed { .. }) => 1800,
        }
    }
}
