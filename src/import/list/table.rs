//! Lists with a header row: collection managers' exports, and players' own spreadsheets.

use super::line::{LeftOut, Line, MAX_ENTRIES, Reading, is_comment};
use crate::import::ListFault;
use csv::{ReaderBuilder, StringRecord, Trim};

/// In order of preference.
const NAME_HEADS: [&str; 6] = ["cardname", "card", "name", "cardnames", "cards", "names"];
const COUNT_HEADS: [&str; 8] = [
    "count",
    "quantity",
    "qty",
    "amount",
    "copies",
    "totalqty",
    "totalquantity",
    "quantityx",
];
/// A title and notes may stand above the header.
pub const HEADER_WITHIN: usize = 30;

pub struct Header {
    delimiter: u8,
    /// Counted from 0.
    line: usize,
    heads: Vec<String>,
    name: usize,
}

fn folded(cell: &str) -> String {
    cell.chars()
        .filter(char::is_ascii_alphanumeric)
        .collect::<String>()
        .to_lowercase()
}

pub fn is_name_head(cell: &str) -> bool {
    NAME_HEADS.contains(&folded(cell).as_str())
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut reader = ReaderBuilder::new();
    reader
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All);
    reader
        .from_reader(text.as_bytes())
        .into_records()
        .map_while(Result::ok)
}

pub fn header(text: &str) -> Option<Header> {
    let on_line = |(line, row): (usize, &str)| {
        let with = |delimiter| {
            let heads: Vec<String> = records(row, delimiter).next()?.iter().map(folded).collect();
            let name = NAME_HEADS
                .iter()
                .find_map(|wanted| heads.iter().position(|head| head == wanted))?;
            // A lone column is read as text, where a comma is part of a name.
            (heads.iter().filter(|head| !head.is_empty()).count() > 1).then_some(Header {
                delimiter,
                line,
                heads,
                name,
            })
        };
        b",;\t|"
            .iter()
            .copied()
            .filter_map(with)
            .max_by_key(|header| header.heads.len())
    };
    text.lines()
        .enumerate()
        .filter(|(_, row)| !row.trim().is_empty())
        .take(HEADER_WITHIN)
        .find_map(on_line)
}

pub fn read(
    text: &str,
    header: Header,
    is_card: &dyn Fn(&str) -> bool,
) -> Result<Vec<Line>, ListFault> {
    let Header {
        delimiter,
        line: header_line,
        heads,
        name,
    } = header;
    let column = |wanted: &[&str]| {
        wanted
            .iter()
            .find_map(|wanted| heads.iter().position(|head| head == wanted))
    };
    let count = column(&COUNT_HEADS);
    let maybe = column(&["maybeboard"]);
    let board = column(&["board", "section", "category"]);
    if let Some(twice) = [Some(name), count]
        .into_iter()
        .flatten()
        .find(|&at| heads.iter().filter(|h| **h == heads[at]).count() > 1)
    {
        return Err(ListFault::RepeatedColumn {
            heading: heads[twice].clone(),
        });
    }
    let body = &text[text
        .split_inclusive('\n')
        .take(header_line + 1)
        .map(str::len)
        .sum()..];
    let mut lines = Vec::new();
    for record in
        records(body, delimiter).filter(|record| record.iter().any(|cell| !cell.is_empty()))
    {
        let number = header_line + 1 + line_of(&record, body);
        let mut cells: Vec<String> = record.iter().map(Into::into).collect();
        // A comma in a name that nobody quoted makes one cell too many.
        if delimiter == b','
            && cells.len() == heads.len() + 1
            && cells[name + 1].starts_with(char::is_alphabetic)
        {
            let rest = cells.remove(name + 1);
            cells[name] += &format!(", {rest}");
        }
        let cell = |at: Option<usize>| at.and_then(|at| cells.get(at)).map_or("", String::as_str);
        let typed = cell(Some(name));
        if typed.contains('\n') && typed.as_bytes().contains(&delimiter) {
            return Err(ListFault::UnclosedQuote { line: number });
        }
        let is_total = |cell: &str| {
            matches!(
                folded(cell).as_str(),
                "total" | "totals" | "sum" | "grandtotal"
            )
        };
        if folded(typed) == heads[name] || is_comment(&cells[0]) || typed.starts_with("--") {
            continue;
        }
        let is_maybe = matches!(folded(cell(maybe)).as_str(), "true" | "yes" | "y" | "1")
            || folded(cell(board)).starts_with("maybe");
        let left_out = if typed.starts_with('#') && is_card(typed) {
            // Names are matched without their punctuation, which would bring this row back in.
            Some(LeftOut::CommentedOut)
        } else if is_total(typed) || is_total(&cells[0]) {
            Some(LeftOut::Total)
        } else if is_maybe {
            Some(LeftOut::Maybeboard)
        } else {
            None
        };
        let mut line = Line::new(number, cell(count), typed, left_out);
        if typed.is_empty() && left_out.is_none() {
            line.typed = cells.join(" ").trim().chars().take(60).collect();
            line.reading = Reading::LeftOut(LeftOut::Unnamed);
        }
        lines.push(line);
        if lines.len() > MAX_ENTRIES {
            break;
        }
    }
    Ok(lines)
}

/// The reader reports where it began to look, which is before any blank lines.
fn line_of(record: &StringRecord, body: &str) -> usize {
    let blank = |from: u64| {
        body.as_bytes()[from as usize..]
            .iter()
            .take_while(|byte| **byte == b'\n')
            .count()
    };
    record
        .position()
        .map_or(0, |at| at.line() as usize + blank(at.byte()))
}
