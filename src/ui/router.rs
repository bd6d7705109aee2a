//! The root: picks a screen by the address, and holds what floats above every screen.

use super::{
    app::{App, State},
    card::PreviewLayer,
    hooks::{use_model, use_timer, use_window_event},
    routes,
    widgets::icon_button,
};
use crate::browser::dom;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

#[component]
pub fn Root() -> Html {
    let state = use_model(State::load);
    let app = App::new(&state);
    use_window_event("popstate", state.on(|state, _| state.follow_address()));
    use_window_event("click", app.on(follow_link));
    // A file dropped beside its target would otherwise replace the page.
    use_window_event(
        "dragover",
        Callback::from(|event: Event| event.prevent_default()),
    );
    use_window_event(
        "drop",
        Callback::from(|event: Event| event.prevent_default()),
    );
    use_effect_with(state.get().visit, {
        let app = app.clone();
        move |&visit| {
            if visit == 0 {
                dom::find("#loading").inspect(|loading| loading.remove());
                spawn_local(app.load_sets());
            } else {
                window().scroll_to_with_x_and_y(0.0, 0.0);
                dom::focus(&["main h1[tabindex]"]);
            }
        }
    });

    // Some browsers never answer a request to open IndexedDB.
    use_timer(
        0,
        (!state.get().sets_loaded).then_some(5000),
        state.on(|state, ()| state.sets_loaded = true),
    );

    let dismiss = state.on(|state, _| state.notice = None);
    let (address, loaded) = (state.get().address.clone(), state.get().sets_loaded);
    let screen =
        routes::at_once(&address).or_else(|| loaded.then(|| routes::everything(&app, &address)));
    use_effect_with((state.get().visit, loaded), |_| {
        let heading = dom::find(".page-head h1").and_then(|heading| heading.text_content());
        gloo::utils::document().set_title(&heading.map_or("Day vs. Night".into(), |heading| {
            heading + " · Day vs. Night"
        }));
    });
    let state = state.get();
    let class = classes!("app", app.less_motion().then_some("still"));
    let style = format!("--speed:{}", app.settings.speed.factor());
    html! {
        <ContextProvider<App> context={app.clone()}>
            <div {class} {style}>
                <PreviewLayer>
                    <main key={state.visit}>{ screen }</main>
                </PreviewLayer>
                if let Some(notice) = &state.notice {
                    <div class="notice" role="alert">
                        <p>{ notice }</p>
                        { icon_button("close", "Dismiss", "dismiss", dismiss) }
                    </div>
                }
            </div>
        </ContextProvider<App>>
    }
}

/// Follows a plain click on one of our own links without loading the page again.
fn follow_link(app: &App, event: Event) {
    let Some(href) =
        dom::around(&event, "a[href^='./']:not([target])").and_then(|a| a.get_attribute("href"))
    else {
        return;
    };
    if !dom::is_modified(event.unchecked_ref()) {
        event.prevent_default();
        app.go(&href[2..], false);
    }
}
