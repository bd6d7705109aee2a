//! The curtain between two players on one device.

use crate::session::table::{BoardView, Curtain, TableAction};
use crate::ui::hooks::Sends;
use crate::words::table as words;
use yew::prelude::*;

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
