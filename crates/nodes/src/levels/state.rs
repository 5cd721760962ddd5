//! What a running level knows, and what code can ask of it.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec2;
use playfield_levels::{Area, Entity, Level, LevelFile};
use playfield_render::Texture;
use playfield_schema::{NodeId, Text, Value};
use playfield_world::{Category, Context, Declaration, NodeMut, World};

use super::draw::Stage;
use super::earlier::{Earlier, Part, Spawned};
use super::plan::{LevelKind, Plan};
use super::{LDtkLevel, LevelAsset, TiledMap, WorldMap, build, values};

/// The state of an [`LDtkLevel`], a [`TiledMap`] or a [`WorldMap`].
#[derive(Default)]
pub struct LevelState {
    pub(super) stage: Option<Rc<Stage>>,
    /// The indices of each level's world and of the level, back to front.
    pub(super) shown: Vec<(usize, usize)>,
    bounds: Area,
    /// The file, as its property names it.
    path: Text,
    parts: Vec<Part>,
    /// What it had made before a reload, until it has been built again.
    pub(super) earlier: Earlier,
    spawned: Vec<Spawned>,
    /// Indices into `spawned`.
    by_id: BTreeMap<Text, usize>,
    by_node: BTreeMap<NodeId, usize>,
    pub(super) is_being_built: bool,
    /// Its nodes have had a step, in which their events were sent.
    has_started: bool,
    /// It showed something else before.
    is_reload: bool,
}

impl LevelState {
    /// The state of a node, if it is one of those kinds.
    pub fn of(world: &World, node: NodeId) -> Option<&Self> {
        let ldtk = world.node::<LDtkLevel>(node).map(|(_, state)| state);
        let tiled = || world.node::<TiledMap>(node).map(|(_, state)| state);
        ldtk.or_else(tiled).or_else(|| world.node::<WorldMap>(node).map(|(_, state)| state))
    }

    /// The state of the nearest level or map at or above a node.
    pub fn around(world: &World, node: NodeId) -> Option<&Self> {
        world
            .tree
            .is_alive(node)
            .then(|| world.tree.lineage(node).find_map(|above| Self::of(world, above)))?
    }

    /// All that the file holds, unless it cannot be used.
    pub fn file(&self) -> Option<&LevelFile> {
        Some(&self.stage.as_ref()?.asset.file)
    }

    /// The six tiles that a binary world is drawn with.
    #[doc(hidden)]
    pub fn first_texture(&self) -> Option<&Texture> {
        self.stage.as_ref()?.first_texture()
    }

    /// The levels that it shows.
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.shown.iter().filter_map(|&at| Some(self.stage.as_ref()?.level(at)))
    }

    /// The box round those levels, in the node's space.
    pub fn bounds(&self) -> Area {
        self.bounds
    }

    /// Each entity that was spawned, with its node, which may since have been removed.
    pub fn entities(&self) -> impl Iterator<Item = (NodeId, &Entity)> {
        self.spawned.iter().map(|spawned| (spawned.node, &*spawned.entity))
    }

    /// The node that was spawned for the entity with this id.
    pub fn node_of(&self, id: &str) -> Option<NodeId> {
        self.by_id.get(id).map(|&index| self.spawned[index].node)
    }

    /// The entity that a node was spawned for.
    pub fn entity_of(&self, node: NodeId) -> Option<&Entity> {
        self.by_node.get(&node).map(|&index| &*self.spawned[index].entity)
    }

    /// Starts afresh with some of a file's levels.
    pub(super) fn show(
        &mut self,
        asset: Option<Rc<LevelAsset>>,
        shown: Vec<(usize, usize)>,
        plan: &Plan,
        path: &Text,
        context: &Context<'_>,
    ) {
        let (stage, is_reload) =
            (asset.map(|asset| Stage::new(asset, plan)), self.stage.is_some() || self.has_started);
        let before = std::mem::replace(
            self,
            Self { stage: stage.map(Rc::new), shown, is_reload, path: path.clone(), ..Self::default() },
        );
        if context.is_reloading() {
            if let Some((now, before)) = self.stage.as_ref().zip(before.stage) {
                now.seconds.set(before.seconds.get());
            }
            let mut earlier = Earlier::new(before.parts, before.spawned);
            // Another file's ids mean other entities.
            if let Some(file) = self.file().filter(|_| before.path == *path) {
                earlier.pair(self.levels(), file.format);
            }
            self.earlier = earlier;
        }
        let place =
            |level: &Level| level.bounds.moved(if plan.whole_world { level.position } else { Vec2::ZERO });
        self.bounds = self.levels().map(place).reduce(Area::union).unwrap_or_default();
    }

    pub(super) fn finish_building(&mut self, parts: Vec<Part>, spawned: Vec<Spawned>) {
        for (index, Spawned { node, entity, .. }) in spawned.iter().enumerate() {
            self.by_id.entry(entity.id.clone()).or_insert(index);
            self.by_node.insert(*node, index);
        }
        (self.parts, self.spawned, self.is_being_built) = (parts, spawned, false);
    }

    /// Whether both show some one level.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.levels().any(|own| other.levels().any(|level| std::ptr::eq(own, level)))
    }
}

pub(super) fn declare<K: LevelKind>(kind: &mut Declaration<'_, K>) {
    kind.category(Category::Levels);
    kind.generates(build::build::<K>);
    kind.renews_generated();
    kind.each_step(advance);
    kind.event("onEntitySpawned", "An entity's node has joined the scene. Carries the node.").carries("Node");
    kind.event("onReloaded", "A property or its file has changed, and the nodes made for that have joined.");
    kind.read_only("topLeft", "The corner of what it shows, in its own space.", |_, state| state.bounds.min);
    kind.read_only("size", "The size of what it shows.", |_, state| state.bounds.size());
    kind.world_method(
        "findEntity",
        ["id"],
        "The node of the entity with this id, or nil.",
        |world, node, (id,): (Text,)| {
            let found = LevelState::around(world, node).and_then(|state| state.node_of(&id));
            Ok(found.filter(|&node| world.tree.is_alive(node)))
        },
    );
    kind.world_method(
        "entities",
        ["class"],
        "The living nodes of its entities of one class, or of all for nil.",
        |world, node, (class,): (Option<Text>,)| {
            let all = LevelState::around(world, node).into_iter().flat_map(LevelState::entities);
            let wanted = all.filter(|(node, entity)| {
                world.tree.is_alive(*node) && class.as_ref().is_none_or(|class| class == entity.label())
            });
            Ok(wanted.map(|(node, _)| Value::Node(node)).collect::<Value>())
        },
    )
    .gives("{ Node }");
    kind.method(
        "entityOf",
        ["node"],
        "What the file says about the entity that a node was spawned for, or nil.",
        |level, (node,): (Option<NodeId>,)| {
            let entity = node.and_then(|node| level.state.entity_of(node));
            Ok(entity.map_or(Value::Nil, |entity| values::entity(entity, level.state)))
        },
    )
    .gives("LevelEntity?");
}

/// Events wait for the first step, since listeners are not bound while a scene is being built.
fn advance<K: LevelKind>(node: &mut NodeMut<'_, K>, dt: f64) {
    let NodeMut { state, context, .. } = node;
    if state.has_started {
        return state.stage.iter().for_each(|stage| stage.advance(dt));
    }
    let tree = &*context.tree;
    let is_waiting = |made| tree.is_alive(made) && tree.children(context.node).all(|child| child != made);
    // The first part is directly under it, and the rest join with that one.
    if state.parts.first().is_some_and(|part| is_waiting(part.node)) {
        return;
    }
    state.has_started = true;
    for spawned in &mut state.spawned {
        if !std::mem::replace(&mut spawned.is_announced, true) && context.tree.is_alive(spawned.node) {
            context.emit("onEntitySpawned", spawned.node);
        }
    }
    if state.is_reload {
        context.emit("onReloaded", ());
    }
}
