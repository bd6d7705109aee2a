//! An open hand, what is known of a closed one, and the tray of cards set aside.

use super::card::{GameCard, hand_of};
use crate::engine::cards::{Card, Pack};
use crate::engine::play::Gesture;
use crate::engine::rules::Certainty;
use crate::session::table::{HandCard, SeatView, TableAction};
use crate::ui::card::{Back, CardView};
use crate::ui::hooks::Sends;
use crate::words::{review, table as words};
use std::rc::Rc;
use yew::prelude::*;

/// Backs enough to suggest a hand.
const FANNED: u8 = 3;

#[derive(Properties, PartialEq)]
pub struct HandProps {
    pub seat: Rc<SeatView>,
    /// At the bottom of the screen.
    pub near: bool,
    pub in_review: bool,
    pub send: Callback<TableAction>,
}

impl Hand {
    /// On an upright screen the hand wraps: two rows of up to six, or else three rows.
    pub fn is_shallow(seat: &SeatView) -> bool {
        seat.dealt <= 12
    }
}

#[component]
pub fn Hand(props: &HandProps) -> Html {
    let HandProps {
        seat,
        near,
        in_review,
        send,
    } = props;
    let hand = seat.hand.clone().unwrap_or_default();
    // Sized for the opening hand, so that no card is resized as the others come and go.
    let size = (usize::from(seat.dealt) + hand.leaving.len()).max(1);
    let (deep, least_across) = if Hand::is_shallow(seat) {
        (2, 6)
    } else {
        (3, 5)
    };
    let across = size.div_ceil(deep).max(least_across);
    html! {
        <section
            class={classes!("hand", (!near).then_some("far"))}
            data-zone={near.then_some("hand")}
            aria-label={if *in_review { review::hand(seat.side) } else { words::YOUR_HAND.into() }}
            style={format!("--cards:{size};--deep:{deep};--across:{across}")}
        >
            for held in &hand.cards {
                <Held key={held.card.id} held={held.clone()} small={*in_review} {send} />
            }
            for (place, card) in hand.leaving.into_iter().enumerate() {
                <Aside {card} {place} small=false />
            }
            <i class="origin" data-fly={hand_of(seat.side)} />
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct HeldProps {
    held: HandCard,
    small: bool,
    send: Callback<TableAction>,
}

#[component]
fn Held(HeldProps { held, small, send }: &HeldProps) -> Html {
    let id = held.card.id;
    if held.laid {
        // The gap keeps the other cards from sliding away under the pointer.
        return html!(<div class="card gap" data-gap={id.to_string()} />);
    }
    let class = classes!(
        (held.picked == Some(true)).then_some("picked"),
        held.required
            .map(|is_it| if is_it { "beckons" } else { "passed-over" }),
    );
    let certainty = held.certainty.filter(|_| !small);
    let remark = match held.required {
        Some(true) => Some(words::PLAY_THIS),
        _ => certainty.map(words::certainty),
    };
    let badge_class = |certainty| match certainty {
        Certainty::Wins => "certain wins",
        Certainty::Loses => "certain loses",
    };
    html! {
        <GameCard
            card={held.card.clone()}
            {class}
            small={*small}
            from="booster"
            draggable={held.usable}
            onclick={held.usable.then(|| send.with(TableAction::Arrange(Gesture::Lay(id))))}
            pressed={held.picked}
            {remark}
        >
            if let Some(certainty) = certainty {
                <span class={badge_class(certainty)} aria-hidden="true">
                    { words::badge(certainty) }
                </span>
            }
        </GameCard>
    }
}

#[derive(Properties, PartialEq)]
pub struct ClosedHandProps {
    pub seat: Rc<SeatView>,
}

#[component]
pub fn ClosedHand(ClosedHandProps { seat }: &ClosedHandProps) -> Html {
    html! {
        <section class="their-hand" aria-label={words::THEIR_HAND}>
            <div class="fan" data-fly={hand_of(seat.side)}>
                for _ in 0..seat.in_hand.min(FANNED) {
                    <div class="card"><Back sleeved={seat.is_sleeved()} /></div>
                }
                <span class="tag">{ words::cards(seat.in_hand) }</span>
            </div>
            if !seat.known.is_empty() {
                <div class="known">
                    <div class="small-cards">
                        for card in &seat.known {
                            <GameCard
                                key={card.id}
                                card={card.clone()}
                                small=true
                                remark={words::RETURNED}
                            />
                        }
                    </div>
                    <span class="tag">{ words::KNOWN }</span>
                </div>
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct TrayProps {
    pub cards: Pack,
    pub double_faced_play: bool,
}

#[component]
pub fn Tray(
    TrayProps {
        cards,
        double_faced_play,
    }: &TrayProps,
) -> Html {
    html! {
        <section
            class={classes!("tray", (!cards.is_empty()).then_some("filled"))}
            data-zone="aside"
            aria-label={words::SET_ASIDE}
        >
            if !cards.is_empty() {
                <div class="small-cards">
                    for (place, card) in cards.iter().enumerate() {
                        <Aside {card} {place} small=true />
                    }
                </div>
                <p>
                    <b>{ words::SET_ASIDE_HEADING }</b>
                    { words::why_set_aside(*double_faced_play) }
                    <span>{ words::kinds_set_aside(cards) }</span>
                </p>
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct AsideProps {
    card: Rc<Card>,
    place: usize,
    small: bool,
}

#[component]
fn Aside(AsideProps { card, place, small }: &AsideProps) -> Html {
    html! {
        <CardView
            {card}
            small={*small}
            fly={format!("aside-{place}")}
            from="booster"
            remark={words::set_aside(card)}
        />
    }
}
