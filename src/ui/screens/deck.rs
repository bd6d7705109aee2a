//! Deck check.

use crate::browser::dom;
use crate::engine::cards::sleeving::{Breach, Disguise, Item, Sleeve};
use crate::session::deck::{ChecklistLine, DeckAction, DeckCheck, DeckView, Edit, Entry};
use crate::ui::card::{Back, CardView, Checklist, Face};
use crate::ui::components::{
    Button, Field, Icon, IconButton, Page, Panel, Select, SetPicker, Switch,
};
use crate::ui::hooks::{Sends, use_after_patch, use_session};
use crate::words::{Named, common, deck as words};
use gloo::utils::window;
use std::rc::Rc;
use yew::prelude::*;

const SLEEVES: [Sleeve; 3] = [Sleeve::None, Sleeve::Clear, Sleeve::Opaque];

#[component]
pub fn DeckScreen() -> Html {
    use_after_patch(|| dom::keep_focus("[data-action=undo]"));
    use_session::<DeckCheck>(()).draw(|view, send| {
        html! {
            <Page class="deck-check" title={words::TITLE}>
                <Tools {view} {send} />
                <Verdict breaches={view.breaches.clone()} />
                if let Some(card) = &view.removed {
                    <div class="notice low" role="status">
                        <p>{ words::removed(card) }</p>
                        <Button action="undo" onclick={send.with(DeckAction::UndoRemoval)}>
                            { common::UNDO }
                        </Button>
                    </div>
                }
                <div class="entries">
                    for (at, entry) in view.entries.iter().cloned().enumerate() {
                        <EntryView {entry} edit={send.reform(move |edit| DeckAction::Edit(at, edit))} />
                    }
                </div>
                <div class="print-sheet">
                    for lines in view.printable.iter().cloned() {
                        <div class="card"><Checklist {lines} /></div>
                    }
                </div>
            </Page>
        }
    })
}

#[derive(Properties, PartialEq)]
struct ToolsProps {
    view: Rc<DeckView>,
    send: Callback<DeckAction>,
}

#[component]
fn Tools(ToolsProps { view, send }: &ToolsProps) -> Html {
    let disguise = |disguise| send.with(DeckAction::Disguise(disguise));
    let mut options = vec![words::choose_a_card(view.choices.is_empty())];
    options.extend(view.choices.iter().map(|card| words::choice(card)));
    let add = {
        let (view, send) = (view.clone(), send.clone());
        move |option: usize| {
            if let Some(card) = option.checked_sub(1).and_then(|at| view.choices.get(at)) {
                send.emit(DeckAction::Add(card.clone()));
            }
        }
    };
    let print = |()| window().print().unwrap_or_default();
    html! {
        <Panel heading={words::HEADING}>
            <p>{ words::PITCH }</p>
            <div class="actions">
                <Button class="primary" action="sleeves" onclick={disguise(Disguise::Sleeves)}>
                    { words::USE_SLEEVES }
                </Button>
                <Button class="primary" action="checklists" onclick={disguise(Disguise::Checklists)}>
                    { words::USE_CHECKLISTS }
                </Button>
                <Button action="print" disabled={view.printable.is_empty()} onclick={print}>
                    { words::PRINT }
                </Button>
            </div>
            <SetPicker />
            <div>
                <Field key={view.entries.len()} name={words::ADD}>
                    <Select label={words::ADD_A_CARD} {options} chosen=0 on_choose={add} />
                </Field>
            </div>
        </Panel>
    }
}

#[derive(Properties, PartialEq)]
struct VerdictProps {
    breaches: Vec<Breach>,
}

#[component]
fn Verdict(VerdictProps { breaches }: &VerdictProps) -> Html {
    let is_legal = breaches.is_empty();
    html! {
        <div class="verdict" role="status" tabindex="0" data-legal={is_legal.to_string()}>
            <h2>{ if is_legal { words::LEGAL } else { words::NOT_LEGAL } }</h2>
            if is_legal {
                <p>{ words::ALL_ALIKE }</p>
            }
            <ul>
                for breach in breaches {
                    <li>{ breach.to_string() }</li>
                }
            </ul>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct EntryProps {
    entry: Entry,
    edit: Callback<Edit>,
}

#[component]
fn EntryView(EntryProps { entry, edit }: &EntryProps) -> Html {
    let card = &entry.card;
    let front = match &entry.item {
        Item::Card { night_showing, .. } => html!(<CardView {card} night={*night_showing} />),
        Item::Checklist { ticked, .. } => {
            let lines: Vec<_> = ticked
                .iter()
                .map(|name| ChecklistLine::ticked(name))
                .collect();
            html!(<div class="card"><Checklist {lines} /></div>)
        }
    };
    let behind = match entry.item {
        _ if entry.sleeve == Sleeve::Opaque => html!(<Back sleeved=true />),
        Item::Card { night_showing, .. } if card.is_double_faced() => {
            html!(<Face {card} night={!night_showing} />)
        }
        Item::Checklist {
            shows_through: true,
            ..
        } => html!(<><Back /><i class="blot" /></>),
        _ => html!(<Back />),
    };
    html! {
        <div class={classes!("entry", entry.at_fault.then_some("at-fault"))}>
            <div class="views">
                <figure>{ front }<figcaption>{ words::FRONT }</figcaption></figure>
                <figure>
                    <div class="card">{ behind }</div>
                    <figcaption>{ words::FACE_DOWN }</figcaption>
                </figure>
            </div>
            <Controls entry={entry.clone()} {edit} />
            <IconButton
                icon={Icon::Close}
                label={words::remove(card)}
                action="remove"
                onclick={edit.with(Edit::Remove)}
            />
        </div>
    }
}

#[component]
fn Controls(EntryProps { entry, edit }: &EntryProps) -> Html {
    let switch = |label: &'static str, checked: bool, change: fn(bool) -> Edit| {
        let on_change = edit.reform(change);
        html!(<Switch {label} {checked} {on_change} />)
    };
    let tick = |name: String| edit.reform(move |on| Edit::Tick(name.clone(), on));
    let is_checklist = matches!(entry.item, Item::Checklist { .. });
    html! {
        <div class="stack">
            <Select
                label={words::sleeve_of(&entry.card)}
                options={SLEEVES.map(|sleeve| sleeve.name().to_owned()).to_vec()}
                chosen={SLEEVES.iter().position(|&sleeve| sleeve == entry.sleeve).unwrap_or(0)}
                on_choose={edit.reform(|at: usize| Edit::Sleeve(SLEEVES[at]))}
            />
            if entry.card.is_double_faced() {
                { switch(words::CHECKLIST_INSTEAD, is_checklist, Edit::UseChecklist) }
                if let Item::Card { night_showing, .. } = entry.item {
                    { switch(words::NIGHT_SHOWING, night_showing, Edit::NightShowing) }
                }
            }
            if let Item::Checklist { ticked, shows_through } = &entry.item {
                for name in &entry.tickable {
                    <Switch
                        label={words::tick(name)}
                        checked={ticked.contains(name)}
                        on_change={tick(name.clone())}
                    />
                }
                { switch(words::WAITING, entry.is_waiting, Edit::Waiting) }
                { switch(words::SHOWS_THROUGH, *shows_through, Edit::ShowsThrough) }
            }
        </div>
    }
}
