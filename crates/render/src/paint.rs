//! How a quad or mesh is sampled and mixed with what is under it.

use playfield_schema::{Choice, Color};

use crate::{Texture, pixel};

/// How a colour is mixed with what is already drawn.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BlendMode {
    /// Covers what is behind, as far as it is opaque.
    #[default]
    Blend,
    /// Brightens what is behind: glows, sparks.
    Add,
    /// Darkens what is behind, as far as it is opaque: shadows, stains.
    Multiply,
    /// Multiplies what is behind by the colour alone. Clear parts of a picture count as black.
    Modulate,
    /// Replaces what is behind, alpha included.
    None,
}

impl BlendMode {
    /// The premultiplied form of a tint drawn in this mode.
    #[inline]
    pub(crate) fn tint(self, color: Color) -> u32 {
        pixel::premultiply(if self == Self::Modulate { Color { a: 255, ..color } } else { color })
    }

    /// Whether a clear pixel leaves the target as it was.
    #[inline]
    pub(crate) fn ignores_clear(self) -> bool {
        matches!(self, Self::Blend | Self::Add | Self::Multiply)
    }

    /// The mode and colour that do the same inside an outline, while its soft edge fades to no effect.
    /// Replacing with a colour that is not opaque has no such equal.
    pub(crate) fn with_soft_edge(self, color: Color) -> Option<(Self, Color)> {
        match self {
            Self::Blend | Self::Add | Self::Multiply => Some((self, color)),
            Self::Modulate => Some((Self::Multiply, Color { a: 255, ..color })),
            Self::None => (color.a == 255).then_some((Self::Blend, color)),
        }
    }
}

/// How a picture is sampled between its pixels.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Filter {
    /// Blends neighbouring pixels.
    #[default]
    Smooth,
    /// Takes the nearest pixel, which keeps pixel art crisp.
    Pixel,
}

/// What a quad or mesh is drawn with.
#[derive(Clone, Copy, Debug, Default)]
pub struct Paint<'a> {
    /// The picture, which the colour tints. With none, the colour itself is drawn.
    pub texture: Option<&'a Texture>,
    /// How the texture is sampled.
    pub filter: Filter,
    /// How the result is mixed with the target.
    pub blend: BlendMode,
}
