//! Lets the parts of the table follow a busy beat some frames apart, so that no one frame is long.

use crate::{
    browser::frames::after_paints,
    engine::rules::{Answer, Event},
    stage::beat::Beat,
    ui::hooks::{reserve_frames, start_pacing, use_flight, use_model},
};
use yew::prelude::*;

/// How many frames after the beat's words each part comes.
#[derive(Clone, Copy, Default)]
pub struct Lags {
    pub theirs: u8,
    pub my_row: u8,
    pub my_hand: u8,
    laying: bool,
}

impl Lags {
    /// Two parts that a card flies between move together.
    pub fn of(beat: Option<Beat>) -> Self {
        let of = |theirs, mine| Self { theirs, my_row: mine, my_hand: mine, laying: false };
        match beat {
            Some(Beat::Event(Event::Laid { lanes, .. })) => {
                Self { my_hand: lanes + 2, laying: true, ..of(1, 1) }
            }
            Some(Beat::Event(Event::RowCleared | Event::Revealed(_))) => of(1, 2),
            // Cards cross both ways between the row and the seat, and two late parts are two renders.
            Some(Beat::Event(Event::Answered(_, Answer::Replace(_)))) => of(1, 0),
            Some(Beat::Event(
                Event::Answered(..) | Event::Transformed(_) | Event::Settled { .. },
            )) => of(1, 1),
            _ => Self::default(),
        }
    }

    /// Rows go down a pair at a time.
    pub fn lane(self, at: usize) -> u8 {
        if self.laying { at as u8 + 1 } else { 0 }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// A beat's number, and for how many frames of it the earlier children stay.
    pub wait: Option<(usize, u8)>,
    pub flight: Option<u32>,
    pub children: Html,
}

struct State {
    wait: Option<(usize, u8)>,
    waiting: bool,
    shown: Html,
}

#[component]
pub fn Lag(&Props { wait, flight, ref children }: &Props) -> Html {
    let state = use_model(|| State { wait, waiting: false, shown: Html::default() });
    use_flight(flight);
    state.quietly(|now| {
        if std::mem::replace(&mut now.wait, wait) != wait {
            now.waiting = wait.is_some();
            if let Some((_, frames)) = wait {
                let catch_up = state.on(move |later, ()| later.waiting &= later.wait != wait);
                after_paints(frames, move || {
                    catch_up.emit(());
                    start_pacing();
                });
                reserve_frames(frames + 1);
            }
        }
        if !now.waiting {
            now.shown = children.clone();
        }
        now.shown.clone()
    })
}
