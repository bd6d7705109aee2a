//! English, as far as the game needs it.

use crate::session::Who;
use std::fmt::Display;

pub fn capital(text: &str) -> String {
    let (first, rest) = text.split_at_checked(1).unwrap_or(("", text));
    first.to_ascii_uppercase() + rest
}

/// "1 card", "2 cards".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "You win", "Night wins".
pub fn does(who: &Who, verb: &str) -> String {
    format!("{who} {verb}{}", if *who == Who::You { "" } else { "s" })
}

/// "red", "red and green", "white, red and green".
pub fn list(items: &[impl Display]) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
