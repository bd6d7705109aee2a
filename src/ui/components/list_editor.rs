//! One list of cards, with a preview of what was read and what was not.

use super::{Button, FilePicker, OneLineForm, Panel, Status, TextInput, Tone};
use crate::browser::{dom, files};
use crate::import::list::{Line, Reading};
use crate::session::cards::{List, ListAction, ListEditor, ListStatus};
use crate::session::library::TextBox;
use crate::ui::card::CardView;
use crate::ui::hooks::{Sends, use_session};
use crate::words::own_cards as words;
use yew::prelude::*;

/// Of cards, and of lines not read.
const SHOWN: usize = 120;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text_box: TextBox,
    pub title: &'static str,
    pub on_read: Callback<List>,
    /// The cards that were found are counted, and not drawn.
    #[prop_or_default]
    pub brief: bool,
}

#[component]
pub fn ListEditorPanel(props: &Props) -> Html {
    let session = use_session::<ListEditor>(props.text_box);
    let names_id = format!("{}-names", props.text_box);
    let on_read = props.on_read.clone();
    use_effect_with(session.view().map(|view| view.list.clone()), move |list| {
        on_read.emit(list.clone().unwrap_or_default());
    });
    session.draw(|view, send| {
        let open = send.reform(ListAction::Open);
        let write = |event: InputEvent| ListAction::Write(dom::value_of(&event));
        html! {
            <Panel class="own-list" heading={props.title}>
                <div class="stack" ondrop={open.reform(|event| files::dropped(&event))}>
                    <OneLineForm button={words::ADD} on_submit={send.with(ListAction::AddName)}>
                        <TextInput
                            label={words::CARD_NAME}
                            value={view.name.clone()}
                            list={names_id.clone()}
                            on_input={send.reform(ListAction::TypeName)}
                        />
                    </OneLineForm>
                    <datalist id={names_id.clone()}>
                        for name in &view.completions {
                            <option value={name.clone()} />
                        }
                    </datalist>
                    <textarea
                        aria-label={props.title}
                        value={view.text.clone()}
                        spellcheck="false"
                        placeholder={words::PASTE}
                        oninput={send.reform(write)}
                    />
                    <div class="actions">
                        <FilePicker label={words::OPEN_LIST} on_pick={open} />
                        if view.unknown > 0 {
                            <Button
                                action="look-up"
                                disabled={matches!(view.status, ListStatus::LookingUp { .. })}
                                onclick={send.with(ListAction::LookUp(words::LOOKED_UP_SET.into()))}
                            >
                                { words::look_up(view.unknown) }
                            </Button>
                        }
                    </div>
                    <Status tone={tone(&view.status)} text={words::status(&view.status)} />
                    <Readings list={view.list.clone()} brief={props.brief} send={send.clone()} />
                </div>
            </Panel>
        }
    })
}

fn tone(status: &ListStatus) -> Option<Tone> {
    match status {
        ListStatus::Idle => None,
        ListStatus::LookingUp { done, names } => Some(Tone::Busy((100 * done).checked_div(*names))),
        ListStatus::LookedUp { .. } => Some(Tone::Done),
        _ => Some(Tone::Failed),
    }
}

#[derive(Properties, PartialEq)]
struct ReadingsProps {
    list: List,
    brief: bool,
    send: Callback<ListAction>,
}

#[component]
fn Readings(ReadingsProps { list, brief, send }: &ReadingsProps) -> Html {
    let is_found = |line: &&Line| matches!(line.reading, Reading::Found(_));
    let others: Vec<&Line> = list.0.iter().filter(|line| !is_found(line)).collect();
    let found = if *brief { Vec::new() } else { list.found() };
    html! {
        <>
            if !others.is_empty() {
                <ul class="readings" tabindex="0" aria-label={words::NOT_READ}>
                    for &line in others.iter().take(SHOWN) {
                        <UnreadLine line={line.clone()} {send} />
                    }
                    if others.len() > SHOWN {
                        <li class="detail">{ words::MORE_NOT_READ }</li>
                    }
                </ul>
            }
            if !list.0.is_empty() {
                <p role="status" class="tally">{ words::tally(list.size(), found.len() <= SHOWN) }</p>
                <div class="found">
                    for (card, copies) in found.into_iter().take(SHOWN) {
                        <CardView {card} small=true remark={words::listed(copies)}>
                            if copies > 1 {
                                <span class="copies">{ words::copies(copies) }</span>
                            }
                        </CardView>
                    }
                </div>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct LineProps {
    line: Line,
    send: Callback<ListAction>,
}

#[component]
fn UnreadLine(LineProps { line, send }: &LineProps) -> Html {
    let is_fault = !matches!(line.reading, Reading::LeftOut(_));
    let suggestions = match &line.reading {
        Reading::Unknown(near) => &near[..],
        _ => &[],
    };
    let accept = |name: &String| ListAction::Accept {
        typed: line.typed.clone(),
        name: name.clone(),
    };
    html! {
        <li>
            <small>{ words::line_number(line) }</small>
            <span class={is_fault.then_some("fault")}>{ words::reading(line) }</span>
            for name in suggestions {
                <Button action="accept" onclick={send.with(accept(name))}>
                    { words::use_name(name) }
                </Button>
            }
        </li>
    }
}
