//! Spells an instance out, with its overrides applied.

use playfield_document::{Diagnostic, Document, Edit, Element, ElementId};
use playfield_world::{KindInfo, PLACEMENT, Registry, follow_names, holder_of, name_of};

use super::draft::Draft;
use super::{component_of, tag_round};
use crate::model::{NodeKey, Outcome, Workspace, refusal};

/// Puts a copy of its component's nodes in an instance's place. Instances among them stay instances.
pub fn make_local(workspace: &Workspace, node: NodeKey) -> Outcome {
    let (mut draft, world) = (Draft::of(workspace)?, workspace.world());
    let instance = draft.element(node)?;
    let (row, path) = (workspace.outline().get(node), component_of(instance));
    let (row, path) = row.zip(path).ok_or_else(|| refusal("the node is not an instance"))?;
    let component = workspace.document_at(&path)?;
    let mut tops = component.root().children_named("node");
    let root = tops.next().ok_or_else(|| refusal("the component is empty"))?;

    let mut local = Local { document: Document::parse(&path, &root.to_xml())?, registry: world.registry() };
    local.take_attributes(instance, world.kind_of(row.node))?;
    for child in tops.chain(instance.children().filter(|child| child.name() != "override")) {
        local.append(local.document.root().id(), &child.to_xml())?;
    }
    instance.children_named("override").try_for_each(|change| local.take_override(change))?;
    draft.replace(node, &local.document.root().to_xml())?;
    Ok(draft.finish().select([node]))
}

/// The copy. Each edit adds only after the elements that are still to be found by their ids.
struct Local<'r> {
    document: Document,
    registry: &'r Registry,
}

impl Local<'_> {
    fn take_attributes(&mut self, instance: Element<'_>, kind: &KindInfo) -> Result<(), Diagnostic> {
        let root = self.document.root();
        self.document.apply(PLACEMENT.iter().map(|name| Edit::remove_attribute(root, name)).collect())?;
        let root = self.document.root().id();
        self.set(root, "name", name_of(instance))?;
        for attribute in instance.attributes().filter(|it| !matches!(it.name(), "kind" | "component")) {
            let (name, value) = (attribute.name(), attribute.value());
            let is_default = kind
                .property(name)
                .is_some_and(|it| it.prop.ty.parse(value).as_ref() == Some(&it.prop.default));
            match self.document.root().get(name) {
                Some(own) if name == "groups" => self.set(root, name, &format!("{own},{value}"))?,
                _ if is_default && !PLACEMENT.contains(&name) => {}
                _ => self.set(root, name, value)?,
            }
        }
        Ok(())
    }

    fn take_override(&mut self, change: Element<'_>) -> Result<(), Diagnostic> {
        let path = change.get("node").unwrap_or_default().trim();
        let (reached, rest) = follow_names(&self.document, path);
        let rest = rest.join("/");
        if component_of(reached).is_some() {
            let others =
                change.attributes().filter(|it| it.name() != "node").map(|it| (it.name(), it.value()));
            let attributes = [("node", if rest.is_empty() { "." } else { &rest })].into_iter().chain(others);
            let inner = Vec::from_iter(change.children().map(Element::to_xml)).join("\n");
            return self.append(reached.id(), &tag_round("override", attributes, &inner));
        }
        if !rest.is_empty() {
            return Err(refusal(format!(
                "the override of {path:?} would be lost, as no element spells that node out"
            )));
        }
        self.merge(reached.id(), change)
    }

    /// Gives an element what an override says. An item changes the one of its name, or else is added.
    fn merge(&mut self, target: ElementId, change: Element<'_>) -> Result<(), Diagnostic> {
        for attribute in change.attributes().filter(|it| change.name() != "override" || it.name() != "node") {
            self.set(target, attribute.name(), attribute.value())?;
        }
        for item in change.children() {
            let name = item.get("name").filter(|_| item.name() != "node");
            let is_same = |own: &Element<'_>| name.is_some() && own.get("name") == name;
            match self
                .document
                .element(target)
                .children_named(item.name())
                .filter(is_same)
                .last()
                .map(Element::id)
            {
                Some(own) => self.merge(own, item)?,
                None => self.append(target, &item.to_xml())?,
            }
        }
        Ok(())
    }

    fn set(&mut self, target: ElementId, property: &str, value: &str) -> Result<(), Diagnostic> {
        let (holder, attribute) = holder_of(self.document.element(target), property, self.registry);
        self.document.apply(Edit::set_attribute(holder, attribute, value)).map(drop)
    }

    fn append(&mut self, target: ElementId, xml: &str) -> Result<(), Diagnostic> {
        self.document.apply(Edit::append_child(self.document.element(target), xml)).map(drop)
    }
}
