use glam::Affine2;
use playfield_schema::{Color, NodeId};

use super::Pass;

/// A node that will be drawn, with what it inherits.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub node: NodeId,
    pub in_world: Affine2,
    pub tint: Color,
    pub layer: u8,
    z_index: i32,
}

/// Puts nodes in the order they are drawn.
#[derive(Default)]
pub(super) struct Order {
    placed: Vec<Placed>,
    waiting: Vec<Placed>,
}

impl Order {
    /// Walks the visible nodes, parents first, then sorts them by layer and zIndex. Every sort is
    /// stable, so ties keep the file's order.
    pub fn arrange(&mut self, pass: Pass<'_>) -> &[Placed] {
        let tree = &pass.world.tree;
        self.placed.clear();
        self.waiting.extend(place(&pass, pass.scene.root, Affine2::IDENTITY, Color::WHITE));
        while let Some(parent) = self.waiting.pop() {
            self.placed.push(parent);
            let first = self.waiting.len();
            self.waiting.extend(
                tree.children(parent.node)
                    .filter_map(|child| place(&pass, child, parent.in_world, parent.tint)),
            );
            let children = &mut self.waiting[first..];
            if children.len() > 1 && tree.common(parent.node).y_sort {
                // Adding zero makes -0 and 0 a tie.
                let height = |placed: &Placed| placed.in_world.translation.y + 0.0;
                children.sort_by(|a, b| height(a).total_cmp(&height(b)));
            }
            children.reverse();
        }
        let depth = |placed: &Placed| (placed.layer, placed.z_index);
        if !self.placed.is_sorted_by_key(depth) {
            self.placed.sort_by_key(depth);
        }
        &self.placed
    }
}

#[inline]
fn place(pass: &Pass<'_>, node: NodeId, parent: Affine2, tint: Color) -> Option<Placed> {
    let tree = &pass.world.tree;
    let common = Some(tree.common(node)).filter(|common| common.visible)?;
    let mut in_world = parent * tree.transform_during(node, pass.part).to_affine();
    if pass.view.snaps
        && pass.world.kind_of(node).moves_with_view
        && !pass.scene.is_screen_layer(common.layer)
    {
        in_world.translation = pass.view.steadied(in_world.translation);
    }
    Some(Placed {
        node,
        in_world,
        tint: tint.times(common.faded_tint()),
        layer: common.layer,
        z_index: common.z_index,
    })
}
