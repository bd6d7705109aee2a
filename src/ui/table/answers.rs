//! The buttons that answer the table's question.

use crate::engine::play::Gesture;
use crate::session::table::{Declaration, Prompt, TableAction};
use crate::ui::card::Pip;
use crate::ui::components::Button;
use crate::ui::hooks::Sends;
use crate::words::{Named, table as words};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub prompt: Prompt,
    pub can_confirm: bool,
    pub send: Callback<TableAction>,
}

#[component]
pub fn Answers(
    Props {
        prompt,
        can_confirm,
        send,
    }: &Props,
) -> Html {
    let confirm = |label: &'static str| {
        let onclick = send.with(TableAction::Confirm);
        html! {
            <Button class="primary" action="lock" disabled={!can_confirm} {onclick}>
                { label }
            </Button>
        }
    };
    match prompt {
        Prompt::Row { .. } => confirm(words::LOCK_IN),
        Prompt::Replace { .. } => confirm(words::REPLACE),
        Prompt::Pay { suggestion, .. } => {
            let (label, action) = if *can_confirm {
                (words::TRANSFORM, TableAction::Confirm)
            } else {
                (words::PAY, TableAction::Arrange(Gesture::Lay(*suggestion)))
            };
            html! {
                <>
                    <Button action="keep" onclick={send.with(TableAction::Keep)}>
                        { words::KEEP }
                    </Button>
                    <Button class="primary" action="lock" onclick={send.with(action)}>
                        <span data-action="pay">{ label }</span>
                    </Button>
                </>
            }
        }
        Prompt::Declare { options, .. } => html! {
            for &Declaration { colour, prospect, allowed } in options {
                <Button
                    class="colour"
                    action={format!("declare-{}", colour.letter())}
                    disabled={!allowed}
                    onclick={send.with(TableAction::Declare(colour))}
                >
                    <Pip {colour} />
                    <span>
                        <span>{ words::colour_button(colour) }</span>
                        <small>{ prospect.name() }</small>
                    </span>
                </Button>
            }
        },
    }
}
