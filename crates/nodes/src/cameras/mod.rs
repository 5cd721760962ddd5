//! What a scene is seen through.

mod camera;
mod camera_view;
mod camera_zone;
mod follow;
mod parallax_layer;
mod shake;

use playfield_render::Rect;
use playfield_schema::{Color, NodeId};
use playfield_world::{Gizmos, Kind, Registry, Scratch, World};

pub use camera::Camera;
pub use camera_view::CameraView;
pub use camera_zone::CameraZone;
pub use follow::FollowMode;
pub use parallax_layer::ParallaxLayer;

const GIZMO: Color = Color::hex(0x9fb4ff);

pub(crate) fn register(registry: &mut Registry) {
    registry.kind::<Camera>().kind::<CameraZone>().kind::<CameraView>().kind::<ParallaxLayer>();
}

/// Moves the current scene's cameras, then what moves with them. It runs after the nodes' updates,
/// so that a camera is never a step behind its target.
pub fn move_cameras(world: &mut World) {
    let dt = world.clock.dt() as f32;
    for &node in in_scene::<Camera>(world).iter() {
        let Ok(focus) = world.node_mut(node).map(|mut camera| camera::aim(&mut camera, dt)) else { continue };
        let zone = focus
            .filter(|_| world.scene().camera == Some(node))
            .and_then(|focus| camera_zone::zone_at(world, focus));
        if let (Ok(mut camera), Some(_)) = (world.node_mut(node), focus) {
            camera::stay_in_bounds(&mut camera, zone, dt);
        }
    }
    for &node in in_scene::<ParallaxLayer>(world).iter() {
        world.node_mut(node).into_iter().for_each(|mut layer| parallax_layer::follow_camera(&mut layer));
    }
    for &node in in_scene::<CameraView>(world).iter() {
        world.node_mut(node).into_iter().for_each(|mut view| camera_view::find_camera(&mut view));
    }
}

/// The nodes of a kind that have joined the current scene.
fn in_scene<K: Kind>(world: &World) -> Scratch<NodeId> {
    let all = world.tables.get::<K>().into_iter().flat_map(|table| table.iter().map(|(node, ..)| node));
    all.filter(|&node| world.tree.has_joined(node) && world.is_in_current_scene(node)).collect()
}

/// Outlines a box of the world, whatever the node's angle and scale.
fn outline(gizmos: &mut Gizmos<'_>, Rect { min, max }: Rect) {
    let back = gizmos.to_world().inverse();
    let corners = [min, min.with_x(max.x), max, min.with_y(max.y)];
    gizmos.ring(&corners.map(|corner| back.transform_point2(corner)), GIZMO);
}

/// Cubic easing in and out, from 0 to 1.
fn ease(part: f32) -> f32 {
    let cube = |x: f32| 4.0 * x * x * x;
    if part < 0.5 { cube(part) } else { 1.0 - cube(1.0 - part.min(1.0)) }
}
