//! Bones, the pictures that bend over them, and inverse kinematics.

mod bones;
mod ik_chain;
mod mesh;
mod reach;
mod skinned_mesh;

use playfield_world::Registry;

pub use bones::{Bone2D, Skeleton2D};
pub use ik_chain::{Bend, IKChain, solve_ik_chains};
pub use mesh::Mesh;
pub use skinned_mesh::SkinnedMesh;

pub(crate) fn register(registry: &mut Registry) {
    registry.kind::<Skeleton2D>().kind::<Bone2D>().kind::<SkinnedMesh>().kind::<IKChain>();
}
