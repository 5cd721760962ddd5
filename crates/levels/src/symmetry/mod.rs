//! Symmetry's entity and scene files: blocks of `key : value` lines.
//!
//! A file is kept as its text, so unknown keys, unknown blocks and comments all survive a change.

mod parse;

use playfield_document::{Code, Diagnostic, Source, Span, did_you_mean};

/// The types of block that the game's files start with.
const BLOCK_TYPES: [&str; 6] = ["Entity", "Scene_Config", "Player", "Scene_Entity_Entry", "Config", "Key"];

/// Whether a file starts as one of Symmetry's does, after any comments.
pub fn is_symmetry(bytes: &[u8]) -> bool {
    const ENOUGH: usize = 1 << 16;
    let Ok(start) = Source::decode("", bytes[..bytes.len().min(ENOUGH)].into()) else { return false };
    let lines = start.text().split(['\n', '\r']).filter(|line| !line.trim_start().starts_with('#'));
    let mut words = lines.flat_map(str::split_whitespace);
    let opens = |rest: &str| rest.starts_with('{');
    words.next().is_some_and(|first| {
        let mut rests = BLOCK_TYPES.iter().filter_map(|name| first.strip_prefix(name));
        rests.any(|rest| opens(rest) || rest.is_empty() && words.next().is_none_or(opens))
    })
}

/// An entity or scene file.
#[derive(Clone, Debug)]
pub struct SymmetryFile {
    source: Source,
    blocks: Vec<BlockSpans>,
    /// The lines inside blocks that are not entries.
    skipped: Vec<Span>,
}

#[derive(Clone, Debug)]
struct BlockSpans {
    word: Span,
    /// Each entry's key and value.
    entries: Vec<(Span, Span)>,
    /// Where its `}` is.
    close: usize,
}

impl SymmetryFile {
    /// Decodes and parses a file's bytes.
    pub fn from_bytes(file: &str, bytes: Vec<u8>) -> Result<Self, Diagnostic> {
        Self::from_source(Source::decode(file, bytes)?)
    }

    /// A new file of these blocks, each a type and its entries, laid out as the game writes them.
    pub fn from_blocks<'a>(
        file: &str,
        blocks: impl IntoIterator<Item = (&'a str, Vec<(&'a str, &'a str)>)>,
    ) -> Result<Self, Diagnostic> {
        let mut text = String::new();
        for (word, entries) in blocks {
            expect_word(word).map_err(|problem| problem.in_file(file))?;
            text += &format!("{word}\n{{\n");
            for (key, value) in entries {
                text += &entry_line(key, value).map_err(|problem| problem.in_file(file))?;
                text.push('\n');
            }
            text += "}\n\n";
        }
        Self::from_source(Source::new(file, text))
    }

    /// The file, to save with [`Source::to_bytes`].
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Its blocks, in order.
    pub fn blocks(&self) -> impl Iterator<Item = Block<'_>> {
        self.blocks.iter().map(|spans| Block { source: &self.source, spans })
    }

    /// A warning for each line of a block that is not an entry.
    pub fn warnings(&self) -> impl Iterator<Item = Diagnostic> {
        self.skipped.iter().map(|line| {
            let problem = Diagnostic::new(Code::BadValue, "this line is not an entry; skipping it");
            problem.at(&self.source, line.clone()).help("write it as key : value")
        })
    }

    /// The index of the first block with this `name`, or else of this type.
    pub fn find(&self, name: &str) -> Result<usize, Diagnostic> {
        let named = self.blocks().position(|block| block.get("name").map(str::trim) == Some(name));
        named.or_else(|| self.blocks().position(|block| block.word() == name)).ok_or_else(|| {
            let hint =
                did_you_mean(name, self.blocks().map(|block| block.get("name").unwrap_or(block.word())));
            Diagnostic::new(Code::NotInFile, format!("there is no block {name:?}{hint}"))
                .in_file(self.source.file())
        })
    }

    /// Gives a key of the block at an index a value, and changes no other byte.
    pub fn set(&mut self, block: usize, key: &str, value: &str) -> Result<(), Diagnostic> {
        let (file, mut text) = (self.source.file(), self.source.text().to_owned());
        let line = entry_line(key, value).map_err(|problem| problem.in_file(file))?;
        let missing = || Diagnostic::new(Code::NotInFile, format!("there is no block {block}")).in_file(file);
        let block = self.blocks().nth(block).ok_or_else(missing)?;
        if let Some(span) = block.value_span(key) {
            text.replace_range(span, value);
        } else {
            let (close, end) = (block.spans.close, if text.contains("\r\n") { "\r\n" } else { "\n" });
            let start = if text[..close].ends_with(['\n', '\r']) { "" } else { end };
            text.insert_str(close, &format!("{start}{line}{end}"));
        }
        *self = Self::from_source(self.source.with_text(text))?;
        Ok(())
    }
}

fn expect_word(word: &str) -> Result<(), Diagnostic> {
    if word.is_empty() || word.contains(|sign: char| sign.is_whitespace() || "#:{}".contains(sign)) {
        return Err(Diagnostic::new(
            Code::WriteFailed,
            format!("{word:?} cannot be a key or a block's type"),
        ));
    }
    Ok(())
}

/// The format has no escapes, so some text cannot be written at all.
fn entry_line(key: &str, value: &str) -> Result<String, Diagnostic> {
    expect_word(key)?;
    if value.is_empty() || value.starts_with(char::is_whitespace) || value.contains(['\n', '\r', '}']) {
        let problem = Diagnostic::new(Code::WriteFailed, format!("{value:?} cannot be the value of {key}"));
        return Err(problem.help("a value is one line that starts with no space and has no }"));
    }
    Ok(format!("\t{key} : {value}"))
}

/// One block of a [`SymmetryFile`].
#[derive(Clone, Copy)]
pub struct Block<'a> {
    source: &'a Source,
    spans: &'a BlockSpans,
}

impl<'a> Block<'a> {
    /// Its type, such as `Entity`.
    pub fn word(self) -> &'a str {
        &self.source.text()[self.spans.word.clone()]
    }

    /// The line that it starts on.
    pub fn line(self) -> usize {
        self.source.line_of(self.spans.word.start)
    }

    /// Its keys and values, in the file's order, repeats included.
    pub fn entries(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let text = self.source.text();
        self.spans.entries.iter().map(move |(key, value)| (&text[key.clone()], &text[value.clone()]))
    }

    fn value_span(self, key: &str) -> Option<Span> {
        let found = self.spans.entries.iter().rfind(|(own, _)| self.source.text()[own.clone()] == *key);
        found.map(|(_, value)| value.clone())
    }

    /// The last value of a key.
    pub fn get(self, key: &str) -> Option<&'a str> {
        self.value_span(key).map(|span| &self.source.text()[span])
    }

    /// The first `N` numbers of a key's value; `Ok(None)` without the key.
    pub fn numbers<const N: usize>(self, key: &str) -> Result<Option<[f32; N]>, Diagnostic> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let numbers: Option<Vec<_>> = value.split_whitespace().take(N).map(parse::leading_number).collect();
        numbers.and_then(|numbers| numbers.try_into().ok()).map(Some).ok_or_else(|| {
            let wanted = if N == 1 { "a number".into() } else { format!("{N} numbers") };
            self.problem(
                key,
                Code::BadValue,
                format!("{key} must be {wanted}, not {value:?}; using the default"),
            )
        })
    }

    /// A problem at a key's value, or at the block's type if it has no such key.
    pub fn problem(self, key: &str, code: Code, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(code, message)
            .at(self.source, self.value_span(key).unwrap_or(self.spans.word.clone()))
    }
}
