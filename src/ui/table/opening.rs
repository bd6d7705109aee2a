//! The props of a game's opening: the coin, the sealed booster, and its cards.

use crate::engine::rules::Side;
use crate::session::table::{Destination, TableAction, Unpacked};
use crate::ui::card::{Back, CardView};
use crate::ui::components::{Glyph, Icon, Silhouette};
use crate::ui::hooks::Sends;
use crate::words::{common, table as words};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CoinProps {
    pub facing: Side,
}

#[component]
pub fn Coin(&CoinProps { facing }: &CoinProps) -> Html {
    html! {
        <div class="coin" aria-hidden="true">
            for side in [facing, facing.other()] {
                <i class={side.word()}><Glyph icon={Icon::of_side(side)} /></i>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct BoosterProps {
    pub send: Callback<TableAction>,
}

#[component]
pub fn Booster(BoosterProps { send }: &BoosterProps) -> Html {
    // A finger that is drawn across it ends in no click.
    let (onclick, ontouchmove) = (send.with(TableAction::Tear), send.with(TableAction::Tear));
    html! {
        <button type="button" class="booster" data-action="tear" data-focus="" {onclick} {ontouchmove}>
            <Wrapper />
            <span class="tear-here">{ words::TEAR }</span>
        </button>
    }
}

#[component]
fn Wrapper() -> Html {
    html! {
        for class in ["wrapper strip", "wrapper"] {
            <span {class} aria-hidden="true">
                <Silhouette id="wolf-howl" />
                <b>{ common::GAME }</b>
                <small>{ words::BOOSTER }</small>
            </span>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct SpreadProps {
    pub cards: Vec<Unpacked>,
    pub side: Side,
}

/// The last card waits to be turned, and then turns by itself.
#[component]
pub fn Spread(SpreadProps { cards, side }: &SpreadProps) -> Html {
    let is_turned = use_state(|| false);
    let turn = use_callback(is_turned.setter(), |_, is_turned| is_turned.set(true));
    let unpacked = |(at, Unpacked { card, bound_for }): (usize, &Unpacked)| {
        let is_last = at + 1 == cards.len();
        let fly = match bound_for {
            Destination::Hand(id) => format!("{side}-{id}"),
            Destination::Aside(place) => format!("aside-{place}"),
        };
        let class = classes!(
            "unpacked",
            is_last.then_some("last"),
            (is_last && *is_turned).then_some("now")
        );
        html! {
            <div {class} style={format!("--at:{at}")} onclick={is_last.then(|| turn.clone())}>
                <div inert=true>
                    <CardView {card} {fly} small=true both_sides=true><Back /></CardView>
                </div>
            </div>
        }
    };
    html! {
        <div class="open-booster" style={format!("--cards:{}", cards.len())} aria-hidden="true">
            <div class="booster torn"><Wrapper /></div>
            { for cards.iter().enumerate().map(unpacked) }
        </div>
    }
}
