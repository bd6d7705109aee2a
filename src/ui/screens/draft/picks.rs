//! The player's picks: their order in the pile, their worth, and their export.

use super::{
    Night, Opened,
    picking::{act, show_other_face},
};
use crate::bot::survey::Survey;
use crate::engine::cards::Pack;
use crate::engine::draft::{Action, DraftView, Shown, drafter};
use crate::engine::rules::{Side, Variant};
use crate::import::list;
use crate::saved::draft::PLAYER;
use crate::stage::words::certainty;
use crate::ui::card::{Pose, keyed_card};
use crate::ui::widgets::{CopyButton, boxed, button, glyph, panel, segments, switch, text};
use yew::prelude::*;

/// With each card's place in the pile.
pub fn in_order(view: &DraftView, by_colour: bool) -> Vec<(usize, &Shown)> {
    let from_top = || view.pile.iter().enumerate().rev();
    let group = |group| {
        from_top().filter(move |(_, shown)| Survey::group(shown.card.front.colours) == group)
    };
    if by_colour {
        (0..7).flat_map(group).collect()
    } else {
        from_top().collect()
    }
}

pub fn order_switch(opened: &Opened, night: &Night) -> Html {
    segments(
        "Order",
        &["Top first", "By colour"],
        night.by_colour.into(),
        opened.on_ok(|night, at| night.by_colour = at == 1),
    )
}

pub fn worth(cards: &Pack, variant: Variant) -> Html {
    let side = |side: Side| {
        let sure = |wins| {
            cards
                .iter()
                .filter_map(|card| card.token(variant))
                .filter(|token| certainty(token.day, side) == Some(wins))
                .count()
        };
        let tenths = (drafter::worth(cards, variant, side) * 10.0).round() as u32;
        boxed(
            "p",
            "",
            [
                glyph(if side == Side::Day { "sun" } else { "moon" }),
                text(
                    "b",
                    "",
                    &format!(" As {}: {}.{} pairs", side.name(), tenths / 10, tenths % 10),
                ),
                text(
                    "small",
                    "",
                    &format!("{} always win, {} always lose", sure(true), sure(false)),
                ),
            ],
        )
    };
    boxed("div", "worth", Side::BOTH.map(side))
}

pub fn export(night: &Night) -> Html {
    let list = list::write(&night.draft.picks(PLAYER.into()));
    let href = format!(
        "data:text/plain;charset=utf-8,{}",
        js_sys::encode_uri_component(&list)
    );
    html! {
        <>
            <CopyButton label="Copy list" text={list} class="quiet" />
            <a class="button quiet" data-action="export-picks" {href} download="draft-picks.txt">{ "Save list" }</a>
        </>
    }
}

pub fn pile(opened: &Opened, night: &Night, view: &DraftView) -> Html {
    let selected = view
        .pile
        .iter()
        .find(|shown| Some(shown.id) == night.selected);
    let card = |(_, shown): (usize, &Shown)| {
        let (id, picked) = (shown.id, Some(shown.id) == night.selected);
        let onclick =
            Some(opened.on_ok(move |night, ()| night.selected = Some(id).filter(|_| !picked)));
        keyed_card(
            id.into(),
            &shown.card,
            Pose {
                night: shown.night,
                class: classes!(picked.then_some("picked")),
                pressed: Some(picked),
                onclick,
                ..Pose::default()
            },
        )
    };
    let restack = |on_top| {
        selected.and_then(|shown| {
            act(
                opened,
                Action::Restack {
                    card: shown.id,
                    on_top,
                },
            )
        })
    };
    let tools = selected.map(|_| {
        boxed(
            "div",
            "actions",
            [
                button("", "to-top", "To the top", restack(true)),
                button("", "bury", "Bury", restack(false)),
                show_other_face(opened, selected),
            ],
        )
    });
    panel(
        "picks",
        &format!("Your picks: {}", view.pile.len()),
        [
            worth(&night.draft.picks(PLAYER.into()), night.saved.rules.variant),
            boxed(
                "div",
                "pool",
                in_order(view, night.by_colour).into_iter().map(card),
            ),
            tools.unwrap_or_default(),
            switch(
                "Cover my pile with a checklist card",
                view.table[view.seat].covered,
                opened.on_ok(|night, on| night.act(Action::Cover(on))),
            ),
            boxed(
                "div",
                "actions",
                [order_switch(opened, night), export(night)],
            ),
        ],
    )
}
