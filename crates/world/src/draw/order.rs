use glam::Affine2;
use playfield_render::Material;
use playfield_schema::{Color, NodeId};

use super::{Coverage, Pass};
use crate::World;

/// A node that will be drawn, with what it inherits.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub node: NodeId,
    pub in_world: Affine2,
    pub tint: Color,
    pub layer: u8,
    /// A node above it cuts it off.
    pub is_clipped: bool,
    /// It lies on its parent, as everything under a control does.
    is_carried: bool,
    z_index: i32,
    /// The node whose shader it is drawn with, counted from 1 in [`Order::shaded`]; 0 for none.
    pub shader: u32,
}

impl Placed {
    fn follow_layout(&mut self, parent: &Self, tree: &crate::Tree) {
        let placement = tree.placement(parent.node);
        self.is_clipped = placement.map_or(parent.is_clipped, |it| it.clip.is_some());
        self.is_carried = parent.is_carried || placement.is_some_and(|it| it.carries_children);
        if self.is_carried {
            (self.layer, self.z_index) = tree.common(self.node).depth_on((parent.layer, parent.z_index));
        }
    }
}

/// Puts nodes in the order they are drawn.
#[derive(Default)]
pub(super) struct Order {
    pub placed: Vec<Placed>,
    /// The nodes that have shaders for themselves and those under them.
    shaded: Vec<NodeId>,
    /// The nodes whose shaders work on the whole scene, in the order of the tree.
    pub effects: Vec<(NodeId, Coverage)>,
    waiting: Vec<Placed>,
}

impl Order {
    /// Walks the visible nodes, parents first, then sorts them by layer and zIndex. Every sort is
    /// stable, so ties keep the file's order.
    pub fn arrange(&mut self, pass: Pass<'_>) {
        let tree = &pass.world.tree;
        self.placed.clear();
        self.shaded.clear();
        self.effects.clear();
        self.waiting.extend(place(&pass, pass.scene.root, Affine2::IDENTITY, Color::WHITE, 0));
        while let Some(mut parent) = self.waiting.pop() {
            if tree.shading(parent.node).is_some() {
                self.note_shader(pass.world, &mut parent);
            }
            self.placed.push(parent);
            let first = self.waiting.len();
            self.waiting.extend(
                tree.children(parent.node)
                    .filter_map(|child| place(&pass, child, parent.in_world, parent.tint, parent.shader)),
            );
            let children = &mut self.waiting[first..];
            if parent.is_clipped || parent.is_carried || tree.placement(parent.node).is_some() {
                children.iter_mut().for_each(|child| child.follow_layout(&parent, tree));
            }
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
    }

    /// The nodes up to the highest world layer, and those on the screen layers above it.
    pub fn split_by_space(&self, scene: &crate::Scene) -> (&[Placed], &[Placed]) {
        let top_of_world = (0..8).rfind(|&layer| !scene.is_screen_layer(layer));
        self.placed.split_at(self.placed.partition_point(|placed| Some(placed.layer) <= top_of_world))
    }

    fn note_shader(&mut self, world: &World, placed: &mut Placed) {
        let node = placed.node;
        match world.kind_of(node).coverage.as_ref().and_then(|coverage| coverage(world, node)) {
            Some(coverage) => self.effects.extend(world.tree.material(node).map(|_| (node, coverage))),
            None => {
                self.shaded.push(node);
                placed.shader = self.shaded.len() as u32;
            }
        }
    }

    /// What a [`Placed::shader`] stands for.
    pub fn material<'w>(&self, world: &'w World, shader: u32) -> Option<&'w Material> {
        world.tree.material(self.shaded[(shader as usize).checked_sub(1)?])
    }
}

#[inline]
fn place(pass: &Pass<'_>, node: NodeId, parent: Affine2, tint: Color, shader: u32) -> Option<Placed> {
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
        is_clipped: false,
        is_carried: false,
        z_index: common.z_index,
        shader,
    })
}
