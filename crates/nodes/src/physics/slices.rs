//! CollisionShapes that follow a slice of a sprite.

use glam::Affine2;
use playfield_document::{Code, did_you_mean};
use playfield_schema::NodeId;
use playfield_world::{Tree, World};

use super::geometry::{Convex, corners};
use super::simulation::Solid;
use super::{CollisionShape, complain};
use crate::sprites::Shown;

/// Gives a shape its slice's rectangle in the frame that shows, and says whether that is a change.
pub(super) fn follow(world: &mut World, node: NodeId) -> bool {
    let Some((props, form)) = world.node::<CollisionShape>(node) else { return false };
    let (name, one_way) = (props.slice.clone(), props.one_way);
    // A shape with no sprite is not searched for again until it changes, and stands for its own.
    let sprite = match form.sprite.filter(|&sprite| world.tree.is_alive(sprite)) {
        Some(sprite) => sprite,
        None => find_sprite(world, node, &name).unwrap_or(node),
    };
    let area = Shown::by(world, sprite).and_then(|shown| shown.slice(&name));
    let solid = area.zip(between(&world.tree, sprite, node)).map(|(area, onto_shape)| Solid {
        convex: Convex::new(&corners(area), 0.0).transformed(onto_shape),
        one_way,
    });
    let Ok(shape) = world.node_mut::<CollisionShape>(node) else { return false };
    let changed = *shape.state.solids != *solid.as_slice();
    shape.state.sprite = Some(sprite);
    if changed {
        shape.state.solids = solid.as_slice().into();
    }
    changed
}

/// The nearest sprite whose file has the slice: a node above the shape, or a child of one.
fn find_sprite(world: &mut World, shape: NodeId, name: &str) -> Option<NodeId> {
    let tree = &world.tree;
    let near = || {
        let family = |above| std::iter::once(above).chain(tree.children(above));
        tree.lineage(shape).flat_map(family).filter_map(|node| Some((node, Shown::by(world, node)?.file)))
    };
    let found = near().find(|(_, file)| file.slice(name).is_some()).map(|(node, _)| node);
    let why = match near().next() {
        _ if found.is_some() => return found,
        Some((sprite, file)) => {
            let hint = did_you_mean(name, file.slices.iter().map(|slice| &slice.name));
            format!("is left out: the file of {:?} has no slice {name:?}{hint}", tree.path(sprite))
        }
        None if world.scene_of(shape).is_partial() => return None,
        None => format!(
            "is left out: no sprite beside or above it shows an Aseprite file, to have the slice {name:?}"
        ),
    };
    complain(world, shape, "slice", Code::UnknownName, &why);
    None
}

/// From one node's space to another's. It does not go by way of the world's, so that it stays
/// exactly the same while both move together.
fn between(tree: &Tree, from: NodeId, to: NodeId) -> Option<Affine2> {
    let shared = tree.lineage(from).find(|&above| tree.lineage(to).any(|other| other == above))?;
    let transform = tree.transform_within(shared, to).inverse() * tree.transform_within(shared, from);
    (transform.is_finite() && transform.matrix2.determinant() != 0.0).then_some(transform)
}
