//! One screen a file.

mod battlefield;
mod deck;
mod draft;
mod fetch_set;
mod friend;
mod game;
mod history;
mod home;
mod own_cards;
mod prose;
mod review;
mod sets;
mod start;

pub use battlefield::BattlefieldScreen;
pub use deck::DeckCheck;
pub use draft::{DraftNight, NewDraft};
pub use friend::{FriendTable, NewTable, Way};
pub use game::Game;
pub use history::History;
pub use home::Home;
pub use own_cards::OwnCards;
pub use prose::{about, rules};
pub use review::review;
pub use sets::Sets;
pub use start::{Start, StartTable};

use super::{
    app::App,
    widgets::{boxed, field, link, page, segments, switch},
};
use crate::saved::Speed;
use yew::prelude::*;

/// A screen that says why there is nothing to show, with a way on.
pub fn problem(title: &str, cause: &str) -> Html {
    let ways_on = boxed(
        "div",
        "actions",
        [
            link("button primary", "?play=computer", "Play a new game"),
            link("button", "", "Home"),
        ],
    );
    page(
        "narrow",
        title,
        [boxed(
            "div",
            "panel",
            [html!(<p role="alert">{ cause }</p>), ways_on],
        )],
    )
}

pub fn preferences(app: &App) -> Html {
    let settings = &app.settings;
    boxed(
        "div",
        "stack",
        [
            field(
                "Speed",
                segments(
                    "Speed",
                    &Speed::ALL.map(Speed::name),
                    settings.speed as usize,
                    app.setting(|s, at: &usize| s.speed = Speed::ALL[*at]),
                ),
            ),
            switch(
                "Sound",
                !settings.muted,
                app.setting(|s, on: &bool| s.muted = !on),
            ),
            switch(
                "Less motion",
                settings.less_motion,
                app.setting(|s, on| s.less_motion = *on),
            ),
        ],
    )
}
