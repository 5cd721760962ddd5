use glam::Vec2;
use playfield_aseprite::Aseprite;
use playfield_document::did_you_mean;
use playfield_render::Rect;
use playfield_schema::{NodeId, Text, Value};
use playfield_world::{Declaration, Kind, Result, World};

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

/// Where a slice of a sprite's Aseprite file is, in the sprite's space; `None` if it is hidden in the
/// frame that shows. A slice that the file lacks is refused.
pub fn slice_rect(world: &World, sprite: NodeId, name: &str) -> Result<Option<Rect>> {
    let shown = Shown::by(world, sprite).ok_or("only a sprite of an Aseprite file has slices")?;
    if shown.file.slice(name).is_none() {
        let hint = did_you_mean(name, shown.file.slices.iter().map(|slice| &slice.name));
        return Err(format!("the file has no slice {name:?}{hint}").into());
    }
    Ok(shown.slice(name))
}

/// The point of a sprite's picture that is on its place, from the picture's top left: the pivot of
/// its `pivotSlice` in the frame that shows, or else the middle. Zero for any other node.
pub fn pivot_point(world: &World, sprite: NodeId) -> Vec2 {
    let animated = world.node::<AnimatedSprite>(sprite).and_then(|(_, playback)| playback.pivot());
    let still = || Some(world.node::<Sprite>(sprite)?.1.as_ref()?.pivot());
    animated.or_else(still).unwrap_or_default()
}

/// The methods that both kinds of sprite have.
pub(super) fn declare<K: Kind>(kind: &mut Declaration<'_, K>) {
    kind.world_method(
        "sliceRect",
        ["name"],
        "Where an Aseprite slice is, in the sprite's own space; nil if it is hidden in the frame that shows.",
        |world, sprite, (name,): (Text,)| {
            Ok(slice_rect(world, sprite, &name)?.map_or(Value::Nil, slices::described))
        },
    )
    .gives("{ corner: vector, size: vector }?");
    kind.world_method(
        "pivotPoint",
        [],
        "The point of its picture that is on its place, from the picture's top left.",
        |world, sprite, ()| Ok(pivot_point(world, sprite)),
    );
}
