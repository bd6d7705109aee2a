//! The end of a game: the winner, the score and every pair.

use crate::engine::rules::Side;
use crate::session::table::{BoardView, PairView, ResultView};
use crate::ui::card::CardView;
use crate::ui::components::{Glyph, Icon};
use crate::words::{Named, ending as words, speech};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub result: ResultView,
    pub board: BoardView,
    /// The ways on.
    pub children: Html,
}

#[component]
pub fn Ending(
    Props {
        result,
        board,
        children,
    }: &Props,
) -> Html {
    let (lines, facing) = (words::outcome(result, board), board.facing);
    let medals = result
        .winner
        .map_or(Side::BOTH.to_vec(), |winner| vec![winner]);
    html! {
        <section
            class="ending"
            data-winner={result.winner.map_or("draw", Side::word)}
            aria-label={words::RESULT}
        >
            <div class="outcome">
                <span class="medal">
                    for side in medals {
                        <Glyph icon={Icon::of_side(side)} />
                    }
                </span>
                <h2 tabindex="-1" data-focus="">{ lines.headline }</h2>
                <p class="final-score">
                    for side in [facing, facing.other()] {
                        <span class={side.word()}>
                            <Glyph icon={Icon::of_side(side)} />
                            { side.name() }
                            <b>{ result.score[side] }</b>
                        </span>
                    }
                </p>
                <p>{ lines.detail }</p>
            </div>
            <div class="rounds">
                for (round, pairs) in result.rounds.iter().enumerate() {
                    <div class="round">
                        <h3>{ words::round(round) }</h3>
                        <ol>
                            for view in pairs {
                                <SettledPair view={view.clone()} {facing} />
                            }
                        </ol>
                    </div>
                }
            </div>
            { children.clone() }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct PairProps {
    view: PairView,
    facing: Side,
}

#[component]
fn SettledPair(PairProps { view, facing }: &PairProps) -> Html {
    let half = |side: Side| {
        let (shown, won) = (&view.cards[side], view.pair.winner == Some(side));
        html! {
            <CardView
                card={&shown.card}
                night={shown.night}
                small=true
                class={if won { "winner" } else { "spent" }}
                remark={words::whose(side, won)}
            >
                if won {
                    <span class="point"><Glyph icon={Icon::of_side(side)} /></span>
                }
            </CardView>
        }
    };
    html! {
        <li>
            { half(facing.other()) }
            { half(*facing) }
            <span class="why">{ speech::verdict(&view.pair) }</span>
        </li>
    }
}
