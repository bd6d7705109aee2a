//! How a deck fails to hide its double-faced cards.

use crate::engine::cards::sleeving::Breach;
use std::fmt::{Display, Formatter, Result};

impl Display for Breach {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Unsleeved(name) => {
                write!(
                    f,
                    "{name} has no Magic back and no sleeve, so it is a marked card."
                )
            }
            Self::NotOpaque => {
                f.write_str("The sleeve is not opaque: the other face shows through.")
            }
            Self::SleevesDiffer => f.write_str("Every card needs the same kind of sleeve."),
            Self::NightShowing(name) => {
                write!(f, "{name} must be sleeved with its day face showing.")
            }
            Self::NotReplaced(name) => write!(
                f,
                "{name} is still in the deck. If one double-faced card has a checklist, all must."
            ),
            Self::NoneTicked => f.write_str("A checklist has no name ticked."),
            Self::SeveralTicked(names) => {
                write!(
                    f,
                    "A checklist has more than one name ticked: {}.",
                    names.join(", ")
                )
            }
            Self::NightName { night, day } => {
                write!(
                    f,
                    "{night} is a night name. A checklist lists day names only: {day}."
                )
            }
            Self::CardMissing(name) => {
                write!(
                    f,
                    "A checklist stands for {name}, but that card is not waiting aside."
                )
            }
            Self::MarkShows => {
                f.write_str("A checklist's mark shows on its back, so it is a marked card.")
            }
        }
    }
}
