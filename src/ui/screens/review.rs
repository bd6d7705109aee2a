//! The review of a finished game: both hands open, the winning chances, and what could have been better.

use super::problem;
use crate::bot::coach::{Moment, Slip};
use crate::browser::{dom, location, worker};
use crate::engine::codec::Format;
use crate::engine::play::{Record, Sight};
use crate::engine::rules::{BySide, Choice, Event, Side};
use crate::job::Review as Analyse;
use crate::stage::beat::{Beat, beats};
use crate::stage::scene::{Lane, Scene, Spot, sorted_hand};
use crate::stage::words::{count, narrate};
use crate::ui::app::use_app;
use crate::ui::card::{Pose, face, keyed_card};
use crate::ui::hooks::{use_model, use_window_event};
use crate::ui::widgets::{CopyButton, boxed, button, link, page, panel, text};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// Only a finished game may be seen with both hands open.
pub fn review(title: &str, found: Result<(Record, Side), String>) -> Html {
    match found {
        Ok((record, facing)) if record.replay().is_ok_and(|game| game.table().is_over()) => {
            html!(<Review record={Rc::new(record)} {facing} />)
        }
        Ok(_) => problem(title, "The game is not finished, so its hands stay hidden."),
        Err(why) => problem(title, &format!("The game could not be read: {why}.")),
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    record: Rc<Record>,
    facing: Side,
}

#[derive(Default)]
struct State {
    /// How many events are shown.
    events: usize,
    analysis: Option<Result<Vec<Moment>, String>>,
}

#[component]
fn Review(Props { record, facing }: &Props) -> Html {
    let app = use_app();
    let model = use_model(State::default);
    use_effect_with((), {
        let (model, job) = (
            model.clone(),
            Analyse {
                record: Record::clone(record),
                set: app.playable_set(&record.set_code),
            },
        );
        move |_| {
            spawn_local(async move {
                let analysis = worker::run(job, None).await;
                model.update(|state| state.analysis = Some(analysis));
            });
        }
    });
    let game = record.replay().expect("it was checked before it was shown");
    let state = model.get();
    let all = game.events();
    let go = |events: usize| model.on(move |state, _: MouseEvent| state.events = events);
    let (back, on) = (
        state.events.checked_sub(1),
        Some(state.events + 1).filter(|&next| next <= all.len()),
    );
    use_window_event(
        "keydown",
        model.on(move |state, event: yew::Event| {
            match event.unchecked_ref::<KeyboardEvent>().key().as_str() {
                _ if dom::around(&event, "input").is_some() => {}
                "ArrowLeft" => state.events = back.unwrap_or(state.events),
                "ArrowRight" => state.events = on.unwrap_or(state.events),
                _ => {}
            }
        }),
    );

    let sights = BySide::new(|side| {
        let mut sight = Sight::of(record, &game, Some(side));
        sight.public.events.truncate(state.events);
        sight
    });
    let mut played = beats(&sights[*facing]);
    played.retain(|beat| !matches!(beat, Beat::SwapIn(_)));
    played.pop_if(|beat| *beat == Beat::Collect);
    let scenes = BySide::new(|side| Scene::after(&sights[side], &played));
    let (headline, detail) = match played.last() {
        Some(&beat @ Beat::Event(_)) => narrate(
            beat,
            &scenes[*facing],
            &sights[*facing],
            &BySide::new(|side| side.name().into()),
            *facing,
        ),
        _ => (
            "The opening hands".into(),
            "Step on with the buttons or the arrow keys.".into(),
        ),
    };
    let stepper = boxed(
        "div",
        "stepper",
        [
            button("", "back", "Back", back.map(go)),
            html!(<div role="status">{ text("p", "headline", &headline) }{ text("p", "detail", &detail) }</div>),
            button("primary", "forward", "Next", on.map(go)),
        ],
    );
    let [theirs, mine] =
        [facing.other(), *facing].map(|side| open_seat(side, &sights[side], &scenes[side]));

    let verdict = match &state.analysis {
        None => vec![panel(
            "",
            "The coach",
            [
                html!(<p class="busy">{ "Going through the game…" }<progress aria-label="Progress" /></p>),
            ],
        )],
        Some(Err(why)) => vec![panel(
            "",
            "The coach",
            [text(
                "p",
                "fault",
                &format!("The game could not be analysed: {why}."),
            )],
        )],
        Some(Ok(moments)) => {
            let slips = moments.iter().flat_map(|moment| {
                moment
                    .slips
                    .iter()
                    .map(move |slip| (moment.events as usize, slip))
            });
            let mut slips: Vec<Html> = slips
                .map(|(events, slip)| {
                    decision(slip, &sights[slip.side], &all[..events], go(events))
                })
                .collect();
            slips.extend(
                slips
                    .is_empty()
                    .then(|| text("p", "", "Neither side passed up a clearly better choice.")),
            );
            vec![
                panel(
                    "",
                    &format!("{}'s winning chances", facing.name()),
                    [
                        chart(moments, state.events, *facing),
                        text("p", "luck", &luck(moments, *facing)),
                    ],
                ),
                panel(
                    "decisions",
                    "Decisions that mattered",
                    [text(
                        "p",
                        "detail",
                        "Each is judged on what its player could know then.",
                    )]
                    .into_iter()
                    .chain(slips),
                ),
            ]
        }
    };
    let url = location::absolute(&format!("#replay={}", record.for_link().to_text()));
    let share = html!(<CopyButton label="Copy a replay link" text={url} class="" />);
    let actions = boxed(
        "div",
        "actions",
        [share, link("button primary", "?play=computer", "New game")],
    );
    let class = if *facing == Side::Day {
        "replay"
    } else {
        "replay from-night"
    };
    page(
        "review",
        "Review",
        [
            boxed(
                "div",
                "stack",
                [boxed("div", class, [theirs, stepper, mine]), actions],
            ),
            boxed("div", "stack", verdict),
        ],
    )
}

fn open_seat(side: Side, sight: &Sight, scene: &Scene) -> Html {
    let card = |id: u8, pose| {
        sight
            .card(side, id)
            .map_or_else(Html::default, |card| keyed_card(id.into(), card, pose))
    };
    let lane = |(at, lane): (usize, &Lane)| {
        let content = match lane.spots[side] {
            Spot::Down(Some(id)) => card(
                id,
                Pose {
                    class: "spent".into(),
                    remark: Some("; face down".into()),
                    ..Pose::default()
                },
            ),
            Spot::Up(up) => {
                let won = lane.clash.is_some_and(|clash| clash.winner() == Some(side));
                let overlay = up.declared.map(|colour| {
                    boxed(
                        "span",
                        "declared",
                        [face::pip(Some(colour)), colour.name().into()],
                    )
                });
                card(
                    up.piece.id,
                    Pose {
                        night: up.night,
                        class: classes!(won.then_some("winner")),
                        overlay: overlay.unwrap_or_default(),
                        ..Pose::default()
                    },
                )
            }
            _ => text(
                "span",
                "card gap",
                if lane.clash.is_some_and(|clash| clash.winner() == Some(side)) {
                    "won"
                } else {
                    ""
                },
            ),
        };
        boxed(
            "div",
            if scene.active == Some(at) {
                "active"
            } else {
                ""
            },
            [content],
        )
    };
    let hand = sorted_hand(sight, scene.hand)
        .into_iter()
        .map(|id| card(id, Pose::small()));
    boxed(
        "section",
        if side == Side::Day {
            "open-seat day"
        } else {
            "open-seat night"
        },
        [
            text(
                "h2",
                "",
                &format!(
                    "{}: {} won",
                    side.name(),
                    count(scene.holdings[side].pile.len(), "pair")
                ),
            ),
            boxed("div", "open-hand", hand),
            boxed("div", "open-row", scene.lanes.iter().enumerate().map(lane)),
        ],
    )
}

fn chance(moment: &Moment, side: Side) -> i32 {
    if side == Side::Day {
        moment.day_chance.into()
    } else {
        100 - i32::from(moment.day_chance)
    }
}

fn chart(moments: &[Moment], at: usize, side: Side) -> Html {
    let span = moments.last().map_or(1, |last| last.events.max(1));
    let x = |events: u32| 34 + events * 360 / span;
    let point = |moment: &Moment| (x(moment.events), 108 - chance(moment, side));
    let line: String = moments
        .iter()
        .map(point)
        .map(|(x, y)| format!("{x},{y} "))
        .collect();
    let spoken: String = moments
        .iter()
        .map(|moment| format!(" {}%", chance(moment, side)))
        .collect();
    let dot = |moment: &Moment| html!(<circle cx={point(moment).0.to_string()} cy={point(moment).1.to_string()} r="4" class={(!moment.slips.is_empty()).then_some("slip")} />);
    let label = |(y, words): (&'static str, &'static str)| html!(<text x="29" {y}>{ words }</text>);
    html! {
        <svg class="chart" viewBox="0 0 402 116" role="img" aria-label={format!("Winning chances at each decision:{spoken}")}>
            <path class="grid" d="M34 8H394M34 58H394M34 108H394" />
            { [("12", "100%"), ("62", "50%"), ("112", "0%")].map(label).to_vec() }
            <polygon points={format!("34,108 {line}{},108", x(span))} />
            <polyline points={line} />
            <path class="cursor" d={format!("M{} 2V114", x(at as u32))} />
            { for moments.iter().map(dot) }
        </svg>
    }
}

fn luck(moments: &[Moment], side: Side) -> String {
    let (Some(first), Some(last)) = (moments.first(), moments.last()) else {
        return String::new();
    };
    let (packs, end) = (chance(first, side), chance(last, side));
    format!(
        "With these two packs and sound play, {} scores {packs}%. So the packs were worth {:+} points, and the choices and the fall of the pairs {:+}.",
        side.name(),
        packs - 50,
        end - packs,
    )
}

fn decision(slip: &Slip, sight: &Sight, before: &[Event], go: Callback<MouseEvent>) -> Html {
    let option = |name: &str, choice: Choice, chance: u8| {
        let cards = choice.cards().iter().filter_map(|&id| {
            Some(keyed_card(
                id.into(),
                sight.card(slip.side, id)?,
                Pose::small(),
            ))
        });
        let verb = match choice {
            Choice::Row(_) => "row".into(),
            Choice::Replace(_) => "replace".into(),
            Choice::Pay(_) => "pay".into(),
            Choice::Keep => "keep".into(),
            Choice::Declare(colour) => colour.name().to_owned(),
        };
        boxed(
            "div",
            "option",
            [
                text("span", "", &format!("{name} ({verb}): {chance}%")),
                boxed("div", "open-hand", cards),
            ],
        )
    };
    let round = 1 + before
        .iter()
        .filter(|event| **event == Event::RowCleared)
        .count();
    boxed(
        "article",
        "decision",
        [
            boxed(
                "header",
                "",
                [
                    text("h3", "", &format!("{}, round {round}", slip.side.name())),
                    button("quiet", "show", "Show", Some(go)),
                ],
            ),
            option("Played", slip.played, slip.chance),
            option("Better", slip.better.choice, slip.better.chance),
            text("p", "detail", &slip.better.reason),
        ],
    )
}
