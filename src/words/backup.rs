//! Backups, and how safe the player's data is.

use super::grammar::count;
use crate::job::JobError;
use crate::session::StorageFault;
use crate::session::backup::Transfer;

pub const YOUR_DATA: &str = "Your data";
pub const ABOUT_DATA: &str = "Games, drafts, tables, sets and settings are stored on this device \
    only. One file takes them all to another. Importing adds to what is here.";
pub const SAFARI: &str = "Safari erases a site's data after seven days without a visit. To keep \
    yours, export it, add the game to your Home Screen or Dock from the Share menu, and import \
    the file there.";
pub const EXPORT: &str = "Export";
pub const IMPORT: &str = "Import";
pub const SETTINGS_KEPT: &str = "Your own settings, name and relay are kept.";
pub const USE_ITS_SETTINGS: &str = "Use the file's instead";

pub fn not_saved(why: StorageFault) -> String {
    format!("Some of it is not saved: {why}. Export it before you close this page.")
}

pub fn gap(why: StorageFault) -> String {
    format!("Earlier games may be missing here, and from an export: {why}.")
}

pub fn transfer(transfer: &Transfer) -> String {
    match transfer {
        Transfer::Busy => "Working on it".into(),
        Transfer::Exported { items, sets } => format!(
            "Exported {} and {}.",
            count(*items, "item"),
            count(*sets, "set")
        ),
        &Transfer::Imported {
            items,
            unreadable,
            newer_here,
        } => {
            let mut text = format!("Imported {}.", count(items, "item"));
            if unreadable > 0 {
                let items = count(unreadable, "item");
                text += &format!(" {items} could not be read by this version.");
            }
            if newer_here > 0 {
                let items = count(newer_here, "item");
                text += &format!(" It left alone {items} that a newer version stored here.");
            }
            text
        }
        Transfer::CannotOpen { file } => {
            format!("{file} could not be imported: {}.", JobError::CannotOpen)
        }
        Transfer::Refused { file, why } => format!("{file} could not be imported: {why}."),
    }
}
