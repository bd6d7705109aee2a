//! `?play=…`. It shows something only if the game cannot be started.

use crate::session::route::{Options, Play};
use crate::session::start::Start;
use crate::ui::components::ProblemPage;
use crate::ui::hooks::use_session;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub play: Play,
    pub options: Options,
}

#[component]
pub fn StartScreen(props: &Props) -> Html {
    use_session::<Start>((props.play, props.options.clone())).draw(|problem, _| {
        html! {
            if let Some(problem) = Option::clone(problem) {
                <ProblemPage {problem} />
            }
        }
    })
}
