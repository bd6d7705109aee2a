//! Reads a player's card list, in whatever form they saved it. `docs/real-cards.md` lists the forms.

mod markup;
mod names;
mod table;
#[cfg(test)]
mod tests;
mod text;

use super::file;
use crate::engine::cards::{Card, CardSet, Pack};
use names::Index;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub const MAX_LIST_BYTES: usize = 32 << 20;
pub const MAX_ENTRIES: usize = 100_000;
const MAX_COUNT: u32 = 9999;
/// Each costs a pass over every name, and nobody reads more.
const MAX_SUGGESTED: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reading {
    Found(Rc<Card>),
    /// With the names that may have been meant.
    Unknown(Vec<String>),
    /// Not part of the deck, and why.
    LeftOut(String),
    /// Its count cannot be read, and why.
    Faulty(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// The line in the file; in JSON, the card's place in the list.
    pub number: u32,
    pub count: u32,
    pub typed: String,
    pub reading: Reading,
}

impl Line {
    fn new(number: usize, count: &str, name: &str, left_out: Option<&str>) -> Self {
        let (count, reading) = match (read_count(count), left_out) {
            (count, Some(why)) => (count.unwrap_or(0), Reading::LeftOut(why.into())),
            (Some(0), _) => (0, Reading::LeftOut("its count is 0".into())),
            (Some(count), _) => (count, Reading::Unknown(Vec::new())),
            (None, _) => {
                let count: String = count.chars().take(20).collect();
                (
                    0,
                    Reading::Faulty(format!(
                        "the count {count:?} is not a whole number from 0 to {MAX_COUNT}"
                    )),
                )
            }
        };
        Self {
            number: number as u32,
            count,
            typed: name.trim().chars().take(300).collect(),
            reading,
        }
    }
}

const MAYBEBOARD: &str = "it is on the maybeboard";
const COMMENTED_OUT: &str = "it starts with #, as a comment does";

/// A `#` that runs into a word may instead be a card's number, or a spreadsheet's `#N/A`.
fn is_comment(text: &str) -> bool {
    text.strip_prefix('#')
        .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

fn is_blank_or_comment(line: &str) -> bool {
    line.is_empty() || is_comment(line) || line.starts_with("//")
}

/// `2`, `2x`, a spreadsheet's `2.0` or `2,00`, or nothing for one. `1.000` could be a thousand.
fn read_count(text: &str) -> Option<u32> {
    let text = text.trim().trim_matches(['x', 'X', '×', '\'', '+']).trim();
    let whole = match text.split_once(['.', ',']) {
        _ if text.is_empty() => "1",
        _ if text.ends_with("E+00") => return read_count(text.trim_end_matches("E+00")),
        Some((whole, "0" | "00")) => whole,
        _ => text,
    };
    whole.parse().ok().filter(|count| *count <= MAX_COUNT)
}

/// The text of a list file. The error says what is wrong with "it".
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    let contents = file::unpack(bytes, MAX_LIST_BYTES, |_| Ok(()))?;
    Ok(file::decode(&contents)?
        .replace("\r\n", "\n")
        .replace(['\r', '\u{2028}'], "\n"))
}

/// `accepted` maps a name as typed to the suggestion that the player took for it.
pub fn read(
    text: &str,
    sets: &[Rc<CardSet>],
    accepted: &[(String, String)],
) -> Result<Vec<Line>, String> {
    if text.len() > MAX_LIST_BYTES {
        return Err(file::too_large(MAX_LIST_BYTES));
    }
    let text = &plain(text);
    let index = Index::of(sets);
    let is_card = |name: &str| index.find(name).is_some();
    let body = &without_opening_comments(text);
    let start = body.trim_start();
    let mut lines = match start.strip_prefix('[').map(str::trim_start) {
        _ if start.starts_with("{\\rtf") => {
            return Err("it is rich text: save it as plain text".into());
        }
        _ if start.starts_with('<') => markup::read_xml(body)?,
        _ if start.starts_with('{') => markup::read_json(body)?,
        Some(inside) if inside.starts_with(['{', '[', '"', ']']) => markup::read_json(body)?,
        _ => table::read(text, &is_card).unwrap_or_else(|| Ok(text::read(text, &is_card)))?,
    };
    if lines.len() > MAX_ENTRIES {
        return Err(format!("it has more than {MAX_ENTRIES} entries"));
    }
    if lines.is_empty() {
        return Err("it names no cards".into());
    }
    let mut suggested = 0;
    for line in lines
        .iter_mut()
        .filter(|line| matches!(line.reading, Reading::Unknown(_)))
    {
        let meant = accepted
            .iter()
            .find(|(typed, _)| *typed == line.typed)
            .map_or(&line.typed, |(_, name)| name);
        if let Some(card) = index.find(meant) {
            line.reading = Reading::Found(card.clone());
        } else if suggested < MAX_SUGGESTED {
            suggested += 1;
            line.reading = Reading::Unknown(index.suggest(meant));
        }
    }
    Ok(lines)
}

/// Their lines are left empty, so that the others keep their numbers.
fn without_opening_comments(text: &str) -> String {
    let (lines, bytes) = text
        .split_inclusive('\n')
        .take_while(|line| is_blank_or_comment(line.trim()))
        .fold((0, 0), |(lines, bytes), line| {
            (lines + 1, bytes + line.len())
        });
    "\n".repeat(lines) + &text[bytes..]
}

/// Without a chat's code fences, and with full-width letters and digits as ordinary ones.
fn plain(text: &str) -> String {
    let narrow = |c: char| {
        if ('！'..='～').contains(&c) {
            char::from((u32::from(c) - 0xfee0) as u8)
        } else {
            c
        }
    };
    let lines = text
        .split_inclusive('\n')
        .map(|line| if line.starts_with("```") { "\n" } else { line });
    lines.flat_map(str::chars).map(narrow).collect()
}

/// Each card that was found, as many times as it is listed.
pub fn cards(lines: &[Line]) -> impl Iterator<Item = &Rc<Card>> {
    lines
        .iter()
        .flat_map(|line| match &line.reading {
            Reading::Found(card) => Some(std::iter::repeat_n(card, line.count as usize)),
            _ => None,
        })
        .flatten()
}

/// A list that Arena imports, and that `read` reads back.
pub fn write(cards: &Pack) -> String {
    let mut list = String::from("Deck\n");
    for (at, card) in cards.iter().enumerate() {
        let same = |other: &&Rc<Card>| other.name() == card.name();
        if !cards[..at].iter().any(|other| same(&other)) {
            list += &format!(
                "{} {}\n",
                cards.iter().filter(same).count(),
                card.name().replace(['\n', '\r'], " ")
            );
        }
    }
    list
}
