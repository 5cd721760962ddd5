//! From the world to a draw list.

mod canvas;
mod effects;
mod free_view;
mod order;
mod overlay;
mod sketch;
mod view;
mod viewport;

use glam::{Affine2, UVec2, Vec2};
use playfield_render::{BlendMode, DrawList, Fonts, Paint, Quad, Rect};
use playfield_schema::Color;

pub use canvas::Canvas;
pub use effects::Coverage;
pub use free_view::FreeView;
pub use overlay::Overlay;
pub use sketch::{Shape, Sketch, Space};
pub use viewport::{ScaleMode, Viewport};

use crate::{STEP_SECONDS, Scene, Systems, World};
use canvas::Inset;
use effects::EffectChain;
use order::{Order, Placed};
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
    /// One for each open scene.
    orders: Vec<Order>,
    inset_order: Order,
    overlay_memory: Systems,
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
        // What was painted over the last frame is not the game's text.
        self.fonts.take_missing();
        let viewport = Viewport::fit(&world.assets.project, frame);
        let pass = |scene| {
            let view = View::of_scene(world, scene, frame.part);
            Pass { world, scene, view, viewport, part: frame.part }
        };
        let mut orders = std::mem::take(&mut self.orders);
        orders.resize_with(world.scenes().len(), Order::default);
        orders.iter_mut().zip(world.scenes()).for_each(|(order, scene)| order.arrange(pass(scene)));

        let effects = orders.iter().map(|order| order.effects.len()).sum();
        let is_plain = effects == 0 && viewport.area == Rect::new(Vec2::ZERO, frame.size.as_vec2());
        let background = background_of(world, &world.scenes()[0]);
        self.list.begin(frame.size, if is_plain { background } else { Color::BLACK });
        self.list.set_clip(Some(viewport.area));
        self.list
            .set_time(((world.steps as f64 - f64::from(1.0 - frame.part)).max(0.0) * STEP_SECONDS) as f32);
        let mut chain = EffectChain::begin(&mut self.list, effects, viewport, world.assets.project.size());
        for (index, (scene, order)) in world.scenes().iter().zip(&orders).enumerate() {
            // A pushed scene's own background covers, or dims, those beneath.
            if let Some(cover) =
                if index > 0 { scene.settings.background } else { (!is_plain).then_some(background) }
            {
                fill(&mut self.list, chain.viewport().area, cover);
            }
            self.paint_scene(pass(scene), order, &mut chain);
        }
        self.orders = orders;
        self.paint_sketch(pass(world.scene()));
        world.flow.cover.draw(&mut self.list, viewport.area, frame.part);
        self.fonts.end_frame();
        &self.list
    }

    /// A character that was just painted although no font has it.
    #[doc(hidden)]
    pub fn take_missing_glyph(&mut self) -> Option<char> {
        self.fonts.take_missing()
    }

    /// Adds to what was painted last, anywhere on the target.
    #[doc(hidden)]
    pub fn paint_over(&mut self, draw: impl FnOnce(&mut DrawList, &mut Fonts)) -> &DrawList {
        self.list.set_clip(None);
        draw(&mut self.list, &mut self.fonts);
        &self.list
    }

    /// The world layers, the overlays, the screen layers above them, and each one's effects.
    fn paint_scene(&mut self, pass: Pass<'_>, order: &Order, chain: &mut EffectChain) {
        let (world_layers, screen_layers) = order.split_by_space(pass.scene);
        let mut insets_left = MAX_INSETS;
        for (nodes, coverage) in [(world_layers, Coverage::World), (screen_layers, Coverage::Everything)] {
            let pass = Pass { viewport: chain.viewport(), ..pass };
            self.paint_nodes(pass, order, nodes, &mut insets_left);
            if coverage == Coverage::World {
                Overlay::draw_all(&mut self.list, pass, &order.placed, &mut self.overlay_memory);
            }
            let effects = order.effects.iter().filter(|(_, covered)| *covered == coverage);
            for material in effects.filter_map(|&(node, _)| pass.world.tree.material(node)) {
                chain.apply(&mut self.list, material);
            }
        }
    }

    fn paint_nodes(&mut self, pass: Pass<'_>, order: &Order, mut nodes: &[Placed], insets_left: &mut usize) {
        while !nodes.is_empty() {
            let mut canvas = pass.canvas(&mut self.list, &mut self.fonts);
            let (drawn, inset) = pass.draw_until_inset(order, nodes, &mut canvas);
            nodes = &nodes[drawn..];
            if let Some(inset) = inset.filter(|_| *insets_left > 0) {
                *insets_left -= 1;
                self.paint_inset(pass, inset);
            }
        }
    }

    /// Draws the scene's world layers again, in a rectangle. Views inside it are left out.
    fn paint_inset(&mut self, outer: Pass<'_>, inset: Inset) {
        let middle = outer.viewport.to_game(inset.area.center());
        let Some(view) = View::through(outer.world, inset.camera, inset.zoom, middle, outer.part) else {
            return;
        };
        let area = inset.area.intersect(outer.viewport.area);
        let pass = Pass { view, viewport: Viewport { area, ..outer.viewport }, ..outer };
        let mut order = std::mem::take(&mut self.inset_order);
        order.arrange(pass);
        order.placed.retain(|placed| !pass.scene.is_screen_layer(placed.layer));
        self.list.set_clip(Some(area));
        fill(&mut self.list, area, background_of(pass.world, pass.scene));
        self.paint_nodes(pass, &order, &order.placed, &mut 0);
        Overlay::draw_all(&mut self.list, pass, &order.placed, &mut self.overlay_memory);
        self.list.set_clip(Some(outer.viewport.area));
        self.inset_order = order;
    }

    fn paint_sketch(&mut self, pass: Pass<'_>) {
        let tree = &pass.world.tree;
        let mut canvas = pass.canvas(&mut self.list, &mut self.fonts);
        for (space, shape, color) in &pass.world.sketch.shapes {
            canvas.transform = match *space {
                Space::World => pass.viewport.transform * pass.view.to_game,
                Space::Screen => pass.viewport.transform,
                Space::Node(node) if tree.is_alive(node) => {
                    pass.to_target(tree.drawn_layer(node), tree.world_transform_during(node, pass.part))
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
            shader: 0,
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
    fn draw_node(&self, placed: &Placed, canvas: &mut Canvas<'_>) {
        (canvas.node, canvas.transform) = (placed.node, self.to_target(placed.layer, placed.in_world));
        (canvas.tint, canvas.blend) = (placed.tint, placed.blend);
        let table = self.world.tables.of(placed.kind);
        match placed.is_clipped.then(|| self.clip_of(placed.node, placed.layer)).flatten() {
            None => table.draw(placed.row, canvas),
            Some(clip) => canvas.within(clip, |canvas| table.draw(placed.row, canvas)),
        }
    }

    /// The part of the target that a layout leaves to a node.
    fn clip_of(&self, node: playfield_schema::NodeId, layer: u8) -> Option<Rect> {
        let tree = &self.world.tree;
        let (above, placement) = tree.lineage(node).skip(1).find_map(|it| Some((it, tree.placement(it)?)))?;
        let origin = self.to_target(layer, tree.world_transform_during(above, self.part)).translation;
        let (clip, game_pixel) = (placement.clip?, self.viewport.transform.matrix2);
        Some(Rect::new(view::whole(origin) + game_pixel * clip.min, game_pixel * clip.size()))
    }

    /// Draws nodes until one asks for a view, and says how many that was.
    fn draw_until_inset(
        &self,
        order: &Order,
        nodes: &[Placed],
        canvas: &mut Canvas<'_>,
    ) -> (usize, Option<Inset>) {
        let asker = nodes.iter().position(|placed| {
            if placed.shader != canvas.shader {
                canvas.shader = placed.shader;
                canvas.list.set_material(order.material(self.world, placed.shader));
            }
            self.draw_node(placed, canvas);
            canvas.inset.is_some()
        });
        canvas.ignore_shader();
        (asker.map_or(nodes.len(), |index| index + 1), canvas.inset.take())
    }
}

fn background_of(world: &World, scene: &Scene) -> Color {
    scene.settings.background.unwrap_or(world.assets.project.background)
}

fn fill(list: &mut DrawList, area: Rect, color: Color) {
    let transform = Affine2::from_translation(area.min) * Affine2::from_scale(area.size());
    list.quad(Paint::default(), Quad { transform, source: area, color });
}
