//! The home page: one button that starts a game, and quieter ways to everything else.

use super::preferences;
use crate::bot::Level;
use crate::browser::storage;
use crate::engine::cards::builtin;
use crate::engine::cards::sleeving::Disguise;
use crate::engine::rules::{Side, Variant};
use crate::saved::keys;
use crate::ui::app::{App, use_app};
use crate::ui::card::{Pose, card};
use crate::ui::hooks::use_model;
use crate::ui::import::use_import;
use crate::ui::table::sky;
use crate::ui::widgets::{
    Dialog, boxed, button, field, link, picture, segments, select, switch, text,
};
use yew::prelude::*;

const SHOWCASE: [(&str, bool); 3] = [
    ("Seraph of the Thin Hour", false),
    ("Barley Farmer", false),
    ("Mitred Abbot", true),
];

const MODES: [(&str, &str, &str, &str); 6] = [
    (
        "?play=daily",
        "sunrise",
        "Daily deal",
        "The same for everybody",
    ),
    ("?page=friend", "scroll-quill", "Play a friend", "By link"),
    (
        "?play=hotseat",
        "two-shadows",
        "Two players",
        "On this device",
    ),
    (
        "?page=draft",
        "beer-stein",
        "Draft night",
        "Pick your own hand",
    ),
    (
        "?page=sets",
        "spell-book",
        "Real cards",
        "Sets, packs and cubes",
    ),
    (
        "?page=battlefield",
        "werewolf",
        "Battlefield",
        "How cards transform",
    ),
];

const LINKS: [(&str, &str); 6] = [
    ("?page=rules", "Rules"),
    ("?play=lesson", "Lesson"),
    ("?page=cards", "Your cards"),
    ("?page=deck", "Deck check"),
    ("?page=history", "History"),
    ("?page=about", "About"),
];

#[component]
pub fn Home() -> Html {
    let app = use_app();
    let import = use_import(&app);
    let options_open = use_model(|| false);
    let unfinished = use_memo((), |_| unfinished_game(&app));
    let is_newcomer = use_memo((), |_| storage::ids(keys::GAME).is_empty());
    let (settings, builtin) = (&app.settings, builtin::set());
    let showcase = SHOWCASE.into_iter().filter_map(|(name, night)| {
        let shown = builtin.cards.iter().find(|card| card.name() == name)?;
        Some(card(
            shown,
            Pose {
                night,
                ..Pose::default()
            },
        ))
    });
    let blurb = match settings.rules.variant {
        Variant::Classic => "Classic is the printed game. Full Moon is a house variant.",
        Variant::FullMoon => "A house variant: double-faced cards stay in, and transform.",
    };
    let mode = |(to, art, title, line)| {
        link(
            "mode",
            to,
            html!(<>{ picture(art, "art") }{ boxed("span", "", [text("b", "", title), text("small", "", line)]) }</>),
        )
    };
    let disguise = ["Sleeves · ", "Checklists · "][settings.disguises[0] as usize];
    let summary = format!(
        "{} · {}Options",
        app.chosen_set().name,
        if settings.rules.variant == Variant::FullMoon {
            disguise
        } else {
            ""
        }
    );
    html! {
        <div class="home" ondrop={import.on_drop()}>
            <div class="vista">
                { sky::half("left", Side::Day) }
                { sky::half("right", Side::Night) }
                <h1 tabindex="-1">{ text("span", "day", "Day") }{ text("small", "", " vs. ") }{ text("span", "night", "Night") }</h1>
                { boxed("div", "showcase", showcase) }
            </div>
            <div class="front">
                { text("p", "pitch", "Open a booster. Lay your cards face down. Turn them up in pairs.") }
                <div class="actions">
                    <a class="button primary play" data-action="play" href="./?play=computer">{ "Play" }</a>
                    { unfinished.as_ref().as_ref().map(|id| link("button", &format!("?game={id}"), "Continue your game")) }
                    if *is_newcomer { { link("button", "?play=lesson", "Learn in a minute") } }
                </div>
                <div class="choices">
                    { segments("Rules", &Variant::BOTH.map(Variant::name), settings.rules.variant as usize, app.setting(|s, at: &usize| s.rules.variant = Variant::BOTH[*at])) }
                    { segments("Computer's level", &Level::ALL.map(Level::name), settings.level as usize, app.setting(|s, at: &usize| s.level = Level::ALL[*at])) }
                    { button("quiet", "options", summary, Some(options_open.on(|open, _| *open = true))) }
                    { import.picker("Load a set file") }
                </div>
                { text("p", "blurb", blurb) }
                { import.status() }
                <nav class="modes" aria-label="More ways to play">{ MODES.map(mode).to_vec() }</nav>
                { boxed("p", "small-print", LINKS.map(|(to, label)| link("", to, label)).into_iter().chain([text("span", "", "Free and unofficial")])) }
            </div>
            if *options_open.get() {
                <Dialog title="Options" on_close={options_open.on(|open, ()| *open = false)}>{ options(&app) }</Dialog>
            }
        </div>
    }
}

fn unfinished_game(app: &App) -> Option<String> {
    let is_unfinished = |id: &String| match app.load_game(id) {
        Ok(saved) => !saved.local.game().table().is_over(),
        Err(why) => {
            app.notify(format!("Your last game could not be read: {why}."));
            false
        }
    };
    storage::ids(keys::GAME)
        .into_iter()
        .next()
        .filter(is_unfinished)
}

pub fn set_picker(app: &App) -> Html {
    let sets: Vec<_> = app
        .sets
        .iter()
        .filter(|set| set.missing() == 0)
        .cloned()
        .collect();
    let names: Vec<String> = sets.iter().map(|set| set.name.clone()).collect();
    let chosen = sets
        .iter()
        .position(|set| set.code == app.settings.set_code)
        .unwrap_or(0);
    field(
        "Set",
        select(
            "Set",
            &names,
            chosen,
            app.setting(move |s, at: &usize| s.set_code = sets[*at].code.clone()),
        ),
    )
}

fn options(app: &App) -> Html {
    const WAYS: [Disguise; 2] = [Disguise::Sleeves, Disguise::Checklists];
    let disguise = |seat: usize, name| {
        let choose = app.setting(move |s, at: &usize| s.disguises[seat] = WAYS[*at]);
        field(
            name,
            segments(
                name,
                &["Sleeves", "Checklists"],
                app.settings.disguises[seat] as usize,
                choose,
            ),
        )
    };
    boxed(
        "div",
        "stack",
        [
            set_picker(app),
            switch(
                "Any colour: a multicoloured card may be declared any of the five",
                app.settings.rules.any_colour,
                app.setting(|s, on| s.rules.any_colour = *on),
            ),
            switch(
                "Best of three, with the sides swapping",
                app.settings.best_of_three,
                app.setting(|s, on| s.best_of_three = *on),
            ),
            text("h3", "", "Hiding double-faced cards in Full Moon"),
            disguise(0, "You"),
            disguise(1, "Opponent"),
            text("h3", "", "Feel"),
            preferences(app),
        ],
    )
}
