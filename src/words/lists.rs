//! Why one line of a card list was not read.

use crate::import::list::{BadCount, LeftOut, Line, MAX_COUNT, Reading};
use std::fmt::{Display, Formatter, Result};

/// What to call a line in a remark about it.
pub fn subject(line: &Line) -> &str {
    match line.reading {
        Reading::LeftOut(LeftOut::LaterPages) => "Later pages",
        _ => &line.typed,
    }
}

impl Display for LeftOut {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(match self {
            Self::ZeroCount => "its count is 0",
            Self::Maybeboard => "it is on the maybeboard",
            Self::CommentedOut => "it starts with #, as a comment does",
            Self::Token => "it is a token",
            Self::OutsideDeck => "it is not in the deck",
            Self::AboveHeading => "it is above the heading",
            Self::Total => "it is a total",
            Self::Unnamed => "it has no name",
            Self::LaterPages => "the file is one page of a longer search",
        })
    }
}

impl Display for BadCount {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(
            f,
            "the count {:?} is not a whole number from 0 to {MAX_COUNT}",
            self.typed
        )
    }
}
