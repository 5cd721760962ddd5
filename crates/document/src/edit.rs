use xmlparser::XmlCharExt;

use crate::{Attribute, Code, Diagnostic, Document, Element, Span, escape};

/// A change to a document, as the few bytes that it replaces. It fits only the text it was made from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edit {
    splices: Vec<(Span, String)>,
    /// Why the edit cannot be made, kept until it is applied.
    refusal: Option<String>,
}

impl Edit {
    /// Gives an attribute a value. A new attribute goes last, in its neighbour's quotes.
    pub fn set_attribute(element: Element<'_>, name: &str, value: &str) -> Self {
        let text = element.document().text();
        let quote_of = |attribute: Attribute<'_>| char::from(text.as_bytes()[attribute.value_span().end]);
        match element.attribute(name) {
            Some(attribute) if attribute.value() == value => Self::default(),
            Some(attribute) => {
                Self::splice(attribute.value_span(), escape::encode(value, quote_of(attribute)))
            }
            None if !is_name(name) => {
                Self { refusal: Some(format!("{name:?} cannot be an attribute's name")), ..Self::default() }
            }
            None => {
                let last = element.attributes().next_back();
                let at = last.map_or(element.name_span().end, |last| last.value_span().end + 1);
                let quote = last.map_or('"', quote_of);
                Self::splice(at..at, format!(" {name}={quote}{}{quote}", escape::encode(value, quote)))
            }
        }
    }

    /// Takes an attribute away, with the white space before it.
    pub fn remove_attribute(element: Element<'_>, name: &str) -> Self {
        element.attribute(name).map_or_else(Self::default, |attribute| {
            let start = element.document().text()[..attribute.name_span().start].trim_end().len();
            Self::splice(start..attribute.value_span().end + 1, String::new())
        })
    }

    /// Puts other XML in the place of an element and all that is inside it.
    pub fn replace_element(element: Element<'_>, xml: &str) -> Self {
        Self::splice(element.span(), xml.into())
    }

    /// Adds XML at the end of an element, indented as its other children are. Its own lines are as
    /// [`Element::to_xml`] gives them.
    pub fn append_child(parent: Element<'_>, xml: &str) -> Self {
        let (document, span) = (parent.document(), parent.span());
        let (text, line_end, outer) = (&document.text()[..span.end], document.line_end(), parent.indent());
        let deeper = || [outer, document.indent_step()].concat();
        let sibling =
            parent.children().last().map(Element::indent).filter(|indent| indent.len() > outer.len());
        let indent = sibling.map_or_else(deeper, String::from);
        let line = format!("{line_end}{indent}{}", document.indented(xml, &indent));
        if let Some(open) = text.strip_suffix("/>") {
            return Self::splice(
                open.trim_end().len()..span.end,
                format!(">{line}{line_end}{outer}</{}>", parent.name()),
            );
        }
        let inside = &text[..text.rfind('<').unwrap_or(span.end)];
        let at = inside.trim_end().len();
        let closes_on_own_line = inside[at..].contains(['\n', '\r']);
        Self::splice(at..at, if closes_on_own_line { line } else { format!("{line}{line_end}{outer}") })
    }

    /// Adds XML just before an element, indented as that is.
    pub fn insert_before(sibling: Element<'_>, xml: &str) -> Self {
        let (document, at, indent) = (sibling.document(), sibling.span().start, sibling.indent());
        Self::splice(at..at, format!("{}{}{indent}", document.indented(xml, indent), document.line_end()))
    }

    /// Takes an element away with all that is inside it, and its lines if it has them to itself.
    pub fn remove_element(element: Element<'_>) -> Self {
        let (text, span) = (element.document().text(), element.span());
        let before = text[..span.start].trim_end_matches([' ', '\t']);
        let ends_line = text[span.end..].trim_start_matches([' ', '\t']).starts_with(['\r', '\n']);
        let above = ["\r\n", "\n", "\r"].iter().find_map(|line_end| before.strip_suffix(line_end));
        Self::splice(above.filter(|_| ends_line).map_or(span.start, str::len)..span.end, String::new())
    }

    fn splice(span: Span, text: String) -> Self {
        Self { splices: vec![(span, text)], refusal: None }
    }

    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

fn is_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_xml_name_start()) && name.chars().all(|c| c.is_xml_name())
}

/// Joins edits made from the same text into one.
impl FromIterator<Edit> for Edit {
    fn from_iter<I: IntoIterator<Item = Edit>>(edits: I) -> Self {
        edits.into_iter().fold(Self::default(), |mut all, edit| {
            all.splices.extend(edit.splices);
            all.refusal = all.refusal.or(edit.refusal);
            all
        })
    }
}

impl Document {
    /// Makes the change and returns the edit that undoes it. An edit that would leave the XML
    /// malformed is refused, and changes nothing.
    pub fn apply(&mut self, mut edit: Edit) -> Result<Edit, Diagnostic> {
        let refuse = |message: String| Diagnostic::new(Code::InvalidXml, message).in_file(self.source.file());
        if let Some(refusal) = edit.refusal {
            return Err(refuse(refusal));
        }
        edit.splices.sort_by_key(|(span, _)| span.start);
        let old = self.text();
        let mut new = String::with_capacity(old.len());
        let mut undo = Edit::default();
        let mut copied = 0;
        for (span, text) in edit.splices {
            let (Some(kept), Some(replaced)) = (old.get(copied..span.start), old.get(span.clone())) else {
                return Err(refuse("the edit does not fit the document's text".into()));
            };
            new.push_str(kept);
            undo.splices.push((new.len()..new.len() + text.len(), replaced.into()));
            new.push_str(&text);
            copied = span.end;
        }
        new.push_str(&old[copied..]);
        *self = Self::from_source(self.source.with_text(new))?;
        Ok(undo)
    }
}
