//! The name of each stored thing. Each has a key of its own, so that two tabs do not write over
//! each other.

use std::fmt;
use strum::{Display, EnumString};

/// In `sessionStorage`, since it belongs to one tab.
pub const HALF_ROW_KEY: &str = "dvn.row";

/// Where room is short, those that come later here are stored first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// From a later release. It is only carried into backups.
    Other(String),
    /// By its game's id.
    Result(String),
    Game(String),
    Draft(String),
    Run(String),
    Table {
        room: String,
        is_host: bool,
    },
    SetIndex,
    Typed(TextBox),
    Deck,
    Battlefield,
    Tracker,
    Paper,
    Almanac,
    /// Expert's, of the player.
    Memory,
    Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum TextBox {
    OwnPack,
    OtherPack,
    TablePack,
    CubeName,
    Deck,
}

impl Key {
    /// `None` for a key of another site on the same host.
    pub fn parse(text: &str) -> Option<Self> {
        let rest = text.strip_prefix("dvn.")?;
        let table = |room: &str, is_host| Self::Table {
            room: room.into(),
            is_host,
        };
        let other = || Self::Other(rest.into());
        Some(match rest.split('.').collect::<Vec<_>>()[..] {
            ["settings"] => Self::Settings,
            ["deck"] => Self::Deck,
            ["battlefield"] => Self::Battlefield,
            ["set-index"] => Self::SetIndex,
            ["tracker"] => Self::Tracker,
            ["paper"] => Self::Paper,
            ["almanac"] => Self::Almanac,
            ["memory"] => Self::Memory,
            ["typed", name] => name.parse().map_or_else(|_| other(), Self::Typed),
            ["result", id] => Self::Result(id.into()),
            ["game", id] => Self::Game(id.into()),
            ["draft", id] => Self::Draft(id.into()),
            ["run", id] => Self::Run(id.into()),
            ["table", room, "host"] => table(room, true),
            ["table", room, "guest"] => table(room, false),
            _ => other(),
        })
    }

    /// Whether a player would count it. A result is part of its game.
    pub fn is_item(&self) -> bool {
        !matches!(self, Self::Result(_) | Self::SetIndex)
    }

    /// The settings stay in `localStorage`, so that the first screen need not wait for them.
    pub fn belongs_in_database(&self) -> bool {
        !matches!(self, Self::Settings | Self::Other(_))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Settings => write!(f, "dvn.settings"),
            Self::Deck => write!(f, "dvn.deck"),
            Self::Battlefield => write!(f, "dvn.battlefield"),
            Self::SetIndex => write!(f, "dvn.set-index"),
            Self::Tracker => write!(f, "dvn.tracker"),
            Self::Paper => write!(f, "dvn.paper"),
            Self::Almanac => write!(f, "dvn.almanac"),
            Self::Memory => write!(f, "dvn.memory"),
            Self::Typed(name) => write!(f, "dvn.typed.{name}"),
            Self::Result(id) => write!(f, "dvn.result.{id}"),
            Self::Game(id) => write!(f, "dvn.game.{id}"),
            Self::Draft(id) => write!(f, "dvn.draft.{id}"),
            Self::Run(id) => write!(f, "dvn.run.{id}"),
            Self::Table { room, is_host } => {
                let seat = if *is_host { "host" } else { "guest" };
                write!(f, "dvn.table.{room}.{seat}")
            }
            Self::Other(rest) => write!(f, "dvn.{rest}"),
        }
    }
}
