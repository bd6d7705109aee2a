//! The daily deal and its streak. A day is counted from 1970.

use super::{GameResult, Occasion};
use crate::engine::cards::builtin;
use crate::engine::play::{Level, LocalGame, Setup};
use crate::engine::rules::Variant;
use std::collections::BTreeSet;

/// A date deals the same cards in every release.
pub fn deal(day: u32) -> LocalGame {
    let variant = if day.is_multiple_of(2) {
        Variant::Classic
    } else {
        Variant::FullMoon
    };
    let setup = Setup {
        rules: variant.into(),
        computer: Some(Level::Normal),
        ..Setup::default()
    };
    LocalGame::deal(setup, &builtin::set(), 0xda11 << 32 | u64::from(day))
}

/// How many days running the daily deal has been played. Today's may still be to come.
pub fn streak<'a>(results: impl IntoIterator<Item = &'a GameResult>, today: u32) -> usize {
    let played_day = |result: &GameResult| match result.occasion {
        Occasion::Daily(day) if result.was_played => Some(day),
        _ => None,
    };
    let played: BTreeSet<u32> = results.into_iter().filter_map(played_day).collect();
    let before_today = (0..today).rev().take_while(|day| played.contains(day));
    before_today.count() + usize::from(played.contains(&today))
}
