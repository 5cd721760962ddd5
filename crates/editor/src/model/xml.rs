//! Pieces of XML, and edits, that several panels make.

use playfield_document::{Edit, Element, empty_tag};

/// An element round some XML, as [`Element::to_xml`] would give it.
pub fn tag_round<'a>(
    name: &str,
    attributes: impl IntoIterator<Item = (&'a str, &'a str)>,
    inner: &str,
) -> String {
    let empty = empty_tag(name, attributes);
    if inner.is_empty() {
        return empty;
    }
    // A line that starts otherwise may be in the middle of a value, where its spaces count.
    let deeper =
        |line: &str| format!("\n{}{line}", if line.trim_start().starts_with('<') { "\t" } else { "" });
    format!("{}>{}\n</{name}>", empty.trim_end_matches("/>"), String::from_iter(inner.lines().map(deeper)))
}

/// Has two elements of a document change places.
pub fn swap(one: Element<'_>, other: Element<'_>) -> Edit {
    let put = |here, there: Element<'_>| Edit::replace_element(here, &there.document().text()[there.span()]);
    Edit::from_iter([put(one, other), put(other, one)])
}
