//! The nodes that a level made before a reload, so that those which still stand for something are kept.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use playfield_levels::{Content, Entity, Format, Level};
use playfield_schema::{NodeId, Text};
use playfield_world::{Kind, World};

use super::plan::flattened;
use super::spawn::Recipe;

/// A level, layer, body or zone that was made, with the parent and the name that it was given.
pub(super) struct Part {
    pub node: NodeId,
    pub parent: NodeId,
    pub name: Text,
}

/// An entity and its node, which may since have been removed.
#[derive(Clone)]
pub(super) struct Spawned {
    pub node: NodeId,
    pub entity: Arc<Entity>,
    pub layer: NodeId,
    pub recipe: Recipe,
    /// Its `onEntitySpawned` has been sent.
    pub is_announced: bool,
}

#[derive(Default)]
pub(super) struct Earlier {
    parts: BTreeMap<(NodeId, Text), VecDeque<NodeId>>,
    /// By the entity of the new file that each stands for.
    paired: BTreeMap<*const Entity, Spawned>,
    unpaired: Vec<Spawned>,
}

impl Earlier {
    pub fn new(parts: Vec<Part>, spawned: Vec<Spawned>) -> Self {
        let mut earlier = Self { unpaired: spawned, ..Self::default() };
        for Part { node, parent, name } in parts {
            earlier.parts.entry((parent, name)).or_default().push_back(node);
        }
        earlier
    }

    /// Finds out which entities of these levels were there before.
    pub fn pair<'a>(&mut self, levels: impl Iterator<Item = &'a Level>, format: Format) {
        if self.unpaired.is_empty() {
            return;
        }
        let contents = levels.flat_map(|level| flattened(&level.layers)).map(|layer| &layer.content);
        let entities: Vec<_> = contents
            .flat_map(|content| if let Content::Entities(all) = content { &all[..] } else { &[] })
            .collect();
        if format == Format::Binary {
            // Its ids are places in a list, which shift when a spawner is added.
            self.pair_by(&entities, |entity| entity.position.to_array().map(f32::to_bits));
        }
        self.pair_by(&entities, |entity| entity.id.clone());
    }

    fn pair_by<K: Ord>(&mut self, entities: &[&Arc<Entity>], key: impl Fn(&Entity) -> K) {
        let key = |entity: &Entity| (entity.label().clone(), key(entity));
        let mut free = BTreeMap::<_, VecDeque<_>>::new();
        for spawned in self.unpaired.drain(..) {
            free.entry(key(&spawned.entity)).or_default().push_back(spawned);
        }
        for &entity in entities {
            if !self.paired.contains_key(&Arc::as_ptr(entity))
                && let Some(spawned) = free.get_mut(&key(entity)).and_then(VecDeque::pop_front)
            {
                self.paired.insert(Arc::as_ptr(entity), spawned);
            }
        }
        self.unpaired.extend(free.into_values().flatten());
    }

    pub fn claim_entity(&mut self, entity: &Arc<Entity>) -> Option<Spawned> {
        self.paired.remove(&Arc::as_ptr(entity))
    }

    pub fn claim_part<K: Kind>(&mut self, world: &World, parent: NodeId, name: &Text) -> Option<NodeId> {
        let nodes = self.parts.get_mut(&(parent, name.clone()))?;
        let index =
            nodes.iter().position(|&node| world.node::<K>(node).is_some() && !world.tree.is_leaving(node))?;
        nodes.remove(index)
    }

    /// Removes the nodes that were not claimed.
    pub fn remove(self, world: &mut World) {
        let entities = self.paired.into_values().chain(self.unpaired).map(|spawned| spawned.node);
        let mut nodes: Vec<_> = self.parts.into_values().flatten().chain(entities).collect();
        nodes.sort_unstable();
        nodes.into_iter().for_each(|node| _ = world.remove(node));
    }
}
