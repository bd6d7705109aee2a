//! Computer players. Each is given one seat's view, and nothing else about the game.

pub mod arena;
mod belief;
pub mod bench;
pub mod coach;
mod dossier;
mod options;
mod playout;
mod prospect;
mod regret;
mod rival;
mod search;
pub mod sense;
mod style;
pub mod survey;
#[cfg(test)]
mod tests;

pub use belief::Odds;
pub use prospect::prospect;
pub use search::Search;
pub use style::{Habit, Style};

use crate::engine::rng::Rng;
use crate::engine::rules::{Ask, Choice, View};
use sense::Sorted;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Expert];

    pub fn word(self) -> &'static str {
        ["easy", "normal", "expert"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Easy", "Normal", "Expert"][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.word() == word)
    }

    pub fn choose(self, view: &View, ask: Ask, odds: &Odds, rng: &mut Rng) -> Choice {
        match self {
            Self::Expert => Search::EXPERT.choose(view, ask, odds, rng),
            _ => self.choose_at_once(view, ask, rng),
        }
    }

    /// A choice without search, which Expert makes as Normal does.
    pub fn choose_at_once(self, view: &View, ask: Ask, rng: &mut Rng) -> Choice {
        let habit = match self {
            // Easy lays any cards, and thinks about one answer in two.
            Self::Easy if matches!(ask, Ask::Row(_)) || rng.coin() => Habit::RANDOM,
            Self::Easy => Habit::GREEDY,
            // Normal mostly leads with its best cards, and sometimes holds them back.
            Self::Normal | Self::Expert => {
                use Style::{Greedy, Trumps, Wheel};
                let early = [
                    rng.pick(&[Greedy, Greedy, Greedy, Trumps]),
                    rng.pick(&[Greedy, Wheel]),
                ];
                Habit {
                    early,
                    careless: false,
                }
            }
        };
        habit.choose_for(view, ask, rng)
    }
}

impl Habit {
    pub fn choose_for(self, view: &View, ask: Ask, rng: &mut Rng) -> Choice {
        let cards = Sorted::new(view.own.side, view.own.pack.clone());
        self.choose(ask, &view.public.table, &cards, view.own.hand.held, rng)
    }
}
