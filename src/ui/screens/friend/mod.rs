//! Play by link: opening a table, and sitting at one.

mod live;
mod lobby;

pub use lobby::{NewTable, open_table};

use super::problem;
use crate::engine::rules::BySide;
use crate::peer::link::Invite;
use crate::peer::{EMOTES, Progress};
use crate::stage::words::YOU;
use crate::ui::app::use_app;
use crate::ui::hooks::use_model;
use crate::ui::table::Table;
use crate::ui::widgets::{Dialog, boxed, button, icon_button, link, text};
use live::{Live, Opened, on};
use std::rc::Rc;
use yew::prelude::*;

/// How a player comes to a table.
#[derive(Clone, PartialEq)]
pub enum Way {
    /// The host, by the table's name.
    Own(String),
    Invited(Result<Invite, String>),
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub way: Way,
}

#[component]
pub fn FriendTable(Props { way }: &Props) -> Html {
    let app = use_app();
    let opened = use_model(|| Live::open(app.clone(), way));
    live::use_connection(&opened);
    let live = opened.get();
    let live = match &*live {
        Ok(live) => live,
        Err(why) => {
            return problem(
                "This table cannot be opened",
                &format!("Its link or its saved game could not be read: {why}."),
            );
        }
    };
    match live.peer.seat.progress() {
        Err(foul) => problem(
            "The game has stopped",
            &format!("It cannot go on fairly: {foul}."),
        ),
        Ok(None) => lobby::waiting(&app, &opened, live),
        Ok(Some(progress)) => table(&opened, live, progress),
    }
}

fn table(
    opened: &Opened,
    live: &Live,
    Progress {
        sight,
        side,
        they_are_thinking,
        ..
    }: Progress,
) -> Html {
    let (seat, status) = (&live.peer.seat, live.status());
    let name = live.their_name();
    let state = match (status.present, they_are_thinking) {
        (false, _) => "away",
        (_, true) => "thinking",
        _ if sight.public.table.is_over() => "here",
        _ => "ready",
    };
    let presence = html! {
        <span class="presence" role="status" data-presence={state}>
            { state }
            { status.emote.map(|emote| text("b", "emote", emote)) }
        </span>
    };
    let trouble = (!status.relay_up && status.patience_spent).then(|| {
        html!(<p class="trouble" role="alert">{ "No relay is in reach. The game is saved, and goes on when one is. " }{ link("", "?play=hotseat", "Play on one device") }</p>)
    });
    let on_choose = on(opened, |live, choice| {
        if let Err(why) = live.peer.seat.choose(choice) {
            live.app.notify(format!("That move is not allowed: {why}."));
        }
    });
    html! {
        <>
            <Table key={seat.game} sight={Rc::new(sight)} facing={side} names={BySide::seated(side, YOU.into(), name.clone())} answering=true
                shown={seat.shown as usize} on_shown={on(opened, |live, shown: usize| live.peer.seat.shown = shown as u32)}
                {on_choose} on_concede={on(opened, |live, ()| live.peer.seat.concede())} {presence}
                extra={html!(<Chat on_emote={on(opened, |live, emote| live.peer.seat.emote = (live.peer.seat.emote.0 + 1, emote))} />)}
                ending={ending(opened, live, &name)} />
            <div key="trouble">{ trouble }</div>
        </>
    }
}

fn ending(opened: &Opened, live: &Live, name: &str) -> Html {
    let seat = &live.peer.seat;
    let on_trust = seat.terms.as_ref().is_some_and(|terms| terms.own_packs);
    let verdict = seat.verdict(live.peer.set());
    let (state, class, words) = match &verdict {
        None => (
            "pending",
            "detail",
            format!("Not yet verified: waiting for {name}'s secret."),
        ),
        Some(Ok(_)) if on_trust => (
            "yes",
            "done",
            "Verified: every move matches. The typed packs are taken on trust.".into(),
        ),
        Some(Ok(_)) => (
            "yes",
            "done",
            "Verified: the coin, both boosters and every move match.".into(),
        ),
        Some(Err(foul)) => ("no", "fault", format!("Not verified: {foul}.")),
    };
    let (label, may_ask) = match seat.rematch() {
        (true, _) => (format!("Waiting for {name}"), false),
        (_, true) => (format!("{name} wants a rematch"), true),
        _ => ("Rematch".into(), true),
    };
    let rematch =
        (may_ask && verdict.is_some()).then(|| on(opened, |live, _| live.peer.seat.ask_rematch()));
    let review = seat
        .filed
        .as_ref()
        .map(|id| link("button", &format!("?page=review&game={id}"), "Review"));
    html! {
        <>
            <p {class} role="status" data-verified={state}>{ words }</p>
            { boxed("div", "actions", [button("primary", "rematch", label, rematch)].into_iter().chain(review).chain([link("button", "", "Home")])) }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ChatProps {
    on_emote: Callback<u8>,
}

#[component]
fn Chat(ChatProps { on_emote }: &ChatProps) -> Html {
    let app = use_app();
    let open = use_model(|| false);
    let emote = |(at, words): (u8, &str)| {
        let send = on_emote.clone();
        button(
            "",
            "emote",
            words,
            Some(open.on(move |open, _| {
                *open = false;
                send.emit(at);
            })),
        )
    };
    html! {
        <>
            { icon_button("speech", "Say something", "say", open.on(|open, _| *open = true)) }
            if *open.get() {
                <Dialog title="Say something" on_close={open.on(|open, ()| *open = false)}>
                    { boxed("div", "stack", [boxed("div", "actions", (0..).zip(EMOTES).map(emote)), lobby::name_field(&app), text("p", "detail", lobby::RELAYED)]) }
                </Dialog>
            }
        </>
    }
}
