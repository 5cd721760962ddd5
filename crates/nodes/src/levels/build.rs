//! Makes the nodes under an LDtkLevel, a TiledMap or a WorldMap.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{Affine2, Vec2};
use playfield_levels::{Blend, Collision, Content, Fields, Format, Layer, Level};
use playfield_render::BlendMode;
use playfield_schema::{NodeId, Text};
use playfield_world::{Kind, Result, World};

use super::collision::Shapes;
use super::draw::{Scroll, Stage};
use super::earlier::{Earlier, Part, Spawned};
use super::parts::LayerView;
use super::plan::{LevelKind, Plan};
use super::spawn::Cookbook;
use super::{LevelState, MapLayer, MapLevel, values};
use crate::CameraZone;
use crate::physics::{Area, set_pieces};

pub(super) fn build<K: LevelKind>(world: &mut World, node: NodeId) -> Result<()> {
    let mut earlier = std::mem::take(&mut world.node_mut::<K>(node)?.state.earlier);
    let outcome = build_over::<K>(world, node, &mut earlier);
    earlier.remove(world);
    outcome
}

fn build_over<K: LevelKind>(world: &mut World, node: NodeId, earlier: &mut Earlier) -> Result<()> {
    let Some((props, state)) = world.node::<K>(node) else { return Ok(()) };
    let Some(stage) = state.stage.clone() else { return Ok(()) };
    let (plan, shown) = (props.plan(), state.shown.clone());
    // Each would spawn as many again, so waiting for the limit on nesting could take millions of nodes.
    let outer = world.tree.lineage(node).skip(1).filter_map(|above| LevelState::of(world, above));
    if outer.filter(|outer| outer.is_being_built).any(|outer| outer.overlaps(state)) {
        return Err("a level spawns a component that shows the same level again".into());
    }
    world.node_mut::<K>(node)?.state.is_being_built = true;
    let cookbook = Cookbook::new(&plan.rules, world.tree.origin(node).cloned());
    cookbook.check_names(&stage.asset.file, &mut world.report);
    cookbook.check_scripts(world);
    let draw_layer = world.tree.common(node).layer;
    let mut builder = Builder {
        world,
        stage: &stage,
        plan: &plan,
        cookbook,
        draw_layer,
        earlier,
        parts: Vec::new(),
        spawned: Vec::new(),
    };
    let outcome = shown.into_iter().try_for_each(|at| builder.level(node, at));

    // Fields come last, since they may refer to entities that were made later.
    let Builder { parts, spawned, .. } = builder;
    keep_order(world, &parts);
    world.node_mut::<K>(node)?.state.finish_building(parts, spawned.clone());
    for Spawned { node: made, entity, .. } in spawned {
        let script = world.tree.is_alive(made).then(|| world.tree.scripts(made).first().copied()).flatten();
        if let Some((script, (_, state))) = script.zip(world.node::<K>(node)) {
            world.offer_props(script, values::offers(&entity, state));
        }
    }
    outcome
}

/// Puts new layers in their places among those that a reload has kept.
fn keep_order(world: &mut World, parts: &[Part]) {
    if parts.iter().any(|part| world.tree.has_joined(part.node)) {
        let mut families = BTreeMap::<_, Vec<_>>::new();
        parts.iter().for_each(|part| families.entry(part.parent).or_default().push(part.node));
        families.into_iter().for_each(|(parent, children)| world.arrange(parent, &children));
    }
}

pub(super) struct Builder<'a> {
    pub world: &'a mut World,
    pub stage: &'a Rc<Stage>,
    pub plan: &'a Plan,
    pub cookbook: Cookbook<'a>,
    /// The `layer` of every node that is made.
    pub draw_layer: u8,
    pub earlier: &'a mut Earlier,
    pub parts: Vec<Part>,
    pub spawned: Vec<Spawned>,
}

/// What a layer gets from its level and from the groups round it.
#[derive(Clone)]
pub(super) struct Setting<'a> {
    pub level: &'a Level,
    pub node: NodeId,
    /// From the level's origin.
    pub offset: Vec2,
    pub blend: BlendMode,
    /// What everything in it does to bodies, unless it says otherwise.
    pub collision: Option<Collision>,
    /// It has turned collision off, even for tiles that have shapes of their own.
    pub is_passable: bool,
    pub scroll: Option<Scroll>,
}

impl Builder<'_> {
    fn level(&mut self, owner: NodeId, at: (usize, usize)) -> Result<()> {
        let (stage, plan) = (self.stage, self.plan);
        let level = stage.level(at);
        if plan.background {
            let loaded = stage.asset.load_backdrop(level, &mut self.world.assets);
            self.world.report.ok(loaded);
        }
        // A map is its own only level.
        let mut node = owner;
        if stage.asset.file.format != Format::Tiled {
            node = self.part(owner, &level.name, MapLevel)?;
            *self.world.node_mut::<MapLevel>(node)?.state = Some((stage.clone(), at));
            self.world.tree.transform_mut(node).position =
                if plan.whole_world { level.position } else { Vec2::ZERO };
        }
        let mut shapes = Shapes::new(&stage.asset.file);
        let setting = Setting {
            level,
            node,
            offset: Vec2::ZERO,
            is_passable: false,
            blend: BlendMode::Blend,
            collision: None,
            scroll: None,
        };
        level.layers.iter().try_for_each(|layer| self.layer(layer, &setting, &mut shapes))?;
        let (solid, areas) = shapes.into_pieces(level, &mut self.world.report);
        if !solid.is_empty() {
            let body = self.part(node, &"Collision".into(), plan.body.clone())?;
            set_pieces(self.world, body, 0, solid)?;
        }
        let mut area = Area::default();
        (area.collision_layer, area.collision_mask) = (plan.body.collision_layer, plan.body.collision_mask);
        for (name, pieces) in areas {
            let body = self.part(node, &name, area.clone())?;
            set_pieces(self.world, body, 0, pieces)?;
        }
        if plan.camera_zones {
            let zone = self.part(node, &"Zone".into(), CameraZone::default())?;
            self.world.edit::<CameraZone>(zone, |zone| zone.size = level.bounds.size())?;
        }
        Ok(())
    }

    fn layer(&mut self, layer: &Layer, outer: &Setting<'_>, shapes: &mut Shapes<'_>) -> Result<()> {
        let (plan, offset) = (self.plan, outer.offset + layer.offset);
        let scroll = layer.parallax.filter(|_| plan.parallax).map(|parallax| Scroll {
            parallax,
            to_level: Affine2::from_translation(offset),
            only_over: plan.whole_world.then_some(outer.level.bounds),
        });
        let view =
            LayerView { stage: self.stage.clone(), layer: layer.clone(), scroll, drawn: Default::default() };
        let node = self.part(outer.node, &layer.name, MapLayer)?;
        let before =
            self.world.node_mut::<MapLayer>(node)?.state.replace(Box::new(view)).map(|view| view.layer);
        let blend = match layer.blend {
            Blend::Normal => outer.blend,
            Blend::Add => BlendMode::Add,
            Blend::Multiply => BlendMode::Multiply,
        };
        // Code may have moved or hidden a layer that a reload keeps.
        let look = |layer: &Layer| (layer.offset, layer.visible, layer.tint);
        if before.is_none_or(|before| look(&before) != look(layer)) {
            self.world.tree.transform_mut(node).position = layer.offset;
            let common = self.world.tree.common_mut(node);
            (common.visible, common.tint) = (layer.visible, layer.tint);
        }
        self.world.tree.common_mut(node).blend_mode = blend;

        let listed = plan.solid_layers.contains(&layer.name).then_some(Some(Collision::Solid));
        let collision = listed.or_else(|| self.asked_by(&layer.fields)).unwrap_or(outer.collision.clone());
        let is_passable = self.asked_by(&layer.fields).map_or(outer.is_passable, |asked| asked.is_none());
        // What scrolls is not where it seems to be, so nothing should bump into it unasked.
        let own_shapes = plan.tile_collision && layer.parallax.is_none() && !is_passable;
        let inner = Setting { node, offset, blend, collision, is_passable, scroll, ..*outer };
        match &layer.content {
            Content::Group(layers) => {
                layers.iter().try_for_each(|layer| self.layer(layer, &inner, shapes))?
            }
            Content::Tiles(tiles) => {
                if layer.name == plan.int_grid.layer {
                    shapes.add_int_grid(tiles, offset, &plan.int_grid);
                }
                shapes.add_tiles(tiles, offset, own_shapes, inner.collision.as_ref());
            }
            Content::Entities(entities) => {
                for entity in entities {
                    self.entity(entity, &inner, own_shapes, shapes)?;
                }
            }
            Content::Picture(_) => {}
        }
        Ok(())
    }

    pub fn asked_by(&self, fields: &Fields) -> Option<Option<Collision>> {
        Collision::asked_by(fields).filter(|_| self.plan.tile_collision)
    }

    /// The node that a reload has kept for a part, or else a new one.
    fn part<K: Kind>(&mut self, parent: NodeId, name: &Text, props: K) -> Result<NodeId> {
        let node = match self.earlier.claim_part::<K>(self.world, parent, name) {
            Some(node) => self.world.edit(node, |own| *own = props).map(|()| node)?,
            None => self.world.add(Some(parent), props)?,
        };
        self.parts.push(Part { node, parent, name: name.clone() });
        let common = self.world.tree.common_mut(node);
        common.layer = self.draw_layer;
        if !name.is_empty() {
            common.name = name.clone();
        }
        Ok(node)
    }
}
