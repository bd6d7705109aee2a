//! Where each thing is in `localStorage`. Each has a key of its own, so that two tabs do not write
//! over each other.

use std::fmt;

/// In `sessionStorage`, since it belongs to one tab.
pub const HALF_ROW_KEY: &str = "dvn.row";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Settings,
    Game(String),
    Draft(String),
    /// The host and a guest are kept apart, so that one browser can be both.
    Table {
        room: String,
        is_host: bool,
    },
    /// From a later release. It is only carried into backups.
    Other(String),
}

impl Key {
    /// `None` for a key of another site on the same host.
    pub fn parse(text: &str) -> Option<Self> {
        let rest = text.strip_prefix("dvn.")?;
        let table = |room: &str, is_host| Self::Table {
            room: room.into(),
            is_host,
        };
        Some(match rest.split('.').collect::<Vec<_>>()[..] {
            ["settings"] => Self::Settings,
            ["game", id] => Self::Game(id.into()),
            ["draft", id] => Self::Draft(id.into()),
            ["table", room, "host"] => table(room, true),
            ["table", room, "guest"] => table(room, false),
            _ => Self::Other(rest.into()),
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Settings => write!(f, "dvn.settings"),
            Self::Game(id) => write!(f, "dvn.game.{id}"),
            Self::Draft(id) => write!(f, "dvn.draft.{id}"),
            Self::Table {
                room,
                is_host: true,
            } => write!(f, "dvn.table.{room}.host"),
            Self::Table {
                room,
                is_host: false,
            } => write!(f, "dvn.table.{room}.guest"),
            Self::Other(rest) => write!(f, "dvn.{rest}"),
        }
    }
}
