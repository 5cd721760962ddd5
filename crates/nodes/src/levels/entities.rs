//! Makes the nodes of a level's entities, or in a reload keeps those that they have.

use std::sync::Arc;

use glam::Affine2;
use playfield_levels::{Entity, Format};
use playfield_schema::NodeId;
use playfield_world::Result;

use super::build::{Builder, Setting};
use super::collision::Shapes;
use super::draw::Scroll;
use super::earlier::Spawned;
use super::parts::EntityView;
use super::{MapEntity, spawn};

impl Builder<'_> {
    pub fn entity(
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
        let scroll = layer.scroll.map(|scroll| Scroll { to_level, ..scroll });
        let view = EntityView { stage: self.stage.clone(), entity: entity.clone(), scroll };
        if let Some(before) = self.earlier.claim_entity(entity) {
            // Its scripts took its size as they started, so one that is reshaped starts afresh.
            let is_same_thing = before.recipe.is_like(&recipe)
                && (before.entity.bounds, &before.entity.shape) == (entity.bounds, &entity.shape);
            if is_same_thing || !self.is_in_play(before.node) {
                return self.keep_entity(before, view, layer.node);
            }
            self.world.remove(before.node)?;
        }
        let node = match self.cookbook.make(entity, layer.node, self.world) {
            Some(node) => node,
            None => {
                let node = self.world.add(Some(layer.node), MapEntity)?;
                *self.world.node_mut::<MapEntity>(node)?.state = Some(view);
                let common = self.world.tree.common_mut(node);
                (common.tint, common.blend_mode) = (entity.tint, layer.blend);
                node
            }
        };
        self.world.tree.common_mut(node).layer = self.draw_layer;
        // Its component may have failed, and then it was made by another recipe.
        let made_by = self.cookbook.recipe(entity.label(), self.world);
        self.spawned.push(Spawned {
            node,
            entity: entity.clone(),
            layer: layer.node,
            recipe: made_by,
            is_announced: false,
        });
        spawn::settle(node, entity, &recipe, self.world)
    }

    fn is_in_play(&self, node: NodeId) -> bool {
        self.world.tree.is_alive(node) && !self.world.tree.is_leaving(node)
    }

    /// An entity that play has removed stays removed.
    fn keep_entity(&mut self, before: Spawned, view: EntityView, layer: NodeId) -> Result<()> {
        let (node, entity) = (before.node, view.entity.clone());
        self.spawned.push(Spawned { entity: entity.clone(), layer, ..before.clone() });
        if !self.is_in_play(node) {
            return Ok(());
        }
        if before.layer != layer && self.world.tree.parent(node) == Some(before.layer) {
            self.world.reparent(node, Some(layer))?;
        }
        if self.world.node::<MapEntity>(node).is_some() {
            *self.world.node_mut::<MapEntity>(node)?.state = Some(view);
            if before.entity.tint != entity.tint {
                self.world.tree.common_mut(node).tint = entity.tint;
            }
        }
        spawn::follow_edit(node, &before.entity, &entity, self.world)
    }
}
