use playfield_document::{Edit, Element};
use playfield_schema::{Text, Type};
use playfield_world::{KindInfo, name_of};

use super::{component_of, own_element};
use crate::model::{Change, NodeKey, Outcome, Workspace, refusal};

/// A kind as a file names it.
#[derive(Clone, PartialEq, Eq)]
pub struct KindName {
    pub name: Text,
    /// The kind that a custom one is built as.
    pub base: Option<Text>,
}

impl KindName {
    pub fn info<'w>(&self, workspace: &'w Workspace) -> Option<&'w KindInfo> {
        let built_as = self.base.as_ref().unwrap_or(&self.name);
        workspace.world().registry().kinds().iter().find(|kind| kind.name() == built_as)
    }
}

/// Nodes keep their names, their children and all that the new kind has too.
pub fn change_kind(workspace: &Workspace, nodes: &[NodeKey], kind: &KindName) -> Outcome {
    let new = kind.info(workspace).ok_or_else(|| refusal(format!("there is no kind {:?}", kind.name)))?;
    let mut edits = Vec::new();
    for row in nodes.iter().filter_map(|&node| workspace.outline().get(node)) {
        let (element, old) = (own_element(workspace, row.key)?, workspace.world().kind_of(row.node));
        if component_of(element).is_some() {
            return Err(refusal("an instance has the kind of its component's root").help("change it there"));
        }
        if element.get("kind") == Some(kind.name.as_str()) {
            continue;
        }
        edits.push(Edit::set_attribute(element, "kind", &kind.name));
        edits.push(Edit::set_attribute(element, "name", name_of(element)));
        edits.push(match &kind.base {
            Some(base) => Edit::set_attribute(element, "baseKind", base),
            None => Edit::remove_attribute(element, "baseKind"),
        });
        let lost = element.attributes().filter(|attribute| {
            type_in(old, attribute.name()).is_some_and(|ty| type_in(new, attribute.name()) != Some(ty))
        });
        edits.extend(lost.map(|attribute| Edit::remove_attribute(element, attribute.name())));
        let is_lost =
            |child: &Element<'_>| child.name() == "prop" || holds(old, *child) && !holds(new, *child);
        edits.extend(element.children().filter(is_lost).map(Edit::remove_element));
    }
    Ok(Change::from(Edit::from_iter(edits)))
}

/// The type of an attribute, if a kind has it.
fn type_in<'k>(kind: &'k KindInfo, attribute: &str) -> Option<&'k Type> {
    kind.property(attribute).filter(|it| it.prop.in_files).map(|it| &it.prop.ty)
}

/// Whether an element is one of a kind's lists, or its settings.
fn holds(kind: &KindInfo, child: Element<'_>) -> bool {
    kind.schema().children.iter().any(|list| list.element == child.name())
        || kind.settings_element().is_some_and(|settings| settings.name == child.name())
}
