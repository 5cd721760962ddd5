//! Nodes that code makes.

use playfield_schema::{NodeId, Text, Value};

use crate::kinds::KindId;
use crate::{Kind, MAX_NODES, MAX_TREE_DEPTH, Origin, Result, World};

impl World {
    /// Adds a node of kind `K` under `parent`, or at the scene's top. It joins at the next step.
    pub fn add<K: Kind>(&mut self, parent: Option<NodeId>, props: K) -> Result<NodeId> {
        let name = K::schema().name;
        let kind = self.registry.find(name).ok_or_else(|| self.registry.no_kind(name))?;
        self.add_filled(kind, parent, |world, node| {
            if let Ok(node) = world.node_mut::<K>(node) {
                *node.props = props;
            }
        })
    }

    /// Adds a node of the kind with this name, with some properties set. It joins at the next step.
    /// A custom kind takes its `baseKind` and its props among them.
    pub fn create(
        &mut self,
        kind: &str,
        parent: Option<NodeId>,
        properties: Vec<(Text, Value)>,
    ) -> Result<NodeId> {
        let registry = self.registry.clone();
        let kind = match registry.find(kind) {
            Some(kind) => kind,
            None if self.has_script(kind) => return self.create_custom(kind, parent, properties),
            None => return Err(registry.no_kind(kind).into()),
        };
        let (mut stored, mut others) = (Vec::new(), Vec::new());
        for (name, value) in properties {
            match registry.info(kind).property(&name).filter(|property| property.is_stored()) {
                Some(property) => stored.push((property, property.prop.accept(value)?)),
                None => others.push((name, value)),
            }
        }
        let node = self.add_filled(kind, parent, |world, node| {
            stored.into_iter().for_each(|(property, value)| world.store(node, property, value));
        })?;
        let outcome = others.into_iter().try_for_each(|(name, value)| self.set(node, &name, value));
        outcome.map(|()| node).inspect_err(|_| _ = self.remove(node))
    }

    fn create_custom(
        &mut self,
        name: &str,
        parent: Option<NodeId>,
        mut properties: Vec<(Text, Value)>,
    ) -> Result<NodeId> {
        let base = properties.extract_if(.., |(key, _)| key == "baseKind").last();
        let base = base.map_or_else(|| "Node2D".into(), |(_, base)| base.to_string());
        let kind = self.registry.find(&base).ok_or_else(|| self.registry.no_kind(&base))?;
        let (mut own, props): (Vec<_>, _) =
            properties.into_iter().partition(|(key, _)| self.registry.info(kind).property(key).is_some());
        own.insert(0, ("name".into(), name.into()));
        let node = self.create(&base, parent, own)?;
        self.tree.extras_mut(node).custom_kind = Some(name.into());
        self.add_script(node, name, props).map(|_| node)
    }

    /// The kind sees the node only once `fill` has given it all its properties, as when a file does.
    fn add_filled(
        &mut self,
        kind: KindId,
        parent: Option<NodeId>,
        fill: impl FnOnce(&mut Self, NodeId),
    ) -> Result<NodeId> {
        let parent = self.room_under(parent, 1, 1)?;
        let origin = self.queue.generator.and_then(|generator| self.tree.origin(generator).cloned());
        let node = self.create_node(kind, Some(parent), origin);
        fill(self, node);
        self.prepare(node, false);
        self.queue_branch(node, parent);
        Ok(node)
    }

    /// The parent that a new branch of this many nodes and levels goes under, if it fits.
    pub(crate) fn room_under(&self, parent: Option<NodeId>, nodes: usize, levels: usize) -> Result<NodeId> {
        let parent = parent.unwrap_or(self.scene().root);
        self.expect_alive(parent)?;
        if self.tree.count().saturating_add(nodes) > MAX_NODES {
            return Err(format!("there would be more than the limit of {MAX_NODES} nodes").into());
        }
        if self.tree.lineage(parent).count() + levels > MAX_TREE_DEPTH + 1 {
            return Err(format!("the tree would be deeper than the limit of {MAX_TREE_DEPTH}").into());
        }
        Ok(parent)
    }

    pub(crate) fn create_node(
        &mut self,
        kind: KindId,
        parent: Option<NodeId>,
        origin: Option<Origin>,
    ) -> NodeId {
        let node = self.tree.create(kind, self.registry.info(kind).name(), parent, origin);
        self.tree.record_mut(node).row = self.tables.of_mut(kind).push(node);
        node
    }
}
