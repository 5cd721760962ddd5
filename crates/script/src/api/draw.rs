//! The `draw` table: shapes for debugging.

use glam::Vec2;
use playfield_schema::{Color, NodeId, Text};
use playfield_world::{Shape, World};

use super::{Api, Outcome};
use crate::host::Host;

const DEFAULT_TEXT_SIZE: f32 = 16.0;

type Ink = Option<Color>;

pub(super) fn add(api: &Api<'_>) -> mlua::Result<()> {
    api.add_typed(
        "draw.line",
        ["from", "to", "color", "width"],
        |host, world, (from, to, color, width): (Vec2, Vec2, Ink, Option<f32>)| {
            sketch(host, world, Shape::Line { from, to, width: width.unwrap_or(1.0) }, color)
        },
    )?;
    api.add_typed(
        "draw.rect",
        ["corner", "size", "color", "filled"],
        |host, world, (corner, size, color, filled): (Vec2, Vec2, Ink, Option<bool>)| {
            sketch(host, world, Shape::Rect { corner, size, filled: filled == Some(true) }, color)
        },
    )?;
    api.add_typed(
        "draw.circle",
        ["center", "radius", "color", "filled"],
        |host, world, (center, radius, color, filled): (Vec2, f32, Ink, Option<bool>)| {
            sketch(host, world, Shape::Circle { center, radius, filled: filled == Some(true) }, color)
        },
    )?;
    api.add_typed("draw.gizmos", ["node"], |_, world, (node,): (Option<NodeId>,)| {
        world.sketch_gizmos_under(node.unwrap_or(world.scene().root));
        Ok(())
    })?;
    api.add_typed(
        "draw.text",
        ["at", "text", "color", "size"],
        |host, world, (at, text, color, size): (Vec2, Text, Ink, Option<f32>)| {
            sketch(host, world, Shape::Text { at, text, size: size.unwrap_or(DEFAULT_TEXT_SIZE) }, color)
        },
    )
}

fn sketch(host: &Host, world: &mut World, shape: Shape, color: Ink) -> Outcome<()> {
    world.sketch.add(host.sketch_space.get(), shape, color.unwrap_or(Color::WHITE));
    Ok(())
}
