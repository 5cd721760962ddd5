//! How a document is laid out, so that what is added to it looks like what is there.

use crate::{Document, Element, escape};

impl Document {
    /// What its first line ends with.
    pub fn line_end(&self) -> &'static str {
        if self.text().split('\n').next().is_some_and(|line| line.ends_with('\r')) { "\r\n" } else { "\n" }
    }

    /// One level of its indentation.
    pub fn indent_step(&self) -> &str {
        self.root().children().next().map(Element::indent).filter(|indent| !indent.is_empty()).unwrap_or("\t")
    }
}

impl<'a> Element<'a> {
    /// The white space that its line starts with.
    pub fn indent(self) -> &'a str {
        let before = &self.document().text()[..self.span().start];
        let line = &before[before.rfind(['\n', '\r']).map_or(0, |end| end + 1)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }
}

/// An element with attributes and nothing inside it. Values are escaped; names must be XML's.
pub fn empty_tag<'a>(name: &str, attributes: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let written = |(name, value)| format!(" {name}=\"{}\"", escape::encode(value, '"'));
    format!("<{name}{}/>", attributes.into_iter().map(written).collect::<String>())
}
