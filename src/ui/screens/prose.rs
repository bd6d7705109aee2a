//! The pages that are mostly words. The words are fixed HTML, and the pictures are real cards.

use crate::engine::cards::{Colour, builtin};
use crate::engine::rules::{BySide, Clash, Side};
use crate::ui::card::{Pose, card, face};
use crate::ui::table::wheel::Wheel;
use crate::ui::widgets::{boxed, page, text};
use yew::prelude::*;

fn prose(html: &'static str) -> Html {
    boxed("div", "prose", [Html::from_html_unchecked(html.into())])
}

fn named(name: &str, night: bool) -> Html {
    let set = builtin::set();
    let found = set.cards.iter().find(|card| card.name() == name);
    found.map_or_else(Html::default, |found| {
        card(
            found,
            Pose {
                night,
                ..Pose::default()
            },
        )
    })
}

fn figure(caption: &str, parts: impl IntoIterator<Item = Html>) -> Html {
    boxed(
        "figure",
        "",
        [
            boxed("div", "spread", parts),
            text("figcaption", "", caption),
        ],
    )
}

pub fn rules() -> Html {
    let back = |sleeved| boxed("div", "card", [face::back(sleeved)]);
    let then = |word| text("b", "", word);
    let pictures = [
        figure(
            "No Magic back: set aside",
            [named("Barley Farmer", false), named("Wolf", false)],
        ),
        figure(
            "A row of three, face down",
            [back(false), back(false), back(false)],
        ),
        boxed("figure", "", [html!(<Wheel />), outcomes()]),
        figure(
            "A land gives way to the card that you choose",
            [
                named("Windless Mill", false),
                then("›"),
                named("Chimney Imp", false),
            ],
        ),
        figure(
            "Declare red, and it beats green",
            [
                named("Black Tor Ram", false),
                then("vs."),
                named("Wellhead Toad", false),
            ],
        ),
        figure(
            "The larger pile wins",
            [
                named("First Light", false),
                then("7 : 4"),
                named("The Patient Mower", false),
            ],
        ),
        figure(
            "By night, green turns red",
            [
                named("Barley Farmer", false),
                then("›"),
                named("Barley Farmer", true),
            ],
        ),
        figure(
            "A sleeve, or a checklist card",
            [
                back(true),
                then("or"),
                boxed(
                    "div",
                    "card",
                    [face::checklist(
                        &[
                            ("Barley Farmer", true),
                            ("Gate Captain", false),
                            ("Weary Count", false),
                        ],
                        None,
                    )],
                ),
            ],
        ),
    ];
    let sections = include_str!("rules.html").split("<hr>").zip(pictures);
    page(
        "rules",
        "How to play",
        sections.map(|(words, picture)| boxed("section", "panel", [prose(words), picture])),
    )
}

/// Every pair of colours, as the engine judges it.
fn outcomes() -> Html {
    let head = |scope, colour: Colour| html!(<th {scope}>{ face::pip(Some(colour)) }{ text("span", "unseen", colour.name()) }</th>);
    let cell = |day, night| {
        let winner = Clash {
            colours: BySide([Some(day), Some(night)]),
            night_face: BySide::default(),
        }
        .winner();
        text(
            "td",
            winner.map_or("", Side::word),
            winner.map_or("tie", Side::name),
        )
    };
    let row = |day| {
        boxed(
            "tr",
            "",
            [head("row", day)]
                .into_iter()
                .chain(Colour::ALL.map(|night| cell(day, night))),
        )
    };
    let top = boxed(
        "tr",
        "",
        [text("td", "", "")]
            .into_iter()
            .chain(Colour::ALL.map(|night| head("col", night))),
    );
    boxed(
        "table",
        "outcomes",
        [
            text(
                "caption",
                "",
                "Day's card down the side, Night's along the top",
            ),
            boxed("tbody", "", [top].into_iter().chain(Colour::ALL.map(row))),
        ],
    )
}

pub fn about() -> Html {
    page(
        "narrow",
        "About",
        [boxed("div", "panel", [prose(include_str!("about.html"))])],
    )
}
