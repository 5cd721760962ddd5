//! Keyframe animation of any property.

mod animator;
mod clip;
mod keys;
mod playing;
mod tracks;

use playfield_world::Registry;

pub use animator::Animator;
pub use clip::{Clip, Keyframe, Track};
pub use playing::AnimatorState;
pub(crate) use playing::show_pose;

pub(crate) fn register(registry: &mut Registry) {
    registry.kind::<Animator>();
}
