//! Bodies, their shapes, rays and joints, and asking what is where.
//!
//! Each scene has its own physics. Lengths are pixels, angles are degrees clockwise, and masses
//! are kilograms.

mod bodies;
mod collision_shape;
mod debug;
mod dynamic_body;
pub(crate) mod fixed;
pub(crate) mod geometry;
mod joint;
mod library;
mod material;
mod mover;
mod pieces;
mod queries;
mod ray_cast;
mod simulation;
mod slices;
mod solver;
mod walls;

use glam::{Vec2, vec2};
use playfield_document::{Code, Diagnostic};
use playfield_schema::NodeId;
use playfield_world::{Project, Registry, World};

pub use bodies::{Area, StaticBody, touching};
pub use collision_shape::{CollisionShape, ShapeKind};
#[doc(hidden)]
pub use debug::draw_debug;
pub use dynamic_body::DynamicBody;
pub use geometry::{MAX_POINTS, Outline};
pub use joint::{Joint, JointKind};
pub use material::PhysicsMaterial;
pub use mover::{CharacterMover, MoverState};
pub use pieces::{Piece, set_pieces};
pub use playfield_schema::Layers;
pub use queries::{Hit, cast_ray, cast_shape, query_outline, query_point, query_shape};
pub use ray_cast::RayCast;
#[doc(hidden)]
pub use simulation::{build, settle, step};
pub(crate) use walls::take_wall_changes;
pub use walls::{Wall, walls_near};

/// The top of a one-way shape is where its normal's y is at most this: within 60 degrees of up.
const ONE_WAY_TOP: f32 = -0.5;

pub(crate) fn register(registry: &mut Registry) {
    registry.kind::<StaticBody>().kind::<DynamicBody>().kind::<CharacterMover>().kind::<Area>();
    registry.kind::<CollisionShape>().kind::<RayCast>().kind::<Joint>().library(library::library());
    registry.on_reload(|world, _| simulation::Simulation::look_at_shapes_again(world));
}

/// The current scene's gravity in pixels a second, every second: its own, or else the project's.
pub fn gravity(world: &World) -> Vec2 {
    match (world.scene().settings.gravity_x, world.scene().settings.gravity_y) {
        (None, None) => world.assets.project.gravity,
        (x, y) => vec2(x.unwrap_or(0.0), y.unwrap_or(Project::DEFAULT_GRAVITY.y)),
    }
}

/// Gives the current scene a gravity of its own.
pub fn set_gravity(world: &mut World, gravity: Vec2) {
    let settings = &mut world.scene_mut().settings;
    (settings.gravity_x, settings.gravity_y) = (Some(gravity.x), Some(gravity.y));
}

/// Reports a problem at a node's element. `what` finishes a sentence that starts with its name.
pub(crate) fn complain(world: &mut World, node: NodeId, property: &str, code: Code, what: &str) {
    let problem =
        Diagnostic::new(code, format!("the {} {:?} {what}", world.kind_name(node), world.tree.path(node)));
    let problem = match world.tree.origin_of(node, property) {
        Some(origin) => origin.element().place(property, problem),
        None => problem,
    };
    world.report.add(problem);
}

/// A number kept within limits that hold 0 or lie above it. Rust code can set a property to
/// anything, so NaN is taken too, as the number nearest 0.
fn within(number: f32, least: f32, most: f32) -> f32 {
    if number.is_nan() { least.max(0.0) } else { number.clamp(least, most) }
}
