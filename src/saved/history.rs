//! What saved games add up to: the daily deal and its streak, and a best of three.

use super::{Occasion, SavedGame};
use crate::bot::Level;
use crate::engine::cards::builtin;
use crate::engine::play::{LocalGame, Setup};
use crate::engine::rules::{Event, Variant};
use std::cmp::Ordering;

impl SavedGame {
    /// How it ended for the first seat; `None` while it goes on.
    pub fn result(&self) -> Option<Ordering> {
        let table = *self.local.game().table();
        let for_first_seat = |winner| {
            if winner == self.local.first_seat {
                Ordering::Greater
            } else {
                Ordering::Less
            }
        };
        table
            .is_over()
            .then(|| table.leader().map_or(Ordering::Equal, for_first_seat))
    }

    /// The first seat's pile, and the other.
    pub fn score(&self) -> String {
        let (piles, side) = (self.local.game().table().piles, self.local.first_seat);
        format!("{}–{}", piles[side], piles[side.other()])
    }

    /// In a best of three: each seat's wins with this game counted, and whether another is due.
    pub fn series(&self) -> Option<([u8; 2], bool)> {
        let Occasion::Series { mut wins, played } = self.occasion else {
            return None;
        };
        wins[0] += u8::from(self.result()? == Ordering::Greater);
        wins[1] += u8::from(self.result()? == Ordering::Less);
        Some((wins, played < 2 && !wins.contains(&2)))
    }

    /// A daily result, which names no card and no colour.
    pub fn to_share(&self, date: &str) -> String {
        let mark = |event: &Event| match event {
            Event::Settled { clash, .. } => clash.winner().map_or("⬜", |side| {
                if side == self.local.first_seat {
                    "🟨"
                } else {
                    "⬛"
                }
            }),
            Event::RowCleared => "\n",
            _ => "",
        };
        let marks: String = self.local.game().events().iter().map(mark).collect();
        format!(
            "Day vs. Night, {date}: {} {}\n{marks}",
            result_word(self.result()),
            self.score()
        )
    }
}

pub fn result_word(result: Option<Ordering>) -> &'static str {
    match result {
        Some(Ordering::Greater) => "Won",
        Some(Ordering::Equal) => "Drew",
        Some(Ordering::Less) => "Lost",
        None => "Unfinished",
    }
}

/// The deal of a date, counted in days from 1970. The rules take turns.
pub fn daily(day: u32) -> LocalGame {
    let setup = Setup {
        rules: Variant::BOTH[day as usize % 2].into(),
        computer: Some(Level::Normal),
        ..Setup::default()
    };
    LocalGame::deal(setup, &builtin::set(), 0xda11 << 32 | u64::from(day))
}

/// How many days running the daily deal has been played out. Today's may still be to come.
pub fn streak(games: &[(String, SavedGame)], today: u32) -> usize {
    let day = |(_, saved): &(_, SavedGame)| {
        if let Occasion::Daily(day) = saved.occasion {
            saved.result().map(|_| day)
        } else {
            None
        }
    };
    let played: Vec<u32> = games.iter().filter_map(day).collect();
    (0..today)
        .rev()
        .take_while(|day| played.contains(day))
        .count()
        + usize::from(played.contains(&today))
}
