//! Lists in XML (MTGO's `.dek`, Cockatrice's `.cod`) and in Scryfall's JSON.

use super::line::{LeftOut, Line, MAX_ENTRIES, Reading};
use crate::import::{ListFault, ReadError, Wanted, file};
use roxmltree::{Document, Node, ParsingOptions};
use serde::Deserialize;

pub fn read_xml(text: &str) -> Result<Vec<Line>, ListFault> {
    check_depth(text)?;
    let leading = text.len() - text.trim_start().len();
    let options = ParsingOptions {
        nodes_limit: 4 * MAX_ENTRIES as u32,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(&text[leading..], options).map_err(|why| {
        ListFault::InvalidXml {
            detail: why.to_string(),
        }
    })?;
    let (mut counted_to, mut number) = (0, 1);
    let entry = |node: Node| {
        let attribute = |names: &[&str]| {
            let mut attributes = node.attributes();
            attributes
                .find(|a| names.iter().any(|name| a.name().eq_ignore_ascii_case(name)))
                .map(|a| a.value())
        };
        let is_card = ["card", "cards"]
            .iter()
            .any(|tag| node.tag_name().name().eq_ignore_ascii_case(tag));
        let name = attribute(&["name"]).filter(|_| is_card)?;
        // Counting on from the last card keeps this linear.
        let start = leading + node.range().start;
        number += text[counted_to..start].matches('\n').count();
        counted_to = start;
        let left_out = match node.parent().and_then(|zone| zone.attribute("name")) {
            Some("tokens") => Some(LeftOut::Token),
            Some("maybeboard" | "maybe") => Some(LeftOut::Maybeboard),
            _ => None,
        };
        Some(Line::new(
            number,
            attribute(&["quantity", "number", "qty"]).unwrap_or(""),
            name,
            left_out,
        ))
    };
    Ok(document.descendants().filter_map(entry).collect())
}

/// The parser recurses, so depth is checked before it runs. This count can only be too high.
fn check_depth(text: &str) -> Result<(), ListFault> {
    let (mut depth, mut rest) = (0usize, text);
    while let Some((_, tag)) = rest.split_once('<') {
        let skipped = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")]
            .into_iter()
            .find(|(open, _)| tag.starts_with(open));
        let mut quote = None;
        let closes_tag = |c: char| {
            quote = if quote == Some(c) {
                None
            } else {
                quote.or(Some(c).filter(|c| matches!(c, '"' | '\'')))
            };
            c == '>' && quote.is_none()
        };
        let Some(end) = skipped.map_or_else(|| tag.find(closes_tag), |(_, close)| tag.find(close))
        else {
            break;
        };
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if skipped.is_none() && !tag[..end].ends_with('/') {
            depth += 1;
        }
        if depth > file::MAX_DEPTH {
            return Err(ListFault::XmlTooDeep {
                limit: file::MAX_DEPTH,
            });
        }
        rest = &tag[end..];
    }
    Ok(())
}

#[derive(Deserialize)]
struct Listed {
    name: Option<String>,
    #[serde(alias = "count")]
    quantity: Option<serde_json::Number>,
    data: Option<Vec<Listed>>,
    has_more: Option<bool>,
}

pub fn read_json(text: &str) -> Result<Vec<Line>, ReadError> {
    let (cards, has_more) = if text.trim_start().starts_with('[') {
        (file::read_json(text, Wanted::ScryfallList)?, None)
    } else {
        match file::read_json(text, Wanted::ScryfallList)? {
            Listed {
                data: Some(cards),
                has_more,
                ..
            } => (cards, has_more),
            card => (vec![card], None),
        }
    };
    let mut lines = Vec::new();
    for (entry, card) in (1..).zip(cards) {
        let name = card.name.ok_or(ListFault::UnnamedEntry { entry })?;
        let count = card.quantity.map(|count| count.to_string());
        lines.push(Line::new(entry, &count.unwrap_or_default(), &name, None));
    }
    if has_more == Some(true) {
        lines.push(Line {
            number: lines.len() as u32 + 1,
            count: 0,
            typed: String::new(),
            reading: Reading::LeftOut(LeftOut::LaterPages),
        });
    }
    Ok(lines)
}
