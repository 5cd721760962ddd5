//! From the world to a draw list.

mod canvas;
mod sketch;
mod viewport;

use glam::{Affine2, UVec2, Vec2};
use playfield_render::{BlendMode, DrawList, Fonts, Rect};
use playfield_schema::{Color, NodeId};

pub use canvas::Canvas;
pub use sketch::{Shape, Sketch, Space};
pub use viewport::{ScaleMode, Viewport};

use crate::scene::view_through;
use crate::{Scene, Tree, World};

/// Which picture of the world to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// The target's size in pixels. The project's `scaleMode` fits the game into it.
    pub size: UVec2,
    /// How far through the last step, from 0 to 1. See [`Tree::remember_transforms`].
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

/// A node that will be drawn, with what it inherits.
#[derive(Clone, Copy)]
struct Placed {
    node: NodeId,
    in_world: Affine2,
    tint: Color,
    /// Its layer, then its zIndex.
    depth: (u8, i32),
}

/// Draws worlds. It keeps its buffers and glyphs from one frame to the next.
#[derive(Default)]
pub struct Painter {
    list: DrawList,
    fonts: Fonts,
    order: Vec<Placed>,
    waiting: Vec<Placed>,
}

impl Painter {
    /// Draws the open scenes, bottom first, and then the debug drawing.
    pub fn paint(&mut self, world: &World, frame: Frame) -> &DrawList {
        let project = &world.assets.project;
        let viewport = Viewport::fit(project, frame);
        let background = world.scenes()[0].settings.background.unwrap_or(project.background);
        if viewport.area == Rect::new(Vec2::ZERO, frame.size.as_vec2()) {
            self.list.begin(frame.size, background);
        } else {
            self.list.begin(frame.size, Color::BLACK);
            self.list.set_clip(Some(viewport.area));
            self.list.fill_rect(Affine2::IDENTITY, viewport.area, 0.0, background, BlendMode::Blend);
        }
        for (index, scene) in world.scenes().iter().enumerate() {
            // A pushed scene's own background covers, or dims, those beneath.
            if let Some(cover) = scene.settings.background.filter(|_| index > 0) {
                self.list.fill_rect(Affine2::IDENTITY, viewport.area, 0.0, cover, BlendMode::Blend);
            }
            self.paint_scene(world, scene, viewport.transform, frame.part);
        }
        self.paint_sketch(world, viewport.transform, frame.part);
        self.fonts.end_frame();
        &self.list
    }

    fn paint_scene(&mut self, world: &World, scene: &Scene, screen: Affine2, part: f32) {
        self.put_in_order(&world.tree, scene.root, part);
        let view = screen * view_during(world, scene, part);
        let layer_views: [_; 8] =
            std::array::from_fn(|layer| if scene.is_screen_layer(layer as u8) { screen } else { view });
        let mut canvas = canvas(&mut self.list, &mut self.fonts, screen);
        for placed in &self.order {
            let record = world.tree.record(placed.node);
            canvas.transform = layer_views[usize::from(placed.depth.0.min(7))] * placed.in_world;
            (canvas.tint, canvas.blend) = (placed.tint, world.tree.common(placed.node).blend_mode);
            world.tables.of(record.kind).draw(record.row, &mut canvas);
        }
    }

    /// Walks the visible nodes, parents first, then sorts them by layer and zIndex. Every sort is
    /// stable, so ties keep the file's order.
    fn put_in_order(&mut self, tree: &Tree, root: NodeId, part: f32) {
        let place = |node: NodeId, in_world: Affine2, tint: Color| {
            let common = tree.common(node);
            common.visible.then(|| Placed {
                node,
                in_world: in_world * tree.transform_during(node, part).to_affine(),
                tint: tint.times(common.tint),
                depth: (common.layer, common.z_index),
            })
        };
        self.order.clear();
        self.waiting.extend(place(root, Affine2::IDENTITY, Color::WHITE));
        while let Some(placed) = self.waiting.pop() {
            self.order.push(placed);
            let first = self.waiting.len();
            self.waiting.extend(
                tree.children(placed.node).filter_map(|child| place(child, placed.in_world, placed.tint)),
            );
            let children = &mut self.waiting[first..];
            if children.len() > 1 && tree.common(placed.node).y_sort {
                // Adding zero makes -0 and 0 a tie.
                children.sort_by(|a, b| {
                    (a.in_world.translation.y + 0.0).total_cmp(&(b.in_world.translation.y + 0.0))
                });
            }
            children.reverse();
        }
        if !self.order.is_sorted_by_key(|placed| placed.depth) {
            self.order.sort_by_key(|placed| placed.depth);
        }
    }

    fn paint_sketch(&mut self, world: &World, screen: Affine2, part: f32) {
        let view = screen * view_during(world, world.scene(), part);
        let mut canvas = canvas(&mut self.list, &mut self.fonts, screen);
        for (space, shape, color) in &world.sketch.shapes {
            canvas.transform = match *space {
                Space::World => view,
                Space::Screen => screen,
                Space::Node(node) if world.tree.is_alive(node) => {
                    let outer = if world.scene().is_screen_layer(world.tree.common(node).layer) {
                        screen
                    } else {
                        view
                    };
                    outer * world_transform_during(&world.tree, node, part)
                }
                Space::Node(_) => continue,
            };
            shape.draw(*color, &mut canvas);
        }
    }
}

fn canvas<'a>(list: &'a mut DrawList, fonts: &'a mut Fonts, screen: Affine2) -> Canvas<'a> {
    Canvas {
        list,
        fonts,
        transform: screen,
        game_pixel: screen.matrix2,
        tint: Color::WHITE,
        blend: BlendMode::Blend,
    }
}

fn view_during(world: &World, scene: &Scene, part: f32) -> Affine2 {
    let Some((camera, lens)) = scene.camera.and_then(|camera| Some((camera, world.lens(camera)?))) else {
        return Affine2::IDENTITY;
    };
    view_through(
        world_transform_during(&world.tree, camera, part),
        lens,
        world.assets.project.size().as_vec2(),
    )
}

fn world_transform_during(tree: &Tree, node: NodeId, part: f32) -> Affine2 {
    tree.lineage(node)
        .fold(Affine2::IDENTITY, |inner, above| tree.transform_during(above, part).to_affine() * inner)
}
