//! The library's state machine. A change goes to the journal at once, then to the database, and
//! then leaves the journal. What both refuse stays in memory, and is tried again.

use super::outbox::Standing;
use super::state::Database;
use super::{Change, Key, Library, LibraryEffect, LibraryMessage, Write};
use crate::formats::Format;
use crate::saved::{HalfRow, Settings};
use crate::session::{Notice, StorageFault};
use std::rc::Rc;

impl Library {
    pub fn update(&mut self, message: LibraryMessage) -> Vec<LibraryEffect> {
        let (was_saving, old_refusal) = (self.is_saving(), self.refusal());
        self.handle(message);
        let refusal = self.refusal();
        if (self.is_saving(), refusal) != (was_saving, old_refusal) {
            self.revision += 1;
        }
        match (old_refusal, refusal) {
            (None, Some(why)) => self.notify(Notice::NotSaved(why)),
            (Some(_), None) => self.notify(Notice::SavedAfterAll),
            _ => {}
        }
        if refusal.is_some() && !self.will_retry {
            self.will_retry = true;
            self.effects.push(LibraryEffect::RetryLater);
        }
        std::mem::take(&mut self.effects)
    }

    fn handle(&mut self, message: LibraryMessage) {
        match message {
            LibraryMessage::Change(change) => return self.change(change),
            LibraryMessage::Need(keys) => return self.ask_for(keys),
            LibraryMessage::Journalled(results) => return self.journalled(results),
            LibraryMessage::Committed(result) => return self.committed(result),
            LibraryMessage::SetWritten(code, result) => return self.sets.written(&code, result),
            LibraryMessage::SetErased(Ok(())) => return,
            LibraryMessage::SetErased(Err(why)) => return self.notify(Notice::SetNotRemoved(why)),
            LibraryMessage::ScreenChanged => return self.undoable.clear(),
            LibraryMessage::Retry => return self.retry(),
            LibraryMessage::Overdue if self.is_ready() => return,
            // The rest change what sessions can read.
            LibraryMessage::Overdue => {
                self.is_overdue = true;
                if self.database != Database::Open {
                    self.do_without_database(StorageFault::Silent);
                }
            }
            LibraryMessage::Started { journal, half_row } => {
                self.half_row = half_row.and_then(|text| HalfRow::from_text(&text).ok());
                self.take_journal(journal);
            }
            LibraryMessage::Listed(Ok(contents)) => self.take_contents(contents),
            LibraryMessage::Listed(Err(why)) => self.give_up_on_database(why),
            LibraryMessage::GamesRead(keys, texts) => self.take_games(keys, texts),
            LibraryMessage::SetsRead(stored) => self.take_sets(stored),
            LibraryMessage::ChangedElsewhere(writes) => {
                writes.into_iter().for_each(|write| self.follow(write))
            }
        }
        self.revision += 1;
    }

    fn change(&mut self, change: Change) {
        match change {
            Change::Put(key, text) => return self.put(key, text),
            Change::HalfRow(row) => {
                self.half_row = Some(row);
                return self
                    .effects
                    .push(LibraryEffect::WriteHalfRow(row.to_text()));
            }
            Change::Setting(setting) => {
                let mut settings = Settings::clone(&self.settings);
                setting.apply(&mut settings);
                self.put(Key::Settings, settings.to_text());
                // They hold for this visit, even where a later release's are left as stored.
                self.settings = Rc::new(settings);
            }
            Change::Restore(entries) => self.put_in_bulk(entries),
            Change::PutSet(set) => self.effects.push(self.sets.put(set)),
            Change::Remove(removal) => self.remove(removal),
            Change::UndoRemoval => self.undo_removal(),
        }
        self.revision += 1;
    }

    fn put(&mut self, key: Key, text: String) {
        if self.holds_newer(&key) {
            return self.notify(Notice::NewerLeftAlone);
        }
        self.write((key.clone(), Some(text)));
        if let Some(result) = self.result_to_file(&key) {
            self.write(result);
            self.ask_to_persist();
            // The first warning may be long dismissed, and now there is a whole game to lose.
            if let Some(why) = self.refusal() {
                self.notify(Notice::NotSaved(why));
            }
        }
    }

    /// Past the journal, which could not hold a large backup.
    fn put_in_bulk(&mut self, entries: Vec<(Key, String)>) {
        let mut writes = Vec::new();
        for (key, text) in entries {
            self.hold(key.clone(), Some(text.clone()));
            self.outbox.set(key.clone(), Standing::Waiting);
            writes.push((key, Some(text)));
        }
        self.effects.push(LibraryEffect::Announce(writes));
        self.file_missing_results();
        self.ask_to_persist();
        if self.database_fault.is_some() {
            self.journal_what_is_at_risk();
        }
        self.commit();
    }

    pub(super) fn write(&mut self, (key, text): Write) {
        self.hold(key.clone(), text.clone());
        if text.is_none() || self.outbox.standing(&key).is_none() {
            self.outbox.set(key.clone(), Standing::Journalled);
        }
        match text {
            Some(text) => self.effects.push(LibraryEffect::Journal(vec![(key, text)])),
            None => self.effects.extend([
                LibraryEffect::EraseFromJournal(vec![key.clone()]),
                LibraryEffect::Announce(vec![(key, None)]),
            ]),
        }
        self.commit();
    }

    fn journalled(&mut self, results: Vec<(Key, Result<(), StorageFault>)>) {
        let mut unheard = Vec::new();
        // A longer list is a retry, of which the other tabs have heard already.
        let is_one_change = results.len() == 1;
        let database_may_take_it = self.database_fault.is_none() && self.refusal().is_none();
        for (key, result) in results {
            let may_wait = key.belongs_in_database() && database_may_take_it;
            match result {
                Ok(()) if key.belongs_in_database() => self.outbox.set(key, Standing::Journalled),
                Ok(()) => self.outbox.forget(&key),
                Err(why) => {
                    if is_one_change {
                        unheard.push((key.clone(), self.texts.get(&key).cloned()));
                    }
                    let standing = if may_wait {
                        Standing::Waiting
                    } else {
                        Standing::Refused(why)
                    };
                    self.outbox.set(key, standing);
                }
            }
        }
        if !unheard.is_empty() {
            self.effects.push(LibraryEffect::Announce(unheard));
        }
    }

    pub(super) fn commit(&mut self) {
        if self.database == Database::Open
            && let Some(batch) = self.outbox.begin_commit(&self.texts)
        {
            self.effects.push(LibraryEffect::Commit(batch));
        }
    }

    fn committed(&mut self, result: Result<(), StorageFault>) {
        let is_late = std::mem::replace(&mut self.database_fault, result.err()).is_some();
        if result.is_ok() {
            let settled = self.outbox.finish_commit(&self.texts);
            // A tab that was opened in the meantime has read an older copy.
            if is_late {
                let with_text = |key: &Key| (key.clone(), self.texts.get(key).cloned());
                let writes = settled.iter().map(with_text).collect();
                self.effects.push(LibraryEffect::Announce(writes));
            }
            self.effects.push(LibraryEffect::EraseFromJournal(settled));
            self.commit();
        } else {
            if self.outbox.abandon_commit(&self.texts) {
                self.commit();
            }
            self.journal_what_is_at_risk();
        }
    }

    pub(super) fn journal_what_is_at_risk(&mut self) {
        let with_text = |key: &Key| Some((key.clone(), self.texts.get(key)?.clone()));
        let entries: Vec<_> = self.outbox.at_risk().filter_map(with_text).collect();
        if !entries.is_empty() {
            self.effects.push(LibraryEffect::Journal(entries));
        }
    }

    fn retry(&mut self) {
        self.will_retry = false;
        self.effects.extend(self.sets.retry());
        self.journal_what_is_at_risk();
        self.commit();
    }

    fn take_sets(&mut self, stored: Result<Vec<(String, Vec<u8>)>, StorageFault>) {
        self.sets.has_answered = true;
        let notices = match stored {
            Ok(stored) => self.sets.take_stored(stored),
            Err(_) if self.can_deal(&self.settings.set_code) => Vec::new(),
            Err(why) => vec![Notice::SetsNotRead(why)],
        };
        notices.into_iter().for_each(|notice| self.notify(notice));
    }

    /// Not before there is something to lose, since Firefox asks the player.
    fn ask_to_persist(&mut self) {
        if !std::mem::replace(&mut self.has_asked_to_persist, true) {
            self.effects.push(LibraryEffect::AskToPersist);
        }
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.effects.push(LibraryEffect::Notify(notice));
    }
}
