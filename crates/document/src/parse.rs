//! From text to an [`Index`], in one pass that checks each limit before it takes memory.

use xmlparser::{ElementEnd, StreamError, TextPos, Token, Tokenizer};

use crate::index::{ElementEntry, Index, narrow, widen};
use crate::{Code, Diagnostic, Source, Span, conditions, escape};

/// How deep elements may nest.
pub const MAX_DEPTH: usize = 2048;
/// How many elements one file may have.
pub const MAX_ELEMENTS: usize = 4_000_000;
const MAX_ATTRIBUTES_OF_AN_ELEMENT: usize = 256;
pub(crate) const CONFLICT: &str = "\n<<<<<<< ";

pub(crate) fn index(source: &Source) -> Result<Index, Diagnostic> {
    let mut parser = Parser::new(source);
    if parser.run_plain(source.text()).is_some() {
        return Ok(parser.index);
    }
    drop(parser);
    let parse = |text: &str| {
        let mut parser = Parser::new(source);
        parser.run(text).map(|()| parser.index)
    };
    parse(source.text())
        .or_else(|problem| conditions::masked(source.text()).map_or(Err(problem), |masked| parse(&masked)))
        .map_err(|problem| source.merge_conflict(Code::InvalidXml).unwrap_or(problem))
}

pub(crate) struct Parser<'a> {
    source: &'a Source,
    pub index: Index,
    /// The elements that have started and not ended, outermost first.
    open: Vec<usize>,
}

type Outcome = Result<(), Diagnostic>;

impl<'a> Parser<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, index: Index::default(), open: Vec::new() }
    }

    /// `text` is the source's, or a copy in which everything has the same place.
    pub fn run(&mut self, text: &str) -> Outcome {
        for token in Tokenizer::from(text) {
            match token.map_err(|error| self.explain(error))? {
                Token::ElementStart { span, .. } => self.start_element(span.start() + 1..span.end())?,
                Token::Attribute { local, value, span, .. } => {
                    self.add_attribute(span.start()..local.end(), value.range())?
                }
                Token::ElementEnd { end: ElementEnd::Empty, span } => self.end_element(span.end()),
                Token::ElementEnd { end: ElementEnd::Close(_, local), span } => {
                    self.match_end_tag(span.start() + 2..local.end())?;
                    self.end_element(span.end());
                }
                Token::EntityDeclaration { span, .. } => {
                    return Err(self.invalid(span.range(), "entity declarations are not supported"));
                }
                // A conflict inside a comment is well-formed, and would go unnoticed.
                Token::Comment { text, .. } if text.contains(CONFLICT) => {
                    return Err(self.invalid(text.range(), "the comment has merge conflict markers"));
                }
                _ => {}
            }
        }
        let end = self.source.text().trim_end().len();
        if let Some((name, line)) = self.innermost_open() {
            let message = format!("the file ends early: <{name}> from line {line} is never closed");
            return Err(self.invalid(end..end, message).help(format!("close it with </{name}>")));
        }
        if self.index.elements.is_empty() {
            return Err(self
                .invalid(0..0, if end == 0 { "the file is empty" } else { "the file has no root element" }));
        }
        Ok(())
    }

    pub fn start_element(&mut self, name: Span) -> Outcome {
        if self.open.len() == MAX_DEPTH {
            return Err(self.past_limit(name, format!("elements nest deeper than the limit of {MAX_DEPTH}")));
        }
        if self.index.elements.len() == MAX_ELEMENTS {
            return Err(
                self.past_limit(name, format!("the file has more than the limit of {MAX_ELEMENTS} elements"))
            );
        }
        let first = self.index.attribute_count();
        self.open.push(self.index.elements.len());
        self.index.elements.push(ElementEntry {
            name: narrow(name),
            attributes: first..first,
            subtree_end: 0,
            end: 0,
        });
        Ok(())
    }

    pub fn add_attribute(&mut self, name: Span, value: Span) -> Outcome {
        let text = self.source.text().as_bytes();
        let element = self.index.elements.len() - 1;
        let mut earlier = self.index.elements[element].attributes.clone();
        if earlier.len() == MAX_ATTRIBUTES_OF_AN_ELEMENT {
            let message =
                format!("an element has more than the limit of {MAX_ATTRIBUTES_OF_AN_ELEMENT} attributes");
            return Err(self.past_limit(name, message));
        }
        if earlier.any(|other| text[self.index.name_of(other)] == text[name.clone()]) {
            let message = format!("the attribute {} is given twice", &self.source.text()[name.clone()]);
            return Err(self.invalid(name, message).help("delete one of them"));
        }
        let written = &self.source.text()[value.clone()];
        let decoded = escape::needs_decoding(written).then(|| {
            let is_condition = conditions::ATTRIBUTES.contains(&&self.source.text()[name.clone()]);
            let decoded = if is_condition { conditions::decode(written) } else { escape::decode(written) };
            decoded.map_err(|offset| {
                let at = value.start + offset;
                self.invalid(at..at + 1, "this & starts no known reference").help("write & as &amp;")
            })
        });
        self.index.add_attribute(name, value, decoded.transpose()?);
        self.index.elements[element].attributes.end += 1;
        Ok(())
    }

    pub fn match_end_tag(&self, found: Span) -> Outcome {
        let closing = &self.source.text()[found.clone()];
        if self.open.last().is_some_and(|&open| self.name_of(open) == closing) {
            return Ok(());
        }
        Err(match self.innermost_open() {
            Some((name, line)) => self
                .invalid(found, format!("found </{closing}>, but <{name}> from line {line} is still open"))
                .help(format!("close it first, with </{name}> or by ending its tag with />")),
            None => self.invalid(found, format!("</{closing}> closes nothing")),
        })
    }

    pub fn end_element(&mut self, end: usize) {
        if let Some(element) = self.open.pop() {
            self.index.elements[element].end = end as u32;
            self.index.elements[element].subtree_end = self.index.elements.len() as u32;
        }
    }

    pub fn is_inside_root(&self) -> bool {
        !self.open.is_empty()
    }

    fn name_of(&self, element: usize) -> &str {
        &self.source.text()[widen(&self.index.elements[element].name)]
    }

    /// The name and line of the element that should be closed next.
    fn innermost_open(&self) -> Option<(&str, usize)> {
        let &element = self.open.last()?;
        Some((self.name_of(element), self.source.line_of(self.index.elements[element].name.start as usize)))
    }

    fn invalid(&self, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Code::InvalidXml, message).at(self.source, span)
    }

    fn past_limit(&self, span: Span, message: String) -> Diagnostic {
        Diagnostic::new(Code::Limit, message).at(self.source, span)
    }

    /// Puts the tokenizer's error in plain words.
    fn explain(&self, error: xmlparser::Error) -> Diagnostic {
        use xmlparser::Error::*;
        let (place, cause) = match error {
            InvalidDeclaration(cause, _) => ("the <?xml ...?> line", cause),
            InvalidComment(cause, _) => ("a comment", cause),
            InvalidElement(cause, _) | InvalidAttribute(cause, _) => ("a tag", cause),
            InvalidCdata(cause, _) | InvalidCharData(cause, _) => ("text", cause),
            InvalidPI(cause, _) | InvalidDoctype(cause, _) | InvalidEntity(cause, _) => {
                ("a declaration", cause)
            }
            UnknownToken(position) => {
                let at = self.offset_of(position);
                let message = match (self.index.elements.is_empty(), self.open.is_empty()) {
                    _ if self.source.text()[at..].starts_with("<?xml") => {
                        "nothing may come before <?xml ...?>"
                    }
                    (true, _) => "this is not XML: the file should start with a tag",
                    (false, true) => "nothing may follow the end of the root element",
                    (false, false) => "this < starts no tag",
                };
                return self.invalid(at..at + 1, message);
            }
        };
        let (position, what) = match cause {
            StreamError::UnexpectedEndOfStream => {
                let end = self.source.text().trim_end().len();
                return self.invalid(end..end, format!("the file ends early, in the middle of {place}"));
            }
            StreamError::InvalidChar(b'<', b'"' | b'\'', at) => {
                (at, "a closing quote is missing, or < is not written &lt;".into())
            }
            StreamError::InvalidChar(_, expected, at) => (at, format!("expected {}", char::from(expected))),
            StreamError::InvalidQuote(_, at) => (at, "a value must be in straight quotes".into()),
            StreamError::InvalidSpace(_, at) => (at, "expected a space, or the tag's end".into()),
            StreamError::InvalidString(expected, at) => (at, format!("expected {expected}")),
            StreamError::NonXmlChar(found, at) => (at, format!("XML cannot hold the character {found:?}")),
            StreamError::InvalidName => (error.pos(), "expected a name, or the tag's end".into()),
            other => (error.pos(), other.to_string()),
        };
        let at = self.offset_of(position);
        self.invalid(at..at + 1, format!("invalid XML in {place}: {what}"))
    }

    /// The tokenizer counts lines by `\n` alone, and columns in characters.
    fn offset_of(&self, position: TextPos) -> usize {
        let text = self.source.text();
        let line: usize = text.split_inclusive('\n').take(position.row as usize - 1).map(str::len).sum();
        text[line..].char_indices().nth(position.col as usize - 1).map_or(text.len(), |(at, _)| line + at)
    }
}
