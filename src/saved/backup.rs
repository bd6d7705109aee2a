//! Everything that the page has stored, as one file.

use super::{SavedGame, Settings, draft::SavedDraft, keys};
use crate::engine::codec::Format;
use crate::import::file;
use crate::peer::Seat;
use serde::{Deserialize, Serialize};

const HEADING: &str = "Day vs. Night backup";

/// Each entry is in its own stored form, so each keeps its own version.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    pub entries: Vec<(String, String)>,
    pub sets: Vec<Vec<u8>>,
}

impl Format for Backup {
    const VERSION: u8 = 1;
    const MAX_BYTES: usize = 96 << 20;
}

impl Backup {
    pub fn to_file(&self) -> String {
        format!("{HEADING}\n{}\n", self.to_text())
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self, String> {
        let text = file::decode(bytes)?;
        let body = text
            .trim_start()
            .strip_prefix(HEADING)
            .ok_or("it is not a backup of this game")?;
        // Mail and editors wrap long lines.
        Self::from_text(&body.split_whitespace().collect::<String>()).map_err(|why| why.to_string())
    }
}

/// Whether an entry should be written over `stored`, or `None` if it cannot be read. Of two
/// copies of one game or draft, the one that has gone further is kept.
pub fn supersedes(key: &str, incoming: &str, stored: Option<&str>) -> Option<bool> {
    let reach = |text: &str| match key {
        keys::SETTINGS => Settings::from_text(text)
            .ok()
            .map(|_| usize::from(text == incoming)),
        _ if key.starts_with(keys::GAME) => SavedGame::from_text(text)
            .ok()
            .map(|saved| saved.local.record.moves.len()),
        _ if key.starts_with(keys::DRAFT) => SavedDraft::from_text(text)
            .ok()
            .map(|saved| saved.actions.len() + saved.games.len()),
        _ if key.starts_with(keys::TABLE) => Seat::from_text(text)
            .ok()
            .map(|seat| ((seat.game as usize) << 20) + text.len()),
        _ => None,
    };
    Some(Some(reach(incoming)?) > stored.and_then(reach))
}
