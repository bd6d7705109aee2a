//! Before the deal: choosing the table's terms, the invitation, and the wait.

use super::live::{self, Live, Opened, on};
use crate::browser::{self, location, storage};
use crate::engine::codec::Format;
use crate::engine::rules::{Rules, Variant};
use crate::peer::link::{self as invitation, Invite};
use crate::peer::{MAX_NAME, Obstacle, Seat};
use crate::saved::keys;
use crate::ui::app::{App, use_app};
use crate::ui::hooks::use_model;
use crate::ui::screens::home::set_picker;
use crate::ui::screens::own_cards::OwnPack;
use crate::ui::widgets::{
    CopyButton, boxed, button, field, link, page, panel, segments, switch, text, text_input,
};
use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

pub const RELAYED: &str = "A third party's server relays the game. It sees your network address, but every message is encrypted, so it learns no card.";

pub fn open_table(
    app: &App,
    rules: Rules,
    relay: &str,
    own_packs: bool,
    replace: bool,
) -> Result<(), String> {
    let invite = Invite {
        key: browser::random_bytes(),
        relays: invitation::relays(relay)?,
    };
    if location::is_secure()
        && invite.relays.iter().any(|relay| {
            relay.starts_with("ws://")
                && !relay.contains("//127.0.0.1")
                && !relay.contains("//localhost")
        })
    {
        return Err(
            "This page came over https, so its relay's address must start with wss://.".into(),
        );
    }
    let room = invite.room();
    let mut seat = invite.host(browser::random_bytes(), &app.chosen_set(), rules, own_packs);
    seat.disguise = app.settings.disguises[0];
    app.save(&live::key(&room, true), &seat);
    app.go(&format!("?page=table&id={room}"), replace);
    Ok(())
}

pub fn name_field(app: &App) -> Html {
    let rename = app.setting(|s, name: &String| s.name = name.chars().take(MAX_NAME).collect());
    field(
        "Your name",
        text_input("Your name", &app.settings.name, None, rename),
    )
}

#[component]
pub fn NewTable() -> Html {
    let app = use_app();
    let model = use_model(|| (false, None::<String>));
    let (own_packs, fault) = model.get().clone();
    let settings = &app.settings;
    let open = model.on({
        let app = app.clone();
        move |model, _| {
            model.1 = open_table(
                &app,
                app.settings.rules,
                &app.settings.relay,
                own_packs,
                false,
            )
            .err()
        }
    });
    let unfinished = |id: &String| {
        let seat: Seat = app.load(&format!("{}{id}", keys::TABLE)).ok()??;
        let progress = seat
            .progress()
            .ok()?
            .filter(|progress| !progress.sight.public.table.is_over())?;
        let address = if seat.is_host {
            format!("?page=table&id={}", seat.invite.room())
        } else {
            format!("#join={}", seat.invite.to_text())
        };
        Some(link(
            "button",
            &address,
            format!(
                "Back to {}, round {}",
                Some(&*seat.their_name)
                    .filter(|name| !name.is_empty())
                    .unwrap_or("your friend"),
                progress.sight.public.table.round + 1
            ),
        ))
    };
    let tables = use_memo((), |_| {
        storage::ids(keys::TABLE)
            .iter()
            .filter_map(unfinished)
            .take(4)
            .collect::<Vec<_>>()
    });
    page(
        "narrow",
        "Play a friend",
        [panel(
            "",
            "Send a link, and play",
            [
                text(
                    "p",
                    "",
                    "No account is needed, and no trust: both of you shuffle, and each page checks the other's game at the end.",
                ),
                name_field(&app),
                field(
                    "Rules",
                    segments(
                        "Rules",
                        &["Classic", "Full Moon (house)"],
                        settings.rules.variant as usize,
                        app.setting(|s, at: &usize| s.rules.variant = Variant::BOTH[*at]),
                    ),
                ),
                set_picker(&app),
                switch(
                    "We each type in a pack of our own, taken on trust",
                    own_packs,
                    model.on(|model, on| model.0 = on),
                ),
                field(
                    "Relay",
                    text_input(
                        "Blank for a public relay",
                        &settings.relay,
                        None,
                        app.setting(|s, relay: &String| s.relay = relay.clone()),
                    ),
                ),
                text("p", "detail", RELAYED),
                fault
                    .map(|why| html!(<p class="fault" role="alert">{ why }</p>))
                    .unwrap_or_default(),
                boxed(
                    "div",
                    "actions",
                    [button("primary", "open-table", "Open a table", Some(open))]
                        .into_iter()
                        .chain(tables.iter().cloned()),
                ),
            ],
        )],
    )
}

pub fn waiting(app: &App, opened: &Opened, live: &Live) -> Html {
    let (seat, status) = (&live.peer.seat, live.status());
    let one_device = || {
        boxed(
            "div",
            "actions",
            [
                link("button", "?play=hotseat", "Play on one device"),
                link("button", "?page=friend", "Open another table"),
            ],
        )
    };
    let (words, stuck) = match (status.obstacle, &seat.terms) {
        (Some(Obstacle::TableFull), _) => {
            ("This table is full: two players are already at it.", true)
        }
        (Some(Obstacle::OtherVersion), _) => (
            "Your friend's page is another version of the game. Both of you should reload.",
            true,
        ),
        (Some(Obstacle::OtherSet), _) => (
            "The set that arrived is not the one that the table names, so you do not hold the same cards.",
            true,
        ),
        _ if !status.relay_up && status.patience_spent => (
            "No relay is in reach. The page keeps trying; meanwhile you can play on one device.",
            true,
        ),
        _ if !status.relay_up => ("Calling the relay…", false),
        _ if !status.present && seat.is_host => {
            ("Waiting for your friend to open the link…", false)
        }
        _ if !status.present => (
            "Waiting for your friend, whose page must be open too…",
            false,
        ),
        (_, Some(terms)) if terms.own_packs => (
            "Your friend is here. The game starts when both packs are in.",
            false,
        ),
        _ => ("Your friend is here. Shuffling…", false),
    };
    let mut body = vec![html!(<p role="status" class={stuck.then_some("fault")}>{ words }</p>)];
    body.extend(stuck.then(one_device));
    if let Some(terms) = &seat.terms {
        let house = if terms.rules.variant == Variant::FullMoon {
            ", a house variant"
        } else {
            ""
        };
        let cards = if terms.own_packs {
            "typed packs, taken on trust"
        } else {
            &terms.set_name
        };
        let any = if terms.rules.any_colour {
            " · any colour"
        } else {
            ""
        };
        body.push(text(
            "p",
            "detail",
            &format!("{}{house} · {cards}{any}", terms.rules.variant.name()),
        ));
    }
    if seat.is_host && seat.guest.is_none() {
        body.push(html!(<Invitation url={location::absolute(&format!("#join={}", seat.invite.to_text()))} />));
    }
    if status.obstacle.is_none() {
        body.extend([name_field(app), text("p", "detail", RELAYED)]);
    }
    let typing = seat
        .terms
        .as_ref()
        .filter(|terms| terms.own_packs && seat.typed_pack.is_none());
    let own_pack = typing.map(|terms| html!(<OwnPack variant={terms.rules.variant} on_done={on(opened, |live, pack| live.peer.seat.typed_pack = Some(pack))} />));
    page(
        "narrow",
        "Play a friend",
        [panel(
            "lobby",
            if seat.is_host {
                "Your table is open"
            } else {
                "You are invited"
            },
            body,
        )]
        .into_iter()
        .chain(own_pack),
    )
}

#[derive(Properties, PartialEq)]
struct Props {
    url: String,
}

#[component]
fn Invitation(Props { url }: &Props) -> Html {
    let code = use_memo(url.clone(), |url| qr_code(url));
    html! {
        <div class="invitation" data-invite={url.clone()}>
            { (*code).clone() }
            <input type="text" readonly=true aria-label="The invitation" value={url.clone()} />
            <CopyButton label="Copy the link" text={url.clone()} />
        </div>
    }
}

fn qr_code(url: &str) -> Html {
    let Ok(code) = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low) else {
        return Html::default();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    // Readers need a margin of four modules.
    html!(<svg class="qr" role="img" aria-label="The invitation as a QR code" viewBox={format!("-4 -4 {0} {0}", code.size() + 8)}><path d={path} /></svg>)
}
