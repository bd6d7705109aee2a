//! Everything that the page has stored, as one file.

use super::{Format, Unreadable, v1};
use crate::import::{ReadError, file};
use thiserror::Error;

/// Part of the format, so never translated.
const HEADING: &str = "Day vs. Night backup";

/// Each entry is in its own stored form, so each keeps its own version.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    /// A key, and its text.
    pub entries: Vec<(String, String)>,
    pub sets: Vec<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq, Error)]
pub enum BackupError {
    File(#[from] ReadError),
    NotABackup,
    Body(#[from] Unreadable),
}

impl Format for Backup {
    const VERSION: u8 = 1;
    const MAX_BYTES: usize = 96 << 20;
    type Layout = v1::Backup;

    fn freeze(&self) -> v1::Backup {
        v1::Backup {
            entries: self.entries.clone(),
            sets: self.sets.clone(),
        }
    }

    fn thaw(v1::Backup { entries, sets }: v1::Backup) -> Option<Self> {
        Some(Self { entries, sets })
    }
}

impl Backup {
    /// Base64 takes four bytes for three.
    pub const MAX_FILE_BYTES: usize = Self::MAX_BYTES / 3 * 4;

    pub fn to_file(&self) -> String {
        format!("{HEADING}\n{}\n", self.to_text())
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self, BackupError> {
        let text = file::decode(bytes)?;
        let body = text
            .trim_start()
            .strip_prefix(HEADING)
            .ok_or(BackupError::NotABackup)?;
        // Mail and editors wrap long lines.
        Ok(Self::from_text(
            &body.split_whitespace().collect::<String>(),
        )?)
    }
}
