//! How physics nodes look with `physicsDebug`.

use glam::Vec2;
use playfield_schema::Color;
use playfield_world::{Category, Gizmos, World};

use super::geometry::bounds_of;
use super::simulation::{Simulation, Solid};
use super::solver::Role;

pub(super) const RAY: Color = Color::hex(0xe8e8f0);
pub(super) const HIT: Color = Color::hex(0xff5c5c);
pub(super) const JOINT: Color = Color::hex(0xff8ae0);
const ONE_WAY: Color = Color::hex(0xffe45c);

/// Draws the current scene's shapes, rays, joints and spawners over it until the next step, if the project
/// has `physicsDebug`; and every other gizmo too, with [`World::shows_gizmos`].
pub fn draw_debug(world: &mut World) {
    if !world.shows_gizmos && !world.assets.project.physics_debug {
        return;
    }
    Simulation::with(world, world.scene().root, |simulation, world| simulation.show_anchors(world));
    if world.shows_gizmos {
        world.sketch_gizmos_under(world.scene().root);
    } else {
        world.sketch_gizmos(Category::Physics);
        world.sketch_gizmos_of::<crate::WorldMap>();
    }
}

pub(super) fn color(role: Role, one_way: bool) -> Color {
    match role {
        Role::Area => Color::hex(0xb78cff),
        _ if one_way => ONE_WAY,
        Role::Static => Color::hex(0x5cff8a),
        Role::Dynamic => Color::hex(0xffa34d),
        Role::Mover => Color::hex(0x4dd2ff),
    }
}

pub(super) fn outline(gizmos: &mut Gizmos<'_>, solids: &[Solid], role: Role) {
    let to_world = gizmos.to_world();
    let back = to_world.inverse();
    for Solid { convex, one_way } in solids {
        // A circle stays round however its node is stretched, so it is traced in the world.
        let rim = convex.transformed(to_world).rim().into_iter().map(|point| back.transform_point2(point));
        let (rim, color) = (Vec::from_iter(rim), color(role, *one_way));
        if gizmos.shows(bounds_of(rim.iter().copied())) {
            gizmos.ring(&rim, color);
            // A spoke shows a ball turning.
            if let (&[center], Role::Dynamic) = (convex.points(), role) {
                gizmos.line(center, center + Vec2::X * convex.radius, color);
            }
        }
    }
}
