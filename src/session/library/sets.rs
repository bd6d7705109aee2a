//! The imported sets, which have a database of their own.

use super::LibraryEffect;
use crate::engine::cards::{CardSet, builtin};
use crate::formats::{Format, Unreadable};
use crate::session::{Notice, StorageFault};
use std::collections::BTreeMap;
use std::rc::Rc;

pub struct Sets {
    /// The built-in set, then the imported ones.
    pub all: Rc<Vec<Rc<CardSet>>>,
    pub has_answered: bool,
    /// By code. They are kept for backups, where another release may read them.
    unreadable: BTreeMap<String, (Vec<u8>, Unreadable)>,
    /// By code, with why each was refused if it has been.
    unsaved: BTreeMap<String, Option<StorageFault>>,
}

impl Default for Sets {
    fn default() -> Self {
        Self {
            all: Rc::new(vec![builtin::set()]),
            has_answered: false,
            unreadable: BTreeMap::new(),
            unsaved: BTreeMap::new(),
        }
    }
}

impl Sets {
    pub fn get(&self, code: &str) -> Option<&Rc<CardSet>> {
        self.all.iter().find(|set| set.code == code)
    }

    pub fn is_newer(&self, code: &str) -> bool {
        matches!(self.unreadable.get(code), Some((_, Unreadable::Newer)))
    }

    pub fn is_waiting(&self) -> bool {
        self.unsaved.values().any(Option::is_none)
    }

    pub fn refusal(&self) -> Option<StorageFault> {
        self.unsaved.values().find_map(|refusal| *refusal)
    }

    pub fn for_backup(&self) -> Vec<Vec<u8>> {
        let imported = self.all.iter().filter(|set| set.code != builtin::CODE);
        let unreadable = self.unreadable.values().map(|(bytes, _)| bytes.clone());
        imported
            .map(|set| set.to_bytes())
            .chain(unreadable)
            .collect()
    }

    pub fn take_stored(&mut self, stored: Vec<(String, Vec<u8>)>) -> Vec<Notice> {
        let mut notices = Vec::new();
        for (code, bytes) in stored {
            match CardSet::from_bytes(&bytes) {
                // It has been added again while the database was slow to answer.
                Ok(_) if self.get(&code).is_some() => {}
                Ok(set) => self.hold(&code, Some(Rc::new(set))),
                Err(why) => {
                    self.unreadable.insert(code.clone(), (bytes, why));
                    notices.push(Notice::SetNotRead { code, why });
                }
            }
        }
        notices
    }

    pub fn put(&mut self, set: Rc<CardSet>) -> LibraryEffect {
        self.hold(&set.code, Some(set.clone()));
        if self.is_newer(&set.code) {
            return LibraryEffect::Notify(Notice::NewerLeftAlone);
        }
        self.unreadable.remove(&set.code);
        self.unsaved.entry(set.code.clone()).or_default();
        LibraryEffect::WriteSet(set)
    }

    pub fn remove(&mut self, code: &str) -> Option<LibraryEffect> {
        self.hold(code, None);
        self.unsaved.remove(code);
        (!self.is_newer(code)).then(|| LibraryEffect::EraseSet(code.into()))
    }

    pub fn written(&mut self, code: &str, result: Result<(), StorageFault>) {
        match (result, self.unsaved.get_mut(code)) {
            (Err(why), Some(refusal)) => *refusal = Some(why),
            _ => drop(self.unsaved.remove(code)),
        }
    }

    pub fn retry(&self) -> impl Iterator<Item = LibraryEffect> {
        let refused = self.unsaved.iter().filter(|(_, refusal)| refusal.is_some());
        refused.filter_map(|(code, _)| Some(LibraryEffect::WriteSet(self.get(code)?.clone())))
    }

    fn hold(&mut self, code: &str, set: Option<Rc<CardSet>>) {
        let others = self.all.iter().filter(|held| held.code != code).cloned();
        self.all = Rc::new(others.chain(set).collect());
    }
}
