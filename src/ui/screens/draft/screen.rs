use super::bracket::Bracket;
use super::picking::Picking;
use crate::browser::dom;
use crate::session::draft::{DraftPhase, DraftSession};
use crate::ui::app::use_app;
use crate::ui::hooks::{use_after_patch, use_flights, use_session};
use yew::prelude::*;

const PASSING_MS: u32 = 600;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: String,
}

#[component]
pub fn DraftScreen(props: &Props) -> Html {
    let app = use_app();
    use_flights((!app.less_motion()).then_some(PASSING_MS));
    use_after_patch(|| {
        if dom::focus_is_lost() {
            dom::focus(&[".pack .grip", "main h1"]);
        }
    });
    use_session::<DraftSession>(props.id.clone()).draw(|view, send| match &**view {
        DraftPhase::Picking(view) => html!(<Picking {view} {send} />),
        DraftPhase::Bracket(view) => html!(<Bracket {view} {send} />),
    })
}
