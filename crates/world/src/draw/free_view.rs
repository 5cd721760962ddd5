//! The current scene as an editor sees it: from anywhere, and one node at a time.

use glam::{Affine2, UVec2, Vec2};
use playfield_render::{DrawList, Rect};
use playfield_schema::{Color, NodeId};

use super::order::Order;
use super::{MAX_INSETS, Overlay, Painter, Pass, View, Viewport, background_of};
use crate::{STEP_SECONDS, World};

/// A look at the world that is no camera's. The screen layers lie where the scene's camera looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FreeView {
    /// The target's size in pixels.
    pub size: UVec2,
    /// From the world to the target's pixels.
    pub to_target: Affine2,
}

impl FreeView {
    fn pass(self, world: &World) -> Pass<'_> {
        let scene = world.scene();
        let view = View::of_scene(world, scene, 1.0).unsnapped();
        let area = Rect::new(Vec2::ZERO, self.size.as_vec2());
        let viewport = Viewport { transform: self.to_target * view.to_game.inverse(), area };
        Pass { world, scene, view, viewport, part: 1.0 }
    }
}

impl Painter {
    /// Draws the current scene without its screen effects, and with its lighting if `is_lit`.
    #[doc(hidden)]
    pub fn paint_free(&mut self, world: &World, view: FreeView, is_lit: bool) -> &DrawList {
        let pass = view.pass(world);
        let order = self.take_order(pass);
        self.list.begin(view.size, background_of(world, pass.scene));
        self.list.set_time((world.steps as f64 * STEP_SECONDS) as f32);
        let (world_layers, screen_layers) = order.split_by_space(pass.scene);
        let mut insets_left = MAX_INSETS;
        self.paint_nodes(pass, &order, world_layers, &mut insets_left);
        if is_lit {
            Overlay::draw_all(&mut self.list, pass, &order.placed, &mut self.overlay_memory);
        }
        self.paint_nodes(pass, &order, screen_layers, &mut insets_left);
        self.orders.push(order);
        self.fonts.end_frame();
        &self.list
    }

    /// Draws each wanted node by itself on a clear target, topmost first. `look` sees those that draw
    /// anything there.
    #[doc(hidden)]
    pub fn survey(
        &mut self,
        world: &World,
        view: FreeView,
        is_wanted: impl Fn(NodeId) -> bool,
        mut look: impl FnMut(NodeId, &DrawList),
    ) {
        let pass = view.pass(world);
        let order = self.take_order(pass);
        for placed in order.placed.iter().rev().filter(|placed| is_wanted(placed.node)) {
            self.list.begin(view.size, Color::CLEAR);
            pass.draw_node(placed, &mut pass.canvas(&mut self.list, &mut self.fonts));
            if self.list.counts().1 > 0 {
                look(placed.node, &self.list);
            }
        }
        self.orders.push(order);
    }

    fn take_order(&mut self, pass: Pass<'_>) -> Order {
        let mut order = self.orders.pop().unwrap_or_default();
        order.arrange(pass);
        order
    }
}
