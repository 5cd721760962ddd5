//! What stands in the way of paths and light: the shapes of static bodies, tiles included.

use glam::Vec2;
use playfield_render::Rect;
use playfield_schema::{Layers, NodeId};
use playfield_world::Scene;

use super::geometry::{Contour, Convex};
use super::simulation::Simulation;
use super::solver::Role;

/// One convex part of a StaticBody: everything within [`Wall::radius`] of its [`Wall::points`].
#[derive(Clone, Copy, Debug)]
pub struct Wall {
    /// The body.
    pub body: NodeId,
    /// Its CollisionShape; `None` for a map's tiles.
    pub shape: Option<NodeId>,
    convex: Convex,
}

impl Wall {
    /// In the world: a circle's middle, the ends of a line or a capsule, or a polygon's corners, clockwise.
    pub fn points(&self) -> &[Vec2] {
        self.convex.points()
    }

    /// A circle's or a capsule's radius; otherwise 0.
    pub fn radius(&self) -> f32 {
        self.convex.radius
    }

    /// The box round it.
    pub fn bounds(&self) -> Rect {
        self.convex.bounds()
    }

    /// Its width where it is narrowest.
    pub fn thickness(&self) -> f32 {
        let widths = self.convex.normals().map(|out| self.convex.reach(out) + self.convex.reach(-out));
        widths.reduce(f32::min).unwrap_or(2.0 * self.radius())
    }

    /// A function that gives how far a point is from it; less than 0 inside.
    pub fn distance(&self) -> impl Fn(Vec2) -> f32 + use<> {
        let contour = Contour::new(&self.convex, &Convex::circle(Vec2::ZERO, 0.0));
        move |point| contour.gap(point).0
    }
}

/// Visits a scene's walls on some layers that may reach into an area of the world, as physics last
/// saw them. One-way and disabled shapes are not walls. The cost follows how many there are nearby.
pub fn walls_near(scene: &Scene, area: Rect, layers: Layers, mut visit: impl FnMut(Wall)) {
    let Some(simulation) = scene.system::<Simulation>() else { return };
    let solver = &simulation.borrow().solver;
    solver.near(area, layers, |part| {
        if part.role == Role::Static && !part.one_way {
            visit(Wall { body: part.body, shape: part.shape, convex: solver.seen_from(Vec2::ZERO, part) });
        }
    });
}
