//! Draws a card's face, its back, or the checklist that stands for it.

use crate::engine::cards::{Card, Colour, Colours, Layout};
use crate::ui::widgets::{boxed, glyph, picture, text};
use yew::prelude::*;

/// A colour as a disc with its symbol; `None` is colourless.
pub fn pip(colour: Option<Colour>) -> Html {
    let letter = colour.map_or("C", Colour::letter);
    html!(<span class="pip" data-colour={letter}>{ glyph(letter) }</span>)
}

pub fn pips(colours: Colours) -> Html {
    boxed(
        "span",
        "pips",
        colours
            .iter()
            .map(Some)
            .chain(colours.is_empty().then_some(None))
            .map(pip),
    )
}

fn tint(colours: Colours) -> String {
    let stops: Vec<String> = colours
        .iter()
        .map(|colour| format!("var(--{})", colour.letter()))
        .collect();
    match &stops[..] {
        [] => "--tint:var(--C)".into(),
        [only] => format!("--tint:{only}"),
        _ => format!("--tint:linear-gradient(100deg,{})", stops.join(",")),
    }
}

/// `{1}{G}` as discs.
pub fn cost(printed: &str) -> Html {
    let symbol = |symbol: &str| match Colour::from_letter(symbol) {
        Some(colour) => pip(Some(colour)),
        None => text("span", "pip", symbol),
    };
    boxed(
        "span",
        "cost",
        printed
            .split(['{', '}', ' '])
            .filter(|part| !part.is_empty())
            .map(symbol),
    )
}

fn band(colours: Colours, stats: &str) -> Html {
    let word = if colours.is_multi() {
        "multi".into()
    } else {
        colours.name()
    };
    let stats = (!stats.is_empty()).then(|| text("span", "stats", stats));
    let class = match colours.iter().count() {
        0 => "band colourless",
        1 => "band",
        2 => "band multi",
        _ => "band multi crowded",
    };
    boxed(
        "span",
        class,
        [pips(colours), text("span", "colour-word", &word)]
            .into_iter()
            .chain(stats),
    )
}

/// `stats` overrides the printed power and toughness.
pub fn face(card: &Card, night: bool, stats: Option<&str>) -> Html {
    let shown = card.face(night);
    let transforms = matches!(card.layout, Layout::Transform(_));
    let hint = card
        .back
        .as_ref()
        .map(|back| &back.stats)
        .filter(|hint| transforms && !night && !hint.is_empty());
    let long_name =
        shown.name.len() > 22 || shown.name.split([' ', '-']).any(|word| word.len() > 11);
    html! {
        <span class={classes!("face", night.then_some("night"), long_name.then_some("long"), card.is_double_faced().then_some("marked"))} style={tint(shown.colours)}>
            { text("span", "name", &shown.name) }
            <span class="window">
                { picture(&shown.art, "art") }
                if !(night && transforms) { { cost(&shown.cost) } }
                if let Some(hint) = hint { <span class="hint">{ glyph("moon") }{ hint }</span> }
            </span>
            <span class="type">
                if night && transforms && !shown.colours.is_empty() { <i class="indicator" /> }
                { text("span", "", &shown.type_line) }
            </span>
            { text("span", "flavour", &shown.flavour) }
            { band(shown.colours, stats.unwrap_or(&shown.stats)) }
            if card.is_double_faced() { <span class="mark">{ glyph(if night { "moon" } else { "sun" }) }</span> }
        </span>
    }
}

/// A checklist card with these names, each ticked or not.
pub fn checklist(names: &[(&str, bool)], colours: Option<Colours>) -> Html {
    let line = |&(name, ticked): &(&str, bool)| {
        let tick = boxed("span", "box", ticked.then(|| glyph("tick")));
        boxed(
            "span",
            if ticked { "line ticked" } else { "line" },
            [tick, text("span", "", name)],
        )
    };
    html! {
        <span class="face checklist" style={tint(colours.unwrap_or_default())}>
            { text("span", "name", "Checklist") }
            { boxed("span", if names.len() == 1 { "lines ruled" } else { "lines" }, names.iter().map(line)) }
            { colours.map(|colours| band(colours, "")) }
        </span>
    }
}

/// Every back of one kind is the same markup.
pub fn back(sleeved: bool) -> Html {
    boxed("span", if sleeved { "back sleeve" } else { "back" }, [])
}

/// A card in words, for a screen reader.
pub fn describe(card: &Card, night: bool) -> String {
    let (shown, other) = (card.face(night), card.face(!night));
    let words = format!("{}, {}", shown.name, shown.colours.name());
    match card.is_double_faced() && card.back.is_some() {
        true => format!(
            "{words}; its other face is {}, {}",
            other.name,
            other.colours.name()
        ),
        false => words,
    }
}
