//! One list: typed, pasted or dropped, with a preview of what was read and what was not.

use super::{Lines, found, size};
use crate::browser::{dom, files, scryfall, worker};
use crate::engine::cards::CardSet;
use crate::engine::codec::Format;
use crate::import::file::too_large;
use crate::import::list::{Line, MAX_LIST_BYTES, Reading};
use crate::job::{DecodeList, ReadList};
use crate::stage::words::count;
use crate::ui::app::{App, use_app};
use crate::ui::card::{Pose, keyed_card};
use crate::ui::hooks::{Model, use_model, use_timer};
use crate::ui::import::{Status, file_picker};
use crate::ui::widgets::{boxed, button, form, panel, text, text_input};
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

/// The set in which Scryfall's answers are kept, so that no name is asked for twice.
const LOOKED_UP: &str = "LOOKED-UP";
const SHOWN: usize = 120;
const MAX_LOOK_UP: usize = 1500;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: &'static str,
    pub on_read: Callback<Lines>,
}

#[derive(Default)]
struct State {
    text: String,
    accepted: Vec<(String, String)>,
    /// Counts changes, so that a slow reading of older text is thrown away.
    edition: usize,
    lines: Lines,
    typing: String,
    status: Status,
}

impl State {
    fn set_text(&mut self, text: String) {
        (self.text, self.status) = (text, Status::Idle);
        self.edition += 1;
    }
}

#[component]
pub fn Editor(Props { title, on_read }: &Props) -> Html {
    let app = use_app();
    let model = use_model(State::default);
    let state = model.get();
    let reread = app.on({
        let (model, on_read) = (model.clone(), on_read.clone());
        move |app, ()| spawn_local(read(app.clone(), model.clone(), on_read.clone()))
    });
    use_timer(state.edition, (state.edition > 0).then_some(200), reread);

    let open = Callback::from({
        let model = model.clone();
        move |files: Vec<File>| spawn_local(open(model.clone(), files))
    });
    let add = model.on(|state, ()| {
        let name = std::mem::take(&mut state.typing);
        state.set_text(
            format!("{}\n{name}", state.text.trim_end())
                .trim_start()
                .into(),
        );
    });
    let typing = state.typing.to_lowercase();
    let names = app
        .sets
        .iter()
        .flat_map(|set| &set.cards)
        .filter(|card| typing.len() > 1 && card.is_playable());
    let completions = names
        .map(|card| card.name())
        .filter(|name| name.to_lowercase().contains(&typing))
        .take(8);
    let completion_id = if title.starts_with("Your") {
        "own-names"
    } else {
        "other-names"
    };

    let mut unknown: Vec<String> = Vec::new();
    for line in state
        .lines
        .iter()
        .filter(|line| matches!(line.reading, Reading::Unknown(_)))
        .take(MAX_LOOK_UP)
    {
        unknown.extend((!unknown.contains(&line.typed)).then(|| line.typed.clone()));
    }
    let look_up = (!unknown.is_empty()).then(|| {
        let (label, model) = (
            format!("Look up {} on Scryfall", count(unknown.len(), "name")),
            model.clone(),
        );
        let ask =
            app.on(move |app, _| spawn_local(look_up(app.clone(), model.clone(), unknown.clone())));
        button(
            "",
            "look-up",
            label,
            Some(ask).filter(|_| !matches!(state.status, Status::Busy(..))),
        )
    });
    let cards = found(&state.lines);
    let shown = cards
        .iter()
        .take(SHOWN)
        .enumerate()
        .map(|(at, (card, copies))| {
            let overlay = if *copies > 1 {
                text("span", "copies", &format!("×{copies}"))
            } else {
                Html::default()
            };
            keyed_card(
                at,
                card,
                Pose {
                    overlay,
                    remark: Some(format!("; {copies} listed").into()),
                    ..Pose::small()
                },
            )
        });
    let mut problems: Vec<Html> = state
        .lines
        .iter()
        .filter_map(|line| problem(&model, line))
        .take(SHOWN + 1)
        .collect();
    if problems.len() > SHOWN {
        problems[SHOWN] = text(
            "li",
            "detail",
            "More lines were not read. They will show as these are mended.",
        );
    }
    let tally = format!(
        "Read {}{}",
        count(size(&state.lines), "card"),
        if cards.len() > SHOWN {
            "; the first are shown."
        } else {
            "."
        }
    );
    let body = html! {
        <div class="stack" ondrop={open.reform(|event| files::dropped(&event))}>
            { form(text_input("Card name", &state.typing, Some(completion_id), model.on(|state, name| state.typing = name)), "Add", add) }
            <datalist id={completion_id}>{ for completions.map(|name| html!(<option value={name.to_owned()} />)) }</datalist>
            <textarea aria-label={*title} value={state.text.clone()} spellcheck="false"
                placeholder="Or paste or drop a list: Arena, MTGO, Moxfield, Archidekt, ManaBox, a column of names…"
                oninput={model.on(|state, event: InputEvent| state.set_text(dom::value_of(&event)))} />
            { boxed("div", "actions", [file_picker("Open a list", open.reform(|event| files::picked(&event)))].into_iter().chain(look_up)) }
            { state.status.view() }
            if !problems.is_empty() { <ul class="readings" tabindex="0" aria-label="Lines not read">{ problems }</ul> }
            if !state.lines.is_empty() { <p role="status" class="tally">{ tally }</p>{ boxed("div", "found", shown) } }
        </div>
    };
    panel("own-list", title, [body])
}

fn problem(model: &Model<State>, line: &Line) -> Option<Html> {
    let accept = |name: &String| {
        let pair = (line.typed.clone(), name.clone());
        button(
            "",
            "accept",
            format!("Use {name}"),
            Some(model.on(move |state, _| {
                state.accepted.push(pair.clone());
                state.edition += 1;
            })),
        )
    };
    let (class, why, offers) = match &line.reading {
        Reading::Found(_) => return None,
        Reading::Unknown(near) => (
            "fault",
            "is not in your sets".into(),
            near.iter().map(accept).collect(),
        ),
        Reading::LeftOut(why) => ("", format!("is left out: {why}"), Vec::new()),
        Reading::Faulty(why) => ("fault", format!("is not read: {why}"), Vec::new()),
    };
    let words = [
        text("small", "", &format!("Line {}", line.number)),
        text("span", class, &format!("“{}” {why}.", line.typed)),
    ];
    Some(boxed("li", "", words.into_iter().chain(offers)))
}

async fn read(app: App, model: Model<State>, on_read: Callback<Lines>) {
    let (edition, job) = model.quietly(|state| {
        (
            state.edition,
            ReadList {
                text: state.text.clone(),
                sets: app.current_sets().to_vec(),
                accepted: state.accepted.clone(),
            },
        )
    });
    let read = if job.text.trim().is_empty() {
        Ok(Vec::new())
    } else {
        worker::run(job, None).await.flatten()
    };
    if model.get().edition == edition {
        let lines = model.update(|state| {
            state.lines = Rc::new(read.unwrap_or_else(|why| {
                state.status = Status::Failed(format!("The list cannot be read: {why}."));
                Vec::new()
            }));
            state.lines.clone()
        });
        on_read.emit(lines);
    }
}

async fn open(model: Model<State>, files: Vec<File>) {
    let text = match &files[..] {
        [] => return,
        [file] if file.size() > MAX_LIST_BYTES as f64 => Err(too_large(MAX_LIST_BYTES)),
        [file] => worker::run(DecodeList, Some(file)).await.flatten(),
        _ => Err("a list is one file, and there are several".into()),
    };
    model.update(|state| match text {
        Ok(text) => state.set_text(text),
        Err(why) => {
            state.status = Status::Failed(format!("{} cannot be used: {why}.", files[0].name()))
        }
    });
}

async fn look_up(app: App, model: Model<State>, names: Vec<String>) {
    let progress = |done: usize| {
        model.update(|state| {
            state.status = Status::Busy(
                "Asking Scryfall".into(),
                Some(done as f64 / names.len() as f64),
            )
        })
    };
    let mut fetched = Vec::new();
    let mut outcome = scryfall::look_up(&names, &mut fetched, &progress).await;
    let words = format!(
        "Scryfall knew {} of {}.",
        fetched.len(),
        count(names.len(), "name")
    );
    if !fetched.is_empty() {
        let kept = app
            .set(LOOKED_UP)
            .map(|set| set.cards.clone())
            .unwrap_or_default();
        fetched.retain(|card| kept.iter().all(|old| old.name() != card.name()));
        let cards: Vec<_> = kept
            .into_iter()
            .chain(fetched.into_iter().map(Rc::new))
            .map(|card| (card, 1))
            .collect();
        let set = CardSet::cube(LOOKED_UP.into(), "Cards from Scryfall".into(), &cards);
        outcome = app.keep_set(&set.to_bytes()).await.and(outcome);
    }
    model.update(|state| {
        state.status = outcome.map_or_else(Status::Failed, |()| Status::Done(words));
        state.edition += 1;
    });
}
