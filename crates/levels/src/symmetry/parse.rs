//! Finds the blocks and entries in a file's text.

use playfield_document::{Code, Diagnostic, Source, Span};

use super::{BlockSpans, SymmetryFile};

const MAX_BLOCKS: usize = 200_000;
const MAX_LINES_OF_A_BLOCK: usize = 256;
/// Past this many, more warnings would help nobody.
const MAX_SKIPPED: usize = 100;

impl SymmetryFile {
    /// Parses a file that is already decoded.
    pub fn from_source(source: Source) -> Result<Self, Diagnostic> {
        let (text, mut at) = (source.text(), 0);
        let (mut blocks, mut skipped) = (Vec::new(), Vec::new());
        while let Some(first) = text[at..].chars().next() {
            if first.is_whitespace() || first == '#' {
                at = text[at..].find(['\n', '\r']).map_or(text.len(), |end| at + end + 1);
                continue;
            }
            if blocks.len() == MAX_BLOCKS {
                let message = format!("the file has more than the limit of {MAX_BLOCKS} blocks");
                return Err(Diagnostic::new(Code::Limit, message).at(&source, at..at));
            }
            let block = read_block(&source, at, &mut skipped)?;
            at = block.close + 1;
            blocks.push(block);
        }
        Ok(Self { source, blocks, skipped })
    }
}

fn read_block(source: &Source, start: usize, skipped: &mut Vec<Span>) -> Result<BlockSpans, Diagnostic> {
    let text = source.text();
    let length = text[start..].find(|sign: char| sign.is_whitespace() || sign == '{');
    let word = start..length.map_or(text.len(), |length| start + length);
    let fault = |code, message: &str| Diagnostic::new(code, message).at(source, word.clone());
    let body = text[word.end..].trim_start().strip_prefix('{').filter(|_| !word.is_empty());
    let body = body.ok_or_else(|| {
        fault(Code::InvalidFile, "a block must start with its type and a {").help("start a comment with #")
    })?;
    let unclosed = || fault(Code::InvalidFile, "this block is never closed").help("end it with }");
    let open = text.len() - body.len();
    let close = open + body.find('}').ok_or_else(unclosed)?;

    let (mut entries, mut next, mut lines) = (Vec::new(), open, 0);
    for line in text[open..close].split(['\n', '\r']) {
        let span = next + line.len() - line.trim_start().len()..next + line.len();
        next = span.end + 1;
        let line = line.trim_start();
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        lines += 1;
        if lines > MAX_LINES_OF_A_BLOCK {
            return Err(fault(
                Code::Limit,
                &format!("this block has more than the limit of {MAX_LINES_OF_A_BLOCK} entries"),
            ));
        }
        match split_entry(line) {
            Some((key, value)) => {
                entries.push((span.start..span.start + key.len(), span.end - value.len()..span.end))
            }
            // It has run into the next block.
            None if line.trim_end().ends_with('{') => return Err(unclosed()),
            None if skipped.len() < MAX_SKIPPED => skipped.push(span),
            None => {}
        }
    }
    Ok(BlockSpans { word, entries, close })
}

fn split_entry(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    let (key, value) = (key.trim_end(), value.trim_start());
    (!key.is_empty() && !key.contains(char::is_whitespace) && !value.is_empty()).then_some((key, value))
}

/// The finite number that a word starts with, as in `1.5f`.
pub(super) fn leading_number(word: &str) -> Option<f32> {
    let end = word.find(|sign: char| !sign.is_ascii_digit() && !"+-.eE".contains(sign)).unwrap_or(word.len());
    // Read as far as its comma, 1,5 would silently be 1.
    let has_decimal_comma =
        word[end..].strip_prefix(',').is_some_and(|rest| rest.starts_with(char::is_numeric));
    word[..end].parse().ok().filter(|number: &f32| number.is_finite() && !has_decimal_comma)
}
