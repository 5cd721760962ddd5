//! Rasterising glyphs into small textures.

use glam::{UVec2, Vec2};
use rustc_hash::FxHashMap;
use swash::GlyphId;
use swash::scale::{Render, ScaleContext, Source};
use swash::zeno::{Transform, Vector};

use super::Face;
use super::cache::Cache;
use crate::{Rect, Texture};

/// Glyphs are rasterised at no more pixels per em than this, and enlarged from there.
pub(super) const LARGEST_EM: f32 = 2048.0;
/// The size used for new glyphs once a frame has filled the cache several times over.
const EMERGENCY_EM: f32 = 32.0;
/// Sizes are rounded to this many steps a pixel, so that rounding errors do not defeat the cache.
const SIZE_STEPS: f32 = 16.0;
/// Upright glyphs are rasterised at this many offsets within a pixel, which keeps their spacing even.
pub(super) const PHASES: f32 = 4.0;
const CACHE_BYTES: usize = 16 << 20;
/// A glyph that would be wider or taller than this many texels is damaged, and is left out.
const LONGEST_SIDE: f32 = 4.0 * LARGEST_EM;

/// Everything that decides a glyph's pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct GlyphKey {
    face: u64,
    id: GlyphId,
    /// Pixels per em on each axis, in size steps.
    size: UVec2,
    phase: u8,
    hinted: bool,
}

impl GlyphKey {
    pub fn new(face: &Face, id: GlyphId, em: Vec2, phase: u8, hinted: bool) -> Self {
        let size = (em.min(Vec2::splat(LARGEST_EM)) * SIZE_STEPS + 0.5).as_uvec2().max(UVec2::ONE);
        Self { face: face.id(), id, size, phase, hinted }
    }

    fn em(self) -> Vec2 {
        self.size.as_vec2() / SIZE_STEPS
    }
}

/// White, with the glyph's coverage as alpha and a clear border for smooth sampling to fade into.
#[derive(Clone)]
pub(super) struct GlyphImage {
    pub texture: Texture,
    /// Where the texture lies, in its own texels from the glyph's origin.
    pub area: Rect,
    /// Texels per em.
    pub em: Vec2,
    /// Whether this is a stand-in at another size than was asked for.
    pub resized: bool,
}

pub(super) struct Glyphs {
    context: ScaleContext,
    bounds: FxHashMap<(u64, GlyphId), Option<Rect>>,
    images: Cache<GlyphKey, Option<GlyphImage>>,
}

impl Glyphs {
    pub fn new() -> Self {
        Self { context: ScaleContext::new(), bounds: FxHashMap::default(), images: Cache::new(CACHE_BYTES) }
    }

    /// Where a glyph has ink, in ems from its origin, y down. A space has none.
    pub fn bounds(&mut self, face: &Face, id: GlyphId) -> Option<Rect> {
        *self.bounds.entry((face.id(), id)).or_insert_with(|| {
            let (font, coordinates) = face.outlines()?;
            let outline =
                self.context.builder(font).normalized_coords(coordinates).build().scale_outline(id)?;
            let units = f32::from(font.metrics(&[]).units_per_em);
            let in_ems = |point: Vector| Vec2::new(point.x, -point.y) / units;
            let bounds = outline.bounds();
            (!bounds.is_empty()).then(|| Rect::between(in_ems(bounds.min), in_ems(bounds.max)))
        })
    }

    pub fn image(&mut self, face: &Face, key: GlyphKey) -> Option<GlyphImage> {
        if let Some(image) = self.images.get(&key) {
            return image;
        }
        let stand_in = GlyphKey::new(face, key.id, Vec2::splat(EMERGENCY_EM), 0, false);
        if self.images.is_overflowing() && key != stand_in {
            return self.image(face, stand_in).map(|image| GlyphImage { resized: true, ..image });
        }
        let image = self.rasterise(face, key);
        let bytes = image.as_ref().map_or(0, |image| size_of_val(image.texture.texels()));
        self.images.insert(key, image.clone(), bytes);
        image
    }

    pub fn end_frame(&mut self) {
        self.images.end_frame();
    }

    fn rasterise(&mut self, face: &Face, key: GlyphKey) -> Option<GlyphImage> {
        let em = key.em();
        // Hinting fits heights to the pixel grid, so it must be done at the true height.
        let outline_em = if key.hinted { em.y } else { em.max_element() };
        let (font, coordinates) = face.outlines()?;
        let builder = self.context.builder(font).normalized_coords(coordinates);
        let mut scaler = builder.size(outline_em).hint(key.hinted).build();
        let ink = scaler.scale_outline(key.id)?.bounds();
        if (ink.width() * em.x / outline_em).max(ink.height()) > LONGEST_SIDE {
            return None;
        }
        let mask = Render::new(&[Source::Outline])
            .transform(Some(Transform::scale(em.x / outline_em, em.y / outline_em)))
            .offset(Vector::new(f32::from(key.phase) / PHASES, 0.0))
            .render(&mut scaler, key.id)
            .filter(|mask| !mask.data.is_empty())?;

        let placement = mask.placement;
        let size = UVec2::new(placement.width, placement.height) + 2;
        let clear_row = || std::iter::repeat_n(0, size.x as usize);
        let rows = mask.data.chunks_exact(placement.width as usize);
        let coverage = rows.flat_map(|row| [&[0], row, &[0]]).flatten().copied();
        let texels =
            clear_row().chain(coverage).chain(clear_row()).map(|alpha| u32::from_ne_bytes([alpha; 4]));
        let corner = Vec2::new(placement.left as f32, -placement.top as f32) - 1.0;
        let texture = Texture::from_premultiplied(size, texels);
        Some(GlyphImage { texture, area: Rect::new(corner, size.as_vec2()), em, resized: false })
    }
}

#[cfg(test)]
impl Glyphs {
    pub fn is_rasterised(&mut self, key: GlyphKey) -> bool {
        self.images.get(&key).is_some()
    }
}
