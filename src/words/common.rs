//! Words that many screens share.

pub const GAME: &str = "Day vs. Night";
pub const HOME: &str = "Home";
pub const PLAY: &str = "Play";
pub const RULES: &str = "Rules";
pub const REVIEW: &str = "Review";
pub const UNDO: &str = "Undo";
pub const ADD_SET: &str = "Add the set again";
pub const CLOSE: &str = "Close";
pub const PROGRESS: &str = "Progress";
pub const COPIED: &str = "Copied";
pub const COPY_BY_HAND: &str = "Copy this by hand";

pub fn tab_title(page: &str) -> String {
    format!("{page} · {GAME}")
}
