//! Adds a backup to what is already stored. It takes nothing away.

use super::copies::{is_ahead, reach};
use super::{Change, Key, Library};
use crate::engine::cards::CardSet;
use crate::engine::night::Almanac;
use crate::formats::{Backup, Format};
use std::collections::BTreeSet;
use std::rc::Rc;

#[derive(Debug, Default)]
pub struct Restoration {
    pub changes: Vec<Change>,
    /// How many things the changes add or bring up to date.
    pub added: usize,
    pub unreadable: usize,
    /// How many a later release has stored here, and so are left alone.
    pub newer_here: usize,
    /// The backup's settings, where the player has others here.
    pub other_settings: Option<String>,
}

/// Of two copies of a game, draft, run or table, the one that has gone further is kept.
pub fn restore(backup: Backup, library: &Library) -> Restoration {
    let (mut restoration, mut entries) = (Restoration::default(), Vec::new());
    for (key, text) in backup.entries {
        let Some(key) = Key::parse(&key).filter(|key| reach(key, &text).is_ok()) else {
            restoration.unreadable += 1;
            continue;
        };
        match (&key, library.texts.get(&key)) {
            _ if library.holds_newer(&key) => restoration.newer_here += 1,
            (Key::Settings, None) => {
                restoration.changes.push(Change::Put(key, text));
                restoration.added += 1;
            }
            (Key::Settings, Some(held)) => {
                restoration.other_settings = Some(text).filter(|text| text != held)
            }
            // Two devices may each have found what the other has not.
            (Key::Almanac, Some(held)) => {
                let mut both = library.almanac();
                both.merge(Almanac::from_text(&text).unwrap_or_default());
                if both.to_text() != *held {
                    entries.push((key, both.to_text()));
                }
            }
            (_, Some(held)) if !is_ahead(&key, &text, held) => {}
            (_, None) if library.has(&key) || library.is_superseded(&key, &text) => {}
            _ => entries.push((key, text)),
        }
    }
    drop_results_of_games_in_play(&mut entries, library);
    restoration.added += entries.iter().filter(|(key, _)| key.is_item()).count();
    restoration.changes.push(Change::Restore(entries));
    for bytes in backup.sets {
        restoration.take_set(&bytes, library);
    }
    restoration
}

/// A result without its game must not hide a copy of that game that is still being played here.
fn drop_results_of_games_in_play(entries: &mut Vec<(Key, String)>, library: &Library) {
    let mut in_play: BTreeSet<&str> = library.unfinished_games().map(|(id, _)| id).collect();
    for (key, _) in entries.iter() {
        if let Key::Game(id) = key {
            in_play.remove(id.as_str());
        }
    }
    entries.retain(|(key, _)| !matches!(key, Key::Result(id) if in_play.contains(id.as_str())));
}

impl Restoration {
    fn take_set(&mut self, bytes: &[u8], library: &Library) {
        let Ok(set) = CardSet::from_bytes(bytes) else {
            self.unreadable += 1;
            return;
        };
        let held = library.set(&set.code);
        if library.sets.is_newer(&set.code) {
            self.newer_here += 1;
        } else if held.is_none_or(|held| gaps(&set) < gaps(held)) {
            self.changes.push(Change::PutSet(Rc::new(set)));
            self.added += 1;
        }
    }
}

/// A set that can be dealt matters more than one that has its text.
fn gaps(set: &CardSet) -> (usize, bool) {
    (set.missing(), set.wordings.is_empty())
}
