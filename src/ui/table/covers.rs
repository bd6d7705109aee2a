//! What covers the table for a moment: the coin, the booster, and the curtain between two players.

use crate::engine::rules::Side;
use crate::session::table::{BoardView, Curtain, TableAction};
use crate::stage::Beat;
use crate::ui::components::{Glyph, Icon, Silhouette};
use crate::ui::hooks::Sends;
use crate::words::{common, table as words};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct OpeningProps {
    pub beat: Option<Beat>,
    pub facing: Side,
}

#[component]
pub fn Opening(&OpeningProps { beat, facing }: &OpeningProps) -> Html {
    let prop = match beat {
        Some(Beat::Coin) => html! {
            <div key="coin" class="coin">
                for side in [facing, facing.other()] {
                    <i class={side.word()}><Glyph icon={Icon::of_side(side)} /></i>
                }
            </div>
        },
        Some(Beat::Tear) => html! {
            <div key="booster" class="booster" data-fly="booster">
                for class in ["foil strip", "foil"] {
                    <div {class}>
                        <Silhouette id="wolf-howl" />
                        <b>{ common::GAME }</b>
                        <small>{ words::BOOSTER }</small>
                    </div>
                }
            </div>
        },
        _ => return Html::default(),
    };
    html!(<div class="opening" aria-hidden="true">{ prop }</div>)
}

#[derive(Properties, PartialEq)]
pub struct CurtainProps {
    pub curtain: Curtain,
    pub board: BoardView,
    pub send: Callback<TableAction>,
}

#[component]
pub fn CurtainView(
    CurtainProps {
        curtain,
        board,
        send,
    }: &CurtainProps,
) -> Html {
    let lines = words::curtain(*curtain, board);
    html! {
        <div
            class={classes!("curtain", (!curtain.covers_table).then_some("low"))}
            role="group"
            aria-label={words::CURTAIN}
        >
            <h2>{ lines.headline }</h2>
            <p>{ lines.detail }</p>
            <button
                type="button"
                class="button primary"
                data-action="ready"
                data-focus=""
                onclick={send.with(TableAction::PassCurtain)}
            >
                { words::i_am(&board.seats[curtain.side].who) }
            </button>
        </div>
    }
}
