//! Tells which form a list is in, reads it, and finds the cards that it names.

use super::line::{Line, MAX_ENTRIES, Reading, is_blank_or_comment};
use super::{markup, names::Index, table, text};
use crate::engine::cards::CardSet;
use crate::import::{ListFault, ReadError, file};
use std::rc::Rc;

pub const MAX_LIST_BYTES: usize = 32 << 20;
/// Each costs a pass over every name, and nobody reads more.
const MAX_SUGGESTED: usize = 200;

/// The text of a list file.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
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
) -> Result<Vec<Line>, ReadError> {
    if text.len() > MAX_LIST_BYTES {
        return Err(ReadError::TooLarge {
            limit: MAX_LIST_BYTES,
        });
    }
    let index = Index::of(sets);
    let is_card = |name: &str| index.find(name).is_some();
    let mut lines = entries(&plain(text), &is_card)?;
    if lines.len() > MAX_ENTRIES {
        return Err(ListFault::TooManyEntries { limit: MAX_ENTRIES }.into());
    }
    if lines.is_empty() {
        return Err(ListFault::NoCards.into());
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

fn entries(text: &str, is_card: &dyn Fn(&str) -> bool) -> Result<Vec<Line>, ReadError> {
    let body = &without_opening_comments(text);
    let start = body.trim_start();
    // A text list may open with a bracket too, as in `[Main]`.
    let is_json_array = start
        .strip_prefix('[')
        .is_some_and(|inside| inside.trim_start().starts_with(['{', '[', '"', ']']));
    if start.starts_with("{\\rtf") {
        Err(ListFault::RichText.into())
    } else if start.starts_with('<') {
        Ok(markup::read_xml(body)?)
    } else if start.starts_with('{') || is_json_array {
        markup::read_json(body)
    } else if let Some(header) = table::header(text) {
        Ok(table::read(text, header, is_card)?)
    } else {
        Ok(text::read(text, is_card))
    }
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
