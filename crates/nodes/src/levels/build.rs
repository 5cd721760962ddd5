//! Makes the nodes under an LDtkLevel, a TiledMap or a WorldMap.

use std::rc::Rc;
use std::sync::Arc;

use glam::{Affine2, Vec2};
use playfield_levels::{Blend, Collision, Content, Entity, Fields, Format, Layer, Level};
use playfield_render::BlendMode;
use playfield_schema::{NodeId, Text};
use playfield_world::{Kind, Result, World};

use super::collision::Shapes;
use super::draw::{Scroll, Stage};
use super::parts::{EntityView, LayerView};
use super::plan::{LevelKind, Plan};
use super::spawn::{self, Cookbook};
use super::{LevelState, MapEntity, MapLayer, MapLevel, values};
use crate::CameraZone;

pub(super) fn build<K: LevelKind>(world: &mut World, node: NodeId) -> Result<()> {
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
        spawned: Vec::new(),
        first_made: None,
    };
    let outcome = shown.into_iter().try_for_each(|at| builder.level(node, at));

    // Fields come last, since they may refer to entities that were made later.
    let Builder { spawned, first_made, .. } = builder;
    world.node_mut::<K>(node)?.state.finish_building(first_made, spawned.clone());
    for (made, entity) in spawned {
        let script = world.tree.scripts(made).first().copied();
        if let Some((script, (_, state))) = script.zip(world.node::<K>(node)) {
            world.offer_props(script, values::offers(&entity, state));
        }
    }
    outcome
}

struct Builder<'a> {
    world: &'a mut World,
    stage: &'a Rc<Stage>,
    plan: &'a Plan,
    cookbook: Cookbook<'a>,
    /// The `layer` of every node that is made.
    draw_layer: u8,
    spawned: Vec<(NodeId, Arc<Entity>)>,
    first_made: Option<NodeId>,
}

/// What a layer gets from its level and from the groups round it.
#[derive(Clone)]
struct Setting<'a> {
    level: &'a Level,
    node: NodeId,
    /// From the level's origin.
    offset: Vec2,
    blend: BlendMode,
    /// What everything in it does to bodies, unless it says otherwise.
    collision: Option<Collision>,
    scroll: Option<Scroll>,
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
            node = self.add::<MapLevel>(owner, &level.name, Some((stage.clone(), at)))?;
            self.world.tree.transform_mut(node).position =
                if plan.whole_world { level.position } else { Vec2::ZERO };
        }
        let mut shapes = Shapes::new(&stage.asset.file);
        let setting = Setting {
            level,
            node,
            offset: Vec2::ZERO,
            blend: BlendMode::Blend,
            collision: None,
            scroll: None,
        };
        level.layers.iter().try_for_each(|layer| self.layer(layer, &setting, &mut shapes))?;
        for body in shapes.into_bodies(level, node, &plan.body, self.world)? {
            self.world.tree.common_mut(body).layer = self.draw_layer;
        }
        if plan.camera_zones {
            let zone = self.add::<CameraZone>(node, &"Zone".into(), ())?;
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
        let view = LayerView { stage: self.stage.clone(), layer: layer.clone(), scroll };
        let node = self.add::<MapLayer>(outer.node, &layer.name, Some(Box::new(view)))?;
        let blend = match layer.blend {
            Blend::Normal => outer.blend,
            Blend::Add => BlendMode::Add,
            Blend::Multiply => BlendMode::Multiply,
        };
        self.world.tree.transform_mut(node).position = layer.offset;
        let common = self.world.tree.common_mut(node);
        (common.visible, common.tint, common.blend_mode) = (layer.visible, layer.tint, blend);

        let listed = plan.solid_layers.contains(&layer.name).then_some(Some(Collision::Solid));
        let collision = listed.or_else(|| self.asked_by(&layer.fields)).unwrap_or(outer.collision.clone());
        // What scrolls is not where it seems to be, so nothing should bump into it unasked.
        let own_shapes =
            plan.tile_collision && layer.parallax.is_none() && self.asked_by(&layer.fields) != Some(None);
        let inner = Setting { node, offset, blend, collision, scroll, ..*outer };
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

    fn asked_by(&self, fields: &Fields) -> Option<Option<Collision>> {
        Collision::asked_by(fields).filter(|_| self.plan.tile_collision)
    }

    fn entity(
        &mut self,
        entity: &Arc<Entity>,
        layer: &Setting<'_>,
        own_shapes: bool,
        shapes: &mut Shapes<'_>,
    ) -> Result<()> {
        let recipe = self.cookbook.recipe(entity.label(), self.world);
        let to_level = Affine2::from_translation(layer.offset) * entity.placement();
        if recipe.is_scenery() && self.stage.asset.file.format == Format::Tiled {
            let collision = self.asked_by(&entity.fields).unwrap_or(layer.collision.clone());
            shapes.add_object(entity, to_level, own_shapes, collision.as_ref());
        }
        if !self.plan.spawn_entities || !recipe.makes_node() {
            return Ok(());
        }
        let node = match self.cookbook.make(entity, layer.node, self.world) {
            Some(node) => node,
            None => {
                let scroll = layer.scroll.map(|scroll| Scroll { to_level, ..scroll });
                let view = EntityView { stage: self.stage.clone(), entity: entity.clone(), scroll };
                let node = self.add::<MapEntity>(layer.node, &entity.class, Some(view))?;
                let common = self.world.tree.common_mut(node);
                (common.tint, common.blend_mode) = (entity.tint, layer.blend);
                node
            }
        };
        self.world.tree.common_mut(node).layer = self.draw_layer;
        self.spawned.push((node, entity.clone()));
        spawn::settle(node, entity, &recipe, self.world)
    }

    fn add<K: Kind>(&mut self, parent: NodeId, name: &Text, state: K::State) -> Result<NodeId> {
        let node = self.world.add(Some(parent), K::default())?;
        *self.world.node_mut::<K>(node)?.state = state;
        self.first_made.get_or_insert(node);
        let common = self.world.tree.common_mut(node);
        common.layer = self.draw_layer;
        if !name.is_empty() {
            common.name = name.clone();
        }
        Ok(node)
    }
}
