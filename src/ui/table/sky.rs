//! The backdrop: a sky whose sun sets as its moon rises, behind a skyline.

use crate::engine::rules::Side;
use crate::ui::widgets::boxed;
use yew::prelude::*;

pub fn half(class: &'static str, showing: Side) -> Html {
    let layer = |class| boxed("i", class, []);
    html! {
        <div class={classes!("sky", class, showing.word())} aria-hidden="true">
            { ["dark", "sun", "moon", "skyline"].map(layer).to_vec() }
        </div>
    }
}
