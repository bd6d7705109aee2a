//! A card that the viewer may see.

pub mod face;
mod image;
mod preview;

pub use preview::PreviewLayer;

use super::widgets::{boxed, glyph};
use crate::browser::dom;
use crate::engine::cards::{Card, Token};
use crate::engine::rules::Variant;
use preview::{Preview, Request};
use std::{cell::Cell, rc::Rc};
use yew::prelude::*;

/// How a card lies, and what can be done with it.
#[derive(Clone, Default, PartialEq)]
pub struct Pose {
    pub night: bool,
    /// Shown as the checklist card that stands for it.
    pub checklist: bool,
    /// A copy that has only the face that is up.
    pub one_faced: bool,
    /// Too small for a button of its own to turn it: a tap on the card does that.
    pub small: bool,
    pub class: Classes,
    /// Its name in flights between places, and the place that it first flies from.
    pub fly: Option<AttrValue>,
    pub from: Option<AttrValue>,
    pub drag: Option<u8>,
    pub onclick: Option<Callback<()>>,
    pub pressed: Option<bool>,
    /// Said after its description.
    pub remark: Option<AttrValue>,
    pub stats: Option<AttrValue>,
    pub overlay: Html,
}

impl Pose {
    pub fn small() -> Self {
        Self {
            small: true,
            ..Self::default()
        }
    }
}

pub fn card(card: &Rc<Card>, pose: Pose) -> Html {
    html!(<CardView card={card.clone()} {pose} />)
}

/// As `card`, in a list where cards come and go.
pub fn keyed_card(key: usize, card: &Rc<Card>, pose: Pose) -> Html {
    html!(<CardView {key} card={card.clone()} {pose} />)
}

#[derive(Properties, PartialEq)]
struct Props {
    card: Rc<Card>,
    pose: Pose,
}

#[component]
fn CardView(Props { card, pose }: &Props) -> Html {
    let Preview(preview) = use_context().expect("every card is inside the preview layer");
    let turned = use_state_eq(|| false);
    let has_turned = use_memo((), |()| Cell::new(false));
    use_effect_with((card.clone(), pose.night), {
        let (preview, turned) = (preview.clone(), turned.clone());
        move |(card, _)| {
            turned.set(false);
            // A hand that goes behind the curtain must not stay in the preview.
            let card = card.clone();
            move || preview.emit(Request::Hide(card))
        }
    });

    let two_faced = card.is_double_faced() && card.back.is_some() && !pose.one_faced;
    let night = pose.night != *turned;
    let show = Callback::from({
        let (card, preview) = (card.clone(), preview.clone());
        move |event: Event| {
            let delay = if event.type_() == "pointerenter" {
                350
            } else {
                0
            };
            if let Some(at) = dom::around(&event, ".card") {
                preview.emit(Request::Show(card.clone(), at.into(), delay));
            }
        }
    });
    let hide = Callback::from({
        let card = card.clone();
        move |_: Event| preview.emit(Request::Hide(card.clone()))
    });
    let turn = Callback::from({
        let (turned, show) = (turned.clone(), show.clone());
        move |event: Event| {
            turned.set(two_faced && !*turned);
            show.emit(event);
        }
    });
    let onclick = {
        let (act, turn, hide) = (pose.onclick.clone(), turn.clone(), hide.clone());
        move |event: MouseEvent| match &act {
            _ if dom::around(&event, "[data-dragging]").is_some() => {}
            Some(act) if dom::around(&event, ".turn").is_none() => {
                act.emit(());
                // A key's click counts 0, and leaves the preview with the focus.
                if event.detail() > 0 {
                    hide.emit(event.into());
                }
            }
            _ => turn.emit(event.into()),
        }
    };
    let onkeydown = only_if(turn, |event: &KeyboardEvent| {
        event.key().eq_ignore_ascii_case("t")
    });
    let by_mouse = |event: &PointerEvent| event.pointer_type() == "mouse";
    let onpointerenter = only_if(show.clone(), by_mouse);
    let onpointerleave = only_if(hide.clone(), by_mouse);
    let onfocusin = only_if(show, |event: &FocusEvent| {
        dom::around(event, ":focus-visible").is_some()
    });

    let side = |night| {
        let stats = pose.stats.clone().filter(|_| night == pose.night);
        html!(<Side card={card.clone()} {night} {stats} />)
    };
    // The reverse is not drawn until it is first wanted: a card in 3D costs the browser layers.
    has_turned.set(has_turned.get() || night);
    let solid = two_faced && has_turned.get();
    let obverse = match pose.checklist {
        true => boxed(
            "span",
            "side",
            [face::checklist(
                &[(card.name(), true)],
                Some(card.front.colours),
            )],
        ),
        false => side(pose.night && !two_faced),
    };
    let token = card
        .token(Variant::FullMoon)
        .unwrap_or(Token::plain(card.front.colours));
    let label = face::describe(card, night) + pose.remark.as_deref().unwrap_or("");
    let has_button = two_faced && !pose.small;
    let class = classes!(
        "card",
        (two_faced && night).then_some("turned"),
        has_button.then_some("turnable"),
        pose.class.clone()
    );
    html! {
        <div {class} data-card={token.to_string()} data-fly={&pose.fly} data-from={&pose.from}
            data-drag={pose.drag.map(|id| id.to_string())}
            {onclick} {onkeydown} {onpointerenter} {onpointerleave} {onfocusin} onfocusout={hide.reform(FocusEvent::into)}>
            <button type="button" class="grip" aria-label={label} aria-pressed={pose.pressed.map(|on| on.to_string())} />
            <span class={classes!("turner", solid.then_some("solid"))} aria-hidden="true">{ obverse }{ solid.then(|| side(true)) }</span>
            if has_button {
                <button type="button" class="turn" tabindex="-1" aria-label={format!("Turn {} over", card.name())}>
                    { glyph(if night { "moon" } else { "sun" }) }
                </button>
            }
            { pose.overlay.clone() }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SideProps {
    card: Rc<Card>,
    night: bool,
    stats: Option<AttrValue>,
}

#[component]
fn Side(SideProps { card, night, stats }: &SideProps) -> Html {
    let face = face::face(card, *night, stats.as_deref());
    boxed("span", "side", [face, image::image(card, *night)])
}

fn only_if<E: Into<Event> + 'static>(
    callback: Callback<Event>,
    wanted: fn(&E) -> bool,
) -> Callback<E> {
    Callback::from(move |event: E| {
        if wanted(&event) {
            callback.emit(event.into());
        }
    })
}
