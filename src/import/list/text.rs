//! Lists of one card a line: Arena, MTGO, Moxfield, Archidekt, Forge, or a phone's notes.

use super::line::{LeftOut, Line, MAX_ENTRIES, Reading, is_blank_or_comment};
use super::table::{HEADER_WITHIN, is_name_head};

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Cards,
    LeftOut(LeftOut),
    /// The deck's name and the like.
    About,
}

const CARD_SECTIONS: &str = "deck decklist main mainboard maindeck side sideboard commander commanders companion name \
    card cards cardname creature creatures instant instants sorcery sorceries artifact artifacts enchantment \
    enchantments planeswalker planeswalkers land lands spells other";

fn section(line: &str) -> Option<Section> {
    let bare = line.trim_start_matches(['#', '/', '[', '=', '-', ' ']);
    let bare = bare.trim_end_matches(|c: char| c.is_ascii_digit() || "]:()=- ".contains(c));
    let word = bare.to_lowercase().replace(' ', "");
    match word.as_str() {
        "maybeboard" | "maybe" | "considering" => Some(Section::LeftOut(LeftOut::Maybeboard)),
        "tokens" => Some(Section::LeftOut(LeftOut::Token)),
        "avatar" | "planes" | "schemes" | "conspiracy" | "dungeon" | "attractions"
            if line.starts_with('[') =>
        {
            Some(Section::LeftOut(LeftOut::OutsideDeck))
        }
        "about" | "metadata" => Some(Section::About),
        _ => CARD_SECTIONS
            .split(' ')
            .any(|known| known == word)
            .then_some(Section::Cards),
    }
}

pub fn read(text: &str, is_card: &dyn Fn(&str) -> bool) -> Vec<Line> {
    let (mut lines, mut current) = (Vec::<Line>::new(), Section::Cards);
    for (at, raw) in text.lines().enumerate() {
        if lines.len() > MAX_ENTRIES {
            break;
        }
        let line = tidy(raw);
        match section(&line) {
            // Whatever stands above a column's heading, and is no card, is a title.
            Some(_) if at < HEADER_WITHIN && is_name_head(&line) && !is_card(&line) => {
                for title in lines.iter_mut().filter(|above| !is_card(&above.typed)) {
                    title.reading = Reading::LeftOut(LeftOut::AboveHeading);
                }
            }
            Some(next)
                if !is_card(&line)
                    || line.ends_with([':', ']'])
                    || line.starts_with(['#', '/']) =>
            {
                current = next
            }
            _ if is_blank_or_comment(&line) || line.starts_with("sep=") => {}
            _ if current == Section::About && (line.starts_with("Name ") || line.contains('=')) => {
            }
            _ => {
                let left_out = match current {
                    Section::LeftOut(why) => Some(why),
                    _ if line.starts_with('#') => Some(LeftOut::CommentedOut),
                    _ => (line.contains("{noDeck}") || line.contains("[Maybeboard"))
                        .then_some(LeftOut::Maybeboard),
                };
                let (count, name) = entry(&line, is_card);
                lines.push(Line::new(at + 1, count, unquoted(name), left_out));
            }
        }
    }
    lines
}

/// Without odd spaces, or the empty cells and quotes that a spreadsheet adds.
fn tidy(line: &str) -> String {
    let spaced = line
        .chars()
        .take(1000)
        .filter(|c| !matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}'));
    let spaced: String = spaced
        .map(|c| {
            if c.is_whitespace() && c != '\t' {
                ' '
            } else {
                c
            }
        })
        .collect();
    let line = spaced.trim_matches([' ', '\t', ',', ';']);
    let one_cell = !line.trim_matches('"').replace("\"\"", "").contains('"');
    if one_cell {
        unquoted(line).replace("\"\"", "\"")
    } else {
        line.into()
    }
}

fn unquoted(text: &str) -> &str {
    text.strip_prefix('"')
        .and_then(|text| text.strip_suffix('"'))
        .map_or(text, str::trim)
}

/// A line's count and name. Some real names start with a number or hold brackets, so each
/// decoration comes off only if the name is not yet a card's.
fn entry<'a>(line: &'a str, is_card: &dyn Fn(&str) -> bool) -> (&'a str, &'a str) {
    let line = line
        .strip_prefix("SB:")
        .unwrap_or(line)
        .trim_start_matches(['•', '*', '·', ' ']);
    let line = line
        .strip_prefix("- ")
        .or(line.strip_prefix("– "))
        .unwrap_or(line);
    if is_card(line) {
        return ("", line);
    }
    let (count, rest) = leading_count(line).unwrap_or(("", line));
    let (count, rest) = trailing_count(rest)
        .filter(|_| count.is_empty())
        .unwrap_or((count, rest));
    // Deckstats and XMage put the set first: `[MID:44] Consider`.
    let rest = rest
        .strip_prefix('[')
        .and_then(|rest| rest.split_once(']'))
        .map_or(rest, |(_, name)| name)
        .trim();
    let is_decoration = |&(at, c): &(usize, char)| {
        at > 0 && (matches!(c, '|' | '\t') || "([*^#<".contains(c) && rest[..at].ends_with(' '))
    };
    let cuts: Vec<&str> = rest
        .char_indices()
        .filter(is_decoration)
        .take(8)
        .map(|(at, _)| rest[..at].trim())
        .collect();
    let known = [rest]
        .into_iter()
        .chain(cuts.iter().rev().copied())
        .find(|name| is_card(name));
    (count, known.or(cuts.first().copied()).unwrap_or(rest))
}

fn leading_count(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches('"');
    let digits = line.trim_start_matches(['x', 'X', '-']);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == digits.len() {
        return None;
    }
    let rest = match rest.strip_prefix(['.', ',']) {
        Some(decimals) if decimals.starts_with(|c: char| c.is_ascii_digit()) => {
            decimals.trim_start_matches(|c: char| c.is_ascii_digit())
        }
        _ => rest,
    };
    let count = &line[..line.len() - rest.len()];
    // `3. Consider` is the third of a numbered list, not three of them.
    if let Some(name) = rest.strip_prefix(". ").or(rest.strip_prefix(") ")) {
        return Some(leading_count(name.trim()).unwrap_or(("", name)));
    }
    let name = [
        "x ", "X ", " x ", "×", " ×", "x\t", "\",", "\";", " ", "\t", ",", ";",
    ]
    .iter()
    .find_map(|mark| rest.strip_prefix(mark))?;
    Some((count, name.trim()))
}

/// `Consider x2`, `Consider (2)`, `Consider,2`.
fn trailing_count(line: &str) -> Option<(&str, &str)> {
    let inside = line.trim_end_matches([')', '"']);
    let before = inside.trim_end_matches(|c: char| c.is_ascii_digit());
    let marks = [" x", " X", "×", " (x", " (", ",", ";", "\t", ",\"", ";\""];
    let name = marks
        .iter()
        .find_map(|mark| before.trim_end_matches(' ').strip_suffix(mark))?;
    (before.len() < inside.len()).then(|| (&inside[before.len()..], name.trim()))
}
