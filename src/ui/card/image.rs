//! A real card's picture from Scryfall, laid over our own face once it has loaded.

use crate::engine::cards::{Card, Layout};
use crate::ui::app::use_app;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub card: Rc<Card>,
    pub night: bool,
}

#[component]
pub fn Image(Props { card, night }: &Props) -> Html {
    let loaded = use_state(|| None::<String>);
    let is_wanted = use_app().settings().card_images;
    let Some(url) = url(card, *night).filter(|_| is_wanted) else {
        return Html::default();
    };
    let is_loaded = loaded.as_ref() == Some(&url);
    let onload = {
        let url = url.clone();
        move |_| loaded.set(Some(url.clone()))
    };
    html! {
        <img
            class={classes!("scan", night.then_some("night"), is_loaded.then_some("loaded"))}
            src={url}
            alt=""
            loading="lazy"
            draggable="false"
            referrerpolicy="no-referrer"
            {onload}
        />
    }
}

fn url(card: &Card, night: bool) -> Option<String> {
    // A meld result is a card of its own on Scryfall, and has no "back" under this id.
    let id = card
        .image
        .filter(|_| !night || card.layout != Layout::Meld)?;
    let hex = format!("{:032x}", u128::from_be_bytes(id));
    let id = [
        &hex[..8],
        &hex[8..12],
        &hex[12..16],
        &hex[16..20],
        &hex[20..],
    ]
    .join("-");
    let side = if night { "back" } else { "front" };
    Some(format!(
        "https://cards.scryfall.io/normal/{side}/{}/{}/{id}.jpg",
        &id[..1],
        &id[1..2]
    ))
}
