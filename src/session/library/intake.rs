//! Takes in what is already stored, and what other tabs store. Whatever the journal holds at the
//! start moves to the database, whether an earlier release left it there or a write was cut short.

use super::copies::is_ahead;
use super::outbox::Standing;
use super::state::{Database, Unread};
use super::{Contents, Key, Library, LibraryEffect, Write};
use crate::engine::night::Almanac;
use crate::formats::Format;
use crate::saved::Settings;
use crate::session::{LoadError, Notice, StorageFault};

impl Library {
    pub(super) fn take_journal(&mut self, journal: Result<Vec<(Key, String)>, StorageFault>) {
        match journal {
            Ok(entries) => {
                for (key, text) in entries {
                    self.hold(key, Some(text));
                }
            }
            Err(why) => self.notify(Notice::SettingsOutOfReach(why)),
        }
        let to_move = self.texts.keys().filter(|key| key.belongs_in_database());
        for key in to_move.cloned().collect::<Vec<_>>() {
            if !self.holds_newer(&key) {
                self.outbox.set(key, Standing::Journalled);
            }
        }
        if let Err(LoadError::Unreadable(why)) = self.load::<Settings>(&Key::Settings) {
            self.notify(Notice::SettingsNotRead(why));
        }
    }

    pub(super) fn take_contents(&mut self, contents: Contents) {
        for (key, text) in contents.others {
            self.take_stored(key, text);
        }
        let mut wanted = Vec::new();
        for key in contents.games {
            let is_finished = matches!(&key, Key::Game(id) if self.result(id).is_some());
            if !is_finished || self.texts.contains_key(&key) {
                wanted.push(key);
            } else if self.outbox.standing(&key).is_none() {
                self.unread.insert(key, Unread::NotAsked);
            }
        }
        self.database = Database::ReadingUnfinished;
        if wanted.is_empty() {
            self.finish_opening();
        } else {
            self.effects.push(LibraryEffect::ReadGames(wanted));
        }
    }

    pub(super) fn ask_for(&mut self, mut keys: Vec<Key>) {
        keys.retain(|key| self.unread.get(key) == Some(&Unread::NotAsked));
        if !keys.is_empty() {
            let asked = keys.iter().map(|key| (key.clone(), Unread::Asked));
            self.unread.extend(asked);
            self.effects.push(LibraryEffect::ReadGames(keys));
        }
    }

    pub(super) fn take_games(
        &mut self,
        keys: Vec<Key>,
        texts: Result<Vec<Option<String>>, StorageFault>,
    ) {
        let is_opening = self.database == Database::ReadingUnfinished;
        match texts {
            Ok(texts) => {
                for (key, text) in keys.into_iter().zip(texts) {
                    // Otherwise it has been written or removed since it was asked for.
                    let is_wanted = self.unread.remove(&key).is_some() || is_opening;
                    if let Some(text) = text.filter(|_| is_wanted) {
                        self.take_stored(key, text);
                    }
                }
                if is_opening {
                    self.finish_opening();
                }
            }
            Err(why) if is_opening => self.give_up_on_database(why),
            Err(why) => {
                for key in keys {
                    self.unread
                        .entry(key)
                        .and_modify(|unread| *unread = Unread::Failed(why));
                }
            }
        }
    }

    pub(super) fn give_up_on_database(&mut self, why: StorageFault) {
        self.database = Database::Failed;
        self.do_without_database(why);
    }

    pub(super) fn do_without_database(&mut self, why: StorageFault) {
        self.database_fault = Some(why);
        self.notify(Notice::GamesOutOfReach(why));
        self.file_missing_results();
        self.journal_what_is_at_risk();
    }

    /// The tab that made a change also stores it. A result is only held here, for a tab of the
    /// first release, which files none.
    pub(super) fn follow(&mut self, (key, text): Write) {
        if let Some(text) = &text {
            let is_behind = match self.texts.get(&key) {
                // An undone removal takes a result back.
                Some(_) if matches!(key, Key::Result(_)) => false,
                Some(held) => is_ahead(&key, held, text),
                None => self.unread.contains_key(&key) && self.is_superseded(&key, text),
            };
            if is_behind {
                return;
            }
        }
        self.hold(key.clone(), text);
        if let Some((key, result)) = self.result_to_file(&key) {
            self.hold(key, result);
        }
    }

    fn take_stored(&mut self, key: Key, text: String) {
        // One may have been begun while the database was slow to answer.
        if let (Key::Almanac, Ok(mut stored), true) = (
            &key,
            Almanac::from_text(&text),
            self.texts.contains_key(&key),
        ) {
            stored.merge(self.almanac());
            return self.hold(key, Some(stored.to_text()));
        }
        let is_better = match self.texts.get(&key) {
            Some(held) => is_ahead(&key, &text, held),
            None => self.outbox.standing(&key).is_none(),
        };
        if is_better {
            self.hold(key, Some(text));
        }
    }

    fn finish_opening(&mut self) {
        self.database = Database::Open;
        if self.database_fault.take().is_some() {
            self.notify(Notice::GamesBackInReach);
        }
        self.file_missing_results();
        self.commit();
    }

    /// Newest first, so that each game of a series is claimed by the nearest one before it.
    pub(super) fn file_missing_results(&mut self) {
        let lacks_result = |key: &&Key| matches!(key, Key::Game(id) if self.result(id).is_none());
        for key in self
            .keys()
            .filter(lacks_result)
            .cloned()
            .collect::<Vec<_>>()
        {
            if let Some((key, result)) = self.result_to_file(&key) {
                self.hold(key.clone(), result);
                // It can be worked out again from its game, so it is as safe as that is.
                self.outbox.set(key, Standing::Journalled);
            }
        }
    }
}
