use glam::Vec2;
use playfield_aseprite::Aseprite;
use playfield_render::Rect;
use playfield_schema::NodeId;
use playfield_world::World;

use super::{AnimatedSprite, Sprite, slices};

/// The frame of an Aseprite file that a sprite shows.
pub(crate) struct Shown<'a> {
    pub file: &'a Aseprite,
    pub(super) frame: usize,
    /// Where the canvas's top left is, in the node's space.
    pub(super) corner: Vec2,
    /// The size of the canvas's pixels, in the node's space.
    pub(super) stretch: Vec2,
}

impl<'a> Shown<'a> {
    /// `None` for a node that is not a sprite of an Aseprite file.
    pub fn by(world: &'a World, node: NodeId) -> Option<Self> {
        match world.node::<AnimatedSprite>(node) {
            Some((_, playback)) => playback.shown(),
            None => world.node::<Sprite>(node)?.1.as_ref()?.shown(),
        }
    }

    /// Where a slice is in the node's space, unless it is hidden in this frame.
    pub fn slice(&self, name: &str) -> Option<Rect> {
        let bounds = slices::to_rect(self.file.slice(name)?.key_at(self.frame)?.bounds);
        Some(Rect::new(self.corner + bounds.min * self.stretch, bounds.size() * self.stretch))
    }
}
