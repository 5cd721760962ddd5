use glam::Affine2;
use playfield_render::{BlendMode, Material};
use playfield_schema::{Color, NodeId};

use super::{Coverage, Pass};
use crate::World;
use crate::kinds::KindId;

/// A node that will be drawn, with what it inherits.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub node: NodeId,
    pub in_world: Affine2,
    pub tint: Color,
    pub blend: BlendMode,
    /// Its table, and its row in that.
    pub kind: KindId,
    pub row: u32,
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
    /// Its layer and zIndex as one number.
    fn depth(&self) -> u64 {
        u64::from(self.layer) << 32 | u64::from(self.z_index.abs_diff(i32::MIN))
    }

    /// A number that grows with its y in the world.
    fn height(&self) -> u64 {
        // Adding zero makes -0 and 0 a tie.
        let y = self.in_world.translation.y + 0.0;
        u64::from(if y.is_sign_negative() { !y.to_bits() } else { y.to_bits() | 1 << 31 })
    }

    fn follow_layout(&mut self, parent: &Self, tree: &crate::Tree) {
        let placement = tree.placement(parent.node);
        self.is_clipped = placement.map_or(parent.is_clipped, |it| it.clip.is_some());
        self.is_carried = parent.is_carried || placement.is_some_and(|it| it.carries_children);
        if self.is_carried {
            (self.layer, self.z_index) = tree.common(self.node).depth_on((parent.layer, parent.z_index));
        }
    }
}

/// Sorts stably, in memory that it keeps.
#[derive(Default)]
struct Sorter {
    keys: Vec<u64>,
    unsorted: Vec<Placed>,
}

impl Sorter {
    /// The bits below a key that hold its node's index.
    const INDEX_BITS: u32 = crate::MAX_NODES.ilog2() + 1;

    fn sort(&mut self, nodes: &mut [Placed], key: impl Fn(&Placed) -> u64) {
        if nodes.iter().map(&key).is_sorted() {
            return;
        }
        self.keys.clear();
        self.keys
            .extend(nodes.iter().zip(0..).map(|(placed, index)| key(placed) << Self::INDEX_BITS | index));
        self.keys.sort_unstable();
        self.unsorted.clear();
        self.unsorted.extend_from_slice(nodes);
        for (placed, key) in nodes.iter_mut().zip(&self.keys) {
            *placed = self.unsorted[(key % (1 << Self::INDEX_BITS)) as usize];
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
    sorter: Sorter,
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
        while let Some(next) = self.waiting.pop() {
            let parent = self.add(pass.world, next);
            let (first, y_sort) = (self.waiting.len(), tree.common(parent.node).y_sort);
            let lays_out = parent.is_clipped || parent.is_carried || tree.placement(parent.node).is_some();
            for node in tree.children(parent.node) {
                let Some(mut child) = place(&pass, node, parent.in_world, parent.tint, parent.shader) else {
                    continue;
                };
                if lays_out {
                    child.follow_layout(&parent, tree);
                }
                // A crowd of childless nodes need not wait.
                if !y_sort && self.waiting.len() == first && tree.children(node).next().is_none() {
                    self.add(pass.world, child);
                } else {
                    self.waiting.push(child);
                }
            }
            let children = &mut self.waiting[first..];
            if y_sort {
                self.sorter.sort(children, Placed::height);
            }
            children.reverse();
        }
        self.sorter.sort(&mut self.placed, Placed::depth);
    }

    /// The nodes up to the highest world layer, and those on the screen layers above it.
    pub fn split_by_space(&self, scene: &crate::Scene) -> (&[Placed], &[Placed]) {
        let top_of_world = (0..8).rfind(|&layer| !scene.is_screen_layer(layer));
        self.placed.split_at(self.placed.partition_point(|placed| Some(placed.layer) <= top_of_world))
    }

    #[inline(always)]
    fn add(&mut self, world: &World, mut placed: Placed) -> Placed {
        if world.tree.shading(placed.node).is_some() {
            placed.shader = self.note_shader(world, placed.node).unwrap_or(placed.shader);
        }
        self.placed.push(placed);
        placed
    }

    /// Gives the number of a node's shader, unless that works on the whole scene.
    fn note_shader(&mut self, world: &World, node: NodeId) -> Option<u32> {
        if let Some(coverage) =
            world.kind_of(node).coverage.as_ref().and_then(|coverage| coverage(world, node))
        {
            self.effects.extend(world.tree.material(node).map(|_| (node, coverage)));
            return None;
        }
        self.shaded.push(node);
        Some(self.shaded.len() as u32)
    }

    /// What a [`Placed::shader`] stands for.
    pub fn material<'w>(&self, world: &'w World, shader: u32) -> Option<&'w Material> {
        world.tree.material(self.shaded[(shader as usize).checked_sub(1)?])
    }
}

#[inline(always)]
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
    let record = tree.record(node);
    Some(Placed {
        node,
        in_world,
        tint: tint.times(common.faded_tint()),
        blend: common.blend_mode,
        kind: record.kind,
        row: record.row,
        layer: common.layer,
        is_clipped: false,
        is_carried: false,
        z_index: common.z_index,
        shader,
    })
}
