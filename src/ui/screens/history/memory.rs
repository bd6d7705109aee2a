//! What Expert remembers of the player, and the way to clear it.

use crate::session::memory::MemoryView;
use crate::ui::components::{ClearMemory, Panel};
use crate::words::memory as words;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: MemoryView,
}

#[component]
pub fn MemoryPanel(Props { view }: &Props) -> Html {
    html! {
        <Panel class="memory" heading={words::HEADING}>
            <p>{ words::remembered(view) }</p>
            <p class="detail">{ words::ABOUT }</p>
            <div class="actions"><ClearMemory /></div>
        </Panel>
    }
}
