use std::sync::Arc;

use glam::{Affine2, Vec2};
use playfield_schema::{Color, Text};

use super::{Entity, Fields, Patch, TileLayer};

/// One layer of a level.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Layer {
    /// Its name.
    pub name: Text,
    /// Whether it is shown.
    pub visible: bool,
    /// Where its origin is in its level or group.
    pub offset: Vec2,
    /// Multiplies its colours, and those of the layers inside it. The alpha is its opacity.
    pub tint: Color,
    /// How it is mixed with what is behind.
    pub blend: Blend,
    /// How it scrolls, with its groups' share included.
    pub parallax: Option<Parallax>,
    /// Its custom fields.
    pub fields: Fields,
    /// What it holds.
    pub content: Content,
}

/// What a layer holds. Clones share the bulk of it.
#[derive(Clone, Debug)]
pub enum Content {
    /// Tiles.
    Tiles(Arc<TileLayer>),
    /// Entities, back to front.
    Entities(Vec<Arc<Entity>>),
    /// A picture, if one was chosen.
    Picture(Option<Patch>),
    /// Other layers, back to front.
    Group(Vec<Layer>),
}

/// How a layer is mixed with what is behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    /// Covers it.
    #[default]
    Normal,
    /// Brightens it.
    Add,
    /// Darkens it.
    Multiply,
}

/// How a layer follows the view, to seem further away or nearer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parallax {
    /// The share of the view's movement that it follows: 0 stays in the world, 1 on the screen.
    pub follow: Vec2,
    /// Where the view's middle is when the layer has not moved.
    pub origin: Vec2,
    /// Its size, about the level's origin.
    pub scale: f32,
}

impl Parallax {
    /// From where things are in the level to where they show, for a view whose middle is `center`.
    pub fn seen_from(self, center: Vec2) -> Affine2 {
        Affine2::from_cols(Vec2::X * self.scale, Vec2::Y * self.scale, (center - self.origin) * self.follow)
    }
}
