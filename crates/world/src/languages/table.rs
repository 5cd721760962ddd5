use std::collections::BTreeMap;

use playfield_document::{Code, Diagnostic, Report, Source};
use playfield_schema::Text;
use rustc_hash::FxHashMap;

use super::layout::{self, Record};
use super::{MAX_LANGUAGES, locale, too_many_languages};
use crate::{Asset, Assets};

const MAX_TABLE_BYTES: usize = 32 << 20;
/// Columns under these headings are for translators.
const NOTE_HEADINGS: [&str; 6] = ["comment", "comments", "context", "description", "note", "notes"];

/// A CSV file with a row for each key and a column for each language.
pub struct TranslationTable {
    locales: Vec<Text>,
    rows: Vec<TranslationRow>,
    source: Source,
}

/// One key of a [`TranslationTable`].
#[non_exhaustive]
pub struct TranslationRow {
    /// What `@key` calls it.
    pub key: Text,
    /// Its texts that are not empty, each with its place in [`TranslationTable::locales`].
    pub texts: Vec<(usize, Text)>,
    /// The line that it starts on, from 1.
    pub line: usize,
}

/// What the header says of the columns.
struct Columns {
    key: usize,
    /// The language of each column that has a heading; `None` for notes.
    headed: BTreeMap<usize, Option<usize>>,
    /// The file was typed with spaces round its separators, so they are no part of the texts.
    padded: bool,
}

impl Asset for TranslationTable {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let source = assets.folder.read_text(path)?;
        let (header, records) = split(&source)?;
        report.extend(source.misreading());
        let mut table = Self { locales: Vec::new(), rows: Vec::new(), source };
        let columns = table.read_header(&header, &records, report)?;
        let mut lines = FxHashMap::default();
        for record in records.iter().filter(|record| !record.filled().eq(header.filled())) {
            let Some(row) = table.read_row(record, &columns, report) else { continue };
            if let Some(earlier) = lines.insert(row.key.clone(), row.line) {
                let message =
                    format!("the key {:?} is on line {earlier} too; the later texts count", row.key);
                report.add_with(|| table.place(&row, Diagnostic::new(Code::Duplicate, message)));
            }
            table.rows.push(row);
        }
        Ok(table)
    }
}

fn split(source: &Source) -> Result<(Record, Vec<Record>), Diagnostic> {
    let text = source.text();
    let refuse = |code, message: &str| Diagnostic::new(code, message).in_file(source.file());
    if text.len() > MAX_TABLE_BYTES {
        let message = format!("the table is larger than the limit of {} MiB", MAX_TABLE_BYTES >> 20);
        return Err(refuse(Code::Limit, &message));
    }
    if text.contains('\0') {
        return Err(refuse(Code::InvalidFile, "the table is not text").help("save the spreadsheet as CSV"));
    }
    if let Some(conflict) = source.merge_conflict(Code::InvalidFile).filter(|_| text.contains("<<<<<<<")) {
        return Err(conflict);
    }
    layout::split(text).ok_or_else(|| no_languages().in_file(source.file()))
}

fn no_languages() -> Diagnostic {
    Diagnostic::new(Code::InvalidFile, "the table names no languages")
        .help("start it with a row like: key,en,fr")
}

impl TranslationTable {
    /// Its languages, from the left.
    pub fn locales(&self) -> &[Text] {
        &self.locales
    }

    /// Its keys, from the top.
    pub fn rows(&self) -> &[TranslationRow] {
        &self.rows
    }

    pub(super) fn place(&self, row: &TranslationRow, problem: Diagnostic) -> Diagnostic {
        problem.at(&self.source, self.source.line_text_span(row.line))
    }

    fn read_header(
        &mut self,
        header: &Record,
        records: &[Record],
        report: &mut Report,
    ) -> Result<Columns, Diagnostic> {
        let key = layout::key_column(header, records);
        let padded = header.filled().all(|(column, name)| column == key || header.cells[column] != *name);
        let uses_codes = header.filled().any(|(column, name)| column != key && locale::is_code(name));
        let mut headed = BTreeMap::new();
        let place = |problem: Diagnostic| problem.at(&self.source, header.span.clone());
        for (column, name) in header.filled().filter(|(column, _)| *column != key) {
            let name = unquoted(name);
            let is_note = name.starts_with(['#', '_']) || NOTE_HEADINGS.contains(&&*name.to_lowercase());
            let is_repeat = locale::position(&self.locales, name).is_some();
            if is_repeat {
                let message = format!("there is already a column for {name:?}; this one is ignored");
                report.add_with(|| place(Diagnostic::new(Code::Duplicate, message)));
            }
            let language = (!is_note && !is_repeat).then_some(self.locales.len());
            if language.is_some() && uses_codes && locale::language(name).len() > 3 {
                let message = format!("{name:?} is no language's code, though it is read as a language");
                let help =
                    format!("for a column of notes, write #{name}; for a language, a code like en_{name}");
                report.add_with(|| place(Diagnostic::new(Code::BadValue, message).help(help)));
            }
            self.locales.extend(language.map(|_| name.into()));
            headed.insert(column, language);
            if self.locales.len() > MAX_LANGUAGES {
                return Err(place(too_many_languages()));
            }
        }
        if self.locales.is_empty() { Err(place(no_languages())) } else { Ok(Columns { key, headed, padded }) }
    }

    fn read_row(&self, record: &Record, columns: &Columns, report: &mut Report) -> Option<TranslationRow> {
        let key = record.cells.get(columns.key)?.trim();
        let key = Some(key.strip_prefix('@').unwrap_or(key)).filter(|key| !key.is_empty())?;
        let mut row = TranslationRow {
            key: key.into(),
            texts: Vec::new(),
            line: self.source.line_of(record.span.start),
        };
        let written = &self.source.text()[record.span.clone()];
        if written.matches('"').count() % 2 == 1 && written.trim_end().contains(['\n', '\r']) {
            let problem =
                Diagnostic::new(Code::BadValue, "a quote is left open, so this row takes in the next");
            report
                .add_with(|| self.place(&row, problem.help("close it; inside quotes, write a quote twice")));
        }
        if key.starts_with('#') || key.starts_with("```") {
            return None;
        }
        let mut stray = None;
        for (column, trimmed) in record.filled().filter(|(column, _)| *column != columns.key) {
            let text = if columns.padded { unquoted(trimmed) } else { &record.cells[column] };
            match columns.headed.get(&column) {
                Some(Some(language)) => row.texts.push((*language, with_plain_line_ends(text))),
                Some(None) => {}
                None => stray = stray.or(Some(trimmed)),
            }
        }
        if let Some(stray) = stray {
            let stray = playfield_schema::Value::from(stray).described();
            let problem =
                Diagnostic::new(Code::BadValue, format!("{stray} is under no language; ignoring it"));
            let help = "put quotes round a text that holds the separator, or give the column a heading";
            report.add_with(|| self.place(&row, problem.help(help)));
        }
        Some(row)
    }
}

/// A quote after a space does not open a quoted cell, though whoever typed it meant it to.
fn unquoted(cell: &str) -> &str {
    cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
}

fn with_plain_line_ends(text: &str) -> Text {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}
