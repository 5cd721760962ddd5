//! The pictures that controls are drawn with.

use std::rc::Rc;

use glam::{Vec2, vec2};
use playfield_render::Rect;
use playfield_world::{Canvas, Image};

use crate::sprites::{nine_patch, to_rect};

/// A picture whose middle stretches, and whose edges keep their size.
#[derive(Clone)]
pub struct Patch {
    image: Rc<Image>,
    bounds: Rect,
    /// Measured from the corner of `bounds`.
    center: Rect,
    /// The size of one of its pixels, in the game's.
    pub scale: f32,
}

impl Patch {
    /// `margins` are left, top, right and bottom; those that are left out are 0.
    pub fn new(image: Rc<Image>, margins: &[f32], scale: f32) -> Self {
        let [left, top, right, bottom] =
            std::array::from_fn(|side| margins.get(side).map_or(0.0, |px| px.max(0.0)));
        let bounds = image.texture.bounds();
        // Margins that meet would leave nothing to stretch.
        let min = vec2(left, top).min(bounds.max - 1.0);
        let center = Rect { min, max: (bounds.max - vec2(right, bottom)).max(min + 1.0) };
        Self { image, bounds, center, scale }
    }

    /// Goes by its Aseprite file's first nine-patch slice, if there is one, instead of by margins.
    pub fn or_as_sliced(self) -> Self {
        let slices = self.image.aseprite.iter().flat_map(|file| &file.slices);
        let sliced =
            slices.filter_map(|slice| slice.key_at(0)).find_map(|key| Some((key.bounds, key.center?)));
        match sliced {
            Some((bounds, center)) => Self { bounds: to_rect(bounds), center: to_rect(center), ..self },
            None => self,
        }
    }

    /// Unstretched, in the game's pixels.
    pub fn size(&self) -> Vec2 {
        self.bounds.size() * self.scale
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        for (source, part) in nine_patch(self.bounds, self.center, area.size() / self.scale) {
            let place = Rect::new(area.min + part.min * self.scale, part.size() * self.scale);
            canvas.image(&self.image.texture, self.image.filter, source, place);
        }
    }
}
