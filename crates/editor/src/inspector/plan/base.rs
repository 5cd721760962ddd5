//! Writes an instance's overrides into its component's file.

use playfield_document::{Diagnostic, Document, Edit, Element, ElementId, empty_tag};
use playfield_world::{InnerNode, PLACEMENT, find_element, holder_of, name_of, plain_path};

use super::Inheritance;
use super::place::{Roots, Step, is_named};
use crate::model::{Change, Workspace, refusal};

/// The component of one instance, as the edits so far have left it. Each `path` is an override's.
pub(super) struct Base<'a> {
    workspace: &'a Workspace,
    instance: Element<'a>,
    file: String,
    document: Document,
    change: Change,
    /// The scripts that have been attached, and to which paths.
    attached: Vec<(String, String)>,
}

type Done = Result<(), Diagnostic>;

impl<'a> Base<'a> {
    pub fn of(workspace: &'a Workspace, instance: Element<'a>) -> Result<Self, Diagnostic> {
        let file = instance.get("component").and_then(plain_path);
        let file = file.ok_or_else(|| refusal("the instance names no component"))?;
        let document = Document::clone(&*workspace.document_at(&file)?);
        Ok(Self { workspace, instance, file, document, change: Change::default(), attached: Vec::new() })
    }

    pub fn into_change(self) -> Change {
        self.change
    }

    fn make(&mut self, edit: Edit) -> Done {
        self.document.apply(edit.clone())?;
        self.change = std::mem::take(&mut self.change).edit(&self.file, edit);
        Ok(())
    }

    /// From the top of the file, where nodes after the first are children of the root too.
    fn path_in_file(&self, path: &str) -> String {
        let (mut tops, first) = (self.document.root().children_named("node"), path.split('/').next());
        let is_first = |node: Element<'_>| Some(name_of(node)) == first;
        match tops.next() {
            Some(root) if root.children_named("node").any(is_first) || !tops.any(is_first) => {
                format!("{}/{path}/.", name_of(root))
            }
            _ => format!("{path}/."),
        }
    }

    /// The node's element or, if it comes from a further component, its override.
    fn holder(&mut self, path: &str) -> Result<ElementId, Diagnostic> {
        let full = self.path_in_file(path);
        let Some(inner) = InnerNode::at(&self.document, &full) else {
            let own = find_element(&self.document, &full).map(Element::id);
            return own
                .map_err(|_| refusal(format!("{} has no node {path:?} of its own to change", self.file)));
        };
        match inner.last_override() {
            Some(change) => Ok(change.id()),
            None => self.make(inner.add_override()).and_then(|()| self.holder(path)),
        }
    }

    pub fn set_property(&mut self, path: &str, property: &str, text: &str) -> Done {
        let own = find_element(&self.document, &self.path_in_file(path)).ok().map(Element::id);
        let holder = own.filter(|_| PLACEMENT.contains(&property)).map_or_else(|| self.holder(path), Ok)?;
        let registry = self.workspace.world().registry();
        let (holder, attribute) = holder_of(self.document.element(holder), property, registry);
        self.make(Edit::set_attribute(holder, attribute, text))
    }

    fn edit(&mut self, path: &str, plan: impl FnOnce(Roots<'_>) -> Result<Edit, Diagnostic>) -> Done {
        let holder = self.holder(path)?;
        self.make(plan(Roots { elements: vec![self.document.element(holder)], lacking: None })?)
    }

    pub fn write(&mut self, path: &str, steps: &[Step], attribute: &str, text: &str) -> Done {
        self.edit(path, |roots| roots.write(steps, attribute, text))
    }

    /// Takes in an element that lies at the end of `steps`. One with a name changes its namesake.
    pub fn take_in(&mut self, path: &str, steps: &[Step], element: Element<'_>) -> Done {
        let tag = element.name();
        let Some(name) = element.get("name").map(str::trim).filter(|_| steps.is_empty() || tag == "prop")
        else {
            return self.edit(path, |roots| roots.append(steps, &element.to_xml()));
        };
        let inner = [steps, &[Step::Named(tag.into(), name.into())]].concat();
        if tag == "script" {
            self.attach(path, name)?;
        } else {
            element.attributes().try_for_each(|it| self.write(path, &inner, it.name(), it.value()))?;
        }
        element.children().try_for_each(|child| self.take_in(path, &inner, child))
    }

    fn attach(&mut self, path: &str, script: &str) -> Done {
        let (inheritance, key) =
            (Inheritance::at(self.workspace, self.instance, path), (path.into(), script.into()));
        let mut scripts = inheritance.elements().flat_map(|element| element.children_named("script"));
        if scripts.any(|element| is_named(element, script)) || self.attached.contains(&key) {
            return Ok(());
        }
        self.attached.push(key);
        self.edit(path, |roots| roots.append(&[], &empty_tag("script", [("name", script)])))
    }
}
