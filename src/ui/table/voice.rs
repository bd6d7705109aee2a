//! The band between the rows, which says what is happening and asks what to do.

use super::{Frame, seat::emblem};
use crate::bot::prospect;
use crate::bot::sense::Role;
use crate::engine::cards::Colour;
use crate::engine::rules::{Ask, CardId, Choice, Piece, Showing};
use crate::stage::arrangement::Gesture;
use crate::stage::words::{self, capital, count};
use crate::ui::card::face::pip;
use crate::ui::widgets::{boxed, button, glyph, text};
use yew::prelude::*;

struct Speech {
    headline: String,
    detail: String,
    buttons: Vec<Html>,
}

pub fn voice(frame: &Frame) -> Html {
    let Frame {
        props,
        scene,
        sight,
        ..
    } = frame;
    let mut speech = match (frame.beat, frame.ask) {
        (Some(beat), _) => {
            let (headline, detail) = words::narrate(beat, scene, sight, &props.names, frame.me());
            let skip = frame.controls.skip.as_ref().map(|skip| skip.reform(|_| ()));
            Speech {
                headline,
                detail,
                buttons: vec![button("quiet", "skip", "Skip", skip)],
            }
        }
        (_, Some(Ask::Row(lanes))) => row(frame, lanes.into()),
        (_, Some(Ask::Replace)) => replace(frame),
        (_, Some(Ask::Pay)) => pay(frame),
        (_, Some(Ask::Declare(colours))) => declare(frame, colours.iter()),
        _ => {
            let awaited = props
                .curtain
                .as_ref()
                .map_or(frame.me().other(), |(side, _)| *side);
            let headline = if frame.over {
                "The game is over".into()
            } else {
                format!("Waiting for {}", props.names[awaited])
            };
            Speech {
                headline,
                detail: String::new(),
                buttons: Vec::new(),
            }
        }
    };
    if frame.ask.is_some() {
        if let Some(tip) = &props.tip {
            speech.detail = tip.words.clone();
        } else if let Some(on_hint) = &props.on_hint {
            speech.buttons.insert(
                0,
                button("quiet", "hint", "Hint", Some(on_hint.reform(|_| ()))),
            );
        }
    }
    let hinted = props.tip.is_some() && frame.ask.is_some();
    html! {
        <section class={classes!("voice", hinted.then_some("hinted"))} tabindex="-1" aria-label="The game">
            if frame.full_moon() {
                <p class={classes!("forecast", scene.sky.word())}>
                    { glyph(emblem(scene.sky)) }
                    { text("b", "", &format!("It is {}. ", scene.sky.word())) }
                    { text("span", "", &words::forecast(scene, &props.names)) }
                </p>
            }
            <div class="speech" role="status">{ text("p", "headline", &speech.headline) }{ text("p", "detail", &speech.detail) }</div>
            { boxed("div", "actions", speech.buttons) }
        </section>
    }
}

fn confirm(frame: &Frame) -> Option<Callback<MouseEvent>> {
    let controls = frame.controls.clone();
    frame
        .pending
        .choice(frame.ask?)
        .map(|_| Callback::from(move |_| controls.confirm()))
}

fn name<'a>(frame: &'a Frame, id: CardId, night: bool) -> &'a str {
    frame
        .sight
        .card(frame.me(), id)
        .map_or("", |card| &card.face(night).name)
}

fn row(frame: &Frame, lanes: usize) -> Speech {
    let (free, me) = (frame.pending.row.free(lanes), frame.me());
    let short = frame.scene.round == 2 && lanes < 6;
    let (headline, detail) = match free {
        0 => (
            "Your row is ready".into(),
            "Swap cards, take one back, or lock in.".into(),
        ),
        _ if free < lanes => (
            format!("Lay {free} more"),
            "Lane 1 is turned up first.".into(),
        ),
        _ if short => (
            format!("Lay {}", count(lanes, "card")),
            "A hand is short, so the extras will be discarded.".into(),
        ),
        _ => (
            format!("Lay {}", count(lanes, "card")),
            format!(
                "As {}, {} always wins and {} always loses.",
                me.name(),
                me.trump().name(),
                me.dud().name()
            ),
        ),
    };
    Speech {
        headline,
        detail,
        buttons: vec![button("primary", "lock", "Lock in", confirm(frame))],
    }
}

fn replace(frame: &Frame) -> Speech {
    let (table, me) = (&frame.sight.public.table, frame.me());
    let theirs = table.up[me.other()].colours;
    let picked = frame.pending.picked.zip(frame.sight.own.as_ref());
    let detail = match picked.map(|(id, own)| Piece {
        id,
        token: own.pack[usize::from(id)],
    }) {
        Some(piece) if piece.token.day.is_empty() && table.in_hand[me] > 1 => {
            "That is colourless too, and will be replaced in turn.".into()
        }
        Some(piece) => format!(
            "{} {}.",
            name(frame, piece.id, false),
            prospect(table, me, table.as_it_will_show(piece))
        ),
        None if theirs.is_empty() && table.in_hand[me.other()] > 0 => {
            "Both are colourless: the replacements are shown together.".into()
        }
        None => format!("Pick a card from your hand to meet {}.", theirs.name()),
    };
    Speech {
        headline: "Replace your colourless card".into(),
        detail,
        buttons: vec![button("primary", "lock", "Replace", confirm(frame))],
    }
}

fn pay(frame: &Frame) -> Speech {
    let (table, me) = (&frame.sight.public.table, frame.me());
    let (now, after) = (table.up[me], table.up[me].transformed());
    let detail = format!(
        "Now it {}. As {}, {}, it {}.",
        prospect(table, me, now),
        name(frame, now.piece.id, true),
        after.colours.name(),
        prospect(table, me, after),
    );
    // With no card picked, the button picks the one that is least use.
    let suggestion = frame.sight.own.as_ref().and_then(|own| {
        own.hand
            .held
            .iter()
            .min_by_key(|&id| Role::of(own.pack[usize::from(id)], me))
    });
    let (headline, label) = match frame.pending.picked {
        Some(id) => (format!("Discard {}?", name(frame, id, false)), "Transform"),
        None => ("Discard a card to transform?".into(), "Pay…"),
    };
    let act = confirm(frame).or(suggestion.map(|id| frame.controls.on(Gesture::Lay(id))));
    let buttons = vec![
        button(
            "",
            "keep",
            "Keep",
            Some(frame.controls.choose.reform(|_| Choice::Keep)),
        ),
        button(
            "primary",
            "lock",
            html!(<span data-action="pay">{ label }</span>),
            act,
        ),
    ];
    Speech {
        headline,
        detail,
        buttons,
    }
}

fn declare(frame: &Frame, colours: impl Iterator<Item = Colour>) -> Speech {
    let (table, me) = (&frame.sight.public.table, frame.me());
    let option = |colour: Colour| {
        let result = prospect(
            table,
            me,
            Showing {
                colours: colour.into(),
                ..table.up[me]
            },
        );
        let label = boxed(
            "span",
            "",
            [
                text("span", "", &capital(colour.name())),
                text("small", "", result),
            ],
        );
        let allowed = frame
            .controls
            .required
            .is_none_or(|only| only == Choice::Declare(colour));
        let choose = allowed.then(|| {
            frame
                .controls
                .choose
                .reform(move |_| Choice::Declare(colour))
        });
        button(
            "colour",
            &format!("declare-{}", colour.letter()),
            html!(<>{ pip(Some(colour)) }{ label }</>),
            choose,
        )
    };
    let detail = match table.ask(me.other()) {
        Some(_) => "Both declare together.".into(),
        None => format!("It meets {}.", table.up[me.other()].colours.name()),
    };
    Speech {
        headline: format!("Declare a colour for {}", me.name()),
        detail,
        buttons: colours.map(option).collect(),
    }
}
