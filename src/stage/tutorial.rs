//! The guided first game: fixed cards, two scripted rounds, and a last one played freely.

use crate::bot::Level;
use crate::engine::cards::{Colour, Pack, builtin};
use crate::engine::play::{LocalGame, Setup};
use crate::engine::rules::{Ask, Choice, Game, Side, Variant};

const PLAYER: [&str; 9] = [
    "Chimney Imp",
    "Granary Rat",
    "Matins Dove",
    "Barley Farmer",
    "Windless Mill",
    "Black Tor Ram",
    "Millrace Eel",
    "Dawn Cantor",
    "Wellhead Toad",
];
const COMPUTER: [&str; 7] = [
    "Hedgerow Vixen",
    "Archive Owl",
    "Gibbet Raven",
    "Orchard Adder",
    "Cinder Cockerel",
    "Stairwell Wisp",
    "Chapel Griffin",
];

pub fn deal() -> LocalGame {
    let set = builtin::set();
    let pack = |names: &[&str]| {
        names
            .iter()
            .map(|name| set.cards.iter().find(|card| card.name() == *name).cloned())
            .collect::<Option<Pack>>()
    };
    let setup = Setup {
        rules: Variant::FullMoon.into(),
        computer: Some(Level::Easy),
        side: Some(Side::Day),
        packs: [pack(&PLAYER), pack(&COMPUTER)],
        ..Setup::default()
    };
    LocalGame::deal(setup, &set, 1)
}

fn row(round: u8) -> Option<Choice> {
    (round < 2).then(|| Choice::Row((3 * round..3 * round + 3).collect()))
}

/// The computer's choice, while the game is scripted.
pub fn script(game: &Game) -> Option<Choice> {
    row(game.table().round)
}

/// What the player is to do, if they have no say in it yet, and what to tell them.
pub fn guidance(game: &Game) -> Option<(Option<Choice>, &'static str)> {
    let round = game.table().round;
    Some(match (round, game.ask(Side::Day)?) {
        (0, _) => (
            row(0),
            "Tap each glowing card, then lock in. Red beats green, green beats blue, blue beats red. Watch what white and black do.",
        ),
        (1, Ask::Row(_)) => (
            row(1),
            "That tie brought night, so a werewolf will transform. Lay it, then a land, then a card of two colours.",
        ),
        (1, Ask::Replace) => (
            Some(Choice::Replace(6)),
            "A colourless card is swapped for any card in hand, once you have seen what it faces. Blue beats red.",
        ),
        (1, _) => (
            Some(Choice::Declare(Colour::Green)),
            "A card of two colours is whichever one you declare. Green beats blue.",
        ),
        _ => (
            None,
            "The last round is yours. It takes six cards, or as many as the shorter hand holds. The bigger pile wins.",
        ),
    })
}
