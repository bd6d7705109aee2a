//! Card sets: add one, choose one, look through one.

use super::fetch_set::{Fetcher, use_fetcher};
use crate::bot::survey::Survey;
use crate::browser::worker;
use crate::engine::cards::{Card, CardSet, Colour, Colours, Origin, builtin};
use crate::engine::rules::{Side, Variant};
use crate::job::Measure;
use crate::stage::words::count;
use crate::ui::app::{App, use_app};
use crate::ui::card::{Pose, face, keyed_card};
use crate::ui::hooks::use_model;
use crate::ui::import::use_import;
use crate::ui::widgets::{boxed, button, link, page, panel, segments, switch, text};
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

#[component]
pub fn Sets() -> Html {
    let app = use_app();
    let import = use_import(&app);
    let fetcher = use_fetcher(&import);
    let add = panel(
        "add-set",
        "Add a real set",
        [
            text(
                "p",
                "",
                "Fetch a set from MTGJSON by name, or use its file: plain, gzipped or zipped. It stays on this device, and works offline.",
            ),
            fetcher.view(),
            boxed(
                "div",
                "actions",
                [
                    import.picker("Choose a file"),
                    text("span", "detail", "or drop it here"),
                    link("button", "?page=cards", "Type a pack or a cube"),
                ],
            ),
            import.status(),
        ],
    );
    let images = switch(
        "Show real cards' images, fetched from Scryfall",
        app.settings.card_images,
        app.setting(|s, on| s.card_images = *on),
    );
    let shelf = panel(
        "",
        "Your sets",
        [
            boxed(
                "ul",
                "shelf",
                app.sets.iter().map(|set| shelved(&app, &fetcher, set)),
            ),
            images,
        ],
    );
    let set = app.chosen_set();
    let body = page(
        "sets",
        "Card sets",
        [
            add,
            shelf,
            html!(<Browser key={set.code.clone()} set={set.clone()} />),
        ],
    );
    html!(<div ondrop={import.on_drop()}>{ body }</div>)
}

fn shelved(app: &App, fetcher: &Fetcher, set: &Rc<CardSet>) -> Html {
    let about = match (set.lack(), set.origin) {
        (Some(lack), _) => format!("Not ready: {lack}."),
        (_, Origin::Printed) => count(
            set.cards.iter().filter(|card| card.is_playable()).count(),
            "card",
        ),
        (_, Origin::Standard) => "No booster recipe: a standard booster by rarity".into(),
        (_, Origin::Cube) => format!("A cube of {}", count(set.sheets[0].cards.len(), "card")),
    };
    let (chosen, removed) = (set.code.clone(), set.code.clone());
    let choose = match app.chosen_set().code == set.code {
        true => link("button primary", "?play=computer", "Play"),
        false if set.missing() == 0 => button(
            "",
            "choose-set",
            "Choose",
            Some(app.setting(move |s, _| s.set_code = chosen.clone())),
        ),
        false => fetcher.lenders_button(set),
    };
    let remove = app.on(move |app, _| spawn_local(app.clone().remove_set(removed.clone())));
    let remove =
        (set.code != builtin::CODE).then(|| button("quiet", "remove-set", "Remove", Some(remove)));
    boxed(
        "li",
        "",
        [boxed(
            "span",
            "",
            [text("b", "", &set.name), text("small", "", &about)],
        )]
        .into_iter()
        .chain(remove)
        .chain([choose]),
    )
}

#[derive(Properties, PartialEq)]
struct Props {
    set: Rc<CardSet>,
}

const FILTERS: [&str; 9] = [
    "All",
    "White",
    "Blue",
    "Black",
    "Red",
    "Green",
    "Multi",
    "Colourless",
    "Double-faced",
];
const PAGE: usize = 48;

#[component]
fn Browser(Props { set }: &Props) -> Html {
    let view = use_model(|| (0, PAGE));
    let survey = use_model(|| None::<Result<Survey, String>>);
    use_effect_with(set.clone(), {
        let survey = survey.clone();
        move |set| {
            let job = Measure { set: set.clone() };
            spawn_local(async move {
                let found = worker::run(job, None).await;
                survey.update(|survey| *survey = Some(found));
            });
        }
    });
    let (filter, limit) = *view.get();
    let wanted = |card: &Card| match filter {
        0 => true,
        8 => card.is_double_faced(),
        group => Survey::group(card.front.colours) == group - 1,
    };
    let found: Vec<_> = set
        .cards
        .iter()
        .enumerate()
        .filter(|(_, card)| card.is_playable() && wanted(card))
        .collect();
    let cards = found
        .iter()
        .take(limit)
        .map(|&(at, card)| keyed_card(at, card, Pose::default()));
    let more = (found.len() > limit).then(|| {
        button(
            "",
            "more",
            format!("Show more of the {}", found.len()),
            Some(view.on(|view, _| view.1 += 2 * PAGE)),
        )
    });
    let figures = match &*survey.get() {
        None => text("p", "survey", "Opening boosters to measure them…"),
        Some(Err(why)) => text(
            "p",
            "fault",
            &format!("The set could not be measured: {why}."),
        ),
        Some(Ok(survey)) => figures(survey),
    };
    panel(
        "browser",
        &set.name,
        [
            figures,
            segments(
                "Show",
                &FILTERS,
                filter,
                view.on(|view, at| *view = (at, PAGE)),
            ),
            boxed("div", "gallery", cards),
            boxed("div", "actions", more),
        ],
    )
}

fn figures(survey: &Survey) -> Html {
    let share = |(at, &percent): (usize, &u8)| {
        let mark = if at == 5 {
            face::pips(Colours::from_iter([Colour::Red, Colour::Green]))
        } else {
            face::pip(Colour::ALL.get(at).copied())
        };
        boxed(
            "li",
            "",
            [
                mark,
                text("b", "", &format!("{percent}%")),
                text("small", "", FILTERS[at + 1]),
            ],
        )
    };
    let balance = |variant: Variant| {
        let wins = survey.wins[variant as usize];
        let (day, night) = (wins[Side::Day], wins[Side::Night]);
        let lean = match day.abs_diff(night) {
            ..=3 => "favours neither side",
            _ if day > night => "favours Day",
            _ => "favours Night",
        };
        text(
            "p",
            "",
            &format!(
                "{} {lean}: Day won {day}% and Night {night}% of {} simulated games.",
                variant.name(),
                2 * Survey::DEALS
            ),
        )
    };
    let shares = boxed("ul", "shares", survey.shares.iter().enumerate().map(share));
    boxed(
        "div",
        "survey",
        [shares, boxed("div", "", Variant::BOTH.map(balance))],
    )
}
