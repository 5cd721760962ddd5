//! What `<override>` elements change inside a component instance.
//!
//! Overrides travel down the tree as it is built, so that a node's kind first sees the node with
//! every change made, just as if one file had said it all.

use std::collections::BTreeMap;
use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Document, Element, did_you_mean};
use playfield_schema::{NodeId, Text};

use super::builder::{Builder, NODE_ELEMENTS};
use crate::{Origin, Reader, World};

pub(super) const OVERRIDE: &str = "override";
/// The attribute that holds the path from the instance's root.
const TARGET: &str = "node";

/// An override on its way to its node.
#[derive(Clone)]
pub(crate) struct Override {
    origin: Origin,
    /// How many bytes of its path have been followed.
    followed: usize,
}

impl Override {
    fn path(&self) -> &str {
        self.origin.element().get(TARGET).unwrap_or_default().trim()
    }

    /// Takes the next name off its path; `None` once it has arrived.
    fn advance(&mut self) -> Option<Text> {
        let (name, length) = self
            .path()
            .get(self.followed..)?
            .split('/')
            .try_fold(0, |length, part| {
                let length = length + part.len() + 1;
                if matches!(part, "" | ".") { Ok(length) } else { Err((Text::from(part), length)) }
            })
            .err()?;
        self.followed += length;
        Some(name)
    }
}

/// The overrides that a build has yet to finish with.
#[derive(Default)]
pub(super) struct Pending {
    /// By the node that they have reached, and the name of the child that they wait for.
    waiting: BTreeMap<NodeId, BTreeMap<Text, Vec<Override>>>,
    /// Those whose scripts, listeners and nodes are still to be added, after the component's own.
    arrived: Vec<(NodeId, Origin)>,
}

impl Pending {
    /// The overrides for the next child of `parent`, innermost component's first.
    pub fn take_for(&mut self, parent: NodeId, child: Element<'_>) -> Vec<Override> {
        let waiting = self.waiting.get_mut(&parent);
        waiting.and_then(|by_name| by_name.remove(name_of(child))).unwrap_or_default()
    }
}

/// The name that a `<node>` element gives its node.
pub fn name_of(node: Element<'_>) -> &str {
    ["name", "baseKind", "kind"].iter().find_map(|attribute| node.get(attribute)).unwrap_or("Node2D")
}

/// Those of some overrides that are for the node they have reached.
pub(super) fn at_their_node(overrides: &[Override]) -> Vec<Origin> {
    overrides
        .iter()
        .filter(|change| (*change).clone().advance().is_none())
        .map(|change| change.origin.clone())
        .collect()
}

impl Builder<'_> {
    /// An instance's own overrides, less those that reach outside it.
    pub fn read_overrides(&mut self, document: &Rc<Document>, instance: Element<'_>) -> Vec<Override> {
        let mut overrides = Vec::new();
        for element in instance.children_named(OVERRIDE) {
            let change = Override { origin: Origin::new(document, element), followed: 0 };
            let message = match change.path() {
                "" => "the override does not say which node it changes".into(),
                path if path.starts_with('/') || path.split('/').any(|part| part == "..") => {
                    format!("the path {path:?} leaves the component, which an override cannot")
                }
                _ => {
                    overrides.push(change);
                    continue;
                }
            };
            let help = r#"give a path from the component's root, such as node="Body/Sprite", or node="." for the root"#;
            self.world.report.add(element.problem(TARGET, Code::UnknownNode, message).help(help));
        }
        overrides
    }

    /// Changes a node that its kind has not yet seen, and keeps the overrides for those under it.
    pub fn receive_overrides(&mut self, node: NodeId, overrides: Vec<Override>) {
        for mut change in overrides {
            if let Some(child) = change.advance() {
                self.pending.waiting.entry(node).or_default().entry(child).or_default().push(change);
                continue;
            }
            let registry = self.registry.clone();
            let kind = registry.info(self.world.tree.record(node).kind);
            self.read_attributes(node, change.origin.element(), kind, Some(&[TARGET]));
            self.change_lists(node, change.origin);
        }
    }

    /// Sets an override's attributes on a node that its kind has seen already.
    pub fn write_override(&mut self, node: NodeId, element: Element<'_>) {
        let registry = self.registry.clone();
        let kind = registry.info(self.world.tree.record(node).kind);
        self.write_attributes(node, element, kind, |name| name != TARGET);
    }

    fn change_lists(&mut self, node: NodeId, origin: Origin) {
        let World { tree, tables, assets, report, .. } = &mut *self.world;
        let record = *tree.record(node);
        let is_custom = tree.extras(node).is_some_and(|extras| extras.custom_kind.is_some());
        let is_shared = |name| NODE_ELEMENTS.contains(&name) || is_custom && name == "prop";
        for child in origin.element().children().filter(|child| !is_shared(child.name())) {
            let props = tables.of_mut(record.kind).props_mut(record.row);
            let mut reader = Reader { assets, report };
            match self.registry.info(record.kind).settings_element() {
                Some(settings) => reader.read_settings(child, props, settings, NODE_ELEMENTS),
                None => reader.merge_child(child, props, NODE_ELEMENTS),
            }
        }
        tree.extras_mut(node).overrides.push(origin.clone());
        self.pending.arrived.push((node, origin));
    }

    /// Ends a build: adds what the overrides add, and reports those that found no node.
    pub fn finish_overrides(&mut self) {
        loop {
            let arrived = std::mem::take(&mut self.pending.arrived);
            for (node, origin) in &arrived {
                self.add_from_override(*node, origin);
            }
            if !arrived.is_empty() {
                continue;
            }
            let Some((reached, by_name)) = self.pending.waiting.pop_first() else { return };
            for (child, overrides) in by_name {
                overrides.into_iter().for_each(|change| self.seek_in_tree(reached, child.clone(), change));
            }
        }
    }

    fn add_from_override(&mut self, node: NodeId, origin: &Origin) {
        let (document, element) = (origin.document(), origin.element());
        if element.children_named("prop").next().is_some() {
            self.world.override_custom_kind(node, origin.clone());
        }
        for child in element.children() {
            if child.name() == "script" {
                self.world.override_script(node, Origin::new(document, child));
            } else {
                self.take_shared_child(document, node, child);
            }
        }
        self.build_under(node, document, element.children_named("node"));
    }

    /// No element had the name `child`, but a node that a level made, or that was renamed, may have.
    fn seek_in_tree(&mut self, mut reached: NodeId, child: Text, mut change: Override) {
        let mut next = Some(child);
        while let Some(name) = next {
            let Some(found) = self.world.tree.find(reached, &name) else {
                if self.world.is_drafting() && self.world.kind_of(reached).generate.is_some() {
                    return; // A draft lacks the nodes that kinds make.
                }
                let World { tree, report, .. } = &mut *self.world;
                return report.add_with(|| {
                    let hint =
                        did_you_mean(&name, tree.children(reached).map(|child| &tree.common(child).name));
                    let message = format!("the component has no node {:?} to override{hint}", change.path());
                    let problem = Diagnostic::new(Code::UnknownNode, message);
                    change.origin.element().place(TARGET, problem).help(KEPT)
                });
            };
            (reached, next) = (found, change.advance());
        }
        let element = change.origin.element();
        let registry = self.registry.clone();
        self.expect_attributes(element, registry.info(self.world.tree.record(reached).kind), &[TARGET]);
        self.write_override(reached, element);
        let has_items = element.children().any(|child| !NODE_ELEMENTS.contains(&child.name()));
        self.change_lists(reached, change.origin.clone());
        if has_items {
            self.world.prepare(reached, false);
            self.world.report.place_rest(|problem| element.place("", problem));
        }
    }
}

/// What becomes of an override whose target is gone.
pub(crate) const KEPT: &str = "it stays in the file and does nothing; correct it, or delete it";
