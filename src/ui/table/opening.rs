//! What covers the table for a moment: the coin, the booster, and the curtain between two players.

use super::{Frame, seat::emblem};
use crate::engine::rules::{Ask, Event, Side};
use crate::stage::beat::Beat;
use crate::ui::widgets::{boxed, glyph, picture, text};
use yew::prelude::*;

/// For the beats that change the look of the whole table.
pub fn beat_name(beat: Option<Beat>) -> Option<&'static str> {
    Some(match beat? {
        Beat::Coin => "coin",
        Beat::Tear => "tear",
        Beat::Event(Event::Transformed(_)) => "transform",
        Beat::Event(Event::Settled { .. }) => "verdict",
        _ => return None,
    })
}

pub fn opening(frame: &Frame) -> Html {
    let (me, wrapper) = (frame.me(), |class| {
        boxed(
            "div",
            class,
            [
                picture("wolf-howl", "art"),
                text("b", "", "Day vs. Night"),
                text("small", "", "Booster"),
            ],
        )
    });
    let prop = match frame.beat {
        Some(Beat::Coin) => html! {
            <div key="coin" class="coin">{ [me, me.other()].map(|side| boxed("i", side.word(), [glyph(emblem(side))])).to_vec() }</div>
        },
        Some(Beat::Tear) => {
            html!(<div key="booster" class="booster" data-fly="booster">{ wrapper("foil strip") }{ wrapper("foil") }</div>)
        }
        _ => return Html::default(),
    };
    html!(<div class="opening" aria-hidden="true">{ prop }</div>)
}

pub fn curtain(frame: &Frame, side: Side, ready: &Callback<()>) -> Html {
    let (name, table) = (&frame.props.names[side], &frame.sight.public.table);
    let task = match table.ask(side) {
        Some(Ask::Replace) => "replaces a colourless card",
        Some(Ask::Pay) => "may pay to transform",
        Some(Ask::Declare(_)) => "declares a colour",
        _ => "lays a row",
    };
    // The coin has not fallen until a player has seen it.
    let (who, task) = match frame.sight.public.events.is_empty() {
        true => (name.clone(), "opens a booster"),
        false => (format!("{name}, {},", side.name()), task),
    };
    html! {
        <div class={classes!("curtain", (!frame.scene.lanes.is_empty()).then_some("low"))} role="group" aria-label="Curtain">
            <h2>{ format!("Pass to {name}") }</h2>
            <p>{ format!("{who} {task}. {}, look away.", frame.props.names[side.other()]) }</p>
            <button type="button" class="button primary" data-action="ready" data-focus="" onclick={ready.reform(|_| ())}>
                { format!("I am {name}") }
            </button>
        </div>
    }
}
