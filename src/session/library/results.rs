//! Keeps each stored game's result in step with it.

use super::{Key, Library, Write};
use crate::formats::Format;
use crate::saved::{GameResult, Occasion, Sequel};
use std::ops::Bound::{Excluded, Unbounded};

impl Library {
    /// What must be written for this game's result to be true, if anything must.
    pub(super) fn result_to_file(&self, key: &Key) -> Option<Write> {
        let Key::Game(id) = key else { return None };
        let (mut result, filed) = (GameResult::of(&self.game(id).ok()?), self.result(id));
        if let Some(result) = &mut result
            && result.sequel == Sequel::Due
        {
            result.sequel = match filed {
                Some(filed) => filed.sequel.clone(),
                None => self.find_sequel(id, result),
            };
        }
        let key = Key::Result(id.clone());
        (result.as_ref() != filed && !self.holds_newer(&key))
            .then(|| (key, result.map(|result| result.to_text())))
    }

    /// The first release did not link the games of a series. The next is the earliest later game
    /// that takes up this one's score, and that follows no other.
    fn find_sequel(&self, id: &str, result: &GameResult) -> Sequel {
        let wanted = result.series().map(Occasion::Series);
        let later = (Excluded(Key::Game(id.into())), Unbounded);
        let mut later_ids = self.texts.range(later).map_while(|(key, _)| match key {
            Key::Game(id) => Some(id),
            _ => None,
        });
        let occasion = |id: &str| match self.result(id) {
            Some(result) => Some(result.occasion.clone()),
            None => self.game(id).ok().map(|game| game.occasion),
        };
        let is_taken = |id: &String| {
            let mut sequels = self.results.values().map(|result| &result.sequel);
            sequels.any(|sequel| matches!(sequel, Sequel::Game(next) if next == id))
        };
        later_ids
            .find(|id| occasion(id) == wanted && !is_taken(id))
            .map_or(Sequel::Due, |id| Sequel::Game(id.clone()))
    }
}
