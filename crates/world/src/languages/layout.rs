//! Finds the table in what a spreadsheet saved: its separator, and the row that names the languages.

use csv::StringRecord;
use playfield_document::Span;

use super::locale::is_code;

const SEPARATORS: [u8; 4] = *b",;\t|";
/// The header is among this many first rows that are not blank.
const TOP_ROWS: usize = 20;

/// A row that is not blank.
pub(super) struct Record {
    pub cells: StringRecord,
    pub span: Span,
}

impl Record {
    /// The cells that are not blank, trimmed, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(str::trim).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    fn width(&self) -> usize {
        self.filled().count()
    }

    fn codes(&self) -> usize {
        self.filled().filter(|(column, cell)| *column > 0 && is_code(cell)).count()
    }
}

/// The row that names the languages and the rows after it, if there is one.
pub(super) fn split(text: &str) -> Option<(Record, Vec<Record>)> {
    let (start, separators) = match declared_separator(text) {
        Some((separator, length)) => (length, vec![separator]),
        None => (0, SEPARATORS.into()),
    };
    let reading = |separator| {
        let top: Vec<_> = records(text, start, separator).take(TOP_ROWS).collect();
        let header = header_among(&top)?;
        Some((separator, header, (top[header].codes(), std::cmp::Reverse(header), top[header].width())))
    };
    let (separator, header, _) =
        separators.into_iter().rev().filter_map(reading).max_by_key(|(.., fit)| *fit)?;
    let mut rows = records(text, start, separator).skip(header);
    Some((rows.next()?, rows.collect()))
}

/// The column that is headed `key`, or else the first that is used.
pub(super) fn key_column(header: &Record, rows: &[Record]) -> usize {
    let firsts = rows.iter().chain([header]).filter_map(|row| row.filled().next());
    let headed = header.filled().find(|(_, name)| name.eq_ignore_ascii_case("key"));
    headed.or_else(|| firsts.filter(|(_, cell)| !cell.starts_with('#')).min()).map_or(0, |(column, _)| column)
}

/// The separator that a first line like `sep=;` names, and that line's length.
fn declared_separator(text: &str) -> Option<(u8, usize)> {
    let line = text.split(['\r', '\n']).next()?;
    let (word, rest) = line.trim_start_matches('"').split_at_checked("sep=".len())?;
    let separator = rest.bytes().next().filter(u8::is_ascii)?;
    word.eq_ignore_ascii_case("sep=").then_some((separator, line.len()))
}

fn records(text: &str, start: usize, separator: u8) -> impl Iterator<Item = Record> {
    let mut format = csv::ReaderBuilder::new();
    let mut reader =
        format.delimiter(separator).has_headers(false).flexible(true).from_reader(&text.as_bytes()[start..]);
    let next = move || {
        let (from, mut cells) = (start + reader.position().byte() as usize, StringRecord::new());
        reader.read_record(&mut cells).ok().filter(|found| *found)?;
        let to = start + reader.position().byte() as usize;
        let from = to - text.get(from..to)?.trim_start_matches(['\r', '\n']).len();
        Some(Record { cells, span: from..to })
    };
    std::iter::from_fn(next).filter(|record| record.width() > 0)
}

/// Rows of one cell are titles. So is a wider one that names no language, if a plain header follows.
fn header_among(top: &[Record]) -> Option<usize> {
    let first = top.iter().position(|row| row.width() > 1 || row.codes() > 0)?;
    if top[first].codes() > 0 {
        return Some(first);
    }
    let is_plain_header = |row: &Record| {
        let heads_keys = |(_, cell): (usize, &str)| ["key", "keys", "id"].contains(&&*cell.to_lowercase());
        row.codes() >= (row.width() - 1).max(1)
            && (row.filled().next().is_some_and(heads_keys) || row.width() > top[first].width())
    };
    Some(top.iter().position(is_plain_header).unwrap_or(first))
}
