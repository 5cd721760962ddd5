//! The shapes that stay where they are, for an editor, in whose world physics never runs.

use glam::Vec2;
use playfield_schema::NodeId;
use playfield_world::World;

use super::geometry::Convex;
use super::pieces::Chunks;
use super::{Area, CharacterMover, CollisionShape, DynamicBody, StaticBody};
use crate::TileCollision;

/// Visits each convex part of every StaticBody and Area, with its body and its rim in the world.
pub fn fixed_shapes(world: &World, mut visit: impl FnMut(NodeId, Vec<Vec2>, TileCollision)) {
    let is_moving =
        |node| world.node::<DynamicBody>(node).is_some() || world.node::<CharacterMover>(node).is_some();
    let is_area = |node| world.node::<Area>(node).is_some();
    let is_body =
        |&node: &NodeId| world.node::<StaticBody>(node).is_some() || is_area(node) || is_moving(node);
    for node in world.tree.subtree(world.scene().root) {
        let mut parts = Vec::<(Convex, bool)>::new();
        if let Some(chunks) = Chunks::of(world, node) {
            for solids in chunks.numbers().filter_map(|chunk| chunks.solids(chunk)) {
                parts.extend(solids.iter().map(|solid| (solid.convex, solid.one_way)));
            }
        } else if let Some((shape, _)) = world.node::<CollisionShape>(node)
            && !shape.disabled
            && shape.slice.is_empty()
        {
            parts.extend(shape.split().into_iter().flatten().map(|convex| (convex, shape.one_way)));
        } else {
            continue;
        }
        let Some(body) = world.tree.lineage(node).find(is_body).filter(|&body| !is_moving(body)) else {
            continue;
        };
        let to_world = world.tree.world_transform(node);
        for (convex, one_way) in parts {
            let collision = match one_way {
                _ if is_area(body) => TileCollision::Area(world.tree.common(body).name.clone()),
                true => TileCollision::OneWay,
                false => TileCollision::Solid,
            };
            visit(body, convex.transformed(to_world).rim(), collision);
        }
    }
}
