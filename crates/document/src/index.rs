//! Where a document's elements and attributes are. Large scenes have millions, so entries are small.

use std::ops::Range;

use crate::Span;

/// The length of `="`.
const BEFORE_VALUE: usize = 2;

#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    /// In the order they start, so an element's descendants directly follow it.
    pub elements: Vec<ElementEntry>,
    attributes: Vec<AttributeEntry>,
    unusual: Vec<Unusual>,
}

#[derive(Clone, Debug)]
pub(crate) struct ElementEntry {
    pub name: Range<u32>,
    pub attributes: Range<u32>,
    /// The index of the first element that is not inside this one.
    pub subtree_end: u32,
    /// Just past its last `>`.
    pub end: u32,
}

#[derive(Clone, Copy, Debug)]
enum AttributeEntry {
    /// Written as `name="value"`, and meaning just that.
    Usual {
        start: u32,
        name_length: u8,
        value_length: u16,
    },
    Unusual(u32),
}

#[derive(Clone, Debug)]
struct Unusual {
    name: Span,
    value: Span,
    /// The value, if it differs from its written form.
    decoded: Option<Box<str>>,
}

impl Index {
    pub fn attribute_count(&self) -> u32 {
        self.attributes.len() as u32
    }

    #[inline]
    pub fn add_attribute(&mut self, name: Span, value: Span, decoded: Option<String>) {
        let is_usual = decoded.is_none() && value.start == name.end + BEFORE_VALUE;
        self.attributes.push(match (name.len().try_into(), value.len().try_into()) {
            (Ok(name_length), Ok(value_length)) if is_usual => {
                AttributeEntry::Usual { start: name.start as u32, name_length, value_length }
            }
            _ => {
                self.unusual.push(Unusual { name, value, decoded: decoded.map(Into::into) });
                AttributeEntry::Unusual(self.unusual.len() as u32 - 1)
            }
        });
    }

    #[inline]
    pub fn name_of(&self, attribute: u32) -> Span {
        match self.attributes[attribute as usize] {
            AttributeEntry::Usual { start, name_length, .. } => {
                start as usize..start as usize + usize::from(name_length)
            }
            AttributeEntry::Unusual(index) => self.unusual[index as usize].name.clone(),
        }
    }

    /// Where a value is written, and what it means if that is something else.
    #[inline]
    pub fn value_of(&self, attribute: u32) -> (Span, Option<&str>) {
        match self.attributes[attribute as usize] {
            AttributeEntry::Usual { start, name_length, value_length } => {
                let start = start as usize + usize::from(name_length) + BEFORE_VALUE;
                (start..start + usize::from(value_length), None)
            }
            AttributeEntry::Unusual(index) => {
                let Unusual { value, decoded, .. } = &self.unusual[index as usize];
                (value.clone(), decoded.as_deref())
            }
        }
    }
}

#[inline]
pub(crate) fn widen(range: &Range<u32>) -> Span {
    range.start as usize..range.end as usize
}

pub(crate) fn narrow(span: Span) -> Range<u32> {
    span.start as u32..span.end as u32
}
