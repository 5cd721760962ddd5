use glam::{Affine2, UVec2, Vec2};
use playfield_render::Rect;
use playfield_schema::Choice;

use crate::{Frame, Project};

/// How a game fits a window of another size.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ScaleMode {
    /// As large as fits, with black bars.
    #[default]
    Letterbox,
    /// Each axis is scaled on its own to fill the window.
    Stretch,
    /// The largest whole multiple that fits, centred.
    IntegerScale,
    /// Large enough to fill the window, with the excess cut off.
    Overscan,
    /// One game pixel to one window pixel, from the top left.
    None,
}

/// Where a game lies in a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// From the game's pixels to the window's.
    pub transform: Affine2,
    /// The part of the window that the game may draw on.
    pub area: Rect,
}

impl Viewport {
    /// Fits a project's game into a frame.
    pub fn fit(project: &Project, frame: Frame) -> Self {
        let (game, window) = (project.size().as_vec2(), frame.size.max(UVec2::ONE).as_vec2());
        let unscaled = Affine2::from_scale(Vec2::splat(if project.high_dpi { 1.0 } else { frame.density }));
        let whole = Rect::new(Vec2::ZERO, window);
        let ratio = window / game;
        let scale = match project.scale_mode {
            ScaleMode::None => return Self { transform: unscaled, area: whole },
            ScaleMode::Stretch => ratio,
            ScaleMode::Overscan => Vec2::splat(ratio.max_element()),
            ScaleMode::IntegerScale if ratio.min_element() >= 1.0 => Vec2::splat(ratio.min_element().floor()),
            // No whole multiple fits a window smaller than the game, and all of it should be seen.
            ScaleMode::Letterbox | ScaleMode::IntegerScale => Vec2::splat(ratio.min_element()),
        };
        let size = (game * scale).round();
        let corner = ((window - size) / 2.0).floor();
        Self {
            transform: Affine2::from_translation(corner) * Affine2::from_scale(scale),
            area: Rect::new(corner, size).intersect(whole),
        }
    }

    /// A point of the window, in the game's pixels.
    pub fn to_game(&self, point: Vec2) -> Vec2 {
        self.transform.inverse().transform_point2(point)
    }
}
