use crate::engine::rules::Side;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Which part of the backdrop it is.
    pub class: Classes,
    pub showing: Side,
}

/// A sky whose sun sets as its moon rises, behind a skyline.
#[component]
pub fn Sky(props: &Props) -> Html {
    html! {
        <div class={classes!("sky", props.class.clone(), props.showing.word())} aria-hidden="true">
            <i class="dark" />
            <i class="sun" />
            <i class="moon" />
            <i class="skyline" />
        </div>
    }
}
