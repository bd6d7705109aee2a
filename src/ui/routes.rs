//! Which screen an address names.

use super::{app::App, screens};
use crate::browser::location::Address;
use crate::engine::codec::Format;
use crate::engine::play::Record;
use crate::engine::rules::Side;
use crate::peer::link::Invite;
use yew::prelude::*;

/// The screens that need no stored set, and so need not wait for them.
pub fn at_once(address: &Address) -> Option<Html> {
    let is_bare = ["game", "play"]
        .iter()
        .all(|name| address.get(name).is_none());
    match address.get("page").as_deref() {
        None if is_bare && !address.fragment.contains('=') => Some(html!(<screens::Home />)),
        Some("rules") => Some(screens::rules()),
        _ => None,
    }
}

fn first_game(address: &Address) -> Option<Html> {
    match (
        address.get("page"),
        address.get("game"),
        address.get("play"),
    ) {
        (None, Some(id), _) => Some(html!(<screens::Game {id} />)),
        (None, _, Some(play)) if play != "friend" => {
            Some(html!(<screens::Start address={address.clone()} />))
        }
        _ => None,
    }
}

pub fn everything(app: &App, address: &Address) -> Html {
    let (page, id) = (address.get("page").unwrap_or_default(), address.get("id"));
    let (kind, payload) = address.fragment.split_once('=').unwrap_or_default();
    first_game(address).unwrap_or_else(|| match (page.as_str(), id) {
        ("", _) if address.get("play").is_some() => html!(<screens::StartTable address={address.clone()} />),
        ("", _) if kind == "join" => {
            html!(<screens::FriendTable way={screens::Way::Invited(Invite::from_text(payload).map_err(|why| why.to_string()))} />)
        }
        ("", _) if kind == "replay" => {
            let record = Record::from_text(payload).map_err(|why| why.to_string());
            screens::review("This link cannot be replayed", record.map(|record| (record, Side::Day)))
        }
        ("review", _) => {
            let local = app.load_game(&address.get("game").unwrap_or_default()).map(|saved| saved.local);
            screens::review("This game cannot be reviewed", local.map(|local| (local.record, local.first_seat)))
        }
        ("about", _) => screens::about(),
        ("sets", _) => html!(<screens::Sets />),
        ("cards", _) => html!(<screens::OwnCards />),
        ("deck", _) => html!(<screens::DeckCheck />),
        ("battlefield", _) => html!(<screens::BattlefieldScreen />),
        ("history", _) => html!(<screens::History />),
        ("draft", None) => html!(<screens::NewDraft />),
        ("draft", Some(id)) => html!(<screens::DraftNight {id} />),
        ("friend", _) => html!(<screens::NewTable />),
        ("table", Some(room)) => html!(<screens::FriendTable way={screens::Way::Own(room)} />),
        _ => screens::problem("No such page", "This link names a page that the game does not have."),
    })
}
