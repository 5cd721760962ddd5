//! Still and animated pictures.

mod animated_sprite;
mod animation;
mod animation_set;
mod atlas;
mod library;
mod playback;
mod shown;
mod slices;
mod sprite;

use playfield_world::Registry;

pub use animated_sprite::AnimatedSprite;
pub(crate) use animation::Cells;
pub use animation::{Animation, Grid, PlayMode};
pub use animation_set::AnimationSet;
pub(crate) use animation_set::SheetAnimations;
pub use atlas::Atlas;
pub(crate) use atlas::{AtlasFile, load_region};
pub use playback::Playback;
pub(crate) use shown::Shown;
pub use shown::{pivot_point, slice_rect};
pub(crate) use slices::{nine_patch, to_rect};
pub use sprite::Sprite;

pub(crate) fn register(registry: &mut Registry) {
    registry.kind::<Sprite>().kind::<AnimatedSprite>().library(library::library());
}
