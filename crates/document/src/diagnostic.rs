use std::fmt;
use std::sync::Arc;

use crate::{Source, Span};

/// How much a problem matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The game plays, though perhaps not as meant.
    Warning,
    /// Something is missing or broken.
    Error,
}

macro_rules! codes {
    ($($variant:ident = $name:literal, $severity:ident, $doc:literal;)*) => {
        /// The kind of a problem. Other programs rely on the names.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $(#[doc = $doc] $variant,)*
        }

        impl Code {
            /// The name that diagnostics show.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// How much problems of this kind matter.
            pub fn severity(self) -> Severity {
                match self { $(Self::$variant => Severity::$severity,)* }
            }
        }
    };
}

codes! {
    FileNotFound = "file-not-found", Error, "The file or project that was asked for cannot be read.";
    InvalidXml = "invalid-xml", Error, "The file is not well-formed XML.";
    InvalidFile = "invalid-file", Error, "A file other than XML is damaged, or is not of its type.";
    WrongRoot = "wrong-root", Error, "The root element is not the one that this type of file has.";
    UnsupportedVersion = "unsupported-version", Error, "The file is in a newer format.";
    Limit = "limit", Error, "Past a limit of size, count or nesting, or a cycle of components.";
    MissingFile = "missing-file", Error, "A path leads to no file of the project.";
    MissingScript = "missing-script", Error, "No script has this name.";
    ScriptError = "script-error", Error, "A script does not parse, or failed while running.";
    ShaderError = "shader-error", Error, "A shader does not compile, or the GPU refuses it.";
    TestFailed = "test-failed", Error, "A game's test found something else than it expects, or did not end.";
    NoTests = "no-tests", Error, "A project has no test to run.";
    NotInFile = "not-in-file", Error, "A command names a node, scene, frame, layer or tag that the file lacks.";
    WriteFailed = "write-failed", Error, "A file could not be written.";
    Diverged = "diverged", Error, "A run is no longer the one that its recording holds.";
    MergeConflict = "merge-conflict", Error, "Both sides of a merge changed one thing, in different ways.";
    CannotMove = "cannot-move", Error, "Moving a file would lose something, or break a reference.";
    NoDisplay = "no-display", Error, "A window cannot be opened.";
    NoRenderer = "no-renderer", Error, "The renderer that was asked for cannot start, or has failed.";
    NoSoundDevice = "no-sound-device", Error, "No sound device has the name that was given.";
    UnknownNode = "unknown-node", Warning, "A node path leads nowhere.";
    UnknownKind = "unknown-kind", Warning, "No node kind has this name.";
    UnknownElement = "unknown-element", Warning, "The element means nothing here.";
    UnknownAttribute = "unknown-attribute", Warning, "The attribute, or script prop, means nothing here.";
    UnknownScene = "unknown-scene", Warning, "The project lists no scene of this name.";
    UnknownAnimation = "unknown-animation", Warning, "The sprite has no animation of this name.";
    UnknownAction = "unknown-action", Warning, "No input action or menu action has this name.";
    UnknownEvent = "unknown-event", Warning, "A listener waits for an event that is never sent.";
    UnknownHandler = "unknown-handler", Warning, "No script of a listener's target has its handler.";
    UnknownName = "unknown-name", Warning, "There is no such layer, slice, region, bus or global.";
    UnknownKey = "unknown-key", Warning, "No translation table has this key.";
    MissingTranslation = "missing-translation", Warning, "A key has no text in some language.";
    MissingGlyph = "missing-glyph", Warning, "No font can draw a character of some text.";
    BrokenReference = "broken-reference", Warning, "A path that scripts are given leads to no file.";
    UnusedFile = "unused-file", Warning, "Nothing in the game or its tests leads to the file.";
    NotRewritten = "not-rewritten", Warning, "Something may lead to a moved file, and has to be changed by hand.";
    NeedsGpu = "needs-gpu", Warning, "The software renderer cannot run a project's own shader.";
    BadValue = "bad-value", Warning, "The value cannot be read, or is out of range.";
    NoEffect = "no-effect", Warning, "A setting can do nothing as it stands.";
    DamagedSave = "damaged-save", Warning, "A player's save cannot be loaded. It is kept.";
    Duplicate = "duplicate", Warning, "A name that must be unique is used again.";
}

/// One problem: where it is, what is wrong, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Details {
    code: Code,
    message: String,
    help: Option<String>,
    file: String,
    line: usize,
    column: usize,
    /// The source line and, under it, the marks that point into it.
    excerpt: Option<(String, String)>,
}

/// A place in a file, from [`Source::spot`].
#[derive(Clone, Debug)]
pub struct Spot {
    pub(crate) file: Arc<str>,
    pub(crate) line: usize,
    pub(crate) column: usize,
}

/// Characters of a long line that are shown on each side of the problem.
const EXCERPT_REACH: usize = 80;

impl Diagnostic {
    /// A problem that has no place yet.
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details {
            code,
            message,
            help: None,
            file: String::new(),
            line: 1,
            column: 1,
            excerpt: None,
        }))
    }

    /// Whether it has a place. It keeps the first place it is given, which is the most exact.
    pub fn is_placed(&self) -> bool {
        !self.0.file.is_empty()
    }

    /// Places it at the top of a file.
    pub fn in_file(mut self, file: impl Into<String>) -> Self {
        if !self.is_placed() {
            self.0.file = file.into();
        }
        self
    }

    /// Places it in a file whose text is no longer at hand.
    pub fn at_spot(mut self, spot: &Spot) -> Self {
        if !self.is_placed() {
            (self.0.line, self.0.column) = (spot.line, spot.column);
        }
        self.in_file(&*spot.file)
    }

    /// Places it in a text.
    pub fn at(mut self, source: &Source, span: Span) -> Self {
        if self.is_placed() {
            return self;
        }
        let text = source.text();
        (self.0.line, self.0.column) = source.position_of(span.start);
        let line = source.line_span(self.0.line);
        let start = text.floor_char_boundary(span.start.min(line.end));
        let (before, rest) = (&text[line.start..start], &text[start..line.end]);

        let lead = before
            .char_indices()
            .rev()
            .nth(EXCERPT_REACH)
            .map_or(before, |(at, _)| &before[at..])
            .trim_start();
        let rest = rest.char_indices().nth(EXCERPT_REACH).map_or(rest, |(at, _)| &rest[..at]);
        let marked = rest.char_indices().take_while(|(at, _)| start + at < span.end).count();
        let shown = lead.chars().chain(rest.chars()).map(|c| if c.is_control() { ' ' } else { c }).collect();
        let marks = " ".repeat(lead.chars().count()) + &"^".repeat(marked.max(1));
        self.0.excerpt = (!line.is_empty()).then_some((shown, marks));
        self.in_file(source.file())
    }

    /// Adds the fix.
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// The same problem in other words.
    #[doc(hidden)]
    pub fn reworded(mut self, message: String, help: Option<String>) -> Self {
        (self.0.message, self.0.help) = (message, help);
        self
    }

    /// Its kind.
    pub fn code(&self) -> Code {
        self.0.code
    }

    /// Whether it is an error rather than a warning.
    pub fn is_error(&self) -> bool {
        self.0.code.severity() == Severity::Error
    }

    /// What is wrong, and what happens instead.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The fix, where the message does not already give it.
    pub fn fix(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The line that it is on, or part of a long one, and the bytes of that text that it points to.
    pub fn excerpt(&self) -> Option<(&str, Span)> {
        let (shown, marks) = self.0.excerpt.as_ref()?;
        let byte_of = |place| shown.char_indices().nth(place).map_or(shown.len(), |(at, _)| at);
        Some((shown, byte_of(marks.find('^')?)..byte_of(marks.len())))
    }

    /// The file it is in; empty while it has no place.
    pub fn file(&self) -> &str {
        &self.0.file
    }

    /// Its line, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// Its column in characters, from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Error { "error" } else { "warning" })
    }
}

/// `FILE:LINE:COLUMN: error[CODE]: message`, then the source line and the fix.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { code, message, help, file, line, column, excerpt } = &*self.0;
        if !file.is_empty() {
            write!(f, "{file}:{line}:{column}: ")?;
        }
        write!(f, "{}[{}]: {message}", code.severity(), code.name())?;
        if let Some((shown, marks)) = excerpt {
            write!(
                f,
                "\n{line:>5} | {shown}\n{:>width$} | {marks}",
                "",
                width = line.to_string().len().max(5)
            )?;
        }
        help.iter().try_for_each(|help| write!(f, "\n  help: {help}"))
    }
}

impl std::error::Error for Diagnostic {}
