//! The properties that every node has.

use glam::{Affine2, Vec2};
use playfield_render::BlendMode;
use playfield_schema::{Choice, Color, Props, Text};

/// Where a node is, relative to its parent.
#[derive(Props, Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// Its place in pixels, with y down.
    #[prop(attrs = ["x", "y"])]
    pub position: Vec2,
    /// Degrees clockwise.
    pub rotation: f32,
    /// 1 is its own size; a negative number mirrors it.
    #[prop(attrs = ["scaleX", "scaleY"], default = Vec2::ONE)]
    pub scale: Vec2,
}

impl Transform {
    /// From the node's space to its parent's.
    #[inline]
    pub fn to_affine(self) -> Affine2 {
        let along = unit_at(self.rotation);
        Affine2::from_cols(along * self.scale.x, along.perp() * self.scale.y, self.position)
    }

    /// Part of the way to `next`, turning the short way round. Mirroring is never gradual.
    pub(super) fn toward(self, next: Self, part: f32) -> Self {
        let turn = (next.rotation - self.rotation + 180.0).rem_euclid(360.0) - 180.0;
        let mirrored = (self.scale * next.scale).cmplt(Vec2::ZERO).any();
        Self {
            position: self.position + (next.position - self.position) * part,
            rotation: next.rotation - turn * (1.0 - part),
            scale: if mirrored { next.scale } else { self.scale + (next.scale - self.scale) * part },
        }
    }
}

/// The direction at this many degrees. Quarter turns are exact, so pixel art stays on its grid.
#[inline]
fn unit_at(degrees: f32) -> Vec2 {
    if degrees == 0.0 {
        return Vec2::X;
    }
    match degrees % 360.0 {
        90.0 | -270.0 => Vec2::Y,
        180.0 | -180.0 => Vec2::NEG_X,
        270.0 | -90.0 => Vec2::NEG_Y,
        other => Vec2::from_angle(other.to_radians()),
    }
}

/// What every node has besides its place. Once a node has joined, rename it with `World::set`.
#[derive(Props, Clone, Debug)]
#[non_exhaustive]
pub struct Common {
    /// What paths call it; by default its kind.
    pub name: Text,
    /// Layer 0 is drawn first and 7 last. Children do not inherit it.
    #[prop(min = 0, max = 7)]
    pub layer: u8,
    /// A hidden node hides everything under it, and still updates.
    #[prop(default = true)]
    pub visible: bool,
    /// Whether it updates while its scene is paused.
    pub process_mode: ProcessMode,
    /// How it is drawn over what lies beneath. Children do not inherit it.
    pub blend_mode: BlendMode,
    /// Higher numbers are drawn later within the layer. Children do not inherit it.
    pub z_index: i32,
    /// Its children are drawn from the top of the world down.
    pub y_sort: bool,
    /// The groups that it is in.
    pub groups: Vec<Text>,
    /// Multiplies its colours and those of everything under it.
    pub tint: Color,
    /// 0 is clear and 1 is solid. It fades everything under it too.
    #[prop(default = 1.0, min = 0.0, max = 1.0)]
    pub opacity: f32,
}

impl Common {
    /// Its tint, faded by its opacity.
    #[inline]
    pub(crate) fn faded_tint(&self) -> Color {
        Color { a: (f32::from(self.tint.a) * self.opacity + 0.5) as u8, ..self.tint }
    }
}

/// When a node updates.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ProcessMode {
    /// As its parent does; at the top, `Pausable`.
    #[default]
    Inherit,
    /// While the scene is not paused.
    Pausable,
    /// Only while the scene is paused.
    WhenPaused,
    /// Paused or not.
    Always,
    /// Never.
    Disabled,
}
