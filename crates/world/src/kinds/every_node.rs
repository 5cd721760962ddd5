//! The computed properties, methods and events that every node has.

use glam::Vec2;
use playfield_schema::{NodeId, Text, Type, Value};

use crate::{Declaration, Kind, shading};

pub(super) fn declare<K: Kind>(kind: &mut Declaration<'_, K>) {
    kind.event("onEnter", "It has joined its scene.");
    kind.event("onExit", "It is leaving its scene.");
    declare_properties(kind);
    declare_tree_methods(kind);
    declare_other_methods(kind);
    shading::declare_methods(kind);
}

fn declare_properties<K: Kind>(kind: &mut Declaration<'_, K>) {
    kind.world_property(
        "worldPosition",
        "Its place in the world.",
        |world, node| world.tree.world_position(node).into(),
        |world, node, position: Vec2| {
            world.tree.set_world_position(node, position);
            Ok(())
        },
    );
    kind.world_read_only("kind", Type::Text, "The name of its kind.", |world, node| {
        world.kind_name(node).into()
    });
    kind.world_read_only("path", Type::Text, "Its path from the top of its scene.", |world, node| {
        world.tree.path(node).into()
    });
    kind.world_read_only(
        "parent",
        Type::Node,
        "The node above it. Above a top-level node is the scene's root.",
        |world, node| world.tree.parent(node).into(),
    );
    kind.read_from_world(
        "component",
        "The component that it is the root of an instance of, or nil.",
        |world, node| world.tree.component(node).cloned(),
    );
    kind.world_read_only(
        "leaving",
        Type::Bool,
        "It has been removed, and is gone at the next step.",
        |world, node| world.tree.is_leaving(node).into(),
    );
}

fn declare_tree_methods<K: Kind>(kind: &mut Declaration<'_, K>) {
    kind.world_method(
        "find",
        ["path"],
        "The node at a path from this one, or nil. `..` goes up, and a leading `/` starts at the top.",
        |world, node, (path,): (Text,)| Ok(world.tree.find(node, &path)),
    )
    .gives("FoundNode");
    kind.world_method("children", [], "The nodes directly under it, in order.", |world, node, ()| {
        Ok(world.tree.children(node).map(Value::Node).collect::<Value>())
    })
    .gives("{ Node }");
    kind.world_method(
        "remove",
        [],
        "Removes it and everything under it, at the next step.",
        |world, node, ()| world.remove(node),
    );
    kind.world_method(
        "reparent",
        ["parent"],
        "Moves it under another node, or to the top for nil, at the next step. It keeps its place in the world.",
        |world, node, (parent,): (Option<NodeId>,)| world.reparent(node, parent),
    );
}

fn declare_other_methods<K: Kind>(kind: &mut Declaration<'_, K>) {
    kind.world_method(
        "isA",
        ["kind"],
        "Whether it is of a kind, a custom kind, or a family: `PhysicsBody`, `Control`, `SoundPlayer` or `Node`.",
        |world, node, (kind,): (Text,)| Ok(world.is_a(node, &kind)),
    );
    kind.world_method(
        "isInGroup",
        ["group"],
        "Whether it is in a group.",
        |world, node, (group,): (Text,)| Ok(world.tree.common(node).groups.contains(&group)),
    );
    kind.world_method("addToGroup", ["group"], "Puts it in a group.", |world, node, (group,): (Text,)| {
        let groups = &mut world.tree.common_mut(node).groups;
        if !groups.contains(&group) {
            groups.push(group);
        }
        Ok(())
    });
    kind.world_method(
        "removeFromGroup",
        ["group"],
        "Takes it out of a group.",
        |world, node, (group,): (Text,)| {
            world.tree.common_mut(node).groups.retain(|other| *other != group);
            Ok(())
        },
    );
    kind.world_method(
        "toWorld",
        ["point"],
        "A point of its own space, in the world.",
        |world, node, (point,): (Vec2,)| Ok(world.tree.world_transform(node).transform_point2(point)),
    );
    kind.world_method(
        "toLocal",
        ["point"],
        "A point of the world, in its own space.",
        |world, node, (point,): (Vec2,)| {
            Ok(world.tree.world_transform(node).inverse().transform_point2(point))
        },
    );
    kind.world_method(
        "teleport",
        ["x", "y"],
        "Moves it without being drawn along the way between two steps.",
        |world, node, (x, y): (f32, f32)| {
            world.tree.transform_mut(node).position = Vec2::new(x, y);
            world.tree.mark_jump(node);
            Ok(())
        },
    );
}
