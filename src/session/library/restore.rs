//! Adds a backup to what is already stored.

use super::{Change, Key, Library};
use crate::engine::cards::CardSet;
use crate::formats::{Backup, Format};
use crate::peer::Seat;
use crate::saved::{SavedDraft, SavedGame, Settings};
use std::rc::Rc;

#[derive(Debug, Default)]
pub struct Restoration {
    pub changes: Vec<Change>,
    pub unreadable: usize,
}

/// Of two copies of a game, draft or table, the one that has gone further is kept.
pub fn restore(backup: Backup, library: &Library) -> Restoration {
    let mut restoration = Restoration::default();
    for (key, text) in backup.entries {
        let readable = Key::parse(&key).and_then(|key| Some((reach(&key, &text)?, key)));
        let Some((incoming, key)) = readable else {
            restoration.unreadable += 1;
            continue;
        };
        let stored = library.text(&key);
        let is_better = match key {
            Key::Settings => stored != Some(&text),
            _ => Some(incoming) > stored.and_then(|stored| reach(&key, stored)),
        };
        if is_better {
            restoration.changes.push(Change::Restore(key, text));
        }
    }
    for bytes in backup.sets {
        match CardSet::from_bytes(&bytes) {
            Ok(set) => restoration.changes.push(Change::PutSet(Rc::new(set))),
            Err(_) => restoration.unreadable += 1,
        }
    }
    restoration
}

/// How far an entry has gone, or `None` if it cannot be read.
fn reach(key: &Key, text: &str) -> Option<usize> {
    match key {
        Key::Settings => Settings::from_text(text).ok().map(|_| 0),
        Key::Game(_) => Some(SavedGame::from_text(text).ok()?.local.record.moves.len()),
        Key::Draft(_) => {
            let draft = SavedDraft::from_text(text).ok()?;
            Some(draft.actions.len() + draft.games.len())
        }
        // Within one game a seat only grows.
        Key::Table { .. } => {
            Some(Seat::from_text(text).ok()?.game as usize * 2 * Seat::MAX_BYTES + text.len())
        }
        Key::Other(_) => None,
    }
}
