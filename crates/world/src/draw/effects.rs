//! Shaders that work on all that has been drawn so far.

use glam::{Affine2, UVec2, Vec2};
use playfield_render::{BlendMode, DrawList, Filter, Material, Rect};
use playfield_schema::Color;

use super::Viewport;

/// Each effect takes a picture of the whole game, so only this many are shown.
const MAX_EFFECTS: usize = 16;

/// How much of a scene a node's shader works on, when its kind
/// [shades the scene](crate::Declaration::shades_scene).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    /// What is drawn before the screen layers that are above the world.
    World,
    /// All of it.
    Everything,
}

/// The effects of a frame. While any is still to come, drawing goes into a picture of the game's own size.
pub(super) struct EffectChain {
    left: usize,
    window: Viewport,
    game_size: UVec2,
}

impl EffectChain {
    pub fn begin(list: &mut DrawList, effects: usize, window: Viewport, game_size: UVec2) -> Self {
        let chain = Self { left: effects.min(MAX_EFFECTS), window, game_size };
        if chain.left > 0 {
            list.begin_target(game_size, Color::BLACK);
        }
        chain
    }

    /// Where the game lies in what is being drawn on now.
    pub fn viewport(&self) -> Viewport {
        if self.left > 0 { self.unscaled() } else { self.window }
    }

    fn unscaled(&self) -> Viewport {
        Viewport { transform: Affine2::IDENTITY, area: Rect::new(Vec2::ZERO, self.game_size.as_vec2()) }
    }

    pub fn apply(&mut self, list: &mut DrawList, material: &Material) {
        let Some(left) = self.left.checked_sub(1) else { return };
        self.left = left;
        let Some(picture) = list.end_target() else { return };
        let (whole, to_window) = (self.unscaled().area, self.window.transform);
        let in_window = Rect::new(to_window.translation, to_window.matrix2 * whole.size());
        let goes_straight_to_window = left == 0 && in_window == whole;
        if !goes_straight_to_window {
            list.begin_target(self.game_size, Color::BLACK);
        }
        list.set_material(Some(material));
        list.draw_target(&picture, whole, Filter::Pixel, BlendMode::Blend);
        list.set_material(None);
        if left == 0
            && !goes_straight_to_window
            && let Some(finished) = list.end_target()
        {
            // Pixels that are barely enlarged would come out uneven.
            let scale = in_window.size() / whole.size();
            let is_crisp = scale.min_element() >= 2.0 || scale == scale.round();
            let filter = if is_crisp { Filter::Pixel } else { Filter::Smooth };
            list.draw_target(&finished, in_window, filter, BlendMode::Blend);
        }
    }
}
