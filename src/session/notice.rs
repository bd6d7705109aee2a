//! What the player is told above whichever screen is open.

use crate::engine::cards::Shortfall;
use crate::formats::Unreadable;
use crate::job::JobError;
use thiserror::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum StorageFault {
    Full,
    Blocked,
    Unreadable,
    /// It has not answered.
    Silent,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Removed {
    Game,
    /// A game that is dealt only once, and so is conceded by its removal.
    Forfeit,
    Series,
    Draft,
    Run,
    Table,
    /// Expert's, of the player.
    Memory,
    /// By name.
    Set(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    SettingsOutOfReach(StorageFault),
    GamesOutOfReach(StorageFault),
    GamesBackInReach,
    SettingsNotRead(Unreadable),
    /// A change was not stored, since it would have overwritten a later release's data.
    NewerLeftAlone,
    /// With an offer to export.
    NotSaved(StorageFault),
    SavedAfterAll,
    /// With an offer to undo.
    Removed(Removed),
    PutBack,
    SetsNotRead(StorageFault),
    SetNotRead {
        code: String,
        why: Unreadable,
    },
    SetNotRemoved(StorageFault),
    CubeRepeats(Shortfall),
    /// A choice made on an out-of-date copy of a table has given way to the one that was sent.
    ChoiceOvertaken,
    ExpertUnavailable(JobError),
    NoHint(JobError),
}

impl Notice {
    /// Good news must not take away the only way to undo a removal.
    pub fn may_replace(&self, shown: &Self) -> bool {
        let is_good_news = matches!(self, Self::SavedAfterAll | Self::GamesBackInReach);
        !(is_good_news && matches!(shown, Self::Removed(_)))
    }

    /// Others stay until they are dismissed.
    pub fn belongs_to_its_screen(&self) -> bool {
        matches!(
            self,
            Self::Removed(_)
                | Self::PutBack
                | Self::SavedAfterAll
                | Self::GamesBackInReach
                | Self::ChoiceOvertaken
        )
    }
}
