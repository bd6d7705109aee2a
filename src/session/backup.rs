//! Exporting everything as one file, and importing such a file.

use super::library::{Change, Key, restore};
use super::{Awaited, Effect, File, Message, Problem, Session, Step, StorageFault, World};
use crate::formats::{Backup, BackupError};
use crate::import::ReadError;
use std::collections::VecDeque;

#[derive(Clone, Debug)]
pub enum BackupAction {
    Export,
    Import(Vec<File>),
    UseItsSettings,
}

#[derive(Debug, PartialEq)]
pub struct BackupView {
    pub transfer: Option<Transfer>,
    /// Whether the file's settings, which were not taken, can still be.
    pub offers_settings: bool,
    /// Why something is only in memory.
    pub refusal: Option<StorageFault>,
    /// Why some of what is stored cannot be reached.
    pub gap: Option<StorageFault>,
}

/// How the last export or import went.
#[derive(Clone, Debug, PartialEq)]
pub enum Transfer {
    Busy,
    Exported {
        items: usize,
        sets: usize,
    },
    Imported {
        items: usize,
        unreadable: usize,
        newer_here: usize,
    },
    CannotOpen {
        file: String,
    },
    Refused {
        file: String,
        why: BackupError,
    },
}

#[derive(Default)]
pub struct BackupSession {
    /// The export waits for the finished games to be read.
    wants_export: bool,
    /// The first is being read.
    files: VecDeque<File>,
    reading: Awaited,
    transfer: Option<Transfer>,
    other_settings: Option<String>,
}

impl Session for BackupSession {
    type Subject = ();
    type Action = BackupAction;
    type View = BackupView;

    fn open((): &(), _: World) -> Result<Self, Problem> {
        Ok(Self::default())
    }

    fn handle(&mut self, message: Message<BackupAction>, step: &mut Step) {
        match message {
            Message::Act(BackupAction::Export) => self.wants_export = true,
            Message::Act(BackupAction::Import(files)) => {
                self.transfer = None;
                self.files.extend(files);
            }
            Message::Act(BackupAction::UseItsSettings) => {
                if let Some(settings) = self.other_settings.take() {
                    step.store(Change::Put(Key::Settings, settings));
                }
            }
            Message::Read(ticket, bytes) if self.reading.accept(ticket) => {
                if let Some(file) = self.files.pop_front() {
                    self.import(file.name, bytes, step);
                }
            }
            _ => {}
        }
        if self.wants_export {
            self.export(step);
        }
        self.read_next(step);
    }

    fn view(&self, world: World) -> BackupView {
        let has_imported = matches!(self.transfer, Some(Transfer::Imported { .. }));
        let is_storing = has_imported && world.library.is_saving();
        let is_busy = self.wants_export || self.reading.is_pending() || is_storing;
        BackupView {
            transfer: is_busy.then_some(Transfer::Busy).or(self.transfer.clone()),
            offers_settings: self.other_settings.is_some(),
            refusal: world.library.refusal(),
            gap: world.library.gap(),
        }
    }
}

impl BackupSession {
    fn export(&mut self, step: &mut Step) {
        let library = step.world.library;
        let unread: Vec<Key> = library.still_to_read().cloned().collect();
        if !unread.is_empty() {
            return step.push(Effect::Load(unread));
        }
        let backup = library.backup();
        self.wants_export = false;
        self.transfer = Some(Transfer::Exported {
            items: library.keys().filter(|key| key.is_item()).count(),
            sets: backup.sets.len(),
        });
        step.push(Effect::SaveBackup(backup.to_file()));
    }

    fn read_next(&mut self, step: &mut Step) {
        let limit = Backup::MAX_FILE_BYTES;
        while !self.reading.is_pending()
            && let Some(file) = self.files.front().cloned()
        {
            if file.size > limit as u64 {
                self.files.pop_front();
                let (file, why) = (file.name, ReadError::TooLarge { limit }.into());
                self.transfer = Some(Transfer::Refused { file, why });
            } else {
                self.reading = step.request(|ticket| Effect::Read(ticket, file));
            }
        }
    }

    fn import(&mut self, file: String, bytes: Option<Vec<u8>>, step: &mut Step) {
        let restoration = match bytes.map(|bytes| Backup::from_file(&bytes)) {
            Some(Ok(backup)) => restore(backup, step.world.library),
            Some(Err(why)) => return self.transfer = Some(Transfer::Refused { file, why }),
            None => return self.transfer = Some(Transfer::CannotOpen { file }),
        };
        for change in restoration.changes {
            step.store(change);
        }
        self.other_settings = restoration.other_settings;
        // Of several files, a failure is what the player must hear of.
        let (items, unreadable, newer_here) = match self.transfer {
            None => (0, 0, 0),
            Some(Transfer::Imported {
                items,
                unreadable,
                newer_here,
            }) => (items, unreadable, newer_here),
            Some(_) => return,
        };
        self.transfer = Some(Transfer::Imported {
            items: items + restoration.added,
            unreadable: unreadable + restoration.unreadable,
            newer_here: newer_here + restoration.newer_here,
        });
    }
}
