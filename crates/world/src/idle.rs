//! Settings that a file gives, and that can have no effect as it stands.

use playfield_document::{Code, Diagnostic, Element};
use playfield_schema::NodeId;

use crate::World;

/// A setting that does nothing unless some property is changed.
pub struct IdleSetting {
    /// The name of that property.
    pub switch: String,
    /// It is the scene's, so that one warning serves for all its nodes.
    pub is_of_scene: bool,
    /// The warning, for when nothing in the project changes it.
    pub problem: Diagnostic,
}

impl IdleSetting {
    /// One that is reported at an attribute.
    pub fn new(holder: Element<'_>, attribute: &str, switch: &str, message: String, help: String) -> Self {
        let problem = holder.problem(attribute, Code::NoEffect, message).help(help);
        Self { switch: switch.into(), is_of_scene: false, problem }
    }
}

/// A node that has just been built, with the element that it came from.
#[derive(Clone, Copy)]
pub struct Authored<'a> {
    /// The world that it is in.
    pub world: &'a World,
    /// The node.
    pub node: NodeId,
    /// Its element.
    pub element: Element<'a>,
}

impl<'a> Authored<'a> {
    /// `None` for a node that code has made.
    pub fn of(world: &'a World, node: NodeId) -> Option<Self> {
        Some(Self { world, node, element: world.tree.origin(node)?.element() })
    }

    /// What its kind finds idle in it.
    pub fn idle_settings(self) -> Vec<IdleSetting> {
        self.world.kind_of(self.node).idle_settings.map_or_else(Vec::new, |find| find(self))
    }

    /// Its element, and then those under it that hold its settings too. The last to give one counts.
    pub fn holders(self) -> impl Iterator<Item = Element<'a>> {
        let tag = self.world.kind_of(self.node).settings_element().map(|settings| settings.name);
        let others = self.element.children().filter(move |child| Some(child.name()) == tag);
        std::iter::once(self.element).chain(others)
    }

    /// The node itself is idle while one of these texts is empty. Each comes with an example.
    pub fn needs(self, texts: &[(&str, &str)]) -> Vec<IdleSetting> {
        let Self { world, node, element } = self;
        let is_empty = |name| world.get(node, name).is_ok_and(|value| value.as_text() == Some(""));
        Vec::from_iter(texts.iter().find(|(name, _)| is_empty(name)).map(|(name, example)| {
            let message = format!("the {} does nothing without {name}", world.kind_name(node));
            IdleSetting::new(element, "kind", name, message, format!("add one, like {name}=\"{example}\""))
        }))
    }
}
