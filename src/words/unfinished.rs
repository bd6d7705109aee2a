//! What is in progress.

use super::Named;
use super::grammar::{capital, count};
use super::history::{occasion, rival};
use super::run;
use crate::saved::{Occasion, Series};
use crate::session::Who;
use crate::session::unfinished::{Stage, Unfinished};

pub const CONTINUE: &str = "Continue";
pub const LIST: &str = "In progress";

pub fn more(hidden: usize) -> String {
    format!("{hidden} more in progress")
}

pub fn headline(unfinished: &Unfinished) -> String {
    let what = match &unfinished.stage {
        Stage::Game { occasion: it, .. } => occasion(it).unwrap_or("game"),
        Stage::BetweenGames(_) => "best of three",
        Stage::Picking { .. } | Stage::Bracket => "draft night",
        Stage::Run(progress) => return run::title(progress).into(),
        Stage::Lobby { is_host: true } => return "Your table for a friend".into(),
        Stage::Lobby { is_host: false } => return "A friend's invitation".into(),
        Stage::Table { .. } | Stage::Unverified | Stage::Rematch | Stage::Stopped => "by link",
    };
    match &unfinished.opponent {
        Some(Who::Player(_)) => format!("{} on this device", capital(what)),
        Some(who) => format!("{} against {}", capital(what), rival(who)),
        None => capital(what),
    }
}

pub fn details(unfinished: &Unfinished, date: Option<String>) -> String {
    let stage = match &unfinished.stage {
        Stage::Game {
            occasion: Occasion::Series(series),
            round,
        } => format!("{}, round {round}", next_of(*series)),
        Stage::Game { round, .. } | Stage::Table { round } => format!("round {round}"),
        Stage::BetweenGames(series) => format!("{} is next", next_of(*series)),
        Stage::Picking { seats, pick } => {
            format!("{}, pick {pick}", count((*seats).into(), "seat"))
        }
        Stage::Run(progress) => run::standing(progress),
        Stage::Bracket => "in the bracket".into(),
        Stage::Lobby { .. } => "not dealt yet".into(),
        Stage::Unverified => "over, and waits for their answer".into(),
        Stage::Rematch => "a rematch is on offer".into(),
        Stage::Stopped => "stopped".into(),
    };
    let variant = unfinished.variant.map(|variant| variant.name().into());
    let parts: Vec<String> = date.into_iter().chain(variant).chain([stage]).collect();
    parts.join(" · ")
}

fn next_of(Series { won, lost, played }: Series) -> String {
    format!("{won}–{lost}, game {}", played + 1)
}
