//! Small pieces that many screens use. They are plain functions, which cost the page less than
//! components do.

pub use super::glyphs::glyph;

use super::hooks::use_model;
use crate::browser::dom;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// A silhouette of `static/art.svg`, which `static/boot.js` adds to the page.
pub fn picture(id: &str, class: &'static str) -> Html {
    html!(<svg {class} viewBox="0 0 512 512" aria-hidden="true"><use href={format!("#{id}")} /></svg>)
}

pub fn text(tag: &'static str, class: &'static str, words: &str) -> Html {
    boxed(tag, class, [Html::from(words)])
}

pub fn boxed(
    tag: &'static str,
    class: &'static str,
    children: impl IntoIterator<Item = Html>,
) -> Html {
    fn build(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
        html!(<@{tag} {class}>{ children }</@>)
    }
    build(tag, class, children.into_iter().collect())
}

/// A button that does nothing while `onclick` is `None`.
pub fn button(
    class: &'static str,
    action: &str,
    label: impl Into<Html>,
    onclick: Option<Callback<MouseEvent>>,
) -> Html {
    fn build(
        class: &'static str,
        action: &str,
        label: Html,
        onclick: Option<Callback<MouseEvent>>,
    ) -> Html {
        let disabled = onclick.is_none();
        html! {
            <button type="button" class={classes!("button", class)} data-action={action.to_owned()} {disabled} {onclick}>
                { label }
            </button>
        }
    }
    build(class, action, label.into(), onclick)
}

pub fn icon_button(
    icon: &str,
    label: &str,
    action: &'static str,
    onclick: Callback<MouseEvent>,
) -> Html {
    let label = AttrValue::from(label.to_owned());
    html! {
        <button type="button" class="icon-button" data-action={action} aria-label={&label} title={&label} {onclick}>
            { glyph(icon) }
        </button>
    }
}

/// `to` is a query, a fragment, or nothing for the home page.
pub fn link(class: &'static str, to: &str, label: impl Into<Html>) -> Html {
    fn build(class: &'static str, to: &str, label: Html) -> Html {
        html!(<a {class} href={format!("./{to}")}>{ label }</a>)
    }
    build(class, to, label.into())
}

/// One of a few, side by side.
pub fn segments(legend: &str, labels: &[&str], chosen: usize, on_choose: Callback<usize>) -> Html {
    html! {
        <div class="segments" role="group" aria-label={legend.to_owned()}>
            for (at, label) in labels.iter().enumerate() {
                <button type="button" aria-pressed={(at == chosen).to_string()} onclick={on_choose.reform(move |_| at)}>
                    { *label }
                </button>
            }
        </div>
    }
}

/// A control with its name beside it.
pub fn field(name: &str, control: Html) -> Html {
    boxed("div", "field", [text("span", "field-name", name), control])
}

pub fn switch(label: &str, checked: bool, on_change: Callback<bool>) -> Html {
    html! {
        <label class="switch">
            <input type="checkbox" {checked} onchange={on_change.reform(move |_| !checked)} />
            <span>{ label }</span>
        </label>
    }
}

pub fn text_input(
    label: &str,
    value: &str,
    list: Option<&'static str>,
    on_input: Callback<String>,
) -> Html {
    let (label, oninput) = (
        AttrValue::from(label.to_owned()),
        on_input.reform(|event: InputEvent| dom::value_of(&event)),
    );
    html!(<input type="text" aria-label={&label} placeholder={&label} value={value.to_owned()} {list} autocomplete="off" maxlength="200" {oninput} />)
}

/// Controls on one line, which Enter or its button submits.
pub fn form(input: Html, label: &str, on_submit: Callback<()>) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html!(<form class="one-line" {onsubmit}>{ input }<button class="button">{ label }</button></form>)
}

pub fn select(label: &str, options: &[String], chosen: usize, on_choose: Callback<usize>) -> Html {
    let onchange = on_choose.reform(|event: Event| dom::value_of(&event).parse().unwrap_or(0));
    html! {
        <select aria-label={label.to_owned()} {onchange}>
            // Keyed by the choice, since a browser ignores `selected` on an option once it is touched.
            for (at, option) in options.iter().enumerate() {
                <option key={at * 2 + usize::from(at == chosen)} value={at.to_string()} selected={at == chosen}>{ option }</option>
            }
        </select>
    }
}

/// A screen other than the home page and the table.
pub fn page(class: &'static str, title: &str, body: impl IntoIterator<Item = Html>) -> Html {
    fn build(class: &'static str, title: &str, body: Html) -> Html {
        html! {
            <div class={classes!("page", class)}>
                <header class="page-head">
                    { link("home-link", "", html!(<>{ glyph("back") }{ "Day vs. Night" }</>)) }
                    <h1 tabindex="-1">{ title }</h1>
                </header>
                { body }
            </div>
        }
    }
    build(class, title, boxed("div", "page-body", body))
}

pub fn panel(class: &'static str, heading: &str, body: impl IntoIterator<Item = Html>) -> Html {
    fn build(class: &'static str, heading: &str, body: Vec<Html>) -> Html {
        html!(<section class={classes!("panel", class)}><h2>{ heading }</h2>{ body }</section>)
    }
    build(class, heading, body.into_iter().collect())
}

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: &'static str,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog, open for as long as it is drawn.
#[component]
pub fn Dialog(
    DialogProps {
        title,
        on_close,
        children,
    }: &DialogProps,
) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        node.cast::<web_sys::HtmlDialogElement>()
            .map(|dialog| dialog.show_modal());
    });
    // Closing it natively gives the focus back to whatever opened it.
    let close = Callback::from({
        let node = node.clone();
        move |_| {
            drop(
                node.cast::<web_sys::HtmlDialogElement>()
                    .inspect(|dialog| dialog.close()),
            )
        }
    });
    html! {
        <dialog ref={node} aria-label={*title} onclose={on_close.reform(|_| ())}>
            <header><h2>{ *title }</h2>{ icon_button("close", "Close", "close", close) }</header>
            { children.clone() }
        </dialog>
    }
}

#[derive(Properties, PartialEq)]
pub struct CopyProps {
    pub label: &'static str,
    pub text: String,
    #[prop_or("primary")]
    pub class: &'static str,
}

/// Copies some text. Where the clipboard refuses, it shows the text to be copied by hand.
#[component]
pub fn CopyButton(CopyProps { label, text, class }: &CopyProps) -> Html {
    let copied = use_model(|| None::<(String, bool)>);
    let outcome = copied
        .get()
        .as_ref()
        .filter(|(tried, _)| tried == text)
        .map(|(_, done)| *done);
    let copy = Callback::from({
        let text = text.clone();
        move |_| {
            let (text, copied) = (text.clone(), copied.clone());
            spawn_local(async move {
                let done = dom::copy(&text).await;
                copied.update(|copied| *copied = Some((text, done)));
            });
        }
    });
    let words = html!(<span aria-live="polite" data-copy={text.clone()}>{ if outcome == Some(true) { "Copied" } else { label } }</span>);
    html! {
        <>
            { button(class, "copy", words, Some(copy)) }
            if outcome == Some(false) { <textarea class="by-hand" readonly=true aria-label="Copy this by hand" value={text.clone()} /> }
        </>
    }
}
