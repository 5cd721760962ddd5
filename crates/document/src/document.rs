use std::borrow::Cow;

use xmlparser::{ElementEnd, Token, Tokenizer};

use crate::index::{ElementEntry, Index, widen};
use crate::{Code, Diagnostic, Source, Span, escape};

/// A well-formed XML file: its text, exactly as written, and where each element and attribute is.
#[derive(Clone, Debug)]
pub struct Document {
    pub(crate) source: Source,
    pub(crate) index: Index,
}

impl Document {
    /// Parses text that diagnostics will call `file`.
    pub fn parse(file: &str, text: &str) -> Result<Self, Diagnostic> {
        Self::from_source(Source::new(file, text))
    }

    /// Decodes and parses a file's bytes.
    pub fn from_bytes(file: &str, bytes: Vec<u8>) -> Result<Self, Diagnostic> {
        Self::from_source(Source::decode(file, bytes)?)
    }

    /// Parses a file that is already decoded.
    pub fn from_source(source: Source) -> Result<Self, Diagnostic> {
        Ok(Self { index: crate::parse::index(&source)?, source })
    }

    /// The file, with its name and encoding.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The whole text.
    #[inline]
    pub fn text(&self) -> &str {
        self.source.text()
    }

    /// The outermost element.
    pub fn root(&self) -> Element<'_> {
        Element { document: self, index: 0 }
    }

    /// The element that an id from this document names.
    pub fn element(&self, id: ElementId) -> Element<'_> {
        Element { document: self, index: id.0 }
    }
}

/// Names an element of one document, until an edit adds or removes elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ElementId(u32);

/// An element of a [`Document`].
#[derive(Clone, Copy)]
pub struct Element<'a> {
    document: &'a Document,
    index: u32,
}

impl<'a> Element<'a> {
    #[inline]
    fn entry(self) -> &'a ElementEntry {
        &self.document.index.elements[self.index as usize]
    }

    /// The document that holds it.
    pub fn document(self) -> &'a Document {
        self.document
    }

    /// Its id, which borrows nothing.
    pub fn id(self) -> ElementId {
        ElementId(self.index)
    }

    /// Its tag name.
    #[inline]
    pub fn name(self) -> &'a str {
        &self.document.text()[self.name_span()]
    }

    /// Where its tag name is.
    #[inline]
    pub fn name_span(self) -> Span {
        widen(&self.entry().name)
    }

    /// Where all of it is, from its first `<` to its last `>`.
    pub fn span(self) -> Span {
        self.name_span().start - 1..self.entry().end as usize
    }

    /// Its attributes, in file order.
    #[inline]
    pub fn attributes(self) -> impl DoubleEndedIterator<Item = Attribute<'a>> {
        self.entry().attributes.clone().map(move |index| Attribute { document: self.document, index })
    }

    /// One attribute.
    #[inline]
    pub fn attribute(self, name: &str) -> Option<Attribute<'a>> {
        let text = self.document.text().as_bytes();
        self.attributes().find(|attribute| text[attribute.name_span()] == *name.as_bytes())
    }

    /// One attribute's value.
    #[inline]
    pub fn get(self, name: &str) -> Option<&'a str> {
        self.attribute(name).map(Attribute::value)
    }

    /// The elements directly inside it.
    #[inline]
    pub fn children(self) -> impl Iterator<Item = Element<'a>> {
        let inside =
            move |index: u32| (index < self.entry().subtree_end).then_some(Element { index, ..self });
        std::iter::successors(inside(self.index + 1), move |child| inside(child.entry().subtree_end))
    }

    /// The elements of one name directly inside it.
    #[inline]
    pub fn children_named(self, name: &str) -> impl Iterator<Item = Element<'a>> {
        self.children().filter(move |child| child.name() == name)
    }

    /// Every element inside it at any depth, in file order.
    pub fn descendants(self) -> impl Iterator<Item = Element<'a>> {
        (self.index + 1..self.entry().subtree_end).map(move |index| Element { index, ..self })
    }

    /// The text inside it, up to its first child, with references resolved and `\n` for line breaks.
    pub fn text(self) -> Cow<'a, str> {
        let text = self.document.text();
        let tokens = Tokenizer::from_fragment(text, self.name_span().start - 1..text.len());
        let inside = tokens.map_while(Result::ok).skip(1).map_while(|token| match token {
            Token::Text { text } => Some(escape::decode_text(text.as_str())),
            Token::Cdata { text, .. } => Some(text.as_str().into()),
            Token::ElementStart { .. } => None,
            Token::ElementEnd { end, .. } if end != ElementEnd::Open => None,
            _ => Some("".into()),
        });
        inside.filter(|part| !part.is_empty()).reduce(|all, part| all + part).unwrap_or_default()
    }

    /// Places a problem at an attribute's value, or at the tag name if it has no such attribute.
    pub fn place(self, attribute: &str, problem: Diagnostic) -> Diagnostic {
        let span = self.attribute(attribute).map_or_else(|| self.name_span(), Attribute::value_span);
        problem.at(&self.document.source, span)
    }

    /// A new problem, placed as [`Element::place`] does.
    pub fn problem(self, attribute: &str, code: Code, message: impl Into<String>) -> Diagnostic {
        self.place(attribute, Diagnostic::new(code, message))
    }
}

/// An attribute of an [`Element`].
#[derive(Clone, Copy)]
pub struct Attribute<'a> {
    document: &'a Document,
    index: u32,
}

impl<'a> Attribute<'a> {
    /// Its name.
    #[inline]
    pub fn name(self) -> &'a str {
        &self.document.text()[self.name_span()]
    }

    /// Its value, with references such as `&amp;` resolved.
    #[inline]
    pub fn value(self) -> &'a str {
        let (span, decoded) = self.document.index.value_of(self.index);
        decoded.unwrap_or_else(|| &self.document.text()[span])
    }

    /// Where its name is.
    #[inline]
    pub fn name_span(self) -> Span {
        self.document.index.name_of(self.index)
    }

    /// Where its value is, inside the quotes.
    pub fn value_span(self) -> Span {
        self.document.index.value_of(self.index).0
    }
}
