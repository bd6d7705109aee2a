//! `dvn train`: trains Expert, and writes its weights.

use super::{Args, Failure, Outcome, yardstick::Yardstick};
use crate::bot::{Habit, arena::Player, training::train_expert};
use crate::engine::cards::{CardSet, builtin};
use crate::engine::rules::Variant;
use std::fs::{self, File};

const GAMES: u64 = 32_000_000;

pub fn run(args: &Args) -> Outcome {
    let (games, seed) = (games(args, GAMES)?, args.number("seed", 1)?);
    let path = &args.operands[0];
    let cannot_write = |cause| Failure::CannotWrite {
        path: path.into(),
        cause,
    };
    // A bad path should fail now, and not in an hour. The old weights stay until there are new ones.
    let opened = File::options().append(true).create(true).open(path);
    opened.map_err(cannot_write)?;
    let set = CardSet::clone(&builtin::set());
    let greedy = Yardstick::new(
        Player::Habit(Habit::GREEDY),
        set,
        Variant::FullMoon.ruleset(),
    );
    let brain = train_expert(games, seed, greedy.reporter("greedy"));
    fs::write(path, brain.to_bytes()).map_err(cannot_write)
}

pub fn games(args: &Args, default: u64) -> Outcome<u64> {
    let positive = |text: &str| text.parse().ok().filter(|&games| games > 0);
    let games = args.get("games", "a whole number from 1 up", positive)?;
    Ok(games.unwrap_or(default))
}
