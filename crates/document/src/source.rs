use std::ops::Range;
use std::sync::{Arc, OnceLock};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Code, Diagnostic, Spot};

/// The largest text file that is read.
pub const MAX_TEXT_BYTES: usize = 128 << 20;

const MARK_SPACING: usize = 1024;

/// A range of bytes in a [`Source`]'s text.
pub type Span = Range<usize>;

/// How a file's text was stored, so that it is stored the same way again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

/// A text file, decoded, that knows its lines.
#[derive(Clone, Debug)]
pub struct Source {
    file: Arc<str>,
    text: String,
    encoding: Encoding,
    has_bom: bool,
    line_starts: OnceLock<Vec<u32>>,
    /// How many characters come before each multiple of [`MARK_SPACING`] bytes.
    character_marks: OnceLock<Vec<usize>>,
}

impl Source {
    /// Text that diagnostics will call `file`.
    pub fn new(file: impl Into<String>, text: impl Into<String>) -> Self {
        let (file, text) = (file.into().into(), text.into());
        Self {
            file,
            text,
            encoding: Encoding::Utf8,
            has_bom: false,
            line_starts: OnceLock::new(),
            character_marks: OnceLock::new(),
        }
    }

    /// Decodes a file as editors save it: UTF-8 or UTF-16, with or without a byte order mark, or
    /// else Windows-1252.
    pub fn decode(file: impl Into<String>, mut bytes: Vec<u8>) -> Result<Self, Diagnostic> {
        let file = file.into();
        if bytes.len() > MAX_TEXT_BYTES {
            let message = format!("the file is larger than the limit of {} MiB", MAX_TEXT_BYTES >> 20);
            return Err(Diagnostic::new(Code::Limit, message).in_file(file));
        }
        let (encoding, bom) = match bytes[..] {
            [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
            [0xff, 0xfe, ..] => (Encoding::Utf16Le, 2),
            [0xfe, 0xff, ..] => (Encoding::Utf16Be, 2),
            [1..=255, 0, 1..=255, 0, ..] => (Encoding::Utf16Le, 0),
            [0, 1..=255, 0, 1..=255, ..] => (Encoding::Utf16Be, 0),
            _ => (Encoding::Utf8, 0),
        };
        bytes.drain(..bom);
        let (text, encoding) = if encoding == Encoding::Utf8 {
            match String::from_utf8(bytes) {
                Ok(text) => (text, encoding),
                Err(error) => (
                    WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into(),
                    Encoding::Windows1252,
                ),
            }
        } else {
            let decoder = if encoding == Encoding::Utf16Le { UTF_16LE } else { UTF_16BE };
            let Some(text) = decoder.decode_without_bom_handling_and_without_replacement(&bytes) else {
                let message = "the file is cut off or damaged: it is not valid UTF-16 text";
                return Err(Diagnostic::new(Code::InvalidFile, message).in_file(file));
            };
            (text.into(), encoding)
        };
        Ok(Self { encoding, has_bom: bom > 0, ..Self::new(file, text) })
    }

    /// The text, stored as the file stored it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let bom = if self.has_bom { "\u{feff}" } else { "" };
        let units = bom.encode_utf16().chain(self.text.encode_utf16());
        match self.encoding {
            Encoding::Utf8 => [bom.as_bytes(), self.text.as_bytes()].concat(),
            Encoding::Utf16Le => units.flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => units.flat_map(u16::to_be_bytes).collect(),
            // What this encoding lacks becomes an XML character reference.
            Encoding::Windows1252 => [bom.as_bytes(), &WINDOWS_1252.encode(&self.text).0].concat(),
        }
    }

    /// The file's bytes after any byte order mark, if they were read as Windows-1252.
    pub(crate) fn windows_1252_bytes(&self) -> Option<Vec<u8>> {
        (self.encoding == Encoding::Windows1252).then(|| WINDOWS_1252.encode(&self.text).0.into())
    }

    /// The file's name in diagnostics.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The decoded text, without a byte order mark.
    #[inline]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same file, stored the same way, with other text.
    pub fn with_text(&self, text: String) -> Self {
        Self { encoding: self.encoding, has_bom: self.has_bom, ..Self::new(self.file(), text) }
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let ends_line =
                |at: &usize| bytes[*at] == b'\n' || bytes[*at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
            std::iter::once(0).chain((0..bytes.len()).filter(ends_line).map(|at| at as u32 + 1)).collect()
        })
    }

    /// The number, from 1, of the line that holds this byte.
    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start as usize <= offset)
    }

    /// The line and the column, both from 1, of this byte. Columns count characters.
    pub fn position_of(&self, offset: usize) -> (usize, usize) {
        let line = self.line_of(offset);
        let span = self.line_span(line);
        (line, self.characters_before(offset.min(span.end)) - self.characters_before(span.start) + 1)
    }

    /// The place of this byte, to keep after the text is gone.
    pub fn spot(&self, offset: usize) -> Spot {
        let (line, column) = self.position_of(offset);
        Spot { file: self.file.clone(), line, column }
    }

    /// Counted from a mark nearby, since a generated file may be one vast line with many problems.
    fn characters_before(&self, offset: usize) -> usize {
        let continues_character = |byte: &&u8| (0x80..0xc0).contains(*byte);
        let count = |bytes: &[u8]| bytes.len() - bytes.iter().filter(continues_character).count();
        let marks = self.character_marks.get_or_init(|| {
            let blocks = self.text.as_bytes().chunks(MARK_SPACING).chain([&[][..]]);
            blocks.scan(0, |total, block| Some(std::mem::replace(total, *total + count(block)))).collect()
        });
        let offset = self.text.floor_char_boundary(offset);
        let block = offset / MARK_SPACING;
        marks[block] + count(&self.text.as_bytes()[block * MARK_SPACING..offset])
    }

    /// Where a line is, without its line break. Past the last line, the end of the text.
    pub fn line_span(&self, line: usize) -> Span {
        let start_of =
            |index: usize| self.line_starts().get(index).map_or(self.text.len(), |&start| start as usize);
        let (start, end) = (start_of(line.saturating_sub(1)), start_of(line.max(1)));
        start..start + self.text[start..end].trim_end_matches(['\r', '\n']).len()
    }

    /// Where a line's text is, without its indentation.
    pub fn line_text_span(&self, line: usize) -> Span {
        let span = self.line_span(line);
        span.end - self.text[span.clone()].trim_start().len()..span.end
    }

    /// The error for a merge that was left unfinished, if the file shows one.
    pub fn merge_conflict(&self, code: Code) -> Option<Diagnostic> {
        let starts_line = |at: &usize| *at == 0 || self.text.as_bytes()[at - 1] == b'\n';
        let markers = ["<<<<<<<", "=======", ">>>>>>>"];
        let at = markers
            .iter()
            .find_map(|marker| self.text.match_indices(marker).map(|(at, _)| at).find(starts_line))?;
        let problem = Diagnostic::new(code, "the file has merge conflict markers").at(self, at..at + 7);
        Some(problem.help("keep the lines you want, then delete the <<<<<<<, ======= and >>>>>>> lines"))
    }
}
