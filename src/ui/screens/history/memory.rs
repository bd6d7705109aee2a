//! What Expert remembers of the player, and the way to clear it.

use crate::session::library::{Change, Key, Removal};
use crate::session::memory::MemoryView;
use crate::ui::app::use_app;
use crate::ui::components::{Button, Panel};
use crate::ui::hooks::Sends;
use crate::words::memory as words;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: MemoryView,
}

#[component]
pub fn MemoryPanel(Props { view }: &Props) -> Html {
    let clear = Change::Remove(Removal::Entry(Key::Memory));
    let onclick = use_app().change().with(clear);
    html! {
        <Panel class="memory" heading={words::HEADING}>
            <p>{ words::remembered(view) }</p>
            <p class="detail">{ words::ABOUT }</p>
            <div class="actions">
                <Button action="clear-memory" {onclick}>{ words::CLEAR }</Button>
            </div>
        </Panel>
    }
}
