//! Each player's name, pile and discards, and what is known of the opponent's hand.

use super::Frame;
use crate::engine::rules::{CardId, Side};
use crate::stage::words::count;
use crate::ui::card::{Pose, face};
use crate::ui::widgets::{boxed, glyph, text};
use yew::prelude::*;

pub fn emblem(side: Side) -> &'static str {
    ["sun", "moon"][side as usize]
}

/// The last card of a heap lies on top, and the one under it is there for it to land on.
fn heap(
    frame: &Frame,
    side: Side,
    class: &'static str,
    name: &'static str,
    cards: &[CardId],
) -> Html {
    let pose = || Pose {
        from: Some(format!("{}-hand", side.word()).into()),
        remark: Some(format!("; {name}").into()),
        ..Pose::small()
    };
    let layer = |(at, &id): (usize, &CardId)| html!(<div key={at} inert={at + 1 < cards.len()}>{ frame.card(side, id, pose()) }</div>);
    html! {
        <div class={classes!("heap", class, cards.is_empty().then_some("empty"))} data-name={name}>
            { for cards.iter().enumerate().skip(cards.len().saturating_sub(2)).map(layer) }
        </div>
    }
}

pub fn seat(frame: &Frame, side: Side) -> Html {
    let holdings = &frame.scene.holdings[side];
    let (name, score) = (&frame.props.names[side], holdings.pile.len());
    let mine = side == frame.me();
    html! {
        <section class={classes!("seat", if mine { "mine" } else { "theirs" }, side.word())} aria-label={format!("{}'s seat", side.name())}>
            <div class="plaque">
                <b class="score" key={score} data-score={side.word()}>{ score }</b>
                <span key="who" class="who">
                    <b>{ glyph(emblem(side)) }{ side.name() }</b>
                    { text("span", "", name) }
                    if !mine { { frame.props.presence.clone() } }
                </span>
            </div>
            { heap(frame, side, "pile", "won", &holdings.pile) }
            { heap(frame, side, "discards", "discarded", &holdings.discards) }
            if frame.full_moon() && !frame.sleeved(side) {
                <span class="deck-box" data-fly={format!("{}-box", side.word())}>{ "Real cards" }</span>
            }
        </section>
    }
}

pub fn their_hand(frame: &Frame) -> Html {
    let side = frame.me().other();
    let holdings = &frame.scene.holdings[side];
    let known = holdings.known.iter().map(|&id| {
        frame.card(
            side,
            id,
            Pose {
                remark: Some("; seen and returned".into()),
                ..Pose::small()
            },
        )
    });
    html! {
        <section class="their-hand" aria-label="The opponent's hand">
            <div class="fan" data-fly={format!("{}-hand", side.word())}>
                { for (0..holdings.in_hand.min(3)).map(|_| boxed("div", "card", [face::back(frame.sleeved(side))])) }
                { text("span", "tag", &count(holdings.in_hand.into(), "card")) }
            </div>
            if !holdings.known.is_empty() {
                <div class="known">{ boxed("div", "small-cards", known) }{ text("span", "tag", "Seen and returned") }</div>
            }
        </section>
    }
}
