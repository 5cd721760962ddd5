//! Giving nodes another place or another name.

use glam::{Affine2, Vec2};
use playfield_document::{Diagnostic, Edit};
use playfield_world::Transform;
use rustc_hash::FxHashSet;

use super::draft::Draft;
use super::future::Future;
use super::names::{self, Names};
use super::{Place, loose_branches, name_of, outer_overrides, own_element, paths};
use crate::model::{Change, Home, NodeKey, Outcome, Workspace, refusal};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

/// A name that a sibling has gets a number.
pub fn rename(workspace: &Workspace, node: NodeKey, typed: &str) -> Outcome {
    own_element(workspace, node)?;
    if typed.trim() == name_of(workspace, node) {
        return Ok(Change::default());
    }
    let (mut draft, mut future) = (Draft::of(workspace)?, Future::of(workspace));
    let parent = Place::before(workspace.outline(), node).parent;
    future.rename(node, Names::under(workspace, parent, |other| other != node).take(names::checked(typed)?));
    draft.apply(
        [draft.set(node, "name", future.name(node))?, paths::follow(&draft, &future)].into_iter().collect(),
    )?;
    Ok(outer_overrides::follow(draft.finish(), &future).select(future.keys(workspace.selection().to_vec())))
}

/// Whether a node can take others as its children: it is not one of them, under one, or made by a level.
pub fn can_move(workspace: &Workspace, nodes: &[NodeKey], parent: NodeKey) -> bool {
    let outline = workspace.outline();
    outline.get(parent).is_some_and(|row| row.home != Home::Generated)
        && outline.lineage(parent).all(|row| !nodes.contains(&row.key))
}

/// Moves branches, which keep their position, angle and size in the world.
pub fn move_to(workspace: &Workspace, nodes: &[NodeKey], place: Place) -> Outcome {
    let branches = Vec::from_iter(loose_branches(workspace, nodes)?.iter().map(|row| row.key));
    let place = place.allowed(workspace);
    if !can_move(workspace, &branches, place.parent) {
        return Err(refusal("a node cannot go under itself"));
    }
    rearrange(workspace, &[(place, branches.clone())], branches)
}

/// Moves each branch past its nearest sibling that stays.
pub fn move_by_one(workspace: &Workspace, nodes: &[NodeKey], direction: Direction) -> Outcome {
    let (outline, branches) = (workspace.outline(), loose_branches(workspace, nodes)?);
    let moving = FxHashSet::from_iter(branches.iter().map(|row| row.key));
    let mut moves = Vec::new();
    for parent in FxHashSet::from_iter(branches.iter().filter_map(|row| row.parent)) {
        let own = outline.children(parent).filter(|row| matches!(row.home, Home::Own(_)));
        let siblings = Vec::from_iter(own.map(|row| row.key));
        let runs = Vec::from_iter(siblings.chunk_by(|a, b| moving.contains(a) == moving.contains(b)));
        for pair in runs.windows(2) {
            let (place, run) = match (direction, moving.contains(&pair[0][0])) {
                (Direction::Up, false) => (Place::before(outline, pair[0][pair[0].len() - 1]), pair[1]),
                (Direction::Down, true) => (Place::after(outline, pair[1][0]), pair[0]),
                _ => continue,
            };
            moves.push((place.allowed(workspace), run.to_vec()));
        }
    }
    if moves.is_empty() { Ok(Change::default()) } else { rearrange(workspace, &moves, nodes.to_vec()) }
}

fn rearrange(workspace: &Workspace, moves: &[(Place, Vec<NodeKey>)], selection: Vec<NodeKey>) -> Outcome {
    let (mut draft, mut future, mut edits) = (Draft::of(workspace)?, Future::of(workspace), Vec::new());
    for (place, nodes) in moves {
        let mut names = None;
        for &node in nodes {
            future.move_to(node, *place);
            if future.is_reparented(node) {
                let names = names.get_or_insert_with(|| Names::under(workspace, place.parent, |_| true));
                future.rename(node, names.take(name_of(workspace, node)));
                edits.extend(
                    future
                        .is_renamed(node)
                        .then(|| draft.set(node, "name", future.name(node)))
                        .transpose()?,
                );
                edits.push(keep_in_world(workspace, &draft, node, place.parent)?);
            }
        }
    }
    edits.push(paths::follow(&draft, &future));
    draft.apply(edits.into_iter().collect())?;
    draft.transfer(moves)?;
    Ok(outer_overrides::follow(draft.finish(), &future).select(future.keys(selection)))
}

/// Writes the transform that leaves a node as it looks, under a new parent.
fn keep_in_world(
    workspace: &Workspace,
    draft: &Draft,
    node: NodeKey,
    parent: NodeKey,
) -> Result<Edit, Diagnostic> {
    let (outline, tree) = (workspace.outline(), &workspace.world().tree);
    let id_of = |key| outline.get(key).map_or(workspace.world().scene().root, |row| row.node);
    // Its layer stays its own, so the camera shows both spaces alike.
    let [from, to] = [Place::before(outline, node).parent, parent].map(|it| tree.world_transform(id_of(it)));
    let old = *tree.transform(id_of(node));
    let new = carried(old, to.inverse() * from).unwrap_or(old);
    let changed = parts(new).into_iter().zip(parts(old)).filter(|(new, old)| new != old);
    changed.map(|((name, value), _)| draft.set(node, name, value)).collect()
}

/// A transform's attributes, without the noise of 32-bit sums.
fn parts(Transform { position, rotation, scale }: Transform) -> [(&'static str, f64); 5] {
    let round = |number: f32, steps: f64| (f64::from(number) * steps).round() / steps;
    [
        ("x", round(position.x, 1e3)),
        ("y", round(position.y, 1e3)),
        ("rotation", round(rotation, 1e3)),
        ("scaleX", round(scale.x, 1e4)),
        ("scaleY", round(scale.y, 1e4)),
    ]
}

/// A transform in another space, less any skew. `None` if either space is flat.
fn carried(old: Transform, change: Affine2) -> Option<Transform> {
    let (direction, area) = (Vec2::from_angle(old.rotation.to_radians()), change.matrix2.determinant());
    let along = change.transform_vector2(direction);
    // A mirror is told by the axis that needs the smaller turn.
    let side = if area < 0.0 && along.dot(direction) < 0.0 { -1.0 } else { 1.0 };
    let stretch = along.length() * side;
    (change.is_finite() && area != 0.0).then(|| Transform {
        position: change.transform_point2(old.position),
        rotation: old.rotation + direction.angle_to(along * side).to_degrees(),
        scale: old.scale * Vec2::new(stretch, area / stretch),
    })
}
