use glam::{Affine2, Mat2, Vec2};
use playfield_render::{
    BlendMode, DrawList, Filter, Fonts, Paint, Quad, QuadSet, Rect, TextBlock, TextStyle, Texture, Vertex,
};
use playfield_schema::{Color, NodeId};

use super::Pass;
use super::view::whole;
use crate::{Image, Languages};

/// What one node draws on. Places are in the node's own space, and its tint and blend mode apply.
pub struct Canvas<'a> {
    pub(super) list: &'a mut DrawList,
    pub(super) fonts: &'a mut Fonts,
    pub(super) languages: &'a Languages,
    pub(super) pass: Pass<'a>,
    /// The node that is being drawn.
    pub(super) node: NodeId,
    /// From the node's space to the target's pixels.
    pub(super) transform: Affine2,
    /// The size of a game pixel in the target.
    pub(super) game_pixel: Mat2,
    /// The part of the target that can be drawn on.
    pub(super) area: Rect,
    /// Whether upright images go on whole game pixels.
    pub(super) snaps: bool,
    pub(super) tint: Color,
    pub(super) blend: BlendMode,
    /// The number of the shader that the list is set to; 0 for none.
    pub(super) shader: u32,
    /// A view that the node has asked for, which is drawn when the node is done.
    pub(super) inset: Option<Inset>,
}

/// What another camera sees, in a rectangle of the target.
#[derive(Clone, Copy)]
pub(super) struct Inset {
    pub camera: NodeId,
    pub zoom: f32,
    pub area: Rect,
}

impl<'a> Canvas<'a> {
    /// The translations, for [showing](Languages::shown) text.
    pub fn languages(&self) -> &'a Languages {
        self.languages
    }

    /// From here on, only the node's position counts: its angle, its scale and the camera's zoom do not.
    pub fn keep_upright(&mut self) {
        self.transform.matrix2 = self.game_pixel;
    }

    /// Moves the origin to the nearest pixel of the target, so that thin borders are crisp.
    pub fn snap_origin(&mut self) {
        self.transform.translation = whole(self.transform.translation);
    }

    /// Cuts off what `draw` does outside the upright box round a rectangle.
    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let (middle, reach) = (
            self.transform.transform_point2(rect.center()),
            self.transform.matrix2.abs() * rect.size() / 2.0,
        );
        self.within(Rect { min: middle - reach, max: middle + reach }, draw);
    }

    /// Confines `draw` to a part of the target.
    pub(super) fn within(&mut self, part: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.area;
        self.area = outer.intersect(part);
        if self.area.size().min_element() > 0.0 {
            self.list.set_clip(Some(self.area));
            draw(self);
            self.list.set_clip(Some(outer));
        }
        self.area = outer;
    }

    /// From here on, places are measured from this point. Numbers far from zero are too coarse for
    /// tiles to meet, so a large map moves the origin near what is in sight.
    pub fn move_origin(&mut self, to: Vec2) {
        self.transform.translation = self.transform.transform_point2(to);
    }

    /// From here on, places go through this transform first.
    pub fn transform_by(&mut self, inner: Affine2) {
        self.transform *= inner;
    }

    /// From here on, places are in the world rather than in the node's space.
    pub fn use_world_space(&mut self) {
        let layer = self.pass.world.tree.drawn_layer(self.node);
        self.transform = self.pass.to_target(layer, Affine2::IDENTITY);
    }

    /// From any node's space to the world's, at the moment that is being drawn; `None` if it is gone.
    pub fn world_transform(&self, node: NodeId) -> Option<Affine2> {
        let tree = &self.pass.world.tree;
        tree.is_alive(node).then(|| tree.world_transform_during(node, self.pass.part))
    }

    /// From another node's space to this node's, at the moment that is being drawn; `None` if it is gone.
    pub fn transform_from(&self, other: NodeId) -> Option<Affine2> {
        let tree = &self.pass.world.tree;
        tree.is_alive(other).then(|| tree.transform_between_during(other, self.node, self.pass.part))
    }

    /// How far through the node's last update the frame is, from 0 to 1. It is 1 while the node
    /// does not update, so that what it moves by itself holds still.
    pub fn part_of_step(&self) -> f32 {
        let Pass { world, scene, part, .. } = self.pass;
        if scene.root == world.scene().root && world.tree.updates(self.node, scene.paused) {
            part
        } else {
            1.0
        }
    }

    /// From here on, what is clear has no effect, even in the blend modes that would make it black.
    /// Shapes with soft edges need this.
    pub fn ignore_clear(&mut self) {
        self.blend = match self.blend {
            BlendMode::Modulate => BlendMode::Multiply,
            BlendMode::None => BlendMode::Blend,
            other => other,
        };
    }

    /// From here on, no shader applies, as to any plain fill. Fills that are cut from a texture need this.
    pub fn ignore_shader(&mut self) {
        self.shader = 0;
        self.list.set_material(None);
    }

    /// The sides of one upright pixel of the game, in units.
    pub fn game_pixel(&self) -> Mat2 {
        self.transform.matrix2.inverse() * self.game_pixel
    }

    /// How many of the target's pixels one unit covers, along the axis where it covers most.
    pub fn pixels_per_unit(&self) -> f32 {
        self.transform.matrix2.x_axis.length().max(self.transform.matrix2.y_axis.length())
    }

    /// The width and height of text of `size` pixels to the em.
    pub fn measure_text(&mut self, text: &str, size: f32) -> Vec2 {
        self.fonts.measure(text, size)
    }

    /// Draws the part `source` of a texture, stretched over `place`.
    #[inline]
    pub fn image(&mut self, texture: &Texture, filter: Filter, source: Rect, place: Rect) {
        let (axes, size) = (self.transform.matrix2, place.size());
        let mut corner = axes * place.min;
        if self.snaps && axes.x_axis.x * axes.x_axis.y == 0.0 {
            corner = self.game_pixel * whole(self.game_pixel.inverse() * corner);
        }
        let transform = Affine2::from_cols(
            axes.x_axis * size.x,
            axes.y_axis * size.y,
            self.transform.translation + corner,
        );
        self.list.quad(
            Paint { texture: Some(texture), filter, blend: self.blend },
            Quad { transform, source, color: self.tint },
        );
    }

    /// Draws the part `source` of a texture, tinted, on the unit square as `place` maps it. This
    /// flips and turns it too.
    #[inline(always)]
    pub fn placed_image(
        &mut self,
        texture: &Texture,
        filter: Filter,
        source: Rect,
        place: Affine2,
        tint: Color,
    ) {
        let quad = Quad { transform: self.transform * place, source, color: tint.times(self.tint) };
        self.list.quad(Paint { texture: Some(texture), filter, blend: self.blend }, quad);
    }

    /// Draws the quads of a set whose middles are in `near`, moved by `shift`.
    #[doc(hidden)]
    pub fn quad_set(&mut self, set: &QuadSet, shift: Vec2, near: Rect) {
        self.list.quad_set(set, (shift, self.transform), near, (self.tint, self.blend));
    }

    /// Fills the unit square as `place` maps it, with hard edges.
    #[inline]
    pub fn placed_color(&mut self, place: Affine2, color: Color) {
        let (transform, color) = (self.transform * place, color.times(self.tint));
        self.list.quad(
            Paint { blend: self.blend, ..Paint::default() },
            Quad { transform, source: Rect::default(), color },
        );
    }

    /// Draws a triangle for every three indices, of an image or of the vertices' colours alone. Their
    /// positions are in the node's space. A triangle that names a missing vertex is left out.
    pub fn mesh(&mut self, image: Option<&Image>, vertices: &[Vertex], indices: &[u32]) {
        let paint = Paint {
            texture: image.map(|image| &image.texture),
            filter: image.map(|image| image.filter).unwrap_or_default(),
            blend: self.blend,
        };
        for corners in indices.as_chunks::<3>().0 {
            if let [Some(a), Some(b), Some(c)] = corners.map(|index| vertices.get(index as usize)) {
                let placed = [a, b, c].map(|vertex| Vertex {
                    position: self.transform.transform_point2(vertex.position),
                    color: vertex.color.times(self.tint),
                    ..*vertex
                });
                self.list.mesh(paint, &placed, &[0, 1, 2]);
            }
        }
    }

    /// A box, in the node's space, that holds everything that can be seen; `None` if nothing can.
    pub fn visible_area(&self) -> Option<Rect> {
        let (back, Rect { min, max }) = (self.transform.inverse(), self.area);
        let corners =
            [min, min.with_x(max.x), min.with_y(max.y), max].map(|corner| back.transform_point2(corner));
        let (min, max) = (corners.into_iter().reduce(Vec2::min)?, corners.into_iter().reduce(Vec2::max)?);
        back.is_finite().then_some(Rect { min, max })
    }

    /// The middle of what can be seen, in the node's space.
    pub fn view_center(&self) -> Vec2 {
        self.transform.inverse().transform_point2(self.area.center())
    }

    /// Shows what a camera sees, zoomed further by `zoom`, in an upright rectangle whose top left
    /// is the node's place. It goes over whatever else the node draws.
    pub fn camera_view(&mut self, camera: NodeId, zoom: f32, size: Vec2) {
        self.inset =
            Some(Inset { camera, zoom, area: Rect::new(self.transform.translation, self.game_pixel * size) });
    }

    /// Draws text of `size` pixels to the em, centred on `at` or with its top left there.
    pub fn text(&mut self, text: &str, at: Vec2, size: f32, color: Color, centered: bool) {
        let style = TextStyle { size, color: color.times(self.tint), centered, blend: self.blend };
        self.fonts.draw(self.list, text, style, self.transform * Affine2::from_translation(at));
    }

    /// Draws text that a [`Font`](playfield_render::Font) has laid out, with its top left at `at`.
    pub fn text_block(&mut self, block: &TextBlock, at: Vec2, color: Color) {
        let transform = self.transform * Affine2::from_translation(at);
        self.fonts.draw_block(self.list, block, color, self.tint, self.blend, transform);
    }

    /// Fills a rectangle with rounded corners.
    pub fn fill_rect(&mut self, rect: Rect, corner_radius: f32, color: Color) {
        self.list.fill_rect(self.transform, rect, corner_radius, color.times(self.tint), self.blend);
    }

    /// Draws a border just inside a rectangle with rounded corners.
    pub fn stroke_rect(&mut self, rect: Rect, corner_radius: f32, width: f32, color: Color) {
        self.list.stroke_rect(self.transform, rect, corner_radius, width, color.times(self.tint), self.blend);
    }

    /// Draws a straight line.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.list.line(self.transform, from, to, width, color.times(self.tint), self.blend);
    }
}
