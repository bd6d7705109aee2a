//! `dvn arena`: plays two computer players against each other.

use super::{Args, Outcome, lines};
use crate::bot::arena::{Player, Tally};
use crate::bot::{Odds, Style};
use crate::engine::cards::CardSet;
use crate::engine::rng::Rng;
use crate::engine::rules::{Rules, Ruleset, Side, Variant};
use crate::words::Named;
use std::io::{IsTerminal, stderr};

pub fn run(args: &Args) -> Outcome {
    let names = [0, 1].map(|at| args.operands[at].to_string_lossy());
    let players = [player(&names[0])?, player(&names[1])?];
    let played = Match::read(args, 1000)?;
    let Match {
        rules, deals, seed, ..
    } = played;
    let odds = Odds::of(&played.set, &rules);
    let mut tally = Tally::default();
    for deal in 0..deals {
        tally.play_deal(
            players,
            &played.set,
            rules,
            &odds,
            &mut Rng::stream(seed, deal),
        );
        show_progress(deal + 1, deals);
    }
    played.print([&names[0], &names[1]], &tally)
}

/// What is to be played, as the flags say.
pub struct Match {
    pub set: CardSet,
    variant: Variant,
    pub rules: Ruleset,
    pub deals: u64,
    pub seed: u64,
}

impl Match {
    pub fn read(args: &Args, default_deals: u64) -> Outcome<Self> {
        let rules = Rules {
            variant: args.variant()?,
            any_colour: args.has("any-colour"),
        };
        let in_range = |text: &str| {
            text.parse()
                .ok()
                .filter(|deals| (2..=10_000_000).contains(deals))
        };
        let deals = args.get("deals", "a number from 2 to 10000000", in_range)?;
        Ok(Self {
            variant: rules.variant,
            rules: rules.ruleset(),
            deals: deals.unwrap_or(default_deals),
            seed: args.number("seed", 1)?,
            set: args.set_to_deal()?,
        })
    }

    pub fn title(&self) -> String {
        format!("{}, {}", self.set.name, self.variant.name())
    }

    pub fn print(&self, names: [&str; 2], tally: &Tally) -> Outcome {
        let [day, night] = Side::BOTH.map(|side| tally.share(side));
        let (score, margin) = (tally.score(), tally.margin());
        lines::print(format!("{}, {} games", self.title(), 2 * self.deals))?;
        lines::print(format!("{}: {score:.1}% ± {margin:.1}", names[0]))?;
        lines::print(format!("{}: {:.1}% ± {margin:.1}", names[1], 100.0 - score))?;
        lines::print(format!(
            "Day won {day:.1}%, Night {night:.1}%, drawn {:.1}%",
            100.0 - day - night
        ))?;
        if self.rules.double_faced {
            lines::print(format!(
                "{:.2} transformations a game",
                tally.per_game(tally.transformations)
            ))?;
        }
        Ok(())
    }
}

pub fn player(name: &str) -> Result<Player, String> {
    Player::from_word(name).ok_or_else(|| {
        let styles = Style::ALL.map(|style| style.to_string()).join(", ");
        format!(
            "a player is easy, normal, expert, search, rival or a style ({styles}), not {name:?}"
        )
    })
}

/// A bar that redraws itself on a terminal, and elsewhere is written once, a mark at a time.
fn show_progress(done: u64, total: u64) {
    const WIDTH: u64 = 40;
    let marks = |done: u64| (done * WIDTH / total) as usize;
    let percent = |done: u64| done * 100 / total;
    if !stderr().is_terminal() {
        lines::remark(format!(
            "{}{}",
            if done == 1 { "[" } else { "" },
            "#".repeat(marks(done) - marks(done - 1))
        ));
        if done == total {
            lines::remark("]\n");
        }
    } else if percent(done) != percent(done - 1) {
        let end = if done == total { "\n" } else { "" };
        lines::remark(format!(
            "\r[{:<40}] {:>3}%{end}",
            "#".repeat(marks(done)),
            percent(done)
        ));
    }
}
