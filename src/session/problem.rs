//! Why a screen has nothing to show.

use crate::formats::Unreadable;
use crate::peer::{Foul, RelayError};
use thiserror::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum LoadError {
    Absent,
    Unreadable(#[from] Unreadable),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    NoSuchPage,
    BadParameter {
        name: &'static str,
        value: String,
        allowed: Vec<String>,
    },
    BadSeed(String),
    BadRelay(RelayError),
    Game(LoadError),
    Draft(LoadError),
    Table(LoadError),
    Review(LoadError),
    ReplayLink(Unreadable),
    /// Only a finished game may be seen with both hands open.
    Unfinished,
    Foul(Foul),
}
