//! Adds to VS Code's settings. They are JSON with comments, and whatever is there stays, byte for byte.

use std::collections::BTreeMap;
use std::io::{ErrorKind, Read};
use std::path::Path;

use playfield_document::{Code, Diagnostic, MAX_TEXT_BYTES, Source, write_atomically};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use crate::luau::PACKAGE;
use crate::{DEFINITIONS, DOCUMENTATION, FOLDER, SCHEMA, xsd};

pub fn complete(project: &Path, news: &mut Vec<String>) -> Result<(), Diagnostic> {
    let settings = [
        ("luau-lsp.platform.type", json!("standard")),
        ("luau-lsp.sourcemap.enabled", json!(false)),
        ("luau-lsp.types.definitionFiles", json!({ PACKAGE: format!("{FOLDER}/{DEFINITIONS}") })),
        ("luau-lsp.types.documentationFiles", json!([format!("{FOLDER}/{DOCUMENTATION}")])),
        (
            "xml.fileAssociations",
            json!([{ "pattern": xsd::file_pattern(), "systemId": format!("{FOLDER}/{SCHEMA}") }]),
        ),
    ];
    complete_file(project, ".vscode/settings.json", &settings, news)?;
    let extensions = [("recommendations", json!(["JohnnyMorganz.luau-lsp", "redhat.vscode-xml"]))];
    complete_file(project, ".vscode/extensions.json", &extensions, news)
}

fn complete_file(
    project: &Path,
    name: &str,
    wanted: &[(&str, Value)],
    news: &mut Vec<String>,
) -> Result<(), Diagnostic> {
    let path = project.join(name);
    let source = read(&path)?;
    let mut text = source.text().to_owned();
    if without_extras(&text).trim().is_empty() {
        text += if text.is_empty() { "{}\n" } else { "\n{}\n" };
    }
    // Each goes in first, which needs no change to what follows.
    for (key, value) in wanted.iter().rev() {
        let json = without_extras(&text);
        let present: BTreeMap<String, &RawValue> =
            serde_json::from_str(&json).map_err(|error| unreadable(&source, &error))?;
        let (start, entries) = match present.get(*key) {
            None => (json.len() - json.trim_start().len(), vec![format!("{}: {value}", json!(key))]),
            Some(raw) => {
                let lacking = serde_json::from_str(raw.get()).ok().and_then(|own| lacking(&own, value));
                if lacking.is_none() {
                    news.push(format!("kept your {key} in {name}; Playfield needs {value}"));
                }
                (raw.get().as_ptr().addr() - json.as_ptr().addr(), lacking.unwrap_or_default())
            }
        };
        insert(&mut text, &json, start, &entries);
    }
    if text != source.text() {
        write_atomically(&path, &source.with_text(text).to_bytes())?;
        news.push(format!("{} {name}", if source.text().is_empty() { "wrote" } else { "added to" }));
    }
    Ok(())
}

/// A file that is not there is empty.
fn read(path: &Path) -> Result<Source, Diagnostic> {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    match std::fs::File::open(path)
        .and_then(|file| file.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes))
    {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(Diagnostic::new(Code::FileNotFound, format!("cannot open it: {error}")).in_file(name))
        }
        _ => Source::decode(name, bytes),
    }
}

fn unreadable(source: &Source, error: &serde_json::Error) -> Diagnostic {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let line = error.line().clamp(1, source.line_of(source.text().len()));
    Diagnostic::new(
        Code::InvalidFile,
        format!("it is not a JSON object, so nothing was added to it: {cause}"),
    )
    .at(source, source.line_text_span(line))
    .help("mend it, and run this again")
}

/// What a list or an object lacks, as it would be written there; `None` if it has something else instead.
fn lacking(own: &Value, wanted: &Value) -> Option<Vec<String>> {
    let entries = |own: &Map<_, _>, wanted: &Map<String, Value>| {
        let absent = wanted.iter().filter(|(key, _)| !own.contains_key(*key));
        let agrees = wanted.iter().all(|(key, value)| own.get(key).is_none_or(|other| other == value));
        agrees.then(|| absent.map(|(key, value)| format!("{}: {value}", json!(key))).collect())
    };
    match (own, wanted) {
        (Value::Array(own), Value::Array(wanted)) => {
            Some(wanted.iter().filter(|item| !own.contains(item)).map(Value::to_string).collect())
        }
        (Value::Object(own), Value::Object(wanted)) => entries(own, wanted),
        _ => (own == wanted).then(Vec::new),
    }
}

/// Puts entries first in the list or object that opens at `start`, laid out as its own first is.
fn insert(text: &mut String, json: &str, start: usize, entries: &[String]) {
    if entries.is_empty() {
        return;
    }
    let first = json.len() - json[start + 1..].trim_start().len();
    let is_empty = json[first..].starts_with(['}', ']']);
    let is_whole_file = json[..start].trim().is_empty();
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let (before, after) = match text[start..first].rsplit_once('\n') {
        Some((_, line)) if !is_empty => {
            (format!("{line_end}{}", &line[..line.len() - line.trim_start().len()]), ",")
        }
        Some(_) => (format!("{line_end}    "), ""),
        None if is_empty && is_whole_file => (format!("{line_end}    "), line_end),
        None => (String::new(), if is_empty { "" } else { ", " }),
    };
    let separator = if before.is_empty() { ", ".into() } else { format!(",{before}") };
    text.insert_str(start + 1, &format!("{before}{}{after}", entries.join(&separator)));
}

/// The text with spaces in place of its comments and trailing commas, so that offsets stay as they are.
fn without_extras(text: &str) -> String {
    let (mut json, mut rest) = (String::new(), text);
    // Where the last comma is, while nothing but space has followed it.
    let mut comma = None;
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '"' => string_length(rest),
            '/' if rest.starts_with("//") => rest.find(['\n', '\r']).unwrap_or(rest.len()),
            '/' if rest.starts_with("/*") => rest[2..].find("*/").map_or(1, |end| end + 4),
            _ => first.len_utf8(),
        };
        let token;
        (token, rest) = rest.split_at(length);
        if first == '/' && length > 1 {
            json.extend(token.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
            continue;
        }
        if let Some(at) = comma.filter(|_| matches!(first, '}' | ']')) {
            json.replace_range(at..=at, " ");
        }
        if !first.is_whitespace() {
            comma = (first == ',').then_some(json.len());
        }
        json += token;
    }
    json
}

fn string_length(text: &str) -> usize {
    let mut is_escaped = false;
    let is_end = |letter| {
        let ends = letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        ends
    };
    text[1..].find(is_end).map_or(text.len(), |end| end + 2)
}
