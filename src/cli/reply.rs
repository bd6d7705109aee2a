//! `dvn reply`: trains a best reply to one player, and plays the two.

use super::fixture::{Fixture, player};
use super::{Args, Outcome, lines, train::games, yardstick::Yardstick};
use crate::bot::memory::{Reputation, Tendency};
use crate::bot::{arena::Player, rivalry::Rivalry, training::best_reply};
use crate::engine::play::Level;
use crate::engine::rng::Rng;
use crate::words;

const GAMES: u64 = 1_500_000;
const GAMES_TO_BE_KNOWN: u32 = 20;

pub fn run(args: &Args) -> Outcome {
    let name = args.operands[0].to_string_lossy();
    let (named, games) = (player(&name)?, games(args, GAMES)?);
    let fixture = Fixture::read(args, 20_000)?;
    let frozen = match args.get("known-as", "a player", Player::from_word)? {
        None => named,
        Some(feigned) if named == Player::Level(Level::Expert) => {
            Player::Leaning(reputation(feigned, &fixture)?)
        }
        Some(_) => {
            return Err(format!("--known-as is for expert: {name} remembers nothing").into());
        }
    };
    let yardstick = Yardstick::new(frozen, fixture.set.clone(), fixture.rules);
    let reporter = yardstick.reporter(&name);
    let reply = best_reply(
        frozen,
        &fixture.set,
        fixture.rules,
        games,
        fixture.seed,
        reporter,
    );
    let tally = yardstick.tally(&reply, fixture.deals, fixture.seed);
    fixture.print(["best reply", &name], &tally)
}

/// What Expert would make of this player.
fn reputation(feigned: Player, fixture: &Fixture) -> Outcome<Reputation> {
    let (odds, rng) = (fixture.odds(), &mut Rng::new(fixture.seed));
    let mut rivalry = Rivalry::new(&fixture.set, fixture.rules, &odds);
    for _ in 0..GAMES_TO_BE_KNOWN {
        rivalry.play(feigned, rng);
    }
    let reputation = rivalry.memory.reputation();
    let habits: Vec<Tendency> = reputation.tendencies().collect();
    if habits.is_empty() {
        return Err(format!(
            "Expert found no habit in {GAMES_TO_BE_KNOWN} games of the player after --known-as"
        )
        .into());
    }
    lines::remark(format!("{}\n", words::memory::played_against(&habits)));
    Ok(reputation)
}
