//! The guided first game: fixed cards, two scripted rounds, and a last one played freely.

use crate::engine::cards::{Colour, builtin};
use crate::engine::play::{Level, LocalGame, Setup};
use crate::engine::rules::{Ask, Choice, Game, Side, Variant};
use crate::session::table::{Guidance, Tip};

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
const MILLRACE_EEL: u8 = 6;

pub fn deal() -> LocalGame {
    let pack = |names: &[&str]| names.iter().copied().map(builtin::named).collect();
    let setup = Setup {
        rules: Variant::FullMoon.into(),
        computer: Some(Level::Easy),
        side: Some(Side::Day),
        packs: [pack(&PLAYER), pack(&COMPUTER)],
        ..Setup::default()
    };
    LocalGame::deal(setup, &builtin::set(), 1)
}

/// Each side's row, while the game is scripted: its next three cards.
pub fn scripted_row(game: &Game) -> Option<Choice> {
    let first = 3 * game.table().round;
    (!game.table().is_last_round()).then(|| Choice::Row((first..first + 3).collect()))
}

pub fn tip(game: &Game) -> Option<Tip> {
    let (guidance, required) = match (game.table().round, game.ask(Side::Day)?) {
        (0, _) => (Guidance::FirstRow, scripted_row(game)),
        (1, Ask::Row(_)) => (Guidance::SecondRow, scripted_row(game)),
        (1, Ask::Replace) => (Guidance::Replace, Some(Choice::Replace(MILLRACE_EEL))),
        (1, _) => (Guidance::Declare, Some(Choice::Declare(Colour::Green))),
        _ => (Guidance::LastRound, None),
    };
    Some(Tip::Tutorial(guidance, required))
}
