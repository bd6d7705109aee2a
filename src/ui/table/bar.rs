//! The bar above the table: the round, the pairs so far, the wheel, the speed and the menu.

use super::{Frame, wheel};
use crate::engine::rules::ROW_SIZES;
use crate::ui::app::use_app;
use crate::ui::hooks::use_model;
use crate::ui::screens::preferences;
use crate::ui::widgets::{Dialog, boxed, button, glyph, icon_button, link, text};
use yew::prelude::*;

const KEYS: &str = "Keys: arrows move between cards. Enter lays one or takes it back, 1 to 6 put it in that \
    lane, and Shift with an arrow swaps it along. T turns a card over, L locks in, S skips.";

pub fn bar(frame: &Frame) -> Html {
    let round = frame.scene.round.min(ROW_SIZES.len() - 1);
    let marks = |(round, &size): (usize, &u8)| {
        let mut pairs = frame.scene.pairs.iter().filter(|pair| pair.round == round);
        let mark = |_| match pairs.next().map(|pair| pair.clash.winner()) {
            Some(Some(side)) => boxed("i", side.word(), [glyph(super::seat::emblem(side))]),
            Some(None) => text("i", "tie", "="),
            None => boxed("i", "", []),
        };
        boxed("span", "", (0..size).map(mark))
    };
    let variant = if frame.full_moon() {
        "Full Moon · house variant"
    } else {
        "Classic"
    };
    let status = html! {
        <div class="progress">
            <h1>{ format!("Round {} of 3", round + 1) }{ text("small", "", variant) }</h1>
            <span class="marks" aria-hidden="true">{ for ROW_SIZES.iter().enumerate().map(marks) }</span>
        </div>
    };
    html!(<Bar {status} extra={frame.props.extra.clone()} on_concede={frame.props.on_concede.clone().filter(|_| !frame.sight.public.table.is_over())} />)
}

#[derive(Properties, PartialEq)]
struct Props {
    status: Html,
    extra: Html,
    on_concede: Option<Callback<()>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Nothing,
    Menu,
    Wheel,
    Concede,
}

#[component]
fn Bar(props: &Props) -> Html {
    let app = use_app();
    let open = use_model(|| Open::Nothing);
    let show = |what| open.on(move |open, _: MouseEvent| *open = what);
    let on_close = open.on(|open, ()| *open = Open::Nothing);
    let concede = props.on_concede.clone().map(|concede| {
        open.on(move |open, _| {
            *open = Open::Nothing;
            concede.emit(());
        })
    });
    let dialog = match *open.get() {
        Open::Nothing => None,
        Open::Wheel => Some(("What beats what", vec![html!(<wheel::Wheel />)])),
        Open::Concede => Some((
            "Concede this game?",
            vec![boxed(
                "div",
                "actions",
                [
                    button("danger", "confirm-concede", "Concede", concede),
                    button("", "play-on", "Play on", Some(show(Open::Nothing))),
                ],
            )],
        )),
        Open::Menu => Some((
            "Menu",
            vec![
                preferences(&app),
                text("p", "keys", KEYS),
                boxed(
                    "div",
                    "actions",
                    [
                        link("button", "?page=rules", "Rules"),
                        link("button", "", "Leave the table"),
                        button(
                            "danger",
                            "concede",
                            "Concede",
                            concede.map(|_| show(Open::Concede)),
                        ),
                    ],
                ),
            ],
        )),
    };
    let speed = app.settings.speed.name();
    html! {
        <header class={classes!("bar", (props.extra != Html::default()).then_some("busy"))}>
            { icon_button("menu", "Menu", "menu", show(Open::Menu)) }
            { props.status.clone() }
            { props.extra.clone() }
            <button type="button" class="wheel-button" aria-label="What beats what" onclick={show(Open::Wheel)}>{ wheel::chain() }</button>
            <button type="button" class="icon-button" data-action="speed" aria-label={format!("Speed {speed}")} title="Speed"
                onclick={app.setting(|settings, _| settings.speed = settings.speed.next())}>{ speed }</button>
            if let Some((title, body)) = dialog { <Dialog {title} {on_close}>{ boxed("div", "stack", body) }</Dialog> }
        </header>
    }
}
