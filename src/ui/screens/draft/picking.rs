//! The draft itself: the table of seats, and the pack in the player's hands.

use super::{CLASSIC_WARNING, Night, Opened, picks};
use crate::engine::draft::{Action, DraftView, Neighbour, Shown};
use crate::engine::rules::Variant;
use crate::saved::draft::{NAMES, PLAYER};
use crate::ui::card::{Pose, card, face, keyed_card};
use crate::ui::widgets::{boxed, button, glyph, page, panel, switch, text};
use yew::prelude::*;

pub fn act(opened: &Opened, action: Action) -> Option<Callback<MouseEvent>> {
    Some(opened.on_ok(move |night, _| night.act(action)))
}

/// The button that turns a held card's other face up for the table.
pub fn show_other_face(opened: &Opened, shown: Option<&Shown>) -> Html {
    let shown = shown.filter(|shown| shown.card.is_double_faced() && shown.card.back.is_some());
    let label = if shown.is_some_and(|shown| shown.night) {
        "Show day face"
    } else {
        "Show night face"
    };
    button(
        "",
        "show-face",
        label,
        shown.and_then(|shown| {
            act(
                opened,
                Action::Show {
                    card: shown.id,
                    night: !shown.night,
                },
            )
        }),
    )
}

pub fn picking(opened: &Opened, night: &Night) -> Html {
    let view = night.draft.view(PLAYER.into());
    let own = &view.table[view.seat];
    let selected = view
        .pack
        .iter()
        .find(|shown| Some(shown.id) == night.selected);
    let in_pack = |shown: &Shown| {
        let (id, picked) = (shown.id, Some(shown.id) == night.selected);
        let choose = move |night: &mut Night, ()| {
            if picked {
                night.act(Action::Pick {
                    card: id,
                    bury: false,
                })
            } else {
                night.selected = Some(id)
            }
        };
        let remark = picked.then(|| "; press again to pick it".into());
        let pose = Pose {
            night: shown.night,
            class: classes!(picked.then_some("picked")),
            pressed: Some(picked),
            remark,
            onclick: Some(opened.on_ok(choose)),
            ..Pose::default()
        };
        keyed_card(id.into(), &shown.card, pose)
    };
    let pick = |bury: bool| {
        selected
            .filter(|shown| !bury || shown.card.is_double_faced())
            .and_then(|shown| {
                act(
                    opened,
                    Action::Pick {
                        card: shown.id,
                        bury,
                    },
                )
            })
    };
    let boosters = night.saved.rounds_of_boosters();
    let booster = if boosters > 1 {
        format!("Booster {} of {boosters}, pick", view.round)
    } else {
        "Pick".into()
    };
    let heading = format!(
        "{booster} {}, passing {}",
        view.pick,
        if view.passes_left { "left" } else { "right" }
    );
    let warning = (night.saved.rules.variant == Variant::Classic)
        .then(|| text("p", "fault", CLASSIC_WARNING));
    let pack = panel("in-hand", &heading, warning.into_iter().chain([
        html!(<div class="pack" key={view.round * 100 + view.pick} data-pick={view.pick.to_string()}>{ for view.pack.iter().map(in_pack) }</div>),
        boxed("div", "actions", [
            button("primary", "pick", "Pick", pick(false)),
            button("", "pick-bury", "Pick and bury", pick(true)),
            show_other_face(opened, selected),
            switch("Shield my packs", own.shielded, opened.on_ok(|night, on| night.act(Action::Shield(on)))),
        ]),
    ]));
    page(
        "draft",
        "Draft night",
        [pod(&view), pack, picks::pile(opened, night, &view)],
    )
}

/// Two rows facing each other, clockwise from the player at the bottom right.
fn pod(view: &DraftView) -> Html {
    let half = view.table.len() / 2;
    let seat = |(at, seat): (usize, &Neighbour)| {
        let (row, column) = if at < half {
            (2, half - at)
        } else {
            (1, at - half + 1)
        };
        let heading = if (row == 2) == view.passes_left {
            "back"
        } else {
            "next"
        };
        let travelling = |shown: &Shown| {
            let pose = Pose {
                night: shown.night,
                fly: Some(format!("draft-{}", shown.id).into()),
                ..Pose::small()
            };
            keyed_card(shown.id.into(), &shown.card, pose)
        };
        let stack = |words: String| {
            boxed(
                "div",
                "card",
                [face::back(false), text("span", "copies", &words)],
            )
        };
        let top = match &seat.top {
            Some(shown) => travelling(shown),
            None if seat.covered => boxed("div", "card", [face::checklist(&[("", false)], None)]),
            None if seat.pile_size > 0 => stack(seat.pile_size.to_string()),
            None => boxed("div", "card gap", []),
        };
        let held = if seat.shielded {
            vec![text("span", "shield", "shielded")]
        } else {
            seat.open.iter().map(travelling).collect()
        };
        // The latest two; all of them are listed before a match.
        let known = seat.known_picks.iter().rev().take(2).map(|known| {
            card(
                known,
                Pose {
                    remark: Some("; taken by this seat".into()),
                    ..Pose::small()
                },
            )
        });
        html! {
            <li class={classes!("chair", (at == view.seat).then_some("own"))} style={format!("grid-area:{row}/{column}")} data-seat={at.to_string()}>
                <b>{ NAMES[at] }{ glyph(heading) }</b>
                <div class="holding" data-name="pack">{ stack(seat.pack_size.to_string()) }{ boxed("div", "small-cards", held) }</div>
                <div class="holding" data-name="picks">{ top }{ boxed("div", "small-cards took", known) }</div>
            </li>
        }
    };
    html! {
        <ul class="pod" aria-label="The table: each seat's pack, and its picks" style={format!("--half:{half}")}>
            { for view.table.iter().enumerate().map(seat) }
        </ul>
    }
}
