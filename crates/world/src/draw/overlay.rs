//! What a feature draws over a scene's world layers as a whole, such as its lighting.

use std::cell::RefCell;
use std::rc::Rc;

use glam::Affine2;
use playfield_render::{DrawList, Rect};
use playfield_schema::NodeId;

use super::Pass;
use super::order::Placed;
use crate::{Kind, Registry, Scene, Systems, Tree};

#[derive(Default)]
struct Overlays(Vec<fn(&mut Overlay<'_>)>);

impl Registry {
    /// Has `draw` called for each view of each scene, once the world layers are drawn and before the
    /// screen layers that are above them.
    pub fn overlay(&mut self, draw: fn(&mut Overlay<'_>)) -> &mut Self {
        self.extension_mut::<Overlays>().0.push(draw);
        self
    }
}

/// One view of a scene, whose world layers have just been drawn.
pub struct Overlay<'a> {
    /// What to draw on, in the target's pixels.
    pub list: &'a mut DrawList,
    pass: Pass<'a>,
    placed: &'a [Placed],
    memory: &'a mut Systems,
}

impl<'a> Overlay<'a> {
    pub(super) fn draw_all(
        list: &'a mut DrawList,
        pass: Pass<'a>,
        placed: &'a [Placed],
        memory: &'a mut Systems,
    ) {
        let mut overlay = Self { list, pass, placed, memory };
        let Some(Overlays(overlays)) = pass.world.registry.extension() else { return };
        overlays.iter().for_each(|draw| draw(&mut overlay));
    }

    /// The scene.
    pub fn scene(&self) -> &'a Scene {
        self.pass.scene
    }

    /// Every node's place and common properties.
    pub fn tree(&self) -> &'a Tree {
        &self.pass.world.tree
    }

    /// The part of the target that the view fills.
    pub fn area(&self) -> Rect {
        self.pass.viewport.area
    }

    /// The view's visible nodes of one kind, each with the transform from its space to the world's.
    pub fn nodes<K: Kind>(
        &self,
    ) -> impl Iterator<Item = (NodeId, &'a K, &'a K::State, Affine2)> + use<'a, K> {
        let (tree, table) = (self.tree(), self.pass.world.tables.get::<K>());
        let table = table.filter(|table| table.iter().next().is_some());
        let placed = if table.is_some() { self.placed } else { &[] };
        placed.iter().filter_map(move |placed| {
            let (props, state) = table?.get(tree, placed.node)?;
            Some((placed.node, props, state, placed.in_world))
        })
    }

    /// From a living node's space to the world's, at the moment that is being drawn.
    pub fn world_transform(&self, node: NodeId) -> Affine2 {
        self.tree().world_transform_during(node, self.pass.part)
    }

    /// From the world to the target's pixels, through the camera.
    pub fn view(&self) -> Affine2 {
        self.pass.viewport.transform * self.pass.view.to_game
    }

    /// Carries a transform into the world on to the target's pixels, as a living node's layer says.
    pub fn to_target(&self, node: NodeId, in_world: Affine2) -> Affine2 {
        self.pass.to_target(self.tree().drawn_layer(node), in_world)
    }

    /// Buffers of the feature's own, which last from frame to frame.
    pub fn memory<T: Default + 'static>(&mut self) -> Rc<RefCell<T>> {
        self.memory.get_or_insert_with(T::default)
    }
}
