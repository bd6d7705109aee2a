//! The colour wheel: what beats what.

use crate::engine::cards::Colour::{self, Black, Blue, Green, Red, White};
use crate::ui::card::face::pip;
use crate::ui::widgets::{boxed, glyph, text};
use yew::prelude::*;

const SPOKEN: &str = "Red beats green, green beats blue, blue beats red.";

/// A component, so that the table passes it by when it draws again.
#[component]
pub fn Wheel() -> Html {
    let spoke = |colour: Colour| boxed("span", "spoke", [pip(Some(colour)), colour.name().into()]);
    let rule = |colour, words| boxed("p", "", [pip(Some(colour)), text("span", "", words)]);
    html! {
        <div class="wheel">
            <div class="ring" role="img" aria-label={SPOKEN}>
                { [Red, Green, Blue].map(spoke).to_vec() }
                { [0; 3].map(|_| boxed("i", "arrow", [glyph("next")])).to_vec() }
                { text("b", "", "beats") }
            </div>
            { rule(White, "White wins for Day, loses for Night") }
            { rule(Black, "Black wins for Night, loses for Day") }
        </div>
    }
}

/// The wheel on one line.
pub fn chain() -> Html {
    let link = |colour| [pip(Some(colour)), glyph("next")];
    boxed(
        "span",
        "chain",
        [Red, Green, Blue]
            .into_iter()
            .flat_map(link)
            .chain([pip(Some(Red))]),
    )
}
