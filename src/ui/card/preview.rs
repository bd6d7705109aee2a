//! The large view of the card under the pointer or the focus, with both of its faces.

use super::face;
use crate::browser::dom;
use crate::engine::cards::{Card, Layout, Trigger};
use crate::ui::hooks::{use_model, use_window_event};
use crate::ui::widgets::{boxed, text};
use gloo::timers::callback::Timeout;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

pub enum Request {
    /// After this many milliseconds, so that a passing pointer draws nothing.
    Show(Rc<Card>, Element, u32),
    /// Only if it is this card that is shown.
    Hide(Rc<Card>),
}

#[derive(Clone, PartialEq)]
pub struct Preview(pub Callback<Request>);

#[derive(Properties, PartialEq)]
pub struct LayerProps {
    pub children: Html,
}

#[component]
pub fn PreviewLayer(props: &LayerProps) -> Html {
    let shown = use_model(|| None::<(Rc<Card>, Classes)>);
    let preview = use_memo((), |_| {
        let (shown, waiting) = (shown.clone(), RefCell::new(None));
        Preview(Callback::from(move |request| match request {
            Request::Show(card, beside, delay) => {
                let (shown, held) = (shown.clone(), card.clone());
                let show = move || shown.update(|shown| *shown = Some((card, away_from(&beside))));
                waiting.replace(Some((held, Timeout::new(delay, show))));
            }
            Request::Hide(card) => {
                waiting
                    .borrow_mut()
                    .take_if(|(held, _)| Rc::ptr_eq(held, &card));
                if shown
                    .get()
                    .as_ref()
                    .is_some_and(|(held, _)| Rc::ptr_eq(held, &card))
                {
                    shown.update(Option::take);
                }
            }
        }))
    });
    use_window_event(
        "keydown",
        shown.on(|shown, event: Event| {
            drop(shown.take_if(|_| event.unchecked_ref::<KeyboardEvent>().key() == "Escape"))
        }),
    );
    let large = |card: &Card, night| {
        boxed(
            "span",
            "card",
            [
                face::face(card, night, None),
                super::image::image(card, night),
            ],
        )
    };
    html! {
        <ContextProvider<Preview> context={(*preview).clone()}>
            { props.children.clone() }
            if let Some((card, class)) = &*shown.get() {
                <div class={class.clone()} aria-hidden="true">
                    { large(card, false) }
                    if card.is_double_faced() && card.back.is_some() { { large(card, true) } }
                    { how_it_turns(card).map(|how| text("p", "", how)) }
                </div>
            }
        </ContextProvider<Preview>>
    }
}

fn away_from(element: &Element) -> Classes {
    let (place, (width, height)) = (element.get_bounding_client_rect(), dom::viewport());
    classes!(
        "preview",
        (place.right() > width - 230.0).then_some("at-left"),
        (place.top() + place.bottom() < height).then_some("at-bottom"),
    )
}

fn how_it_turns(card: &Card) -> Option<&'static str> {
    Some(match &card.layout {
        Layout::Transform(Trigger::QuietTurn | Trigger::Daybound) => {
            "Full Moon: it turns if it is night."
        }
        Layout::Transform(_) => "Full Moon: discard a card to turn it.",
        _ if card.is_double_faced() => "Full Moon: it plays as its front face.",
        _ => return None,
    })
}
