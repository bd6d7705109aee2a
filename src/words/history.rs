//! History and backups.

use super::Named;
use super::grammar::count;
use crate::engine::rules::Side;
use crate::job::JobError;
use crate::saved::Occasion;
use crate::session::Who;
use crate::session::history::{GameSummary, Tally, Transfer};
use std::cmp::Ordering;

pub const TITLE: &str = "History";
pub const AGAINST_COMPUTER: &str = "Against the computer";
pub const TALLY_CAPTION: &str = "Won – drawn – lost";
pub const LEVEL: &str = "Level";
pub const TODAYS_DEAL: &str = "Today's deal";
pub const YOUR_DATA: &str = "Your data";
pub const ABOUT_DATA: &str = "Games, drafts, tables, sets and settings are stored on this device \
    only. One file takes them all to another. Importing adds to what is here.";
pub const EXPORT: &str = "Export";
pub const IMPORT: &str = "Import";
pub const YOUR_GAMES: &str = "Your games";
pub const NO_GAMES: &str = "No games yet. Each one that you play will be here, with its review.";
pub const SHOW_MORE: &str = "Show more";
pub const RESUME: &str = "Resume";
pub const DELETE: &str = "Delete";
pub const DELETE_GAME: &str = "Delete this game";

pub fn as_side(side: Side) -> String {
    format!("As {}", side.name())
}

pub fn tally(Tally { won, drawn, lost }: Tally) -> String {
    format!("{won} – {drawn} – {lost}")
}

pub fn streak(days: usize) -> String {
    format!("Daily streak: {}", count(days, "day"))
}

pub fn result(result: Ordering) -> &'static str {
    match result {
        Ordering::Greater => "Won",
        Ordering::Equal => "Drew",
        Ordering::Less => "Lost",
    }
}

pub fn headline(game: &GameSummary) -> String {
    let [own, other] = game.score;
    let rival = match &game.opponent {
        Who::Computer(level) => level.name().into(),
        who => who.to_string(),
    };
    match game.result {
        Some(ended) => format!("{} {own}–{other} against {rival}", result(ended)),
        None => format!("Unfinished against {rival}"),
    }
}

pub fn details(game: &GameSummary, date: &str) -> String {
    let occasion = match game.occasion {
        Occasion::Daily(_) => " · daily deal",
        Occasion::Draft { .. } => " · draft",
        Occasion::Series(_) => " · best of three",
        Occasion::Tutorial => " · lesson",
        Occasion::Friend(_) => " · by link",
        Occasion::Casual => "",
    };
    format!(
        "{date} · {} · as {}{occasion}",
        game.variant.name(),
        game.side.name()
    )
}

pub fn transfer(transfer: &Transfer) -> String {
    match transfer {
        Transfer::Exported { items, sets } => format!(
            "Exported {} and {}.",
            count(*items, "item"),
            count(*sets, "set")
        ),
        Transfer::Imported {
            items,
            unreadable: 0,
        } => format!("Imported {}.", count(*items, "item")),
        Transfer::Imported { items, unreadable } => format!(
            "Imported {}. {} could not be read by this version.",
            count(*items, "item"),
            count(*unreadable, "item")
        ),
        Transfer::NotAllStored { stored, why } => format!(
            "Only {} could be stored: {why}. The rest will be gone after a reload.",
            count(*stored, "item")
        ),
        Transfer::CannotOpen { file } => {
            format!("{file} could not be imported: {}.", JobError::CannotOpen)
        }
        Transfer::Refused { file, why } => format!("{file} could not be imported: {why}."),
    }
}
