//! The viewer's hand, and the tray of cards set aside.

use super::Frame;
use crate::engine::rules::{Ask, CardId};
use crate::stage::beat::{Beat, has_checklist};
use crate::stage::scene::sorted_hand;
use crate::stage::words;
use crate::ui::card::{Pose, keyed_card};
use crate::ui::widgets::{boxed, text};
use yew::prelude::*;

fn is_sealed(frame: &Frame) -> bool {
    matches!(frame.beat, Some(Beat::Coin | Beat::Tear))
}

/// On an upright screen the hand wraps: two rows of up to six, or else three rows.
pub fn is_shallow(frame: &Frame) -> bool {
    frame.sight.public.dealt[frame.me()] <= 12
}

fn aside<'a>(frame: &'a Frame, small: bool) -> impl Iterator<Item = Html> + 'a {
    frame.sight.aside.iter().enumerate().map(move |(at, card)| {
        let pose = Pose {
            small,
            fly: Some(format!("aside-{at}").into()),
            from: Some("booster".into()),
            remark: Some(format!("; set aside: {}", words::set_aside(card)).into()),
            ..Pose::default()
        };
        keyed_card(100 + at, card, pose)
    })
}

pub fn hand(frame: &Frame) -> Html {
    let spread = frame.beat == Some(Beat::Spread);
    let cards = if is_sealed(frame) {
        Vec::new()
    } else {
        sorted_hand(frame.sight, frame.scene.hand)
    };
    // Sized for the opening hand, so that no card is resized as the others come and go.
    let dealt = usize::from(frame.sight.public.dealt[frame.me()]);
    let size = dealt + if spread { frame.sight.aside.len() } else { 0 };
    let (deep, across) = if is_shallow(frame) {
        (2, size.div_ceil(2).max(6))
    } else {
        (3, size.div_ceil(3).max(5))
    };
    html! {
        <section class="hand" data-zone="hand" aria-label="Your hand"
            style={format!("--cards:{};--deep:{deep};--across:{across}", size.max(1))}>
            { for cards.into_iter().map(|id| held(frame, id)).chain(aside(frame, false).filter(|_| spread)) }
            <i class="origin" data-fly={format!("{}-hand", frame.me().word())} />
        </section>
    }
}

fn held(frame: &Frame, id: CardId) -> Html {
    let Some(own) = &frame.sight.own else {
        return Html::default();
    };
    let locked_in = frame.beat.is_none()
        && own
            .chosen
            .is_some_and(|choice| choice.cards().contains(&id))
        && frame.scene.lanes.is_empty();
    if locked_in || frame.ask.is_some() && frame.pending.row.lane_of(id).is_some() {
        // The gap keeps the other cards from sliding away under the pointer.
        return html!(<div key={200 + usize::from(id)} class="card gap" data-gap={id.to_string()} />);
    }
    let certainty = words::certainty(own.pack[usize::from(id)].day, own.side);
    let mark = certainty.map(|wins| {
        if wins {
            ("wins", "; always wins for you")
        } else {
            ("loses", "; always loses for you")
        }
    });
    let usable = matches!(frame.ask, Some(Ask::Row(_) | Ask::Replace | Ask::Pay));
    let picking = matches!(frame.ask, Some(Ask::Replace | Ask::Pay));
    let required = frame.controls.next_required().filter(|_| usable);
    let beckons = required == Some(id);
    let picked = picking && frame.pending.picked == Some(id);
    frame.card(own.side, id, Pose {
        checklist: has_checklist(frame.sight, own.side, id),
        class: classes!(picked.then_some("picked"), beckons.then_some("beckons"), (required.is_some() && !beckons).then_some("passed-over")),
        from: Some("booster".into()),
        drag: usable.then_some(id),
        onclick: usable.then(|| frame.lay[usize::from(id)].clone()),
        pressed: picking.then_some(picked),
        remark: beckons.then_some("; play this one").or(mark.map(|(_, remark)| remark)).map(Into::into),
        overlay: mark.map(|(word, _)| html!(<span class={classes!("certain", word)} aria-hidden="true">{ word }</span>)).unwrap_or_default(),
        ..Pose::default()
    })
}

pub fn tray(frame: &Frame) -> Html {
    let filled =
        !is_sealed(frame) && frame.beat != Some(Beat::Spread) && !frame.sight.aside.is_empty();
    let mut reasons: Vec<&str> = Vec::new();
    for reason in frame.sight.aside.iter().map(|card| words::set_aside(card)) {
        reasons.extend((!reasons.contains(&reason)).then_some(reason));
    }
    let why = if frame.full_moon() {
        "Not for play"
    } else {
        "No Magic back"
    };
    html! {
        <section class={classes!("tray", filled.then_some("filled"))} data-zone="aside" aria-label="Set aside">
            if filled {
                { boxed("div", "small-cards", aside(frame, true)) }
                <p>{ text("b", "", "Set aside. ") }{ why }{ text("span", "", &format!(": {}", reasons.join(", "))) }</p>
            }
        </section>
    }
}
