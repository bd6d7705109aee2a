//! The table of seats: each one's pack and picks, as far as they can be seen.

use crate::engine::draft::{DraftView, Neighbour, Shown};
use crate::session::Who;
use crate::session::deck::ChecklistLine;
use crate::ui::card::{Back, CardView, Checklist};
use crate::ui::components::{Glyph, Icon};
use crate::words::draft as words;
use yew::prelude::*;

/// All of a seat's known picks are listed before a match.
const KNOWN_SHOWN: usize = 2;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: DraftView,
}

/// Two rows facing each other, clockwise from the player at the bottom right.
#[component]
pub fn Pod(Props { view }: &Props) -> Html {
    let half = view.table.len() / 2;
    let chair = |(at, seat): (usize, &Neighbour)| {
        let is_near = at < half;
        let area = if is_near {
            format!("2/{}", half - at)
        } else {
            format!("1/{}", at - half + 1)
        };
        let arrow = if is_near == view.passes_left {
            Icon::Back
        } else {
            Icon::Next
        };
        html!(<Chair {at} seat={seat.clone()} is_own={at == view.seat} {area} {arrow} />)
    };
    html! {
        <ul class="pod" aria-label={words::POD} style={format!("--half:{half}")}>
            { for view.table.iter().enumerate().map(chair) }
        </ul>
    }
}

#[derive(Properties, PartialEq)]
struct ChairProps {
    at: usize,
    seat: Neighbour,
    is_own: bool,
    /// Its row and column.
    area: String,
    arrow: Icon,
}

#[component]
fn Chair(props: &ChairProps) -> Html {
    let seat = &props.seat;
    let travelling = |shown: &Shown| {
        let fly = format!("draft-{}", shown.id);
        html!(<CardView key={shown.id} card={&shown.card} night={shown.night} small=true {fly} />)
    };
    let stack =
        |cards: usize| html!(<div class="card"><Back /><span class="copies">{ cards }</span></div>);
    let top = match &seat.top {
        Some(shown) => travelling(shown),
        None if seat.covered => {
            let lines = vec![ChecklistLine {
                name: String::new(),
                ticked: false,
            }];
            html!(<div class="card"><Checklist {lines} /></div>)
        }
        None if seat.pile_size > 0 => stack(seat.pile_size),
        None => html!(<div class="card gap" />),
    };
    html! {
        <li
            class={classes!("chair", props.is_own.then_some("own"))}
            style={format!("grid-area:{}", props.area)}
            data-seat={props.at.to_string()}
        >
            <b>{ Who::drafter(props.at as u8).to_string() }<Glyph icon={props.arrow} /></b>
            <div class="holding" data-name="pack" data-label={words::PACK}>
                { stack(seat.pack_size) }
                <div class="small-cards">
                    if seat.shielded {
                        <span class="shield">{ words::SHIELDED }</span>
                    } else {
                        { for seat.open.iter().map(travelling) }
                    }
                </div>
            </div>
            <div class="holding" data-name="picks" data-label={words::pile_label(seat)}>
                { top }
                <div class="small-cards took">
                    for card in seat.known_picks.iter().rev().take(KNOWN_SHOWN) {
                        <CardView {card} small=true remark={words::TAKEN} />
                    }
                </div>
            </div>
        </li>
    }
}
