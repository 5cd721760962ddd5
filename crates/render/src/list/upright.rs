//! Upright quads, which are most of what a game draws. Their four edges are worked out side by side.

use glam::{Affine2, BVec4A, Vec2, Vec4, Vec4Swizzles};

use super::{DrawList, Primitive, TexelMap, fill_rule, primitive};
use crate::rect::{self, PixelRect};
use crate::{Paint, Rect};

impl DrawList {
    /// Unless it `is_level`, the texture's rows run up or down the target.
    #[inline(always)]
    pub(super) fn upright_quad(
        &mut self,
        paint: Paint,
        transform: Affine2,
        is_level: bool,
        shown: Rect,
        color: u32,
    ) {
        let sides = Vec4::from_array(transform.matrix2.to_cols_array());
        let (extent, stepped) = if is_level {
            (sides.xwxw(), BVec4A::new(true, false, false, true))
        } else {
            (sides.zyzy(), BVec4A::new(false, true, true, false))
        };
        let (origin, clip) = (rect::twice(transform.translation), self.state.clip.edges());
        let corner = origin + extent;
        let area = rect::edges(origin.min(corner), origin.max(corner));
        if !corner.is_finite() || !rect::overlap(area, clip) {
            return;
        }
        let Some(source) = primitive::sampled_texels(paint.texture, shown) else { return };

        let welded = self.seams.weld(area);
        let pixels = fill_rule::covered_within(welded, clip);
        let lead = (pixels + fill_rule::sample_offset(paint.filter)) - (origin + (welded - area));
        let steps = Vec4::select(stepped, rect::twice(shown.size()) / extent.xxyy(), Vec4::ZERO);
        let moves = steps * lead.xxyy();
        let start: Vec2 = (shown.edges() + moves + moves.zwzw()).xy();
        let map = TexelMap { start, across: steps.xy(), down: steps.zw() };
        if pixels.cmplt(pixels.zwxy()).bitmask() == 0b0011 && map.is_usable() {
            self.push(
                paint,
                Primitive { bounds: PixelRect::of_whole(pixels), map, source, color, polygon: None },
            );
        }
    }
}
