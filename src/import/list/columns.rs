//! Tells whether a list is a table, and which of its columns hold the names and the counts.

use super::counts::is_count_head;
use super::line::{Line, Reading, is_comment, read_count};
use super::names::Index;
use crate::import::ListFault;
use csv::{ReaderBuilder, StringRecord};
use serde::{Deserialize, Serialize};

/// Each is in order of preference.
const NAME_HEADS: &str =
    "cardname card name cardnames cards names karte kartenname carte nom carta nombre nome";
pub const SET_HEADS: &str = "setcode editioncode set edition expansion setname editionname";
pub const NUMBER_HEADS: &str = "collectornumber cardnumber number cn no nr nummer";
/// Given to the columns that the player says are not the ones.
pub const IGNORED: &str = "Ignored";
/// A title and notes may stand above the header.
pub const HEADER_WITHIN: usize = 30;
/// Real exports have under a hundred.
const MAX_COLUMNS: usize = 1000;
/// The lines by which a table is judged.
const SAMPLE: usize = 300;

/// Columns are counted from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Columns {
    pub(super) delimiter: u8,
    /// The lines above the first row of cards.
    pub(super) lines_above: usize,
    pub(super) has_header: bool,
    /// One for each column. They are empty where there is no header.
    pub headings: Vec<String>,
    /// `None` if the cards are given by set and number alone.
    pub name: Option<usize>,
    pub count: Option<usize>,
    /// Those that look like counts, where none is headed so.
    pub like_counts: Vec<usize>,
}

pub struct Row {
    line: usize,
    cells: Vec<String>,
}

pub fn folded(cell: &str) -> String {
    let letters = cell.chars().filter(char::is_ascii_alphanumeric);
    letters.collect::<String>().to_lowercase()
}

pub fn is_name_head(cell: &str) -> bool {
    NAME_HEADS.split(' ').any(|head| head == folded(cell))
}

pub fn records(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut reader = ReaderBuilder::new();
    reader
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    reader
        .from_reader(text.as_bytes())
        .into_records()
        .map_while(Result::ok)
}

pub fn cells(record: &StringRecord) -> Result<Vec<String>, ListFault> {
    if record.len() > MAX_COLUMNS {
        return Err(ListFault::TooManyColumns { limit: MAX_COLUMNS });
    }
    Ok(record.iter().map(|cell| cell.trim().into()).collect())
}

impl Row {
    pub fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", String::as_str)
    }

    /// As in `1 Urza, Lord Protector`, which is a line of text.
    fn opens_with_count(&self) -> bool {
        let first_word = self.cell(0).split_once(' ');
        first_word.is_some_and(|(word, _)| read_count(word).is_some())
    }

    /// A lone column is read as text, where a comma is part of a name.
    fn has_several(&self) -> bool {
        self.cells.iter().filter(|cell| !cell.is_empty()).count() > 1
    }
}

/// Asked before a line is split, which takes many times its size.
pub fn check_width(line: &str, delimiter: u8) -> Result<(), ListFault> {
    if line.bytes().filter(|&byte| byte == delimiter).count() > MAX_COLUMNS {
        return Err(ListFault::TooManyColumns { limit: MAX_COLUMNS });
    }
    Ok(())
}

/// As when a line of text is split at the comma in `(Showcase, Foil)`.
fn is_cut_in_brackets(cell: &str) -> bool {
    cell.matches(['(', '[']).count() > cell.matches([')', ']']).count()
}

/// Those of the first lines that are not empty.
fn sample(text: &str, delimiter: u8) -> Result<Vec<Row>, ListFault> {
    let mut rows = Vec::new();
    for (line, row) in text.lines().enumerate().take(SAMPLE) {
        check_width(row, delimiter)?;
        let cells = records(row, delimiter)
            .next()
            .map_or(Ok(Vec::new()), |it| cells(&it))?;
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push(Row { line, cells });
        }
    }
    Ok(rows)
}

impl Columns {
    /// `None` if the list is better read as it has been, as text.
    pub(super) fn find(
        text: &str,
        as_text: &[Line],
        index: &Index,
    ) -> Result<Option<Self>, ListFault> {
        let is_read =
            |line: &&Line| matches!(line.reading, Reading::Found(_)) || index.is_card(&line.typed);
        let early = as_text
            .iter()
            .take_while(|line| line.number as usize <= SAMPLE);
        let read_as_text = early.filter(is_read).count();
        let (mut tables, mut is_grid) = (Vec::new(), false);
        for delimiter in *b",;\t|" {
            let rows = sample(text, delimiter)?;
            let is_even = |row: &Row| row.cells.len() == rows[0].cells.len() && row.has_several();
            is_grid |= rows.len() > 1
                && rows.iter().all(is_even)
                && !rows.iter().all(Row::opens_with_count)
                && (rows[0].cells.len() > 2 || rows[0].cells.iter().any(|it| is_count_head(it)));
            tables.extend(Self::of_rows(delimiter, &rows, read_as_text, index));
        }
        match tables.into_iter().max_by_key(|table| table.headings.len()) {
            None if is_grid && read_as_text == 0 => Err(ListFault::NoNames),
            table => Ok(table),
        }
    }

    fn headed(delimiter: u8, header: &Row) -> Self {
        Self {
            delimiter,
            lines_above: header.line + 1,
            has_header: true,
            headings: header
                .cells
                .iter()
                .map(|cell| cell.chars().take(60).collect())
                .collect(),
            name: None,
            count: None,
            like_counts: Vec::new(),
        }
    }

    fn of_rows(delimiter: u8, rows: &[Row], read_as_text: usize, index: &Index) -> Option<Self> {
        let opening = || {
            rows.iter()
                .take(HEADER_WITHIN)
                .filter(|row| row.has_several())
        };
        let has_name_head = |row: &&Row| {
            let is_text = row.opens_with_count() || row.cell(0).starts_with("//");
            !is_text && row.cells.iter().any(|cell| is_name_head(cell))
        };
        let has_count_head = |row: &&Row| row.cells.iter().any(|cell| is_count_head(cell));
        let is_headings = |row: &&Row| {
            let is_data = |cell: &String| {
                let count = cell.trim_start_matches(['x', 'X', '×']);
                count.starts_with(|c: char| c.is_ascii_digit()) || index.find(cell).is_some()
            };
            !row.cells.iter().any(is_data)
        };
        let named = opening().find(has_name_head);
        let counted = opening().filter(is_headings).find(has_count_head);
        let first = named.or(counted).or(opening().next())?;
        let mut table = Self::headed(delimiter, first);
        if named.is_none() && !is_headings(&first) {
            (table.lines_above, table.has_header) = (0, false);
            table.headings.iter_mut().for_each(String::clear);
        }
        let is_body = |row: &&Row| row.line >= table.lines_above && !is_comment(row.cell(0));
        let body: Vec<&Row> = rows.iter().filter(is_body).collect();
        let cards_in = |at: usize| {
            body.iter()
                .filter(|row| index.find(row.cell(at)).is_some())
                .count()
        };
        let open = (0..table.headings.len()).filter(|&at| table.headings[at] != IGNORED);
        let fullest = open
            .rev()
            .max_by_key(|&at| cards_in(at))
            .filter(|&at| cards_in(at) > 0);
        let by_heading = table.headed_as(NAME_HEADS);
        table.name = by_heading
            .filter(|&at| cards_in(at) > 0)
            .or(fullest)
            .or(by_heading);
        table.find_count(&body, index);
        let is_table = match table.name {
            name if named.is_some() => name.map_or(0, cards_in) * 2 >= read_as_text,
            // Forge writes `Name|SET|1`, where the number is not a count.
            _ if delimiter == b'|' => false,
            Some(name) => {
                let cards = |row: &&Row| {
                    row.cells
                        .iter()
                        .filter_map(|cell| index.find(cell))
                        .collect::<Vec<_>>()
                };
                let has_one_a_row = body
                    .iter()
                    .map(cards)
                    .all(|all| all.iter().all(|it| *it == all[0]));
                let is_wide = |row: &&&Row| {
                    row.has_several()
                        && !is_cut_in_brackets(row.cell(name))
                        && index.find(row.cell(name)).is_some()
                };
                // One line with commas and no count may as well be several names.
                let has_shape = table.has_header || body.len() > 1 || !table.like_counts.is_empty();
                has_shape
                    && has_one_a_row
                    && body.iter().filter(is_wide).count() >= read_as_text.max(1)
            }
            None => body.iter().any(|row| {
                table
                    .printing(&row.cells)
                    .is_some_and(|(set, number)| index.printing(set, number).is_some())
            }),
        };
        is_table.then_some(table)
    }

    pub(super) fn headed_as(&self, heads: &str) -> Option<usize> {
        let place = |head| self.headings.iter().position(|it| folded(it) == head);
        heads.split_whitespace().find_map(place)
    }

    /// A row's set, and its collector number.
    pub(super) fn printing<'a>(&self, cells: &'a [String]) -> Option<(&'a str, &'a str)> {
        let cell = |heads| Some(cells.get(self.headed_as(heads)?)?.as_str());
        Some((cell(SET_HEADS)?, cell(NUMBER_HEADS).unwrap_or("")))
    }

    /// Whether any of several columns might hold the counts.
    pub fn is_ambiguous(&self) -> bool {
        self.like_counts.len() > 1
    }

    /// A row that holds only this name.
    pub fn row(&self, name: &str) -> String {
        let before = char::from(self.delimiter)
            .to_string()
            .repeat(self.name.unwrap_or(0));
        format!("{before}\"{}\"", name.replace('"', "\"\""))
    }

    /// The list, with a header that says which columns to read.
    pub fn reheaded(&self, text: &str, name: Option<usize>, count: Option<usize>) -> String {
        let delimiter = char::from(self.delimiter);
        let heading = |(at, old): (usize, &String)| {
            let is_rival = [self.name, self.count].contains(&Some(at))
                || self.like_counts.contains(&at)
                || is_name_head(old)
                || is_count_head(old);
            match at {
                _ if name == Some(at) => "Name".into(),
                _ if count == Some(at) => "Count".into(),
                _ if is_rival => IGNORED.into(),
                _ if old.is_empty() => format!("Column {}", at + 1),
                _ => old.replace([delimiter, '"'], " "),
            }
        };
        let header: Vec<String> = self.headings.iter().enumerate().map(heading).collect();
        let header = header.join(&delimiter.to_string()) + "\n";
        let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
        let old = self.lines_above - usize::from(self.has_header)..self.lines_above;
        if old.end <= lines.len() {
            lines.splice(old, [header.as_str()]);
        }
        lines.concat()
    }
}
