//! The Rules and About pages. Their paragraphs are the HTML files beside this one.

use super::Named;
use crate::engine::rules::Side;

pub const BACK_TO_GAME: &str = "Back to your game";
pub const TITLE: &str = "How to play";
/// Its sections are parted by `<hr>`, and each has one of `CAPTIONS`.
pub const SECTIONS: &str = include_str!("rules.html");
pub const CAPTIONS: [&str; 8] = [
    "No Magic back: set aside",
    "A row of three, face down",
    "Day's card down the side, Night's along the top",
    "A land gives way to the card that you choose",
    "Declare red, and it beats green",
    "The larger pile wins",
    "By night, green turns red",
    "A sleeve, or a checklist card",
];
pub const BECOMES: &str = "›";
pub const VERSUS: &str = "vs.";
pub const SAMPLE_SCORE: &str = "7 : 4";
pub const OR: &str = "or";

pub const ABOUT_TITLE: &str = "About";
pub const ABOUT: &str = include_str!("about.html");

pub fn winner(winner: Option<Side>) -> &'static str {
    winner.map_or("tie", Side::name)
}
