//! Your cards: the pack on the desk, for one seat or both, or a cube.

mod editor;

use crate::browser::{self, storage};
use crate::engine::cards::{Card, CardSet, Pack};
use crate::engine::codec::Format;
use crate::engine::play::LocalGame;
use crate::engine::rules::Variant;
use crate::import::list::{self, Line, Reading};
use crate::saved::Occasion;
use crate::stage::words::count;
use crate::ui::app::{App, use_app};
use crate::ui::hooks::use_model;
use crate::ui::widgets::{boxed, button, page, panel, segments, text, text_input};
use editor::Editor;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// The largest real booster. A longer list is a cube.
const MAX_PACK: usize = 20;
const MAX_CUBE: usize = 10_000;

type Lines = Rc<Vec<Line>>;

#[derive(Default)]
struct State {
    lists: [Lines; 2],
    cube_name: String,
}

fn found(lines: &[Line]) -> Vec<(Rc<Card>, u32)> {
    let one = |line: &Line| {
        if let Reading::Found(card) = &line.reading {
            Some((card.clone(), line.count))
        } else {
            None
        }
    };
    lines.iter().filter_map(one).collect()
}

fn size(lines: &[Line]) -> usize {
    found(lines).iter().map(|(_, count)| *count as usize).sum()
}

fn unread(lines: &[Line]) -> usize {
    lines
        .iter()
        .filter(|line| matches!(line.reading, Reading::Unknown(_) | Reading::Faulty(_)))
        .count()
}

#[component]
pub fn OwnCards() -> Html {
    let app = use_app();
    let model = use_model(State::default);
    let state = model.get();
    let editor = |seat: usize, title: &'static str| html!(<Editor {title} on_read={model.on(move |state, lines| state.lists[seat] = lines)} />);
    let [mine, theirs] = [0, 1].map(|seat| size(&state.lists[seat]));
    let variant = app.settings.rules.variant;
    let has_no_hand = |lines: &Lines| {
        size(lines) > 0
            && found(lines)
                .iter()
                .all(|(card, _)| card.token(variant).is_none())
    };
    let plan = match (mine, theirs) {
        (0, 0) => Err("Add cards above, and they will be your hand.".into()),
        _ if mine.max(theirs) > MAX_CUBE => Err(format!("A cube holds at most {MAX_CUBE} cards.")),
        _ if theirs > MAX_PACK => Err(format!(
            "A pack holds at most {MAX_PACK} cards. Put a cube in the first list."
        )),
        _ if state.lists.iter().any(has_no_hand) => {
            Err("Classic would set every card of a list aside. Choose Full Moon.".into())
        }
        _ if mine > MAX_PACK => Ok(format!(
            "These {mine} cards are a cube: it is kept with your sets, and boosters of 15 are drawn from it."
        )),
        (0, _) | (_, 0) => Ok(format!(
            "The other seat opens a booster of {}.",
            app.chosen_set().name
        )),
        _ => Ok("Each seat plays its own list.".into()),
    };
    let skipped: usize = state.lists.iter().map(|lines| unread(lines)).sum();
    let play = |against_computer| {
        let (lists, name) = (state.lists.clone(), state.cube_name.clone());
        plan.is_ok().then(|| {
            app.on(move |app, _| {
                spawn_local(start(
                    app.clone(),
                    lists.clone(),
                    name.clone(),
                    against_computer,
                ))
            })
        })
    };
    let (Ok(words) | Err(words)) = &plan;
    let warning = (skipped > 0).then(|| {
        text(
            "p",
            "fault",
            &format!("Not read, and so not played: {}.", count(skipped, "line")),
        )
    });
    let naming = (mine > MAX_PACK).then(|| {
        text_input(
            "Name of the cube",
            &state.cube_name,
            None,
            model.on(|state, name| state.cube_name = name),
        )
    });
    let go = panel(
        "wide",
        "Play them",
        [text("p", "plan", words)]
            .into_iter()
            .chain(warning)
            .chain([boxed(
                "div",
                "actions",
                naming.into_iter().chain([
                    segments(
                        "Rules",
                        &Variant::BOTH.map(Variant::name),
                        variant as usize,
                        app.setting(|s, at: &usize| s.rules.variant = Variant::BOTH[*at]),
                    ),
                    button(
                        "primary",
                        "play-computer",
                        "Against the computer",
                        play(true),
                    ),
                    button("", "play-hotseat", "Two players", play(false)),
                ]),
            )]),
    );
    page(
        "own-cards",
        "Your cards",
        [
            editor(0, "Your pack, or a cube"),
            editor(1, "The other seat's pack (optional)"),
            go,
        ],
    )
}

async fn start(app: App, lists: [Lines; 2], cube_name: String, against_computer: bool) {
    let mut set = app.chosen_set();
    if size(&lists[0]) > MAX_PACK {
        let name = Some(cube_name.trim())
            .filter(|name| !name.is_empty())
            .unwrap_or("My cube");
        let cards = found(&lists[0]);
        // The same list again is the same cube, not another on the shelf.
        let known = app.sets.iter().find(|set| {
            set.name == name && ***set == CardSet::cube(set.code.clone(), name.into(), &cards)
        });
        let code = known.map_or_else(
            || format!("CUBE-{}", storage::new_id()),
            |set| set.code.clone(),
        );
        match app
            .keep_set(&CardSet::cube(code, name.into(), &cards).to_bytes())
            .await
        {
            Ok(cube) => set = cube,
            Err(why) => return app.notify(format!("The cube could not be made: {why}.")),
        }
        app.change_settings(&|settings| settings.set_code = set.code.clone());
    }
    let setup = app
        .settings
        .setup(against_computer, lists.each_ref().map(as_pack));
    app.open_game(
        LocalGame::deal(setup, &set, browser::random_seed()),
        Occasion::Casual,
        false,
    );
}

#[derive(Properties, PartialEq)]
pub struct PackProps {
    pub variant: Variant,
    pub on_done: Callback<Pack>,
}

/// Asks for one pack, for a game by link.
#[component]
pub fn OwnPack(PackProps { variant, on_done }: &PackProps) -> Html {
    let model = use_model(Lines::default);
    let lines = model.get().clone();
    let pack =
        as_pack(&lines).filter(|pack| pack.iter().any(|card| card.token(*variant).is_some()));
    let label = match unread(&lines) {
        0 => "Play this pack".into(),
        skipped => format!("Play it without the {} not read", count(skipped, "line")),
    };
    let done = pack.map(|pack| on_done.reform(move |_| pack.clone()));
    boxed(
        "div",
        "stack",
        [
            html!(<Editor title="Your pack" on_read={model.on(|lines, read| *lines = read)} />),
            boxed(
                "div",
                "actions",
                [
                    button("primary", "use-pack", label, done),
                    text(
                        "span",
                        "detail",
                        &format!("At most {MAX_PACK} cards, and one that these rules play."),
                    ),
                ],
            ),
        ],
    )
}

fn as_pack(lines: &Lines) -> Option<Pack> {
    Some(
        list::cards(lines)
            .take(MAX_PACK + 1)
            .cloned()
            .collect::<Pack>(),
    )
    .filter(|pack| (1..=MAX_PACK).contains(&pack.len()))
}
