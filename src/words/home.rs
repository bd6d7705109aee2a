//! The home page.

use super::Named;
use crate::engine::cards::sleeving::Disguise;
use crate::engine::rules::Variant;

pub const VERSUS: &str = " vs. ";
pub const PITCH: &str = "Open a booster. Lay your cards face down. Turn them up in pairs.";
pub const SAFARI: &str = "Safari may erase your games. How to keep them";
pub const LEARN: &str = "Learn in a minute";
pub const OPTIONS: &str = "Options";
pub const LOAD_SET: &str = "Load a set file";
pub const MORE_WAYS: &str = "More ways to play";
pub const LESSON: &str = "Lesson";
pub const UNOFFICIAL: &str = "Free and unofficial";

#[derive(Clone, Copy, PartialEq)]
pub struct Mode {
    pub title: &'static str,
    pub line: &'static str,
}

pub const DAILY: Mode = Mode {
    title: "Daily deal",
    line: "The same for everybody",
};
pub const FRIEND: Mode = Mode {
    title: "Play a friend",
    line: "By link",
};
pub const HOTSEAT: Mode = Mode {
    title: "Two players",
    line: "On this device",
};
pub const DRAFT: Mode = Mode {
    title: "Draft night",
    line: "Pick your own hand",
};
pub const SETS: Mode = Mode {
    title: "Real cards",
    line: "Sets, packs and cubes",
};
pub const BATTLEFIELD: Mode = Mode {
    title: "Battlefield",
    line: "How cards transform",
};

pub fn blurb(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => "Classic is the printed game. Full Moon is a house variant.",
        Variant::FullMoon => "A house variant: double-faced cards stay in, and transform.",
    }
}

pub fn options_summary(set: &str, disguise: Option<Disguise>) -> String {
    match disguise {
        Some(disguise) => format!("{set} · {} · {OPTIONS}", disguise.name()),
        None => format!("{set} · {OPTIONS}"),
    }
}
