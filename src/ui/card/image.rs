//! A real card's picture from Scryfall, laid over our own face once it has loaded.

use crate::engine::cards::{Card, Layout};
use crate::ui::app::use_app;
use yew::prelude::*;

pub fn image(card: &Card, night: bool) -> Html {
    // A meld result is a card of its own on Scryfall, and has no "back" under this id.
    let Some(id) = card.image.filter(|_| !night || card.layout != Layout::Meld) else {
        return Html::default();
    };
    let hex: String = id.iter().map(|byte| format!("{byte:02x}")).collect();
    let id = [
        &hex[..8],
        &hex[8..12],
        &hex[12..16],
        &hex[16..20],
        &hex[20..],
    ]
    .join("-");
    let side = if night { "back" } else { "front" };
    let url = format!(
        "https://cards.scryfall.io/normal/{side}/{}/{}/{id}.jpg",
        &id[..1],
        &id[1..2]
    );
    html!(<Image key={url.clone()} url={url.clone()} {night} />)
}

#[derive(Properties, PartialEq)]
struct Props {
    url: AttrValue,
    night: bool,
}

#[component]
fn Image(Props { url, night }: &Props) -> Html {
    let loaded = use_state(|| false);
    if !use_app().settings.card_images {
        return Html::default();
    }
    let class = classes!("scan", night.then_some("night"), loaded.then_some("loaded"));
    let onload = move |_| loaded.set(true);
    html!(<img {class} src={url} alt="" loading="lazy" draggable="false" referrerpolicy="no-referrer" {onload} />)
}
