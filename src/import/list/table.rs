//! Lists with a header row: collection managers' exports, and players' own spreadsheets.

use super::{COMMENTED_OUT, Line, MAX_ENTRIES, MAYBEBOARD, Reading, is_comment};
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

struct Header {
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

fn header(text: &str) -> Option<Header> {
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

/// `None` if the text has no header row.
pub fn read(text: &str, is_card: &dyn Fn(&str) -> bool) -> Option<Result<Vec<Line>, String>> {
    let Header {
        delimiter,
        line: header_line,
        heads,
        name,
    } = header(text)?;
    let column = |wanted: &[&str]| {
        wanted
            .iter()
            .find_map(|wanted| heads.iter().position(|head| head == wanted))
    };
    let (count, maybe, board) = (
        column(&COUNT_HEADS),
        column(&["maybeboard"]),
        column(&["board", "section", "category"]),
    );
    if let Some(twice) = [Some(name), count]
        .into_iter()
        .flatten()
        .find(|&at| heads.iter().filter(|h| **h == heads[at]).count() > 1)
    {
        return Some(Err(format!(
            "two of its columns are headed {:?}: rename one",
            heads[twice]
        )));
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
            return Some(Err(format!(
                "the name on line {number} runs over several lines, as if a quotation mark were never closed"
            )));
        }
        let is_total = |cell: &str| {
            matches!(
                folded(cell).as_str(),
                "total" | "totals" | "sum" | "grandtotal"
            )
        };
        let left_out = match () {
            () if folded(typed) == heads[name]
                || is_comment(&cells[0])
                || typed.starts_with("--") =>
            {
                continue;
            }
            // Names are matched without their punctuation, which would bring this row back in.
            () if typed.starts_with('#') && is_card(typed) => Some(COMMENTED_OUT),
            () if is_total(typed) || is_total(&cells[0]) => Some("it is a total"),
            () if matches!(folded(cell(maybe)).as_str(), "true" | "yes" | "y" | "1") => {
                Some(MAYBEBOARD)
            }
            () => folded(cell(board))
                .starts_with("maybe")
                .then_some(MAYBEBOARD),
        };
        let mut line = Line::new(number, cell(count), typed, left_out);
        if typed.is_empty() && left_out.is_none() {
            (line.typed, line.reading) = (
                cells.join(" ").trim().chars().take(60).collect(),
                Reading::LeftOut("it has no name".into()),
            );
        }
        lines.push(line);
        if lines.len() > MAX_ENTRIES {
            break;
        }
    }
    Some(Ok(lines))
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
