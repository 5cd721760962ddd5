//! What a scene is seen through.

mod camera;

pub use camera::Camera;

pub(crate) fn register(registry: &mut playfield_world::Registry) {
    registry.kind::<Camera>();
}
