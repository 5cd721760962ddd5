//! Pictures going in to be drawn, and coming out.

use std::fmt;
use std::sync::{Arc, Weak};

use glam::{UVec2, Vec2};
use playfield_schema::Color;

use crate::{Rect, pixel};

/// Spare texels after the last row, so that a whole vector can be loaded from any texel.
pub(crate) const PADDING: usize = 8;

/// A picture ready to draw. Clones share the same pixels, which never change.
#[derive(Clone)]
pub struct Texture(Arc<Texels>);

pub(crate) struct Texels {
    size: UVec2,
    premultiplied: Box<[u32]>,
    /// Set when it only stands for an offscreen target, whose pixels a back end holds.
    target_index: Option<usize>,
}

impl Texture {
    /// Makes a texture from rows of straight RGBA bytes, top row first.
    ///
    /// # Panics
    ///
    /// When there are not exactly four bytes for each pixel.
    pub fn from_rgba(width: u32, height: u32, straight_rgba: Vec<u8>) -> Texture {
        let (colors, rest) = straight_rgba.as_chunks();
        assert!(
            rest.is_empty() && colors.len() as u64 == u64::from(width) * u64::from(height),
            "{} bytes are not a {width}x{height} RGBA picture",
            straight_rgba.len()
        );
        let texels = colors.iter().map(|&[r, g, b, a]| pixel::premultiply(Color { r, g, b, a }));
        Self::from_premultiplied(UVec2::new(width, height), texels)
    }

    pub(crate) fn from_premultiplied(size: UVec2, texels: impl Iterator<Item = u32>) -> Texture {
        let premultiplied = texels.chain([0; PADDING]).collect();
        Texture(Arc::new(Texels { size, premultiplied, target_index: None }))
    }

    pub(crate) fn for_target(size: UVec2, index: usize) -> Texture {
        Texture(Arc::new(Texels { size, premultiplied: Box::default(), target_index: Some(index) }))
    }

    #[inline]
    pub(crate) fn target_index(&self) -> Option<usize> {
        self.0.target_index
    }

    /// Width and height in texels.
    #[inline]
    pub fn size(&self) -> Vec2 {
        self.0.size.as_vec2()
    }

    /// The source rectangle that shows all of it.
    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.size())
    }

    /// A copy with straight alpha. Partly clear pixels come back rounded, and clear ones black.
    pub fn to_picture(&self) -> Picture {
        Picture::from_premultiplied(self.0.size, self.texels())
    }

    #[inline]
    pub(crate) fn dimensions(&self) -> UVec2 {
        self.0.size
    }

    pub(crate) fn texels(&self) -> &[u32] {
        &self.0.premultiplied[..self.0.premultiplied.len() - PADDING]
    }

    #[inline]
    pub(crate) fn padded_texels(&self) -> &[u32] {
        &self.0.premultiplied
    }

    /// Tells textures apart for as long as a handle or a [`Texture::watch`] lives.
    #[inline]
    pub(crate) fn id(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    pub(crate) fn is_only_handle(&self) -> bool {
        Arc::strong_count(&self.0) == 1
    }

    /// A reference that shows when the last handle has gone.
    pub(crate) fn watch(&self) -> Weak<Texels> {
        Arc::downgrade(&self.0)
    }
}

impl fmt::Debug for Texture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Texture({}x{})", self.0.size.x, self.0.size.y)
    }
}

/// Plain pixels: a rendered frame, or a copy of a texture.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    /// Pixels in a row.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// Rows of straight RGBA bytes, top row first.
    pub pixels: Vec<u8>,
}

impl Picture {
    pub(crate) fn from_premultiplied(size: UVec2, pixels: &[u32]) -> Self {
        let straight: Vec<[u8; 4]> = pixels.iter().copied().map(pixel::unpremultiply).collect();
        Self { width: size.x, height: size.y, pixels: straight.into_flattened() }
    }

    /// The colour at a column and row. Outside the picture it is clear.
    pub fn pixel(&self, x: u32, y: u32) -> Color {
        if x >= self.width || y >= self.height {
            return Color::CLEAR;
        }
        let [r, g, b, a] = self.pixels.as_chunks().0[y as usize * self.width as usize + x as usize];
        Color { r, g, b, a }
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.width, self.height)
    }
}
