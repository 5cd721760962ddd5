//! From the world to a draw list.

mod canvas;
mod order;
mod sketch;
mod view;
mod viewport;

use glam::{Affine2, UVec2, Vec2};
use playfield_render::{BlendMode, DrawList, Fonts, Paint, Quad, Rect};
use playfield_schema::Color;

pub use canvas::Canvas;
pub use sketch::{Shape, Sketch, Space};
pub use viewport::{ScaleMode, Viewport};

use crate::{Scene, World};
use canvas::Inset;
use order::Order;
pub(crate) use view::View;

/// Which picture of the world to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// The target's size in pixels. The project's `scaleMode` fits the game into it.
    pub size: UVec2,
    /// How far through the last step, from 0 to 1. See [`Tree::remember_transforms`](crate::Tree::remember_transforms).
    pub part: f32,
    /// The target's pixels for each of the desktop's: 2 on most high-density displays.
    pub density: f32,
}

impl Frame {
    /// The world as the last step left it, on a target of this size.
    pub fn of_size(size: UVec2) -> Self {
        Self { size, part: 1.0, density: 1.0 }
    }
}

/// Each view of a scene draws all of it again, so only this many are shown.
const MAX_INSETS: usize = 32;

/// Draws worlds. It keeps its buffers and glyphs from one frame to the next.
#[derive(Default)]
pub struct Painter {
    list: DrawList,
    fonts: Fonts,
    order: Order,
    inset_order: Order,
}

/// What stays the same while one scene is drawn through one view.
#[derive(Clone, Copy)]
struct Pass<'a> {
    world: &'a World,
    scene: &'a Scene,
    view: View,
    viewport: Viewport,
    part: f32,
}

impl Painter {
    /// Draws the open scenes, bottom first, and then the debug drawing.
    pub fn paint(&mut self, world: &World, frame: Frame) -> &DrawList {
        let viewport = Viewport::fit(&world.assets.project, frame);
        let background = background_of(world, &world.scenes()[0]);
        if viewport.area == Rect::new(Vec2::ZERO, frame.size.as_vec2()) {
            self.list.begin(frame.size, background);
        } else {
            self.list.begin(frame.size, Color::BLACK);
            self.list.set_clip(Some(viewport.area));
            fill(&mut self.list, viewport.area, background);
        }
        let pass = |scene| Pass {
            world,
            scene,
            view: View::of_scene(world, scene, frame.part),
            viewport,
            part: frame.part,
        };
        for (index, scene) in world.scenes().iter().enumerate() {
            // A pushed scene's own background covers, or dims, those beneath.
            if let Some(cover) = scene.settings.background.filter(|_| index > 0) {
                fill(&mut self.list, viewport.area, cover);
            }
            self.paint_scene(pass(scene));
        }
        self.paint_sketch(pass(world.scene()));
        world.flow.cover.draw(&mut self.list, viewport.area, frame.part);
        self.fonts.end_frame();
        &self.list
    }

    fn paint_scene(&mut self, pass: Pass<'_>) {
        let mut canvas = pass.canvas(&mut self.list, &mut self.fonts);
        let mut insets = 0;
        for placed in self.order.arrange(pass) {
            pass.draw_node(placed, &mut canvas);
            if let Some(inset) = canvas.inset.take().filter(|_| insets < MAX_INSETS) {
                insets += 1;
                pass.paint_inset(inset, &mut self.inset_order, &mut canvas);
            }
        }
    }

    fn paint_sketch(&mut self, pass: Pass<'_>) {
        let tree = &pass.world.tree;
        let mut canvas = pass.canvas(&mut self.list, &mut self.fonts);
        for (space, shape, color) in &pass.world.sketch.shapes {
            canvas.transform = match *space {
                Space::World => pass.viewport.transform * pass.view.to_game,
                Space::Screen => pass.viewport.transform,
                Space::Node(node) if tree.is_alive(node) => {
                    pass.to_target(tree.common(node).layer, tree.world_transform_during(node, pass.part))
                }
                Space::Node(_) => continue,
            };
            shape.draw(*color, &mut canvas);
        }
    }
}

impl<'w> Pass<'w> {
    fn canvas<'a>(&self, list: &'a mut DrawList, fonts: &'a mut Fonts) -> Canvas<'a>
    where
        'w: 'a,
    {
        let Viewport { transform, area } = self.viewport;
        let (tint, blend) = (Color::WHITE, BlendMode::Blend);
        Canvas {
            list,
            fonts,
            languages: &self.world.assets.languages,
            pass: *self,
            node: self.scene.root,
            transform,
            game_pixel: transform.matrix2,
            area,
            snaps: self.view.snaps,
            tint,
            blend,
            inset: None,
        }
    }

    /// From the space of a node on a layer to the target's pixels.
    #[inline]
    fn to_target(self, layer: u8, in_world: Affine2) -> Affine2 {
        let view = if self.scene.is_screen_layer(layer) { self.view.without_camera() } else { self.view };
        self.viewport.transform * view.place(in_world)
    }

    #[inline]
    fn draw_node(&self, placed: &order::Placed, canvas: &mut Canvas<'_>) {
        let record = self.world.tree.record(placed.node);
        (canvas.node, canvas.transform) = (placed.node, self.to_target(placed.layer, placed.in_world));
        (canvas.tint, canvas.blend) = (placed.tint, self.world.tree.common(placed.node).blend_mode);
        self.world.tables.of(record.kind).draw(record.row, canvas);
    }

    /// Draws the scene's world layers again, in a rectangle. Views inside it are left out.
    fn paint_inset(&self, inset: Inset, order: &mut Order, canvas: &mut Canvas<'_>) {
        let middle = self.viewport.to_game(inset.area.center());
        let Some(view) = View::through(self.world, inset.camera, inset.zoom, middle, self.part) else {
            return;
        };
        let area = inset.area.intersect(self.viewport.area);
        let inner = Self { view, viewport: Viewport { area, ..self.viewport }, ..*self };
        canvas.list.set_clip(Some(area));
        fill(canvas.list, area, background_of(self.world, self.scene));
        let mut inner_canvas = inner.canvas(canvas.list, canvas.fonts);
        for placed in order.arrange(inner).iter().filter(|placed| !self.scene.is_screen_layer(placed.layer)) {
            inner.draw_node(placed, &mut inner_canvas);
        }
        canvas.list.set_clip(Some(self.viewport.area));
    }
}

fn background_of(world: &World, scene: &Scene) -> Color {
    scene.settings.background.unwrap_or(world.assets.project.background)
}

fn fill(list: &mut DrawList, area: Rect, color: Color) {
    let transform = Affine2::from_translation(area.min) * Affine2::from_scale(area.size());
    list.quad(Paint::default(), Quad { transform, source: area, color });
}
