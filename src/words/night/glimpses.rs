//! What a mark on a face-down card says.

use crate::engine::rules::{ColourTable, Glimpse, Quality, Side};
use crate::words::Named;
use crate::words::card::colours;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GlimpseWords {
    /// Short enough for a card's back.
    pub label: String,
    pub text: String,
}

/// `None` for a lane that shows nothing, or its whole card. `owner` laid the card.
pub fn glimpse(glimpse: Glimpse, owner: Side, table: &ColourTable) -> Option<GlimpseWords> {
    let kind = |quality| match quality {
        Quality::Any => "a card",
        Quality::Colour(colour) => Named::name(colour),
        Quality::Trump => table.trump(owner).name(),
        Quality::Dud => table.dud(owner).name(),
        Quality::Wheel => "red, green or blue",
        Quality::Colourless => "colourless",
        Quality::Multicoloured => "multicoloured",
        Quality::DoubleFaced => "double-faced",
        Quality::Werewolf => "a werewolf",
        Quality::Payable => "one to pay for",
        Quality::NightFace => "a night face",
    };
    let label = match glimpse {
        Glimpse::Nothing | Glimpse::Card(_) => return None,
        Glimpse::Is(quality) => kind(quality).into(),
        Glimpse::IsNot(quality) => format!("not {}", kind(quality)),
        Glimpse::Ink(ink) => colours(ink).to_string(),
        Glimpse::Best => "best".into(),
        Glimpse::Worst => "worst".into(),
        Glimpse::Copy => "copy".into(),
    };
    let text = match glimpse {
        Glimpse::Ink(_) => format!("This card is {label} by day."),
        Glimpse::Best | Glimpse::Worst => format!("This is the {label} card of the row."),
        Glimpse::Copy => "This card will copy your last winner, if you have one.".into(),
        _ => format!("This card is {label}."),
    };
    Some(GlimpseWords { label, text })
}
