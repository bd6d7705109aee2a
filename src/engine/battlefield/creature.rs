//! The cards that the battlefield can play, with their abilities as data.

use crate::engine::cards::{Card, CardSet, Layout, Trigger, builtin};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    Flying,
    Intimidate,
    /// Its controller's other creatures with any of these types get +1/+1.
    Leads(&'static [CreatureType]),
    /// Makes a 2/2 Wolf at its controller's end step.
    CallsWolf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CreatureType {
    Human,
    Werewolf,
    Wolf,
}

impl CreatureType {
    /// As a type line in the card data spells it, whatever language the player reads.
    pub fn printed(self) -> &'static str {
        match self {
            Self::Human => "Human",
            Self::Werewolf => "Werewolf",
            Self::Wolf => "Wolf",
        }
    }
}

const ABILITIES: [(&str, &[Ability]); 4] = [
    ("Gatstaf Howler", &[Ability::Intimidate]),
    (
        "Mayor of Avabruck",
        &[Ability::Leads(&[CreatureType::Human])],
    ),
    (
        "Howlpack Alpha",
        &[
            Ability::Leads(&[CreatureType::Werewolf, CreatureType::Wolf]),
            Ability::CallsWolf,
        ],
    ),
    ("Screeching Bat", &[Ability::Flying]),
];

pub fn abilities(face_name: &str) -> &'static [Ability] {
    ABILITIES
        .iter()
        .find(|(name, _)| *name == face_name)
        .map_or(&[], |(_, held)| held)
}

pub fn known() -> Vec<Rc<Card>> {
    builtin::read_cards(include_str!("known.txt"))
}

/// The known cards, then the set's own werewolves and daybound cards.
pub fn castable(set: &CardSet) -> Vec<Rc<Card>> {
    let known = known();
    let own = set.cards.iter().filter(|card| {
        matches!(card.trigger(), Some(Trigger::QuietTurn | Trigger::Daybound))
            && known.iter().all(|other| other.name() != card.name())
    });
    known.iter().chain(own).cloned().collect()
}

pub fn wolf_token() -> Rc<Card> {
    let set = builtin::set();
    let wolf = set
        .cards
        .iter()
        .find(|card| card.layout == Layout::Token && card.name() == "Wolf");
    wolf.expect("the built-in set has a Wolf token").clone()
}
