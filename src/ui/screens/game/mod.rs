//! A game on this device, against the computer or behind a curtain.

mod afterwards;
mod session;

use super::problem;
use crate::engine::play::{Move, Sight};
use crate::engine::rules::{Ask, BySide, Choice};
use crate::saved::Occasion;
use crate::stage::beat::{OPENING, beats};
use crate::stage::tutorial;
use crate::stage::words::YOU;
use crate::ui::app::use_app;
use crate::ui::hooks::{use_model, use_window_event};
use crate::ui::table::{Table, Tip};
use crate::ui::widgets::link;
use session::{Session, fetch_hint, play_computer};
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: String,
}

#[component]
pub fn Game(Props { id }: &Props) -> Html {
    let app = use_app();
    let opened = use_model(|| Session::open(app.clone(), id));
    use_window_event("storage", opened.on_ok(Session::follow_other_tab));
    let turn = opened.get().as_ref().ok().and_then(Session::computer_turn);
    use_effect_with(turn, {
        let opened = opened.clone();
        move |&turn| _ = turn.inspect(|&seed| spawn_local(play_computer(opened, seed)))
    });

    let session = opened.get();
    let session = match &*session {
        Ok(session) => session,
        Err(why) => {
            return problem(
                "This game cannot be opened",
                &format!("The saved game could not be read: {why}."),
            );
        }
    };
    let (saved, local) = (&session.saved, &session.saved.local);
    let game = local.game();
    let next = session.next_to_choose(&game);
    // A lone declaration shows no hand and hides nothing, so it needs no curtain.
    let in_the_open = next.filter(|&side| {
        matches!(game.ask(side), Some(Ask::Declare(_))) && game.table().ask(side.other()).is_none()
    });
    let curtain = next.filter(|_| in_the_open.is_none()).map(|side| {
        (
            side,
            opened.on_ok(move |session, ()| session.pass_curtain(side)),
        )
    });
    let sight = Rc::new(Sight::of(&local.record, &game, session.seat()));
    let all = beats(&sight).len();
    let shown = (saved.shown as usize).clamp(
        if session.seat().is_none() {
            OPENING.len()
        } else {
            0
        },
        all,
    );
    let facing = in_the_open
        .filter(|_| shown == all)
        .unwrap_or(session.facing);
    let names = match (&saved.occasion, local.computer()) {
        (Occasion::Draft { rival, .. } | Occasion::Friend(rival), _) => [YOU.into(), rival.clone()],
        (_, Some((_, level))) => [YOU.into(), format!("{} bot", level.name())],
        _ => ["Player 1".into(), "Player 2".into()],
    };
    let ending = if game.table().is_over() && shown == all {
        afterwards::ways_on(&app, id, saved, &names)
    } else {
        Html::default()
    };
    let [first, second] = names;

    let answering = session.seat().or(in_the_open).is_some();
    let on_choose = opened.on_ok(move |session, choice: Choice| {
        session.play(Move::Choose(facing, choice));
        (session.holder, session.facing) = (None, facing);
    });
    let on_concede =
        answering.then(|| opened.on_ok(move |session, ()| session.play(Move::Concede(facing))));
    let guided = saved.occasion == Occasion::Tutorial;
    let tip = match &session.hint {
        _ if guided => tutorial::guidance(&game).map(|(required, words)| Tip {
            words: words.into(),
            suggested: None,
            required,
        }),
        Some((asked, advice)) if answering && *asked == game.view(facing) => Some(Tip {
            words: advice.reason.clone(),
            suggested: Some(advice.choice),
            required: None,
        }),
        _ => None,
    };
    let on_hint = Callback::from({
        let opened = opened.clone();
        move |()| spawn_local(fetch_hint(opened.clone(), facing))
    });
    let extra = if guided {
        link("button quiet", "?play=computer", "Skip lesson")
    } else {
        Html::default()
    };
    html! {
        <Table {sight} {facing} names={BySide::seated(local.first_seat, first, second)} {answering} {shown}
            on_shown={opened.on_ok(Session::show)} {on_choose} {on_concede} {curtain} {tip} {on_hint} {extra} {ending} />
    }
}
