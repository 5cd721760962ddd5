//! One frame's drawing, recorded in the form that both back ends read.

mod fill_rule;
mod guard_band;
mod primitive;
mod quad_set;
mod shading;
mod shapes;
mod targets;
mod textures;
mod upright;

use std::ops::Range;

use glam::{Affine2, IVec2, UVec2, Vec2};
use playfield_schema::Color;

use self::fill_rule::Seams;
pub(crate) use self::primitive::{Polygon, Primitive, Ramp, TexelMap};
pub use self::quad_set::QuadSet;
pub(crate) use self::quad_set::{Member, Members, PlacedSet};
use self::shading::Materials;
pub(crate) use self::shading::Shading;
pub(crate) use self::targets::Pass;
use self::targets::Passes;
pub use self::targets::Target;
use self::textures::{TextureNumber, Textures};
use crate::rect::PixelRect;
use crate::{BlendMode, Filter, Paint, Rect, Texture};

/// A rectangle of a texture, or of plain colour, placed on the target.
#[derive(Clone, Copy, Debug)]
pub struct Quad {
    /// Takes the unit square to target pixels, y down.
    pub transform: Affine2,
    /// The texels shown. Nothing outside them is sampled. Unused with no texture.
    pub source: Rect,
    /// The tint.
    pub color: Color,
}

/// A corner of a mesh's triangles.
#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    /// In target pixels, y down.
    pub position: Vec2,
    /// The point of the texture shown here, in texels. Unused with no texture.
    pub texel: Vec2,
    /// The tint here.
    pub color: Color,
}

/// A run of primitives that share all their drawing state.
pub(crate) struct Batch {
    pub texture: Option<TextureNumber>,
    pub filter: Filter,
    pub blend: BlendMode,
    pub state: State,
    pub primitives: Range<usize>,
}

/// What holds for everything that is added, until it is changed.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct State {
    /// Always inside the target.
    pub clip: PixelRect,
    pub shading: Shading,
    pass: u32,
    /// The set that its quads are from, counted from 1 in [`DrawList::sets`]; 0 for none.
    pub set: u32,
}

/// Everything to draw in a frame, back to front. Reuse one: it keeps its memory.
#[derive(Default)]
pub struct DrawList {
    state: State,
    passes: Passes,
    materials: Materials,
    textures: Textures,
    seams: Seams,
    corner: shapes::Corner,
    pub(crate) batches: Vec<Batch>,
    pub(crate) primitives: Vec<Primitive>,
    pub(crate) polygons: Vec<Polygon>,
    pub(crate) sets: Vec<PlacedSet>,
}

impl DrawList {
    /// Empties the list, for a target of `size` pixels that starts filled with `background`.
    pub fn begin(&mut self, size: UVec2, background: Color) {
        // First, so that they let go of the last frame's targets.
        self.textures.used.clear();
        self.batches.clear();
        self.passes.begin(size, background);
        self.state = State { clip: self.whole_target(), ..State::default() };
        self.materials.clear();
        self.seams.clear();
        self.sets.clear();
        self.primitives.clear();
        self.polygons.clear();
    }

    /// The frame's size in pixels.
    pub fn size(&self) -> UVec2 {
        self.passes.frame().size
    }

    /// How many runs of one texture and state it holds, and how many quads and triangles.
    #[doc(hidden)]
    pub fn counts(&self) -> (usize, usize) {
        (self.batches.len(), self.primitives.len())
    }

    /// The box round every pixel that it may cover; `None` if it is empty.
    #[doc(hidden)]
    pub fn extent(&self) -> Option<Rect> {
        let boxes = self.primitives.iter().map(|primitive| (primitive.bounds.min, primitive.bounds.max));
        let (min, max) = boxes.reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)))?;
        Some(Rect { min: min.as_vec2(), max: max.as_vec2() })
    }

    /// Confines what follows to the pixels that a quad over `clip` would cover. `None` lifts the clip.
    pub fn set_clip(&mut self, clip: Option<Rect>) {
        self.state.clip = match clip {
            None => self.whole_target(),
            Some(clip) if self.whole_target().touches(clip) => {
                fill_rule::covered(self.seams.weld(clip.edges())).intersect(self.whole_target())
            }
            Some(_) => PixelRect::default(),
        };
    }

    /// Adds a quad, unless it is out of sight or its numbers are not finite.
    #[inline(always)]
    pub fn quad(&mut self, paint: Paint, quad: Quad) {
        let color = paint.blend.tint(quad.color);
        if color == 0 && paint.blend.ignores_clear() {
            return;
        }
        // A plain quad's source may hold anything, so it must not reach the arithmetic.
        let shown = if paint.texture.is_some() { quad.source } else { Rect::default() };
        let (u_side, v_side) = (quad.transform.matrix2.x_axis, quad.transform.matrix2.y_axis);
        let is_level = fill_rule::is_upright(u_side, v_side);
        if is_level || fill_rule::is_upright(v_side, u_side) {
            self.upright_quad(paint, quad.transform, is_level, shown, color);
        } else {
            self.turned_quad(paint, quad.transform, shown, color);
        }
    }

    /// Adds a triangle for every three indices, in either winding. One is left out if it is out of
    /// sight, if its numbers are not finite or if it names a vertex that is not there.
    pub fn mesh(&mut self, paint: Paint, vertices: &[Vertex], indices: &[u32]) {
        for corners in indices.as_chunks::<3>().0 {
            if let [Some(&a), Some(&b), Some(&c)] = corners.map(|index| vertices.get(index as usize)) {
                self.triangle(paint, [a, b, c]);
            }
        }
    }

    /// Whether anything inside `area` could show.
    pub(crate) fn can_show(&self, area: Rect) -> bool {
        !self.state.clip.is_empty() && self.state.clip.touches(area)
    }

    #[inline]
    pub(crate) fn texture_of(&self, batch: &Batch) -> Option<&Texture> {
        batch.texture.map(|number| &self.textures.used[number.index()])
    }

    pub(crate) fn polygon_of(&self, primitive: &Primitive) -> Option<&Polygon> {
        primitive.polygon.map(|index| &self.polygons[index as usize])
    }

    fn whole_target(&self) -> PixelRect {
        PixelRect {
            min: IVec2::ZERO,
            max: self.passes.current.size.min(UVec2::splat(i32::MAX as u32)).as_ivec2(),
        }
    }

    fn turned_quad(&mut self, paint: Paint, transform: Affine2, shown: Rect, color: u32) {
        let Some(source) = primitive::sampled_texels(paint.texture, shown) else { return };
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|at| transform.transform_point2(at));
        let texels = [shown.min, shown.min.with_x(shown.max.x), shown.max];
        self.polygon(paint, Polygon { corners, colors: [color; 3] }, texels, source);
    }

    fn triangle(&mut self, paint: Paint, vertices: [Vertex; 3]) {
        let colors = vertices.map(|vertex| paint.blend.tint(vertex.color));
        if colors == [0; 3] && paint.blend.ignores_clear() {
            return;
        }
        let whole = paint.texture.map(Texture::bounds).unwrap_or_default();
        let Some(source) = primitive::sampled_texels(paint.texture, whole) else { return };
        let [a, b, c] = vertices.map(|vertex| vertex.position);
        let polygon = Polygon { corners: [a, b, c, c], colors };
        self.polygon(paint, polygon, vertices.map(|vertex| vertex.texel), source);
    }

    /// `texels` belong to the first three corners.
    #[inline(always)]
    fn polygon(&mut self, paint: Paint, polygon: Polygon, texels: [Vec2; 3], source: PixelRect) {
        let extent = polygon.extent();
        if !self.can_show(extent) || !polygon.has_area() {
            return;
        }
        let [a, b, c, _] = polygon.corners;
        let band = guard_band::around(self.passes.current.size.as_vec2());
        if band.contains(extent.min) && band.contains(extent.max) {
            self.part_of_polygon(paint, polygon, ([a, b, c], texels), source);
        } else {
            for part in guard_band::cut(polygon, band) {
                self.part_of_polygon(paint, part, ([a, b, c], texels), source);
            }
        }
    }

    /// `texels` are shown at `points`.
    #[inline(always)]
    fn part_of_polygon(
        &mut self,
        paint: Paint,
        part: Polygon,
        (points, texels): ([Vec2; 3], [Vec2; 3]),
        source: PixelRect,
    ) {
        let part = Polygon { corners: part.corners.map(fill_rule::snap), ..part };
        let bounds = part.bounds().intersect(self.state.clip);
        if bounds.is_empty() || !part.has_area() {
            return;
        }
        let start = fill_rule::sample_point(bounds.min, paint.filter);
        let is_mapped = paint.texture.is_some() || self.state.shading == Shading::Falloff;
        let map = if is_mapped { TexelMap::through(points, texels, start) } else { TexelMap::default() };
        if map.is_usable() {
            let polygon = Some(self.polygons.len() as u32);
            self.polygons.push(part);
            self.push(paint, Primitive { bounds, map, source, color: part.colors[0], polygon });
        }
    }

    #[inline(always)]
    fn push(&mut self, paint: Paint, primitive: Primitive) {
        let index = self.primitives.len();
        self.primitives.push(primitive);
        let id_of = |number: TextureNumber| self.textures.used[number.index()].id();
        match self.batches.last_mut() {
            Some(batch)
                if batch.texture.map(id_of) == paint.texture.map(Texture::id)
                    && (batch.filter, batch.blend, batch.state)
                        == (paint.filter, paint.blend, self.state) =>
            {
                batch.primitives.end = index + 1;
            }
            _ => self.begin_batch(paint, index),
        }
    }

    #[inline(never)]
    fn begin_batch(&mut self, Paint { texture, filter, blend }: Paint, first: usize) {
        let (texture, state) = (texture.map(|texture| self.textures.number_of(texture)), self.state);
        self.batches.push(Batch { texture, filter, blend, state, primitives: first..first + 1 });
    }
}
