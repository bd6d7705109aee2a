//! Which of two copies of one stored thing to keep.

use super::{Key, Library};
use crate::engine::night::Almanac;
use crate::formats::{Format, Unreadable};
use crate::import::services::SetIndex;
use crate::peer::Seat;
use crate::saved::{
    GameResult, SavedDeck, SavedDraft, SavedField, SavedGame, SavedMemory, SavedPaper, SavedRun,
    SavedTracker, Sequel, Settings, Typed,
};

/// How far a copy has gone: its games, at a table or in a memory, and then its steps.
pub type Reach = (u32, usize);

pub fn reach(key: &Key, text: &str) -> Result<Reach, Unreadable> {
    let steps = match key {
        Key::Other(_) => return Err(Unreadable::Newer),
        Key::Table { .. } => return Seat::from_text(text).map(|seat| (seat.game, seat.steps())),
        Key::Game(_) => SavedGame::from_text(text)?.local.record.moves.len(),
        Key::Draft(_) => {
            let draft = SavedDraft::from_text(text)?;
            draft.actions.len() + 2 * draft.games.len() + usize::from(draft.playing.is_some())
        }
        Key::Run(_) => SavedRun::from_text(text)?.decisions as usize,
        Key::Almanac => Almanac::from_text(text)?.entries(),
        Key::Memory => {
            return SavedMemory::from_text(text).map(|it| (it.games, it.changes as usize));
        }
        Key::Result(_) => usize::from(GameResult::from_text(text)?.sequel != Sequel::Due),
        Key::Typed(_) => Typed::from_text(text).map(|_| 0)?,
        Key::Deck => SavedDeck::from_text(text).map(|_| 0)?,
        Key::Battlefield => SavedField::from_text(text).map(|_| 0)?,
        Key::Tracker => SavedTracker::from_text(text).map(|_| 0)?,
        Key::SetIndex => SetIndex::from_text(text)?.0.len(),
        Key::Paper => SavedPaper::from_text(text).map(|_| 0)?,
        Key::Settings => Settings::from_text(text).map(|_| 0)?,
    };
    Ok((0, steps))
}

/// Whether a later release wrote it. This decodes nothing, so it can be asked before each write.
fn is_newer(key: &Key, text: &str) -> bool {
    match key {
        Key::Other(_) => true,
        Key::Table { .. } => Seat::is_newer(text),
        Key::Game(_) => SavedGame::is_newer(text),
        Key::Draft(_) => SavedDraft::is_newer(text),
        Key::Run(_) => SavedRun::is_newer(text),
        Key::Almanac => Almanac::is_newer(text),
        Key::Memory => SavedMemory::is_newer(text),
        Key::Result(_) => GameResult::is_newer(text),
        Key::Typed(_) => Typed::is_newer(text),
        Key::Deck => SavedDeck::is_newer(text),
        Key::Battlefield => SavedField::is_newer(text),
        Key::Tracker => SavedTracker::is_newer(text),
        Key::SetIndex => SetIndex::is_newer(text),
        Key::Paper => SavedPaper::is_newer(text),
        Key::Settings => Settings::is_newer(text),
    }
}

/// A later release's copy is ahead of all others, and a damaged one is behind them.
pub fn is_ahead(key: &Key, text: &str, other: &str) -> bool {
    let rank = |text| (is_newer(key, text), reach(key, text).ok());
    text != other && rank(text) > rank(other)
}

impl Library {
    pub(super) fn holds_newer(&self, key: &Key) -> bool {
        let text = self.texts.get(key);
        text.is_some_and(|text| is_newer(key, text))
    }

    /// Whether this is an unfinished copy of a game that is known to have ended.
    pub(super) fn is_superseded(&self, key: &Key, text: &str) -> bool {
        matches!(key, Key::Game(id) if self.result(id).is_some())
            && SavedGame::from_text(text).is_ok_and(|game| !game.is_over())
    }
}
