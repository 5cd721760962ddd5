//! The TileMap kind.

use std::rc::Rc;

use glam::{IVec2, Vec2};
use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_render::BlendMode;
use playfield_schema::{NodeId, Props, Text};
use playfield_world::{Category, Declaration, Kind, NodeMut, Result, Tree, World};

use super::collision::Bodies;
use super::file::TileFile;
use super::playback::Playback;
use super::{PaintedTiles, TileLayer, TileMapLayer, choose, methods};
use crate::physics::Layers;

/// The tilemap layers of an Aseprite file: their tiles, and collision from the tiles' properties.
#[derive(Props, Clone, Debug, PartialEq)]
pub struct TileMap {
    /// An Aseprite file with tilesets.
    #[prop(asset = File)]
    pub tilemap: Text,
    /// The frame that its tiles come from, counted from 0.
    #[prop(min = 0)]
    pub frame: usize,
    /// The layers or groups to build, separated by commas; empty for those that are visible.
    pub layers: Text,
    /// Tiles with collision properties become bodies.
    #[prop(default = true)]
    pub tile_collision: bool,
    /// Plays the file's frames in a loop. Collision stays as it is in `frame`.
    pub animate: bool,
    /// The tag whose frames it plays; empty for all of them.
    pub tag: Text,
    /// The collision layers that its bodies are on.
    #[prop(default = Layers::FIRST)]
    pub collision_layer: Layers,
    /// The collision layers that its bodies meet.
    #[prop(default = Layers::ALL)]
    pub collision_mask: Layers,
    /// How much its solid tiles grip.
    #[prop(default = 0.6, min = 0.0)]
    pub friction: f32,
    /// How much its solid tiles bounce things back, from 0 to 1.
    #[prop(min = 0.0, max = 1.0)]
    pub restitution: f32,
    /// Each holds a layer's tiles in the scene file.
    #[prop(element = "tiles")]
    pub painted: Vec<PaintedTiles>,
}

/// What a [`TileMap`]'s properties come to.
#[derive(Default)]
pub struct Tiles {
    pub(super) file: Option<Rc<TileFile>>,
    /// Bottom first.
    pub(super) layers: Vec<Rc<TileLayer>>,
    pub(super) bodies: Bodies,
    /// The properties that `layers` were chosen for.
    pub(super) prepared: Option<TileMap>,
    playback: Playback,
    /// The node of each layer; `None` while they have yet to be made.
    layer_nodes: Option<Vec<NodeId>>,
    /// The layers' nodes from before a reload, to be used again.
    spare_nodes: Vec<NodeId>,
    /// How the map was drawn when its layers' nodes last took after it.
    look: Option<Look>,
}

/// A node's `layer`, `zIndex` and `blendMode`, which children do not inherit by themselves.
type Look = (u8, i32, BlendMode);

impl Kind for TileMap {
    type State = Tiles;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Levels);
        kind.generates(generate);
        kind.renews_generated();
        kind.keeps_generated_if(|world, map| {
            world.node::<Self>(map).is_some_and(|(_, tiles)| tiles.layer_nodes.is_some())
        });
        kind.each_step(|map, dt| {
            if let Some(file) = map.state.file.as_ref().filter(|_| map.props.animate) {
                map.state.playback.advance(&file.art, dt);
                map.state.show(map.state.playback.frame());
            }
        });
        kind.read_only("shownFrame", "The frame that shows, from 0.", |_, tiles| {
            tiles.layers.first().map_or(0, |layer| layer.shown_frame.get())
        });
        methods::declare(kind);
    }

    fn prepare(map: &mut NodeMut<'_, Self>) {
        let NodeMut { props, state: tiles, context } = map;
        let same_but_for_frames = |before: &Self| {
            **props
                == Self {
                    frame: props.frame,
                    animate: props.animate,
                    tag: props.tag.clone(),
                    ..before.clone()
                }
        };
        if context.is_reloading() || !tiles.prepared.as_ref().is_some_and(same_but_for_frames) {
            tiles.file =
                (!props.tilemap.is_empty()).then(|| context.load("tilemap", &props.tilemap)).flatten();
            tiles.layers = choose::layers(props, tiles, context);
            let earlier = tiles.layer_nodes.take().filter(|_| context.is_reloading());
            tiles.spare_nodes = earlier.unwrap_or_default();
        }
        tiles.prepared = Some(props.clone());
        let Some(file) = &tiles.file else { return };
        let frame = choose::frame(props, &file.art, context);
        tiles.playback.keep_within(choose::played_frames(props, &file.art, context), frame, props.animate);
        for (index, layer) in tiles.layers.iter().enumerate() {
            let node = tiles.layer_nodes.as_ref().map(|nodes| nodes[index]);
            if layer.fix_frame(frame)
                && let Some(node) = node.filter(|&node| context.tree.is_alive(node))
            {
                context.tree.transform_mut(node).position = layer.corner();
                context.tree.mark_jump(node);
            }
        }
        tiles.show(if props.animate { tiles.playback.frame() } else { frame });
    }
}

impl TileMap {
    /// A map's layer, to look at or change.
    pub fn layer(world: &World, map: NodeId, name: &str) -> Result<Rc<TileLayer>> {
        let layers = Self::layers(world, map)?;
        let missing = || {
            let hint = did_you_mean(name, layers.iter().map(|layer| layer.name()));
            format!("the TileMap {:?} has no layer {name:?}{hint}", world.tree.path(map))
        };
        Ok(layers.iter().find(|layer| layer.name() == name).ok_or_else(missing)?.clone())
    }

    /// A map's layers, bottom first.
    pub fn layers(world: &World, map: NodeId) -> Result<&[Rc<TileLayer>]> {
        world.expect_alive(map)?;
        let wrong_kind =
            || format!("{:?} is a {}, not a TileMap", world.tree.path(map), world.kind_name(map));
        Ok(&world.node::<Self>(map).ok_or_else(wrong_kind)?.1.layers)
    }

    /// The cell of a layer that is under a point of the world, unless that is off the grid.
    pub fn cell_at(world: &World, map: NodeId, layer: &str, point: Vec2) -> Result<Option<IVec2>> {
        Ok(Self::layer(world, map, layer)?.cell_at(to_local(world, map, point)))
    }

    /// The topmost layer that has a tile under a point of the world, and the cell.
    pub fn top_at(world: &World, map: NodeId, point: Vec2) -> Result<Option<(Rc<TileLayer>, IVec2)>> {
        let layers = Self::layers(world, map)?;
        let point = to_local(world, map, point);
        Ok(layers.iter().rev().find_map(|layer| {
            let cell = layer.cell_at(point)?;
            (layer.tile(cell)?.index != 0).then(|| (layer.clone(), cell))
        }))
    }
}

fn to_local(world: &World, map: NodeId, point: Vec2) -> Vec2 {
    world.tree.world_transform(map).inverse().transform_point2(point)
}

impl Tiles {
    fn show(&self, frame: usize) {
        self.layers.iter().for_each(|layer| layer.shown_frame.set(frame));
    }

    fn is_out_of_date(&self, tree: &Tree, map: NodeId) -> bool {
        self.look != Some(look_of(tree, map)) || self.layers.iter().any(|layer| layer.has_stale())
    }
}

fn look_of(tree: &Tree, map: NodeId) -> Look {
    let common = tree.common(map);
    (common.layer, common.z_index, common.blend_mode)
}

fn generate(world: &mut World, map: NodeId) -> Result<()> {
    let tiles = world.node_mut::<TileMap>(map)?.state;
    let (layers, mut bodies) = (tiles.layers.clone(), std::mem::take(&mut tiles.bodies));
    let mut spare = std::mem::take(&mut tiles.spare_nodes);
    if spare.is_empty() {
        std::mem::take(&mut bodies).remove(world);
    }
    bodies.empty(world, map)?;
    let mut nodes = Vec::new();
    for layer in layers {
        let is_its_own =
            |&node: &NodeId| world.tree.is_alive(node) && world.tree.common(node).name == layer.name();
        let node = match spare.iter().position(is_its_own) {
            Some(index) => spare.remove(index),
            None => world.add(Some(map), TileMapLayer)?,
        };
        world.tree.common_mut(node).name = layer.name().into();
        world.tree.transform_mut(node).position = layer.corner();
        layer.mark_all_stale();
        *world.node_mut::<TileMapLayer>(node)?.state = Some(layer);
        nodes.push(node);
    }
    spare.into_iter().for_each(|node| _ = world.remove(node));
    if nodes.iter().any(|&node| world.tree.has_joined(node)) {
        world.arrange(map, &nodes);
    }
    let tiles = world.node_mut::<TileMap>(map)?.state;
    (tiles.layer_nodes, tiles.look, tiles.bodies) = (Some(nodes), None, bodies);
    refresh(world, map)
}

/// Brings each tile map's collision up to date with the tiles that code has set. A step does this
/// before its physics.
pub fn refresh_tile_maps(world: &mut World) {
    let maps = world.tables.get::<TileMap>().into_iter().flat_map(|table| table.iter());
    let changed = maps.filter(|(map, _, tiles)| tiles.is_out_of_date(&world.tree, *map)).map(|(map, ..)| map);
    for map in changed.collect::<Vec<_>>() {
        if let Err(why) = refresh(world, map) {
            let problem = Diagnostic::new(Code::Limit, why.to_string());
            world.report.add(
                world
                    .tree
                    .origin(map)
                    .into_iter()
                    .fold(problem, |problem, origin| origin.element().place("", problem)),
            );
        }
    }
}

fn refresh(world: &mut World, map: NodeId) -> Result<()> {
    let NodeMut { props, state: tiles, context } = world.node_mut::<TileMap>(map)?;
    let look @ (layer, z_index, blend) = look_of(context.tree, map);
    if tiles.look.replace(look) != Some(look) {
        for (&node, drawn) in tiles.layer_nodes.iter().flatten().zip(&tiles.layers) {
            if context.tree.is_alive(node) {
                let common = context.tree.common_mut(node);
                (common.layer, common.z_index) = (layer, z_index);
                common.blend_mode = if blend == BlendMode::Blend { drawn.art.blend } else { blend };
            }
        }
    }
    let (props, layers, mut bodies) =
        (props.clone(), tiles.layers.clone(), std::mem::take(&mut tiles.bodies));
    let outcome = bodies.refresh(world, map, &props, &layers);
    world.node_mut::<TileMap>(map)?.state.bodies = bodies;
    outcome
}
