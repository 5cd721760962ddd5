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

    /// XML as [`Element::to_xml`] gives it, laid out for a line that starts with `indent`.
    pub(crate) fn indented(&self, xml: &str, indent: &str) -> String {
        let step = self.indent_step();
        let lay_out = |line: &str| {
            let own = line.trim_start_matches('\t');
            if starts_tag(own) {
                [indent, &step.repeat(line.len() - own.len()), own].concat()
            } else {
                line.into()
            }
        };
        let mut lines = xml.lines();
        Vec::from_iter(lines.next().map(String::from).into_iter().chain(lines.map(lay_out)))
            .join(self.line_end())
    }
}

impl<'a> Element<'a> {
    /// The white space that its line starts with.
    pub fn indent(self) -> &'a str {
        let before = &self.document().text()[..self.span().start];
        let line = &before[before.rfind(['\n', '\r']).map_or(0, |end| end + 1)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// Its text as it would stand in any file: not indented, with a tab for each level inside it, and `\n`
    /// between its lines.
    pub fn to_xml(self) -> String {
        let (indent, step) = (self.indent(), self.document().indent_step());
        let lift = |line: &str| match line.strip_prefix(indent).filter(|own| starts_tag(own)) {
            Some(own) => {
                let rest = own.trim_start_matches(step);
                "\t".repeat((own.len() - rest.len()) / step.len()) + rest
            }
            None => line.into(),
        };
        Vec::from_iter(self.document().text()[self.span()].lines().map(lift)).join("\n")
    }
}

/// A line that starts otherwise may be in the middle of a value, where its spaces count.
fn starts_tag(line: &str) -> bool {
    line.trim_start().starts_with('<')
}

/// An element with attributes and nothing inside it. Values are escaped; names must be XML's.
pub fn empty_tag<'a>(name: &str, attributes: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let written = |(name, value)| format!(" {name}=\"{}\"", escape::encode(value, '"'));
    format!("<{name}{}/>", attributes.into_iter().map(written).collect::<String>())
}
