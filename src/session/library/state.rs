//! The library's own state machine. What storage refuses stays here for as long as the tab does.

use super::{Change, Key};
use crate::engine::cards::{CardSet, builtin};
use crate::formats::{Backup, Format};
use crate::saved::{HalfRow, SavedGame, Settings};
use crate::session::{LoadError, Notice, StorageFault};
use std::collections::BTreeMap;
use std::rc::Rc;

pub enum LibraryMessage {
    /// All of `localStorage`, and this tab's half-laid row.
    Read {
        entries: Result<Vec<(String, String)>, StorageFault>,
        half_row: Option<String>,
    },
    /// Each stored set's code and bytes.
    SetsRead(Result<Vec<(String, Vec<u8>)>, StorageFault>),
    /// Some browsers never answer a request to open IndexedDB.
    SetsOverdue,
    Change(Change),
    /// By another tab. `None` is a removal.
    ChangedElsewhere(Key, Option<String>),
    Written(Key, Result<(), StorageFault>),
    /// With the set's name.
    SetWritten(String, Result<(), StorageFault>),
    SetErased(Result<(), StorageFault>),
}

#[derive(Debug, PartialEq)]
pub enum LibraryEffect {
    Write(Key, String),
    Erase(Key),
    WriteHalfRow(String),
    WriteSet(Rc<CardSet>),
    EraseSet(String),
    Notify(Notice),
}

pub struct Library {
    /// In their stored form, so that only what is opened is decoded.
    entries: BTreeMap<Key, String>,
    unsaved: BTreeMap<Key, StorageFault>,
    settings: Rc<Settings>,
    half_row: Option<HalfRow>,
    /// The built-in set, then the imported ones.
    sets: Rc<Vec<Rc<CardSet>>>,
    /// By code. They are kept for backups, where another release may read them.
    unreadable_sets: BTreeMap<String, Vec<u8>>,
    sets_ready: bool,
    revision: u32,
}

impl Default for Library {
    fn default() -> Self {
        Self {
            entries: BTreeMap::new(),
            unsaved: BTreeMap::new(),
            settings: Rc::default(),
            half_row: None,
            sets: Rc::new(vec![builtin::set()]),
            unreadable_sets: BTreeMap::new(),
            sets_ready: false,
            revision: 0,
        }
    }
}

impl Library {
    pub fn update(&mut self, message: LibraryMessage) -> Vec<LibraryEffect> {
        let mut notices = Vec::new();
        match message {
            LibraryMessage::Change(change) => return vec![self.change(change)],
            LibraryMessage::Read { entries, half_row } => {
                self.half_row = half_row.and_then(|text| HalfRow::from_text(&text).ok());
                self.revision += 1;
                notices.extend(self.take_entries(entries));
            }
            LibraryMessage::SetsRead(sets) => notices = self.take_sets(sets),
            LibraryMessage::SetsOverdue => self.stop_waiting_for_sets(),
            LibraryMessage::ChangedElsewhere(key, text) => {
                self.revision += 1;
                self.hold(key, text);
            }
            LibraryMessage::Written(key, Ok(())) => {
                self.unsaved.remove(&key);
            }
            LibraryMessage::Written(key, Err(why)) => {
                if self.unsaved.is_empty() {
                    notices.push(Notice::NotSaved(why));
                }
                self.unsaved.insert(key, why);
            }
            LibraryMessage::SetWritten(name, Err(why)) => {
                notices.push(Notice::SetNotSaved { name, why })
            }
            LibraryMessage::SetErased(Err(why)) => notices.push(Notice::SetNotRemoved(why)),
            LibraryMessage::SetWritten(_, Ok(())) | LibraryMessage::SetErased(Ok(())) => {}
        }
        notices.into_iter().map(LibraryEffect::Notify).collect()
    }

    /// Rises at every change, except when a session saves its own subject.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn settings(&self) -> &Rc<Settings> {
        &self.settings
    }

    pub fn half_row(&self) -> Option<HalfRow> {
        self.half_row
    }

    pub fn text(&self, key: &Key) -> Option<&str> {
        self.entries.get(key).map(String::as_str)
    }

    pub fn load<T: Format>(&self, key: &Key) -> Result<T, LoadError> {
        Ok(T::from_text(self.text(key).ok_or(LoadError::Absent)?)?)
    }

    /// Why this is only in memory, if it is.
    pub fn refusal(&self, key: &Key) -> Option<StorageFault> {
        self.unsaved.get(key).copied()
    }

    /// Games and drafts come newest first.
    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.entries.keys().rev()
    }

    pub fn game_ids(&self) -> impl Iterator<Item = &str> {
        self.keys().filter_map(|key| match key {
            Key::Game(id) => Some(id.as_str()),
            _ => None,
        })
    }

    pub fn game(&self, id: &str) -> Result<SavedGame, LoadError> {
        self.load(&Key::Game(id.into()))
    }

    /// Every game that can be read, with its id.
    pub fn games(&self) -> impl Iterator<Item = (&str, SavedGame)> {
        self.game_ids()
            .filter_map(|id| Some((id, self.game(id).ok()?)))
    }

    pub fn sets_ready(&self) -> bool {
        self.sets_ready
    }

    pub fn sets(&self) -> &Rc<Vec<Rc<CardSet>>> {
        &self.sets
    }

    pub fn set(&self, code: &str) -> Option<&Rc<CardSet>> {
        self.sets.iter().find(|set| set.code == code)
    }

    /// The set with this code if it can be dealt, or else the built-in one.
    pub fn playable_set(&self, code: &str) -> Rc<CardSet> {
        let playable = self.set(code).filter(|set| set.missing() == 0);
        playable.cloned().unwrap_or_else(builtin::set)
    }

    pub fn chosen_set(&self) -> Rc<CardSet> {
        self.playable_set(&self.settings.set_code)
    }

    pub fn backup(&self) -> Backup {
        let imported = self.sets.iter().filter(|set| set.code != builtin::CODE);
        let unreadable = self.unreadable_sets.values().cloned();
        Backup {
            entries: self
                .entries
                .iter()
                .map(|(key, text)| (key.to_string(), text.clone()))
                .collect(),
            sets: imported
                .map(|set| set.to_bytes())
                .chain(unreadable)
                .collect(),
        }
    }

    fn change(&mut self, change: Change) -> LibraryEffect {
        match change {
            Change::Put(key, text) => {
                self.hold(key.clone(), Some(text.clone()));
                LibraryEffect::Write(key, text)
            }
            Change::Restore(key, text) => {
                self.revision += 1;
                self.change(Change::Put(key, text))
            }
            Change::Remove(key) => {
                self.revision += 1;
                self.hold(key.clone(), None);
                LibraryEffect::Erase(key)
            }
            Change::Setting(setting) => {
                let mut settings = Settings::clone(&self.settings);
                setting.apply(&mut settings);
                self.change(Change::Put(Key::Settings, settings.to_text()))
            }
            Change::HalfRow(row) => {
                self.half_row = Some(row);
                LibraryEffect::WriteHalfRow(row.to_text())
            }
            Change::PutSet(set) => {
                self.hold_set(&set.code, Some(set.clone()));
                LibraryEffect::WriteSet(set)
            }
            Change::RemoveSet(code) => {
                self.hold_set(&code, None);
                LibraryEffect::EraseSet(code)
            }
        }
    }

    fn hold(&mut self, key: Key, text: Option<String>) {
        if key == Key::Settings {
            let settings = text
                .as_deref()
                .and_then(|text| Settings::from_text(text).ok());
            self.settings = Rc::new(settings.unwrap_or_default());
            self.revision += 1;
        }
        match text {
            Some(text) => self.entries.insert(key, text),
            None => self.entries.remove(&key),
        };
    }

    fn hold_set(&mut self, code: &str, set: Option<Rc<CardSet>>) {
        let others = self.sets.iter().filter(|held| held.code != code).cloned();
        self.sets = Rc::new(others.chain(set).collect());
        self.unreadable_sets.remove(code);
        self.revision += 1;
    }

    fn take_entries(
        &mut self,
        entries: Result<Vec<(String, String)>, StorageFault>,
    ) -> Option<Notice> {
        let entries = match entries {
            Ok(entries) => entries,
            Err(why) => return Some(Notice::StorageNotRead(why)),
        };
        self.entries.retain(|key, _| self.unsaved.contains_key(key));
        for (key, text) in entries {
            if let Some(key) = Key::parse(&key).filter(|key| !self.unsaved.contains_key(key)) {
                self.hold(key, Some(text));
            }
        }
        match self.load::<Settings>(&Key::Settings) {
            Err(LoadError::Unreadable(why)) => Some(Notice::SettingsNotRead(why)),
            _ => None,
        }
    }

    fn stop_waiting_for_sets(&mut self) {
        if !self.sets_ready {
            self.sets_ready = true;
            self.revision += 1;
        }
    }

    fn take_sets(&mut self, stored: Result<Vec<(String, Vec<u8>)>, StorageFault>) -> Vec<Notice> {
        self.stop_waiting_for_sets();
        let stored = match stored {
            Ok(stored) => stored,
            Err(_) if self.settings.set_code == builtin::CODE => return Vec::new(),
            Err(why) => return vec![Notice::SetsNotRead(why)],
        };
        let mut notices = Vec::new();
        for (code, bytes) in stored {
            match CardSet::from_bytes(&bytes) {
                Ok(set) => self.hold_set(&code, Some(Rc::new(set))),
                Err(why) => {
                    self.unreadable_sets.insert(code.clone(), bytes);
                    notices.push(Notice::SetNotRead { code, why });
                }
            }
        }
        notices
    }
}
