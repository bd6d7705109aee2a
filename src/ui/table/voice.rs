//! The band between the rows, which says what is happening and asks what to do.

use crate::engine::play::Gesture;
use crate::session::table::{self, Declaration, Prompt, TableAction, TableView};
use crate::ui::card::Pip;
use crate::ui::components::{Button, Glyph, Icon};
use crate::ui::hooks::Sends;
use crate::words::speech::{self, Lines};
use crate::words::{Named, table as words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: Rc<TableView>,
    pub send: Callback<TableAction>,
}

#[component]
pub fn Voice(Props { view, send }: &Props) -> Html {
    html! {
        <section
            class={classes!("voice", view.tip.map(|_| "hinted"))}
            tabindex="-1"
            aria-label={words::THE_GAME}
        >
            if let Some((sky, forecast)) = view.board.sky.zip(view.forecast) {
                <p class={classes!("forecast", sky.word())}>
                    <Glyph icon={Icon::of_side(sky)} />
                    <b>{ speech::sky(sky) }</b>
                    <span>{ speech::forecast(forecast, &view.board) }</span>
                </p>
            }
            <Speech lines={speech::at_table(view)} />
            <div class="actions">
                if view.offers_hint {
                    <Button class="quiet" action="hint" onclick={send.with(TableAction::Hint)}>
                        { words::HINT }
                    </Button>
                }
                if view.beat.is_some() {
                    <Button class="quiet" action="skip" onclick={send.with(TableAction::Skip)}>
                        { words::SKIP }
                    </Button>
                }
                if let table::Speech::Prompt(prompt) = &view.speech {
                    <Answers prompt={prompt.clone()} can_confirm={view.can_confirm} {send} />
                }
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct SpeechProps {
    pub lines: Lines,
}

#[component]
pub fn Speech(SpeechProps { lines }: &SpeechProps) -> Html {
    html! {
        <div class="speech" role="status">
            <p class="headline">{ &lines.headline }</p>
            <p class="detail">{ &lines.detail }</p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct AnswersProps {
    prompt: Prompt,
    can_confirm: bool,
    send: Callback<TableAction>,
}

#[component]
fn Answers(
    AnswersProps {
        prompt,
        can_confirm,
        send,
    }: &AnswersProps,
) -> Html {
    let confirm = |label: &'static str| {
        let onclick = send.with(TableAction::Confirm);
        html!(<Button class="primary" action="lock" disabled={!can_confirm} {onclick}>{ label }</Button>)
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
