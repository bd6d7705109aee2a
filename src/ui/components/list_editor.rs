//! One list of cards, with a preview of what was read and what was not.

use super::{
    Button, Field, FilePicker, ImportStatusLine, Link, OneLineForm, Panel, Select, Status,
    TextInput, Tone, use_set_import,
};
use crate::browser::{dom, files};
use crate::import::list::{Columns, Line, Reading};
use crate::session::cards::{ImportAction, List, ListAction, ListEditor, ListStatus};
use crate::session::library::TextBox;
use crate::session::{Route, route::Page};
use crate::ui::card::CardView;
use crate::ui::hooks::{Sends, use_session};
use crate::words::{common, lists, own_cards as words};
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
    let import = use_set_import().send;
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
                        if view.unknown > 0 || matches!(view.status, ListStatus::Unreadable(_)) {
                            <Link class="button" to={Route::Page(Page::Sets)}>{ common::ADD_SET }</Link>
                        }
                    </div>
                    <Status tone={tone(&view.status)} text={words::status(&view.status)} />
                    if let Some(file) = view.set_file.clone() {
                        <Button action="add-as-set" onclick={import.with(ImportAction::Read(vec![file]))}>{ words::ADD_AS_SET }</Button>
                        <ImportStatusLine />
                    }
                    if let Some(columns) = &view.columns {
                        { column_choice(columns, send) }
                    }
                    <Readings list={view.list.clone()} brief={props.brief} send={send.clone()} />
                </div>
            </Panel>
        }
    })
}

fn column_choice(columns: &Columns, send: &Callback<ListAction>) -> Html {
    let (name, count) = (columns.name, columns.count);
    let select = |label: &'static str,
                  none: &str,
                  chosen: Option<usize>,
                  on_choose: Callback<Option<usize>>| {
        let each = (0..columns.headings.len()).map(|at| lists::column(columns, at));
        let mut options: Vec<String> = [none.into()].into_iter().chain(each).collect();
        let mut chosen = chosen.map_or(0, |at| at + 1);
        if label == words::COUNTS_FROM && columns.is_ambiguous() {
            chosen = options.len();
            options.push(words::CHOOSE_COLUMN.into());
        }
        html! {
            <Field name={label}>
                <Select {label} {options} {chosen} on_choose={on_choose.reform(|at: usize| at.checked_sub(1))} />
            </Field>
        }
    };
    html! {
        <>
            { select(words::NAMES_FROM, words::BY_NUMBER, name, send.reform(move |name| ListAction::UseColumns(name, count))) }
            { select(words::COUNTS_FROM, words::ONE_A_ROW, count, send.reform(move |count| ListAction::UseColumns(name, count))) }
            if columns.is_ambiguous() {
                <p class="fault" role="alert">{ words::WHICH_COUNT }</p>
            }
        </>
    }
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
    let is_plain = |line: &&Line| matches!(line.reading, Reading::Found(_)) && !line.is_by_number;
    let others: Vec<&Line> = list.lines.iter().filter(|line| !is_plain(line)).collect();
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
            if !list.lines.is_empty() {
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
    let is_fault = matches!(line.reading, Reading::Unknown(_) | Reading::Faulty(_));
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
            <span class={is_fault.then_some("fault")}>{ lists::by_number(line).unwrap_or_else(|| words::reading(line)) }</span>
            for name in suggestions {
                <Button action="accept" onclick={send.with(accept(name))}>
                    { words::use_name(name) }
                </Button>
            }
        </li>
    }
}
