//! `dvn train` and `dvn reply`: train Expert, and a best reply to any player.

use super::{Args, Failure, Outcome, arena::Match, lines};
use crate::bot::arena::{Player, Tally};
use crate::bot::expert::{brain::Brain, player::choose_with};
use crate::bot::memory::{Memory, Reputation};
use crate::bot::training::{Progress, best_reply, train_expert};
use crate::bot::{Habit, Odds, series::Series};
use crate::engine::cards::{CardSet, builtin};
use crate::engine::play::Level;
use crate::engine::rng::Rng;
use crate::engine::rules::{Ruleset, Variant};
use std::{fs::File, io::Write, time::Instant};

const EXPERT_GAMES: u64 = 30_000_000;
const REPLY_GAMES: u64 = 1_500_000;
const GAMES_TO_BE_KNOWN: u32 = 20;
const DEALS_A_REPORT: u64 = 1000;

pub fn expert(args: &Args) -> Outcome {
    let (games, seed) = (games(args, EXPERT_GAMES)?, args.number("seed", 1)?);
    let path = &args.operands[0];
    let cannot_write = |cause| Failure::CannotWrite {
        path: path.into(),
        cause,
    };
    // A bad path should fail now, and not in an hour. The old weights stay until there are new ones.
    let opened = File::options().append(true).create(true).open(path);
    opened.map_err(cannot_write)?;
    let greedy = Yardstick::new(
        Player::Habit(Habit::GREEDY),
        builtin::set().as_ref().clone(),
        Variant::FullMoon.ruleset(),
    );
    let brain = train_expert(games, seed, greedy.reporter("greedy"));
    let written = File::create(path).and_then(|mut file| file.write_all(&brain.to_bytes()));
    written.map_err(cannot_write)
}

pub fn reply(args: &Args) -> Outcome {
    let name = args.operands[0].to_string_lossy();
    let named = super::arena::player(&name)?;
    let games = games(args, REPLY_GAMES)?;
    let played = Match::read(args, 20_000)?;
    let frozen = match args.get("known-as", "a player", Player::from_word)? {
        None => named,
        Some(feigned) if named == Player::Level(Level::Expert) => {
            Player::Leaning(reputation(feigned, &played))
        }
        Some(_) => {
            return Err(format!("--known-as is for expert: {name} remembers nothing").into());
        }
    };
    let yardstick = Yardstick::new(frozen, played.set.clone(), played.rules);
    let reply = best_reply(
        frozen,
        &played.set,
        played.rules,
        games,
        played.seed,
        yardstick.reporter(&name),
    );
    played.print(
        ["best reply", &name],
        &yardstick.tally(&reply, played.deals, played.seed),
    )
}

/// What Expert would make of this player.
fn reputation(player: Player, played: &Match) -> Reputation {
    let mut series = Series {
        set: &played.set,
        rules: played.rules,
        odds: &Odds::of(&played.set, &played.rules),
        memory: Memory::default(),
    };
    let rng = &mut Rng::new(played.seed);
    for _ in 0..GAMES_TO_BE_KNOWN {
        series.play(player, rng);
    }
    series.memory.reputation()
}

fn games(args: &Args, default: u64) -> Outcome<u64> {
    let positive = |text: &str| text.parse().ok().filter(|&games| games > 0);
    let games = args.get("games", "a whole number from 1 up", positive)?;
    Ok(games.unwrap_or(default))
}

/// An opponent to score weights against.
struct Yardstick {
    opponent: Player,
    set: CardSet,
    rules: Ruleset,
    odds: Odds,
}

impl Yardstick {
    fn new(opponent: Player, set: CardSet, rules: Ruleset) -> Self {
        Self {
            opponent,
            odds: Odds::of(&set, &rules),
            set,
            rules,
        }
    }

    fn tally(&self, brain: &Brain, deals: u64, seed: u64) -> Tally {
        let mut tally = Tally::default();
        for deal in 0..deals {
            let rng = &mut Rng::stream(seed, deal);
            tally.play_deal_by(&self.set, self.rules, rng, |is_first, view, ask, rng| {
                if is_first {
                    choose_with(&brain.policy, view, ask, &self.odds, Reputation::NONE, rng)
                } else {
                    self.opponent.choose(view, ask, &self.odds, rng)
                }
            });
        }
        tally
    }

    fn reporter(&self, name: &str) -> impl FnMut(Progress) {
        let began = Instant::now();
        move |Progress { games, of, brain }| {
            // A short course is not worth a long check.
            let tally = self.tally(brain, DEALS_A_REPORT.min(of / 2000 + 2), games);
            let seconds = began.elapsed().as_secs();
            lines::remark(format!(
                "{games} of {of} games, {}:{:02}, {:.1}% ± {:.1} against {name}\n",
                seconds / 60,
                seconds % 60,
                tally.score(),
                tally.margin(),
            ));
        }
    }
}
