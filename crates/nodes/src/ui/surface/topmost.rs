//! Which one of the controls, Menus and DialogueBoxes at a point is drawn over the rest.

use glam::Vec2;
use playfield_schema::NodeId;
use playfield_world::{Context, Tree, World};

use super::{Role, Surface};

/// Whether a node draws on a point of the screen.
type Covers = fn(&mut World, NodeId, Vec2) -> bool;

/// A node that is no control, and reads the pointer for itself.
pub(super) struct Sheet {
    node: NodeId,
    covers: Covers,
}

/// Has a node that reads the pointer for itself take turns with the controls, and with others like it.
pub(crate) fn share_pointer(world: &mut World, node: NodeId, covers: Covers) {
    Surface::of(world, node).borrow_mut().sheets.push(Sheet { node, covers });
}

/// Whether the pointer is on something else than this node, which then must leave it alone.
pub(crate) fn is_pointer_taken(context: &Context<'_>) -> bool {
    let on_top = context.scene.system::<Surface>().and_then(|surface| surface.borrow().on_top);
    on_top.is_some_and(|node| node != context.node)
}

/// Whether a press at a point would work something.
pub(crate) fn wants_press(world: &mut World, point: Vec2) -> bool {
    let Some(surface) = world.scene().system::<Surface>() else { return false };
    let surface = surface.borrow();
    surface.topmost_at(world, point).is_some_and(|node| match surface.index_of(node) {
        Some(index) => surface.worked_by(world, index).is_some(),
        None => world.tree.updates(node, world.scene().paused),
    })
}

impl Surface {
    pub(super) fn forget_gone_sheets(&mut self, tree: &Tree) {
        self.sheets.retain(|sheet| tree.is_alive(sheet.node));
    }

    pub(super) fn topmost_at(&self, world: &mut World, point: Vec2) -> Option<NodeId> {
        let hit = self.entries.iter().filter(|it| {
            it.own.stops_clicks
                && !it.is_faded_out
                && it.visible_area().contains(point)
                && world.tree.is_alive(it.node)
        });
        // Of equals this takes the last, which is drawn last.
        let mut top = hit.map(|entry| (entry.depth, entry.node)).max_by_key(|(depth, _)| *depth);
        for &Sheet { node, covers } in &self.sheets {
            if self.is_seen_at(&world.tree, node, point) && covers(world, node, point) {
                let (tree, depth) = (&world.tree, world.tree.drawn_depth(node));
                let is_over = |(other_depth, other)| {
                    depth
                        .cmp(&other_depth)
                        .then_with(|| turns_to(tree, node).cmp(&turns_to(tree, other)))
                        .is_gt()
                };
                if top.is_none_or(is_over) {
                    top = Some((depth, node));
                }
            }
        }
        top.map(|(_, node)| node)
    }

    /// The entry that a press on this one works: itself, or one round it.
    pub(super) fn worked_by(&self, world: &World, index: usize) -> Option<usize> {
        let is_worked =
            |&index: &usize| !matches!(self.entries[index].own.role, Role::Display | Role::Backdrop);
        self.lineage(index).find(is_worked).filter(|&index| self.entries[index].is_active(world))
    }

    /// A node's own entry, or that of the nearest control above it.
    pub(super) fn entry_round(&self, tree: &Tree, node: NodeId) -> Option<usize> {
        tree.lineage(node).find_map(|above| self.index_of(above))
    }

    fn is_seen_at(&self, tree: &Tree, node: NodeId, point: Vec2) -> bool {
        let clip = || self.entry_round(tree, node).and_then(|index| self.entries[index].inner_clip());
        tree.is_alive(node)
            && tree.is_shown(node)
            && !tree.lineage(node).any(|above| is_clear(tree, above))
            && clip().is_none_or(|clip| clip.contains(point))
    }
}

pub(super) fn is_clear(tree: &Tree, node: NodeId) -> bool {
    tree.common(node).opacity == 0.0 || tree.common(node).tint.a == 0
}

/// Which child to take at each level from the root. These sort as the tree is ordered.
fn turns_to(tree: &Tree, node: NodeId) -> Vec<usize> {
    let turn = |node| tree.children(tree.parent(node)?).position(|child| child == node);
    let mut turns: Vec<_> = tree.lineage(node).filter_map(turn).collect();
    turns.reverse();
    turns
}
