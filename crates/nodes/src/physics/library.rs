//! The `physics` table of scripts.

use std::rc::Rc;

use glam::Vec2;
use playfield_render::Rect;
use playfield_schema::{Layers, NodeId, Value};
use playfield_world::{Library, Result};

use super::{
    Hit, Outline, cast_ray, cast_shape, gravity, query_outline, query_point, query_shape, set_gravity,
};

/// A blast that starts from nothing, or a drag that has just begun, is this large.
const SMALLEST: f32 = 0.125;

type Mask = Option<Layers>;
type Node = Option<NodeId>;

pub(super) fn library() -> Library {
    let mut physics = Library::new("physics");
    physics.describe("Gravity, and questions about the current scene's bodies.");
    physics.field(
        "gravity",
        "The current scene's gravity, in pixels a second, every second.",
        gravity,
        set_gravity,
    );
    physics.field(
        "debug",
        "Shapes, rays and joints are drawn over the scene.",
        |world| world.assets.project.physics_debug,
        |world, on| Rc::make_mut(&mut world.assets.project).physics_debug = on,
    );
    physics
        .function(
            "queryPoint",
            ["point", "mask"],
            "The bodies and Areas that hold a point.",
            |world, (point, mask): (Vec2, Mask)| Ok(list(query_point(world, point, layers(mask)))),
        )
        .gives("{ Node }");
    physics
        .function(
            "queryRect",
            ["corner", "size", "mask"],
            "The bodies and Areas that overlap a rectangle.",
            |world, (corner, size, mask): (Vec2, Vec2, Mask)| {
                let rect = Rect::new(corner.min(corner + size), size.abs().max(Vec2::splat(SMALLEST)));
                query_outline(world, &Outline::Rect(rect), layers(mask)).map(list)
            },
        )
        .gives("{ Node }");
    physics
        .function(
            "queryCircle",
            ["center", "radius", "mask"],
            "The bodies and Areas that overlap a circle.",
            |world, (center, radius, mask): (Vec2, f32, Mask)| {
                query_outline(world, &Outline::Circle { center, radius: radius.max(SMALLEST) }, layers(mask))
                    .map(list)
            },
        )
        .gives("{ Node }");
    physics
        .function(
            "queryShape",
            ["shape", "mask"],
            "The bodies and Areas that a CollisionShape overlaps, other than its own.",
            |world, (shape, mask): (Node, Mask)| query_shape(world, given(shape)?, layers(mask)).map(list),
        )
        .gives("{ Node }");
    physics
        .function(
            "castRay",
            ["from", "to", "mask", "exclude"],
            "The first body on the line between two points, or nil.",
            |world, (from, to, mask, excluded): (Vec2, Vec2, Mask, Node)| {
                Ok(table(cast_ray(world, from, to, layers(mask), excluded)))
            },
        )
        .gives("Hit?");
    physics
        .function(
            "castShape",
            ["shape", "motion", "mask"],
            "The first body that a CollisionShape would meet by making a motion, or nil.",
            |world, (shape, motion, mask): (Node, Vec2, Mask)| {
                cast_shape(world, given(shape)?, motion, layers(mask)).map(table)
            },
        )
        .gives("Hit?");
    physics
}

fn layers(mask: Mask) -> Layers {
    mask.unwrap_or(Layers::ALL)
}

fn given(shape: Node) -> Result<NodeId> {
    Ok(shape.ok_or("shape must be a CollisionShape, not nil")?)
}

fn list(bodies: Vec<NodeId>) -> Value {
    bodies.into_iter().map(Value::Node).collect()
}

fn table(hit: Option<Hit>) -> Value {
    hit.map_or(Value::Nil, |Hit { body, shape, point, normal, fraction }| {
        Value::map([
            ("body", body.into()),
            ("shape", shape.into()),
            ("point", point.into()),
            ("normal", normal.into()),
            ("fraction", fraction.into()),
        ])
    })
}
