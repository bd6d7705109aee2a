//! A game being played.

use super::bar::Bar;
use super::covers::{CurtainView, Opening};
use super::ending::Ending;
use super::voice::Voice;
use super::{Board, keys};
use crate::browser::dom;
use crate::engine::play::Gesture;
use crate::engine::rules::{Ask, Event as GameEvent};
use crate::session::table::{Input, TableAction, TableView};
use crate::stage::Beat;
use crate::ui::hooks::{Drop, use_after_patch, use_drag, use_window_event};
use crate::words::table as words;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: Rc<TableView>,
    pub on_input: Callback<Input>,
    /// Said under the opponent's name.
    #[prop_or_default]
    pub presence: Html,
    /// Said beside the round, in place of the rules' name.
    #[prop_or_default]
    pub subtitle: Option<String>,
    /// One more button for the bar.
    #[prop_or_default]
    pub extra: Html,
    /// What can be done once the game is over.
    pub children: Html,
}

#[component]
pub fn Table(props: &Props) -> Html {
    let (view, board) = (&props.view, &props.view.board);
    // Every action names the question that this render shows.
    let send = use_callback(
        (view.question, props.on_input.clone()),
        |action, (question, on_input)| {
            on_input.emit(Input {
                question: *question,
                action,
            });
        },
    );
    let on_concede = use_callback(send.clone(), |(), send| send.emit(TableAction::Concede));
    use_drag(send.reform(|Drop { card, lane }| {
        TableAction::Arrange(match lane {
            Some(lane) => Gesture::Place(card, lane.into()),
            None => Gesture::TakeBack(card),
        })
    }));
    use_window_event("keydown", keys::listener(&send, board.facing));
    use_after_patch(|| {
        if dom::focus_is_lost() {
            dom::focus(&["[data-focus]", ".voice"]);
        }
    });

    let is_over = view.result.is_some();
    let is_covered = is_over || view.curtain.is_some_and(|curtain| curtain.covers_table);
    html! {
        <div
            class="table"
            data-ask={if is_over { "over" } else { view.ask.map_or("wait", Ask::word) }}
            data-side={board.facing.word()}
            data-beat={view.beat.and_then(beat_name)}
            data-sky={board.sky.map(|sky| sky.word())}
        >
            <Bar
                subtitle={props.subtitle.clone().unwrap_or(words::variant(view.variant).into())}
                rules={board.rules}
                round={view.round}
                pairs={view.pairs.clone()}
                on_concede={view.can_concede.then_some(on_concede)}
                extra={props.extra.clone()}
            />
            <Board view={board.clone()} send={&send} inert={is_covered} presence={props.presence.clone()}>
                <Voice {view} send={&send} />
            </Board>
            <Opening beat={view.beat} facing={board.facing} />
            if let Some(curtain) = view.curtain {
                <CurtainView {curtain} board={board.clone()} send={&send} />
            }
            if let Some(result) = view.result.clone() {
                <Ending {result} board={board.clone()}>{ props.children.clone() }</Ending>
            }
        </div>
    }
}

/// For the beats that change the look of the whole table.
fn beat_name(beat: Beat) -> Option<&'static str> {
    match beat {
        Beat::Coin => Some("coin"),
        Beat::Tear => Some("tear"),
        Beat::Event(GameEvent::Transformed { .. }) => Some("transform"),
        Beat::Event(GameEvent::Settled(_)) => Some("verdict"),
        _ => None,
    }
}
