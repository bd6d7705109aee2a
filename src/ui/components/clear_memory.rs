//! The button that makes Expert forget the player. A notice offers to undo it.

use super::Button;
use crate::session::library::{Change, Key, Removal};
use crate::ui::app::use_app;
use crate::ui::hooks::Sends;
use crate::words::memory as words;
use yew::prelude::*;

#[component]
pub fn ClearMemory() -> Html {
    let clear = Change::Remove(Removal::Entry(Key::Memory));
    let onclick = use_app().change().with(clear);
    html!(<Button action="clear-memory" {onclick}>{ words::CLEAR }</Button>)
}
