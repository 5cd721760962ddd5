use std::rc::Rc;

use playfield_document::{Document, Element, ElementId};

/// The element of a file that something was made from.
#[derive(Clone, Debug)]
pub struct Origin {
    document: Rc<Document>,
    element: ElementId,
}

impl Origin {
    pub(crate) fn new(document: &Rc<Document>, element: Element<'_>) -> Self {
        Self { document: document.clone(), element: element.id() }
    }

    /// The origins of the element's children of one name.
    pub fn children_named(&self, name: &str) -> impl Iterator<Item = Self> {
        self.element().children_named(name).map(|child| Self::new(&self.document, child))
    }

    pub(crate) fn document(&self) -> &Rc<Document> {
        &self.document
    }

    /// The element.
    pub fn element(&self) -> Element<'_> {
        self.document.element(self.element)
    }
}
