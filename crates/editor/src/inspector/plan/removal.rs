//! Takes attributes and elements out of a document, with whatever was there only to hold them.

use std::collections::BTreeMap;

use playfield_document::{Document, Edit, Element};

/// What is to go, by where each element starts.
#[derive(Default)]
pub struct Removal(BTreeMap<usize, Mark>);

#[derive(Default)]
struct Mark {
    attributes: Vec<String>,
    is_whole: bool,
    goes_when_empty: bool,
}

impl Removal {
    fn mark(&mut self, element: Element<'_>) -> &mut Mark {
        self.0.entry(element.span().start).or_default()
    }

    pub fn attribute(&mut self, element: Element<'_>, name: &str) {
        let attributes = &mut self.mark(element).attributes;
        if element.get(name).is_some() && !attributes.iter().any(|other| other == name) {
            attributes.push(name.into());
        }
    }

    pub fn element(&mut self, element: Element<'_>) {
        self.mark(element).is_whole = true;
    }

    /// Takes an element out if it is left with no more than its name. Every override is treated so.
    pub fn if_empty(&mut self, element: Element<'_>) {
        self.mark(element).goes_when_empty = true;
    }

    pub fn edit(&self, document: &Document) -> Edit {
        self.within(document.root()).unwrap_or_default()
    }

    /// `None` if the element itself goes.
    fn within(&self, element: Element<'_>) -> Option<Edit> {
        let (span, unmarked) = (element.span(), Mark::default());
        if self.0.range(span.clone()).next().is_none() {
            return Some(Edit::default());
        }
        let mark = self.0.get(&span.start).unwrap_or(&unmarked);
        if mark.is_whole {
            return None;
        }
        let children = Vec::from_iter(element.children().map(|child| (child, self.within(child))));
        let is_bare = children.iter().all(|(_, kept)| kept.is_none()) && !has_remarks(element);
        let identity = if element.name() == "override" { "node" } else { "name" };
        let says_nothing = element
            .attributes()
            .all(|it| it.name() == identity || mark.attributes.iter().any(|a| a == it.name()));
        if is_bare && says_nothing && (mark.goes_when_empty || element.name() == "override") {
            return None;
        }
        let closed = (is_bare && !children.is_empty()).then(|| closed(element, &mark.attributes)).flatten();
        Some(closed.unwrap_or_else(|| {
            let inner =
                children.into_iter().map(|(child, kept)| kept.unwrap_or_else(|| Edit::remove_element(child)));
            mark.attributes.iter().map(|name| Edit::remove_attribute(element, name)).chain(inner).collect()
        }))
    }
}

/// Whether a comment lies directly inside an element.
fn has_remarks(element: Element<'_>) -> bool {
    let (text, span) = (element.document().text(), element.span());
    let starts = std::iter::once(span.start).chain(element.children().map(|child| child.span().end));
    let ends = element.children().map(|child| child.span().start).chain([span.end]);
    starts.zip(ends).any(|(start, end)| text[start..end].contains("<!"))
}

/// Makes an element one tag, without its children and some attributes.
fn closed(element: Element<'_>, attributes: &[String]) -> Option<Edit> {
    let opening = &element.document().text()[element.span().start..element.children().next()?.span().start];
    let mut tag = Document::parse("", &format!("{}/>", opening.trim_end().strip_suffix('>')?)).ok()?;
    tag.apply(attributes.iter().map(|name| Edit::remove_attribute(tag.root(), name)).collect()).ok()?;
    Some(Edit::replace_element(element, tag.text()))
}
