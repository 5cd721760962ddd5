//! What an instance says otherwise than its component: taking that back, and making it the component's.

use playfield_document::{Diagnostic, Element};
use playfield_schema::Text;
use playfield_world::PLACEMENT;
use rustc_hash::FxHashMap;

use super::Place;
use super::base::Base;
use super::place::Roots;
use super::removal::Removal;
use crate::model::{NodeKey, Outcome, Workspace, refusal};

/// Some of the overrides of a node that comes from a component.
#[derive(Clone)]
pub enum Overrides {
    Properties(NodeKey, Vec<Text>),
    /// Attributes of one element or, with none, all of it.
    At(Place, Vec<Text>),
    /// For an instance, those of the nodes inside it too.
    All(NodeKey),
}

/// An instance's name and place are its own, and no override.
fn can_differ(is_root: bool, property: &str) -> bool {
    property != "name" && !(is_root && PLACEMENT.contains(&property))
}

/// The text that the current file gives each property of some nodes, and whether any is an override.
pub fn written_properties<'a>(
    workspace: &'a Workspace,
    nodes: &[NodeKey],
) -> FxHashMap<&'a str, (&'a str, bool)> {
    let mut written = FxHashMap::<&str, (&str, bool)>::default();
    for &node in nodes {
        let is_root = workspace.override_place(node).map(|(_, path)| path == ".");
        let roots = Roots::of(workspace, node).elements;
        for Given { property, text, .. } in roots.into_iter().flat_map(|root| given(workspace, root)) {
            let is_override = is_root.is_some_and(|is_root| can_differ(is_root, property));
            let last = written.entry(property).or_default();
            *last = (text, last.1 || is_override);
        }
    }
    written
}

/// Takes properties out of the current file, so that their defaults or their components' values count.
pub fn reset_properties(workspace: &Workspace, nodes: &[NodeKey], properties: &[Text]) -> Outcome {
    let mut removal = Removal::default();
    nodes.iter().for_each(|&node| mark_properties(workspace, node, properties, &mut removal));
    Ok(workspace.document().map(|document| removal.edit(document)).unwrap_or_default().into())
}

fn mark_properties(workspace: &Workspace, node: NodeKey, properties: &[Text], removal: &mut Removal) {
    for root in Roots::of(workspace, node).elements {
        for Given { holder, attribute, property, .. } in given(workspace, root) {
            if properties.iter().any(|wanted| wanted == property) {
                removal.attribute(holder, attribute);
                if holder.id() != root.id() {
                    removal.if_empty(holder);
                }
            }
        }
    }
}

/// A property that a file gives.
struct Given<'a> {
    holder: Element<'a>,
    attribute: &'a str,
    property: &'a str,
    text: &'a str,
}

/// The attributes of a `<node>` or an `<override>`, and then those of its settings elements.
fn given<'a>(workspace: &'a Workspace, root: Element<'a>) -> Vec<Given<'a>> {
    let own = root.attributes().map(|it| (root, it, it.name()));
    let settings = root.children().filter(|child| child.name() != "node").flat_map(|child| {
        let mut kinds = workspace.world().registry().kinds().iter();
        let found = kinds
            .find_map(|kind| Some((kind, kind.settings_element().filter(|it| it.name == child.name())?)));
        child.attributes().filter_map(move |it| {
            let (kind, settings) = found?;
            let prop =
                kind.schema().props.iter().find(|prop| settings.attribute_for(&prop.name) == it.name())?;
            Some((child, it, prop.name.as_str()))
        })
    });
    let all = own.chain(settings);
    all.map(|(holder, it, property)| Given { holder, attribute: it.name(), property, text: it.value() })
        .collect()
}

/// One thing that an instance says, with the path of the node that it says it of.
enum Difference<'a> {
    Property(&'a str, Given<'a>),
    Element(&'a str, Element<'a>),
}

fn differences(workspace: &Workspace, node: NodeKey) -> Vec<Difference<'_>> {
    let (Some((instance, path)), Some(row)) = (workspace.override_place(node), workspace.outline().get(node))
    else {
        return Vec::new();
    };
    let roots = if path == "." {
        std::iter::once(instance).chain(instance.children_named("override")).collect()
    } else {
        workspace.overrides(node)
    };
    let mut found = Vec::new();
    for root in roots {
        let (is_override, given) = (root.name() == "override", given(workspace, root));
        let path = root.get("node").filter(|_| is_override).map_or(".", str::trim);
        let is_settings = |child: &Element<'_>| given.iter().any(|it| it.holder.id() == child.id());
        let children =
            root.children().filter(|it| !matches!(it.name(), "node" | "override") && !is_settings(it));
        let children = Vec::from_iter(children.map(|child| Difference::Element(path, child)));
        let is_property = |name: &str| match workspace.world().kind_of(row.node).property(name) {
            _ if is_override => name != "node",
            declared => declared.is_some_and(|it| it.prop.in_files),
        };
        let properties =
            given.into_iter().filter(|it| is_property(it.property) && can_differ(path == ".", it.property));
        found.extend(properties.map(|given| Difference::Property(path, given)).chain(children));
    }
    found
}

impl Overrides {
    /// How many [`Overrides::All`] has.
    pub fn count(workspace: &Workspace, node: NodeKey) -> usize {
        differences(workspace, node).len()
    }

    fn node(&self) -> NodeKey {
        match self {
            Self::Properties(node, _) | Self::All(node) | Self::At(Place { node, .. }, _) => *node,
        }
    }

    fn removal(&self, workspace: &Workspace) -> Removal {
        let mut removal = Removal::default();
        match self {
            Self::Properties(node, properties) => mark_properties(workspace, *node, properties, &mut removal),
            Self::At(place, attributes) => place.mark(workspace, attributes, &mut removal),
            Self::All(node) => {
                for difference in differences(workspace, *node) {
                    match difference {
                        Difference::Element(_, element) => removal.element(element),
                        Difference::Property(_, Given { holder, attribute, .. }) => {
                            removal.attribute(holder, attribute);
                            removal.if_empty(holder);
                        }
                    }
                }
            }
        }
        removal
    }

    pub fn revert(&self, workspace: &Workspace) -> Outcome {
        Ok(workspace.document().map(|it| self.removal(workspace).edit(it)).unwrap_or_default().into())
    }

    /// Moves them into the component, so that every instance has them.
    pub fn apply(&self, workspace: &Workspace) -> Outcome {
        let outside = || refusal("the node comes from no component");
        let (instance, path) = workspace.override_place(self.node()).ok_or_else(outside)?;
        let mut base = Base::of(workspace, instance)?;
        self.write_into(&mut base, &path, workspace)?;
        let file = workspace.path().ok_or_else(outside)?;
        Ok(base.into_change().edit(file, self.removal(workspace).edit(instance.document())))
    }

    fn write_into(
        &self,
        base: &mut Base<'_>,
        own_path: &str,
        workspace: &Workspace,
    ) -> Result<(), Diagnostic> {
        if let Self::At(Place { node, steps }, attributes) = self {
            return Roots::of(workspace, *node).find(steps).into_iter().try_for_each(|element| {
                if attributes.is_empty() {
                    return base.take_in(own_path, &steps[..steps.len() - 1], element);
                }
                let mut texts = attributes.iter().filter_map(|name| Some((name, element.get(name)?)));
                texts.try_for_each(|(name, text)| base.write(own_path, steps, name, text))
            });
        }
        let is_wanted = |path: &str, property: &str| match self {
            Self::Properties(_, properties) => path == own_path && properties.iter().any(|it| it == property),
            _ => true,
        };
        differences(workspace, self.node()).into_iter().try_for_each(|difference| match difference {
            Difference::Property(path, Given { property, .. }) if !is_wanted(path, property) => Ok(()),
            // An instance's own groups add to its component's.
            Difference::Property(path, Given { property: "groups", holder, .. })
                if holder.name() == "node" =>
            {
                let row = workspace.outline().get(self.node());
                let groups = row.map(|row| workspace.world().tree.common(row.node).groups.join(","));
                base.set_property(path, "groups", &groups.unwrap_or_default())
            }
            Difference::Property(path, Given { property, text, .. }) => {
                base.set_property(path, property, text)
            }
            Difference::Element(path, element) if matches!(self, Self::All(_)) => {
                base.take_in(path, &[], element)
            }
            Difference::Element(..) => Ok(()),
        })
    }
}
