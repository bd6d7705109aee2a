//! The two rows: lanes to fill, cards face down, and the pair being settled.

use super::Frame;
use crate::engine::cards::Token;
use crate::engine::rules::{Answer, Ask, CardId, Choice, Event, Phase, Side};
use crate::stage::arrangement::Gesture;
use crate::stage::beat::{Beat, has_checklist};
use crate::stage::scene::{FaceUp, Lane, Spot};
use crate::ui::card::{Pose, face};
use crate::ui::widgets::{boxed, icon_button, text};
use yew::prelude::*;

pub fn row(frame: &Frame, side: Side) -> Html {
    let table = &frame.sight.public.table;
    let laying = table.phase == Phase::Lay && frame.scene.round == usize::from(table.round);
    let count = if laying {
        table.lanes.into()
    } else {
        frame.scene.lanes.len()
    };
    let mine = side == frame.me();
    let lifted = (frame.beat == Some(Beat::Event(Event::Transformed(side)))).then_some("lifted");
    let receiving = mine && (laying || is_replacing(frame, side));
    let lane = |at: usize| {
        let lane = frame.scene.lanes.get(at).copied().unwrap_or_default();
        let result = lane.clash.map(|clash| {
            clash
                .winner()
                .map_or("tied", |winner| if winner == side { "won" } else { "lost" })
        });
        let active = frame.scene.active == Some(at);
        let content = match lane.spots[side] {
            Spot::Down(id) => face_down(frame, side, at, id),
            Spot::Up(up) => face_up(frame, side, up, lane, active),
            Spot::Empty if laying && mine => being_laid(frame, at),
            Spot::Empty => Html::default(),
        };
        let can_swap = mine
            && frame.controls.required.is_none()
            && matches!(frame.ask, Some(Ask::Row(_)))
            && at + 1 < count
            && frame
                .pending
                .row
                .at(at)
                .or(frame.pending.row.at(at + 1))
                .is_some();
        let filled = lane.spots[side] != Spot::Empty;
        let takes_drops = mine && (laying || active);
        html! {
            <div key={at} class={classes!("lane", result, active.then_some("active"), lifted.filter(|_| active), filled.then_some("filled"))} data-lane={takes_drops.then(|| at.to_string())}>
                { text("span", "lane-mark", &result.map_or((at + 1).to_string(), Into::into)) }
                { boxed("div", "lane-card", [content]) }
                if can_swap {
                    { icon_button("swap", &format!("Swap lanes {} and {}", at + 1, at + 2), "swap", frame.controls.on(Gesture::Swap(at, at + 1))) }
                }
            </div>
        }
    };
    let (zone, label) = if mine {
        ("my-row", "Your row")
    } else {
        ("their-row", "The opponent's row")
    };
    html! {
        <section class={classes!("row", zone, lifted, receiving.then_some("receiving"))} data-zone={zone} aria-label={label} style={format!("--lanes:{}", count.max(3))}>
            { for (0..count).map(lane) }
        </section>
    }
}

fn is_replacing(frame: &Frame, side: Side) -> bool {
    matches!(frame.beat, Some(Beat::Event(Event::Answered(by, Answer::Replace(_)))) if by == side)
}

fn being_laid(frame: &Frame, lane: usize) -> Html {
    let (side, chosen) = (
        frame.me(),
        frame.sight.own.as_ref().and_then(|own| own.chosen),
    );
    match (chosen, frame.pending.row.at(lane)) {
        (Some(Choice::Row(row)), _) => face_down(frame, side, lane, row.cards().get(lane).copied()),
        (_, Some(id)) if frame.ask.is_some() => frame.card(
            side,
            id,
            Pose {
                checklist: has_checklist(frame.sight, side, id),
                drag: Some(id),
                onclick: Some(frame.controls.on(Gesture::TakeBack(id))),
                remark: Some(format!("; in lane {}", lane + 1).into()),
                ..Pose::default()
            },
        ),
        _ => Html::default(),
    }
}

/// Only its owner is told which card it is.
fn face_down(frame: &Frame, side: Side, lane: usize, id: Option<CardId>) -> Html {
    let token: Option<Token> = id
        .zip(frame.sight.own.as_ref())
        .map(|(id, own)| own.pack[usize::from(id)]);
    let label = token.map_or("A face-down card".into(), |token| {
        format!("Your face-down card, {}", token.day.name())
    });
    html! {
        <div class="card down" role="img" aria-label={label} data-card={token.map(|token| token.to_string())}
            data-fly={format!("{}-lane-{lane}", side.word())} data-from={(side != frame.me()).then(|| format!("{}-hand", side.word()))}>
            { face::back(frame.sleeved(side)) }
            { token.map(|token| boxed("span", "peek", [face::pips(token.day)])) }
        </div>
    }
}

fn face_up(frame: &Frame, side: Side, up: FaceUp, lane: Lane, active: bool) -> Html {
    let entrance = match frame.beat.filter(|_| active) {
        Some(Beat::Event(Event::Revealed(_))) => "flipping",
        Some(Beat::Event(Event::Transformed(by))) if by == side => "transforming",
        Some(Beat::SwapIn(swaps)) if swaps[side] => "swapping",
        _ => "",
    };
    let overlay = match (entrance, up.declared) {
        ("flipping", _) => face::back(frame.sleeved(side)),
        ("transforming", _) => boxed("i", "burst", []),
        ("swapping", _) => face::checklist(
            &[(
                frame
                    .sight
                    .card(side, up.piece.id)
                    .map_or("", |card| card.name()),
                true,
            )],
            None,
        ),
        (_, Some(colour)) => boxed(
            "span",
            "declared",
            [face::pip(Some(colour)), colour.name().into()],
        ),
        _ => Html::default(),
    };
    frame.card(
        side,
        up.piece.id,
        Pose {
            night: up.night,
            checklist: up.checklist,
            class: classes!(
                entrance,
                (lane.clash.is_some() && !active).then_some("spent")
            ),
            from: is_replacing(frame, side).then(|| format!("{}-hand", side.word()).into()),
            remark: up
                .declared
                .map(|colour| format!("; declared {}", colour.name()).into()),
            overlay,
            ..Pose::default()
        },
    )
}
