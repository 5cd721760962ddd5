//! What stands in the way of paths and light: the shapes of static bodies, tiles included.

use glam::Vec2;
use playfield_render::Rect;
use playfield_schema::{Layers, NodeId};
use playfield_world::{Scene, World};

use super::geometry::{Contour, Convex, bounds_of};
use super::simulation::{Simulation, Source};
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

/// The areas of a node's scene in which walls have come or gone since this was last called, once
/// physics has caught up with the nodes. The first answer is everywhere. It serves one reader only.
pub(crate) fn take_wall_changes(world: &mut World, node: NodeId) -> Vec<Rect> {
    let everywhere = || vec![Rect { min: Vec2::MIN, max: Vec2::MAX }];
    Simulation::with(world, node, |simulation, _| {
        simulation.wall_changes.replace(Vec::new()).unwrap_or_else(everywhere)
    })
    .unwrap_or_default()
}

impl Simulation {
    /// Notes the area that a static body's walls are in now: those from one source, or all of them.
    pub(super) fn note_walls(&mut self, node: NodeId, source: Option<Source>) {
        let Some(changes) = &mut self.wall_changes else { return };
        let Some(body) = self.bodies.get(&node).filter(|body| body.role == Role::Static) else { return };
        let area = match source.map(|source| body.groups.get(&source)) {
            None => body.bounds,
            Some(Some(group)) if !group.parts.is_empty() => {
                let boxes = group.parts.iter().map(|&part| self.solver.part(part).convex.bounds());
                bounds_of(boxes.flat_map(|rect| [rect.min, rect.max]))
            }
            Some(_) => return,
        };
        changes.push(self.solver.pose(body.key).bounds(area));
    }
}
