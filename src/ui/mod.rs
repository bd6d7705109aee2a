//! The page, in Yew.

mod app;
mod card;
mod glyphs;
mod hooks;
mod import;
mod router;
mod routes;
mod screens;
mod table;
mod widgets;

use crate::browser::dom;

pub fn run() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        if let Some(recovery) = dom::find("#crashed") {
            recovery.set_hidden(false);
        }
    }));
    let root = dom::find("#app").expect("index.html has a root element");
    yew::set_custom_panic_hook(std::panic::take_hook());
    yew::Renderer::<router::Root>::with_root(root.into()).render();
}
