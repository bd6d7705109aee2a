//! The battlefield.

use crate::browser::dom;
use crate::engine::battlefield::{Note, Permanent, Player, Tone};
use crate::session::battlefield::{FieldAction, FieldSession, FieldState};
use crate::stage::lessons::Lesson;
use crate::ui::card::{CardView, Cost};
use crate::ui::components::{Button, Page, Panel, Select, SetPicker, Sky};
use crate::ui::hooks::{Sends, use_session};
use crate::words::{battlefield as words, lessons};
use std::rc::Rc;
use strum::VariantArray;
use yew::prelude::*;

#[component]
pub fn BattlefieldScreen() -> Html {
    use_session::<FieldSession>(()).draw(|state, send| {
        html! {
            <Page class="battlefield" title={words::TITLE}>
                <Guide {state} {send} />
                <div class="arena">
                    if let Some(showing) = state.field.sky {
                        <Sky class="whole" {showing} />
                    }
                    <Ranks player={Player::B} {state} {send} />
                    <TurnStrip {state} {send} />
                    <Ranks player={Player::A} {state} {send} />
                </div>
                <Panel class="chronicle" heading={words::CHRONICLE}>
                    <Log {state} {send} />
                    <SetPicker />
                </Panel>
            </Page>
        }
    })
}

#[derive(Properties, PartialEq)]
struct Props {
    state: Rc<FieldState>,
    send: Callback<FieldAction>,
}

#[component]
fn Guide(Props { state, send }: &Props) -> Html {
    let start = |lesson| send.with(FieldAction::Start(lesson));
    let Some(lesson) = state.lesson else {
        return html! {
            <Panel class="guide" heading={words::GUIDE}>
                <p>{ words::HOW_TO }</p>
                <div class="actions">
                    for (number, &lesson) in (1..).zip(Lesson::VARIANTS) {
                        <Button action={format!("scene-{number}")} onclick={start(Some(lesson))}>
                            { lessons::text(lesson).title }
                        </Button>
                    }
                    <Button
                        class="quiet"
                        action="clear"
                        disabled={state.steps.is_empty()}
                        onclick={start(None)}
                    >
                        { words::CLEAR }
                    </Button>
                </div>
            </Panel>
        };
    };
    let text = lessons::text(lesson);
    let (says, action, label, onclick) = match (text.prompts.get(state.steps.len()), lesson.next())
    {
        (Some(prompt), _) => (
            prompt.says,
            "scene-step",
            prompt.button,
            send.with(FieldAction::NextStep),
        ),
        (None, Some(next)) => (
            text.moral,
            "scene-next",
            words::NEXT_SCENE,
            start(Some(next)),
        ),
        (None, None) => (text.moral, "scene-next", words::CLEAR, start(None)),
    };
    html! {
        <Panel class="guide" heading={text.title}>
            <p role="status">{ says }</p>
            <div class="actions">
                <Button class="primary" {action} {onclick}>{ label }</Button>
                <Button
                    class="quiet"
                    action="scene-leave"
                    onclick={send.with(FieldAction::LeaveLesson)}
                >
                    { words::PLAY_FREELY }
                </Button>
            </div>
        </Panel>
    }
}

#[component]
fn TurnStrip(Props { state, send }: &Props) -> Html {
    let options: Vec<String> = state
        .castable
        .iter()
        .map(|card| card.name().into())
        .collect();
    html! {
        <div class="turn-strip">
            <p><b>{ words::turn(&state.field) }</b>{ words::sky(state.field.sky) }</p>
            <div class="actions">
                <Select
                    label={words::CREATURE}
                    {options}
                    chosen={state.creature}
                    on_choose={send.reform(FieldAction::ChooseCreature)}
                />
                <Button
                    action="bounce"
                    disabled={state.selected.is_none()}
                    onclick={send.with(FieldAction::Bounce)}
                >
                    { words::BOUNCE }
                </Button>
                <Button
                    class="repeats"
                    action="undo"
                    disabled={state.steps.is_empty() && state.cleared.is_empty()}
                    onclick={send.with(FieldAction::Undo)}
                >
                    { words::UNDO }
                </Button>
                <Button
                    class="primary repeats"
                    action="next"
                    onclick={send.with(FieldAction::EndTurn)}
                >
                    { words::END_TURN }
                </Button>
            </div>
        </div>
    }
}

#[component]
fn Log(Props { state, .. }: &Props) -> Html {
    use_effect_with(state.field.log.len(), |_| {
        if let Some(log) = dom::find(".log") {
            log.set_scroll_top(log.scroll_height());
        }
    });
    let class = |note: &Note| match note.tone() {
        Tone::Heading => "heading",
        Tone::Plain => "",
        Tone::Turned => "turned",
        Tone::Stayed => "stayed",
    };
    html! {
        <div class="log" role="log" aria-label={words::LOG} tabindex="0">
            <p class="heading">{ words::FIRST_TURN }</p>
            for note in &state.field.log {
                <p class={class(note)}>{ note.to_string() }</p>
            }
            if let Some(why) = &state.refusal {
                <p class="fault">{ words::refusal(why) }</p>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RanksProps {
    player: Player,
    state: Rc<FieldState>,
    send: Callback<FieldAction>,
}

#[component]
fn Ranks(
    &RanksProps {
        player,
        ref state,
        ref send,
    }: &RanksProps,
) -> Html {
    let (field, disabled) = (&state.field, state.selected.is_none());
    let is_active = field.active == player;
    html! {
        <section class={classes!("ranks", is_active.then_some("active"))} aria-label={player.to_string()}>
            <header>
                <h2>
                    { player.to_string() }
                    if is_active {
                        <small>{ words::ACTIVE }</small>
                    }
                </h2>
                <p>{ words::spells(field, player) }</p>
                <div class="actions">
                    <Button
                        class="repeats"
                        action="cast-creature"
                        onclick={send.with(FieldAction::CastCreature(player))}
                    >
                        { words::CAST_CREATURE }
                    </Button>
                    <Button
                        class="repeats"
                        action="cast-spell"
                        onclick={send.with(FieldAction::CastSpell(player))}
                    >
                        { words::CAST_SPELL }
                    </Button>
                    <Button action="clone" {disabled} onclick={send.with(FieldAction::Clone(player))}>
                        { words::CLONE }
                    </Button>
                    <Button
                        action="token" {disabled}
                        onclick={send.with(FieldAction::TokenCopy(player))}
                    >
                        { words::TOKEN_COPY }
                    </Button>
                </div>
            </header>
            <div class="permanents" data-empty={words::NO_CREATURES}>
                for permanent in field.permanents.iter().filter(|each| each.controller == player) {
                    <PermanentView key={permanent.id.clone()} permanent={permanent.clone()} {state} {send} />
                }
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct PermanentProps {
    permanent: Permanent,
    state: Rc<FieldState>,
    send: Callback<FieldAction>,
}

#[component]
fn PermanentView(
    PermanentProps {
        permanent,
        state,
        send,
    }: &PermanentProps,
) -> Html {
    let (field, id) = (&state.field, &permanent.id);
    let selected = state.selected.as_ref() == Some(id);
    let (stats, facts) = (field.stats(permanent), words::facts(field, permanent));
    html! {
        <div class="permanent" data-permanent={permanent.face().name.clone()}>
            <CardView
                card={&permanent.card}
                night={permanent.night_face}
                one_faced={!permanent.has_both_faces}
                class={classes!(selected.then_some("picked"))}
                pressed={selected}
                remark={stats.clone()}
                {stats}
                onclick={send.with(FieldAction::Select((!selected).then(|| id.clone())))}
            />
            if let Ok(price) = field.price(permanent) {
                <Button class="primary" action="pay" onclick={send.with(FieldAction::Pay(id.clone()))}>
                    { words::PAY }
                    <Cost printed={price.to_owned()} />
                </Button>
            }
            if !facts.is_empty() {
                <small>{ facts }</small>
            }
        </div>
    }
}
