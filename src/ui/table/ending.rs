//! The end of a game: the winner, the score and every pair.

use super::{Frame, seat::emblem};
use crate::engine::rules::Side;
use crate::stage::scene::Pair;
use crate::stage::words::{does, verdict};
use crate::ui::card::{Pose, card};
use crate::ui::widgets::{boxed, glyph, text};
use yew::prelude::*;

pub fn ending(frame: &Frame) -> Html {
    let (table, names, me) = (&frame.sight.public.table, &frame.props.names, frame.me());
    let winner = table.leader();
    let headline = winner.map_or("A draw".into(), |side| does(&names[side], "win"));
    let story = match (table.conceded, winner) {
        (Some(side), _) => format!("{} conceded.", names[side]),
        (_, Some(Side::Day)) => "The sun holds the sky.".into(),
        (_, Some(Side::Night)) => "The moon holds the sky.".into(),
        (_, None) => "The piles are equal, and dusk lingers.".into(),
    };
    let score = |side: Side| {
        boxed(
            "span",
            side.word(),
            [
                glyph(emblem(side)),
                side.name().into(),
                text("b", "", &table.piles[side].to_string()),
            ],
        )
    };
    let round = |round: usize| {
        let pairs: Vec<Html> = frame
            .scene
            .pairs
            .iter()
            .filter(|pair| pair.round == round)
            .map(|p| pair(frame, p))
            .collect();
        (!pairs.is_empty()).then(|| {
            boxed(
                "div",
                "round",
                [
                    text("h3", "", &format!("Round {}", round + 1)),
                    boxed("ol", "", pairs),
                ],
            )
        })
    };
    html! {
        <section class="ending" data-winner={winner.map_or("draw", Side::word)} aria-label="Result">
            <div class="outcome">
                <span class="medal">{ for Side::BOTH.into_iter().filter(|side| winner != Some(side.other())).map(|side| glyph(emblem(side))) }</span>
                <h2 tabindex="-1" data-focus="">{ headline }</h2>
                { boxed("p", "final-score", [score(me), score(me.other())]) }
                { text("p", "", &story) }
            </div>
            { boxed("div", "rounds", (0..3).filter_map(round)) }
            { frame.props.ending.clone() }
        </section>
    }
}

fn pair(frame: &Frame, pair: &Pair) -> Html {
    let winner = pair.clash.winner();
    let half = |side: Side| {
        let won = winner == Some(side);
        let pose = Pose {
            night: pair.clash.night_face[side],
            class: classes!(if won { "winner" } else { "spent" }),
            remark: Some(
                format!("; {}'s{}", side.name(), if won { ", and won" } else { "" }).into(),
            ),
            overlay: if won {
                boxed("span", "point", [glyph(emblem(side))])
            } else {
                Html::default()
            },
            ..Pose::small()
        };
        frame
            .sight
            .card(side, pair.cards[side].id)
            .map_or_else(Html::default, |shown| card(shown, pose))
    };
    boxed(
        "li",
        "",
        [
            half(frame.me().other()),
            half(frame.me()),
            text("span", "why", &verdict(pair.clash)),
        ],
    )
}
