//! What the player is told above whichever screen is open.

use crate::formats::Unreadable;
use crate::job::JobError;
use thiserror::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum StorageFault {
    Full,
    Blocked,
    Unreadable,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    StorageNotRead(StorageFault),
    SettingsNotRead(Unreadable),
    LastGameNotRead(Unreadable),
    NotSaved(StorageFault),
    SetsNotRead(StorageFault),
    SetNotRead { code: String, why: Unreadable },
    SetNotSaved { name: String, why: StorageFault },
    SetNotRemoved(StorageFault),
    ExpertUnavailable(JobError),
    NoHint(JobError),
}
