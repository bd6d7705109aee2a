//! The players and flags that the commands which keep score share, and their report.

use super::{Args, Outcome, lines};
use crate::bot::arena::{Player, Tally};
use crate::bot::{Odds, Style};
use crate::engine::cards::CardSet;
use crate::engine::rules::{Rules, Ruleset, Side, Variant};
use crate::words::Named;

/// What is to be played, as the flags say.
pub struct Fixture {
    pub set: CardSet,
    variant: Variant,
    pub rules: Ruleset,
    pub deals: u64,
    pub seed: u64,
}

impl Fixture {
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

    pub fn odds(&self) -> Odds {
        Odds::of(&self.set, &self.rules)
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
