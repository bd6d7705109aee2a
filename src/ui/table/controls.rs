//! Turns clicks, drags and keys into a choice in the making, and then into a choice.

use crate::browser::dom;
use crate::engine::rules::{Ask, CardId, Choice, Side};
use crate::stage::arrangement::{Arrangement, Gesture};
use crate::ui::hooks::{Drop, Model};
use std::cell::Cell;
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// What the player has arranged or picked, and not yet confirmed.
#[derive(Clone, Default)]
pub struct Pending {
    question: (usize, Side),
    hint: Option<Choice>,
    pub row: Arrangement,
    pub picked: Option<CardId>,
    /// A selector for the element that should have the focus after the next render.
    pub focus: Option<String>,
}

impl Pending {
    /// Starts afresh for a new question, and takes up a new hint.
    pub fn keep_up(&mut self, question: (usize, Side), hint: Option<Choice>) {
        if self.question != question {
            *self = Self {
                question,
                ..Self::default()
            };
        }
        if std::mem::replace(&mut self.hint, hint) != hint {
            match hint {
                Some(Choice::Row(row)) => self.row = Arrangement::of(row.cards()),
                Some(other) => self.picked = other.cards().first().copied(),
                None => {}
            }
        }
    }

    pub fn choice(&self, ask: Ask) -> Option<Choice> {
        match ask {
            Ask::Row(lanes) => self.row.row(lanes.into()).map(Choice::Row),
            Ask::Replace => self.picked.map(Choice::Replace),
            Ask::Pay => self.picked.map(Choice::Pay),
            Ask::Declare(_) => None,
        }
    }
}

#[derive(Clone)]
pub struct Controls {
    pub pending: Model<Pending>,
    pub question: (usize, Side),
    pub ask: Option<Ask>,
    pub facing: Side,
    pub required: Option<Choice>,
    pub choose: Callback<Choice>,
    pub skip: Option<Callback<()>>,
    pub moved: Callback<()>,
}

impl Controls {
    /// Where the choice is not free, the card that must be played next.
    pub fn next_required(&self) -> Option<CardId> {
        let row = self.pending.get().row;
        self.required?
            .cards()
            .iter()
            .copied()
            .find(|&card| row.lane_of(card).is_none())
    }

    pub fn on<E>(&self, gesture: Gesture) -> Callback<E> {
        let controls = self.clone();
        Callback::from(move |_| controls.apply(gesture))
    }

    fn apply(&self, gesture: Gesture) {
        let gesture = match gesture {
            // A hand that lags behind the game still has the last question's handlers.
            _ if self.pending.get().question != self.question => return,
            _ if self.required.is_none() => gesture,
            Gesture::Lay(card) | Gesture::Place(card, _) if Some(card) == self.next_required() => {
                Gesture::Lay(card)
            }
            _ => return,
        };
        self.moved.emit(());
        let by_keyboard = dom::find(".card :focus-visible").is_some();
        if matches!(self.ask, Some(Ask::Row(_))) && !matches!(gesture, Gesture::Swap(..)) {
            park_focus();
        }
        self.pending.update(|pending| match (self.ask, gesture) {
            (Some(Ask::Row(lanes)), _) => {
                pending.row = pending.row.after(gesture, lanes.into());
                let full = pending.row.free(lanes.into()) == 0;
                let next = match gesture {
                    Gesture::Lay(_) if full => "[data-action=lock]".into(),
                    Gesture::Lay(card) => format!("[data-gap='{card}'] ~ .card .grip"),
                    Gesture::Place(card, _) | Gesture::TakeBack(card) => {
                        format!("[data-drag='{card}'] .grip")
                    }
                    Gesture::Swap(..) => return,
                };
                pending.focus = by_keyboard.then_some(next);
            }
            (Some(Ask::Replace | Ask::Pay), Gesture::Lay(card) | Gesture::Place(card, _)) => {
                pending.picked = Some(card)
            }
            _ => {}
        });
    }

    pub fn confirm(&self) {
        let choice = self.ask.and_then(|ask| self.pending.get().choice(ask));
        choice.inspect(|&choice| self.choose.emit(choice));
    }

    pub fn dropped(&self) -> Callback<Drop> {
        let controls = self.clone();
        Callback::from(move |Drop { card, lane }| {
            controls.apply(lane.map_or(Gesture::TakeBack(card), |lane| {
                Gesture::Place(card, lane.into())
            }));
        })
    }

    pub fn keys(&self) -> Callback<Event> {
        let controls = self.clone();
        Callback::from(move |event: Event| {
            let key = event.unchecked_ref::<KeyboardEvent>();
            let elsewhere = dom::around(&event, "dialog, input, select").is_some();
            if !(elsewhere || key.ctrl_key() || key.meta_key() || key.alt_key())
                && controls.press(key).is_some()
            {
                event.prevent_default();
            }
        })
    }

    /// `None` for a key that means nothing here.
    fn press(&self, event: &KeyboardEvent) -> Option<()> {
        let card = || dom::number_in(&dom::around(event, "[data-drag]")?.into(), "data-drag");
        match event.key().to_ascii_lowercase().as_str() {
            "l" => self.confirm(),
            "s" => self.skip.as_ref()?.emit(()),
            "backspace" | "delete" => self.apply(Gesture::TakeBack(card()?)),
            key @ ("arrowleft" | "arrowright") => {
                let step = if key == "arrowright" { 1 } else { -1 };
                let lane = card()
                    .and_then(|card| self.pending.get().row.lane_of(card))
                    .filter(|_| event.shift_key());
                // Night sees the lanes from the other end.
                let along = if self.facing == Side::Day {
                    step
                } else {
                    -step
                };
                match lane {
                    Some(lane) => {
                        self.apply(Gesture::Place(card()?, lane.checked_add_signed(along)?))
                    }
                    None => move_focus(event, step, along)?,
                }
            }
            digit => self.apply(Gesture::Place(
                card()?,
                digit.parse::<usize>().ok()?.checked_sub(1)?,
            )),
        }
        Some(())
    }
}

/// Takes one answer a render. A second, sent before the next render, could answer the next question.
pub fn first_answer(on_choose: &Callback<Choice>) -> Callback<Choice> {
    let unused = Cell::new(Some(on_choose.clone()));
    Callback::from(move |choice| {
        if let Some(on_choose) = unused.take() {
            park_focus();
            on_choose.emit(choice);
        }
    })
}

/// Moves the focus to `wanted`, or else somewhere useful if it has been lost.
pub fn keep_focus(wanted: Option<&str>) {
    if wanted.is_some() || dom::focus_is_lost() {
        dom::focus(&[wanted.unwrap_or("[data-focus]"), "[data-focus]", ".voice"]);
    }
}

/// For a control that is about to go. Removing it while focused would lay the page out in mid-render.
fn park_focus() {
    dom::focus(&[".voice"]);
}

fn move_focus(event: &Event, in_hand: isize, in_row: isize) -> Option<()> {
    let (zone, step) = match dom::around(event, "[data-zone=my-row]") {
        Some(_) => ("[data-zone=my-row] .grip", in_row),
        None => ("[data-zone=hand] .grip", in_hand),
    };
    let (cards, current): (Vec<_>, _) =
        (dom::find_all(zone).collect(), dom::around(event, ".grip"));
    let at = cards.iter().position(|card| Some(card) == current.as_ref());
    cards
        .get(at.map_or(0, |at| {
            (at + cards.len()).wrapping_add_signed(step) % cards.len()
        }))?
        .focus()
        .ok()
}
