//! What an element may hold, gathered from all the kinds that use its name.

use playfield_schema::{Prop, Schema};

use super::Writer;
use super::values::{Values, write_attribute};
use crate::wording::{listed, plain, summary};

/// Each meaning of a name, and the kinds that it has it for. An empty kind stands for all.
#[derive(Default)]
struct Meanings(Vec<(String, Vec<&'static str>)>);

impl Meanings {
    fn add(&mut self, owner: &'static str, doc: String) {
        let owners = slot(&mut self.0, &doc);
        if !owner.is_empty() && !owners.contains(&owner) {
            owners.push(owner);
        }
    }

    fn text(&self) -> String {
        let paragraph = |(doc, owners): &(String, Vec<_>)| match listed(owners) {
            all if all.is_empty() => doc.clone(),
            some => format!("{some}: {doc}"),
        };
        self.0.iter().map(paragraph).collect::<Vec<_>>().join("\n\n")
    }
}

#[derive(Default)]
pub(super) struct Tag {
    meanings: Meanings,
    attributes: Vec<(String, (Meanings, Vec<Values>))>,
    children: Vec<(String, Tag)>,
    /// It has the type of its own name, which is written elsewhere.
    is_reference: bool,
    /// It takes any attribute.
    pub is_open: bool,
}

impl Tag {
    pub fn describe(&mut self, owner: &'static str, doc: &str) {
        self.meanings.add(owner, plain(doc));
    }

    pub fn attribute(&mut self, owner: &'static str, prop: &Prop) {
        let (meanings, values) = slot(&mut self.attributes, &prop.name);
        meanings.add(owner, summary(prop));
        Values::of(prop).add_to(values);
    }

    pub fn child(&mut self, name: &str, owner: &'static str, doc: &str) -> &mut Self {
        let child = slot(&mut self.children, name);
        child.describe(owner, doc);
        child
    }

    pub fn refer_to(&mut self, name: &str, doc: &str) {
        self.child(name, "", doc).is_reference = true;
    }

    pub fn absorb(&mut self, owner: &'static str, schema: &Schema) {
        schema.props.iter().filter(|prop| prop.in_files).for_each(|prop| self.attribute(owner, prop));
        self.absorb_children(owner, schema);
    }

    pub fn absorb_children(&mut self, owner: &'static str, schema: &Schema) {
        for list in &schema.children {
            self.child(list.element, owner, list.doc).absorb(owner, list.schema);
        }
    }

    pub fn write(&self, name: &str, out: &mut Writer) {
        let attributes = [("name", name), ("type", name)];
        out.nest("xs:element", &attributes[..if self.is_reference { 2 } else { 1 }], |out| {
            out.documentation(&self.meanings.text());
            if !self.is_reference {
                out.nest("xs:complexType", &[], |out| self.write_content(out));
            }
        });
    }

    pub fn write_content(&self, out: &mut Writer) {
        if !self.children.is_empty() {
            out.nest("xs:choice", &[("minOccurs", "0"), ("maxOccurs", "unbounded")], |out| {
                self.children.iter().for_each(|(name, child)| child.write(name, out));
            });
        }
        for (name, (meanings, values)) in &self.attributes {
            write_attribute(name, &meanings.text(), values, out);
        }
        if self.is_open {
            out.nest("xs:anyAttribute", &[("processContents", "skip")], |_| {});
        }
    }
}

/// The value under a name, in a list that keeps the order of declaration.
fn slot<'a, T: Default>(list: &'a mut Vec<(String, T)>, name: &str) -> &'a mut T {
    match list.iter().position(|(other, _)| other == name) {
        Some(index) => &mut list[index].1,
        None => &mut list.push_mut((name.into(), T::default())).1,
    }
}
