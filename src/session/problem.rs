//! Why a screen has nothing to show.

use super::StorageFault;
use crate::formats::Unreadable;
use crate::peer::{Foul, RelayError};
use crate::saved::GameResult;
use thiserror::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum LoadError {
    Absent,
    /// It may be in a database that cannot be read.
    OutOfReach(StorageFault),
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
    /// A link names a set, by this code, that is not on this device.
    NoSuchSet(String),
    BadRelay(RelayError),
    Game(LoadError),
    Draft(LoadError),
    Run(LoadError),
    Table(LoadError),
    Review(LoadError),
    ReplayLink(Unreadable),
    /// Only a finished game may be seen with both hands open.
    Unfinished,
    /// Today's, whose game has been removed.
    DailyPlayed(GameResult),
    Foul(Foul),
    /// This copy of a seat is behind another, and cannot catch up.
    OutOfDate,
}
