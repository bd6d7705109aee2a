//! A hint, for a seat that has a question.

use super::sound::{Sound, sound_choices};
use crate::bot::expert::seat::Seat;
use crate::bot::{
    dossier::Dossier, memory::Reputation, odds::Odds, reader::Reader, reason::Reason,
};
use crate::engine::cards::{Colour, Colours};
use crate::engine::rng::Rng;
use crate::engine::rules::{Ask, Choice, View};
use serde::{Deserialize, Serialize};

const ROWS_SAMPLED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub choice: Choice,
    pub reason: Reason,
    pub as_sound: Option<AsSound>,
}

/// What would do just as well.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AsSound {
    OtherRows,
    SeveralChoices,
    Replace(Colours),
    Pay(Colours),
    Keep,
    Declare(Colour),
}

pub fn hint(view: &View, ask: Ask, odds: &Odds, rng: &mut Rng) -> Advice {
    // That is so in every duel of The Long Night, whose altered rules Expert has not learned.
    let (choice, as_sound) = if view.public.table.rules.lays_second(view.own.side) {
        (Reader::HINT.read(view, ask, odds, rng).choice, None)
    } else {
        by_strategy(view, ask, odds, rng)
    };
    Advice {
        choice,
        reason: Reason::of(choice, view),
        as_sound,
    }
}

fn by_strategy(view: &View, ask: Ask, odds: &Odds, rng: &mut Rng) -> (Choice, Option<AsSound>) {
    let dossiers = Dossier::on_both(&view.public.events);
    let seat = Seat::of(view, &dossiers, odds, Reputation::NONE);
    let sound = sound_choices(&seat, ask, ROWS_SAMPLED, rng);
    let Sound {
        choice, promise, ..
    } = sound[0];
    // To name one that plainly does less for the pair would only puzzle, unless it saves a card.
    let is_worth_naming = |other: &&Sound| {
        choice != Choice::Keep && (other.promise == promise || other.choice == Choice::Keep)
    };
    let mut others = Vec::new();
    for other in sound[1..].iter().filter(is_worth_naming) {
        // Two cards of one colour cannot be told apart in a few words.
        let other = AsSound::of(other.choice, view);
        let is_new = other == AsSound::OtherRows || other != AsSound::of(choice, view);
        if is_new && !others.contains(&other) {
            others.push(other);
        }
    }
    match others[..] {
        [] => (choice, None),
        [only] => (choice, Some(only)),
        _ => (choice, Some(AsSound::SeveralChoices)),
    }
}

impl AsSound {
    fn of(choice: Choice, view: &View) -> Self {
        match choice {
            Choice::Row(_) => Self::OtherRows,
            Choice::Replace(card) => Self::Replace(view.token(card).day),
            Choice::Pay(card) => Self::Pay(view.token(card).day),
            Choice::Keep => Self::Keep,
            Choice::Declare(colour) => Self::Declare(colour),
        }
    }
}
