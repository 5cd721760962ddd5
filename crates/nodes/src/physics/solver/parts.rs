//! The convex parts of bodies, and finding them by place.

use box2d_rust::collision::{Capsule, Circle, Polygon, Segment};
use box2d_rust::dynamic_tree::BoxCastInput;
use box2d_rust::types::{Filter, ShapeDef, SurfaceMaterial};
use box2d_rust::{Aabb, ShapeId, shape};
use glam::{Affine2, Vec2};
use playfield_render::Rect;
use playfield_schema::{Layers, NodeId};

use super::{BodyKey, Role, Solver, plain};
use crate::physics::bodies::Surface;
use crate::physics::geometry::{Convex, Pose};

/// Box2D refuses lines shorter than its tolerance, in metres, and polygons with less than this area.
const MIN_LENGTH: f32 = 0.006;
const MIN_AREA: f32 = 1e-6;
/// A dynamic body with no mass would neither fall nor collide.
const MIN_DENSITY: f32 = 1e-3;

/// Names a [`Part`] of a [`Solver`].
#[derive(Clone, Copy, Debug)]
pub struct PartKey(pub(super) ShapeId);

impl PartKey {
    pub(super) fn index(self) -> usize {
        self.0.index1 as usize - 1
    }
}

/// One convex shape of a body.
#[derive(Clone, Copy, Debug)]
pub(in crate::physics) struct Part {
    pub body: NodeId,
    pub key: BodyKey,
    pub role: Role,
    /// Its body's `collisionMask`.
    pub mask: Layers,
    /// The CollisionShape that it is from; `None` for a piece.
    pub shape: Option<NodeId>,
    /// From its body's pose.
    pub convex: Convex,
    pub one_way: bool,
}

impl Solver {
    /// Adds a part that is in range. Follow with [`Solver::weigh`].
    pub fn add_part(&mut self, part: Part, surface: &Surface) -> PartKey {
        let is_area = part.role == Role::Area;
        let definition = ShapeDef {
            material: SurfaceMaterial {
                friction: surface.material.friction,
                restitution: surface.material.restitution,
                ..SurfaceMaterial::default()
            },
            density: surface.material.density.max(MIN_DENSITY),
            // An area's parts are here only to be found by place.
            filter: Filter {
                category_bits: surface.layers.bits(),
                mask_bits: if is_area { 0 } else { surface.mask.bits() },
                group_index: 0,
            },
            enable_contact_events: true,
            enable_pre_solve_events: part.one_way || part.role != Role::Dynamic,
            invoke_contact_creation: !is_area && self.has_dynamic_bodies(),
            update_body_mass: false,
            ..ShapeDef::default()
        };
        let convex = part.convex.transformed(Affine2::from_scale(Vec2::splat(self.pixels_per_meter.recip())));
        let (world, body, radius) = (&mut self.world, part.key.0, convex.radius);
        let key = PartKey(match *convex.points() {
            [a, b] if a.distance(b) > MIN_LENGTH && radius > 0.0 => {
                let capsule = Capsule { center1: plain(a), center2: plain(b), radius };
                shape::create_capsule_shape(world, body, &definition, &capsule)
            }
            [a, b] if a.distance(b) > MIN_LENGTH => shape::create_segment_shape(
                world,
                body,
                &definition,
                &Segment { point1: plain(a), point2: plain(b) },
            ),
            [_, _, _, ..] if convex.area() > MIN_AREA => {
                shape::create_polygon_shape(world, body, &definition, &polygon(&convex))
            }
            _ => {
                let circle =
                    Circle { center: plain(convex.bounds().center()), radius: radius.max(MIN_LENGTH / 4.0) };
                shape::create_circle_shape(world, body, &definition, &circle)
            }
        });
        self.ledger.parts.resize(self.ledger.parts.len().max(key.index() + 1), part);
        self.ledger.parts[key.index()] = part;
        key
    }

    /// Follow with [`Solver::weigh`].
    pub fn remove_part(&mut self, key: PartKey) {
        shape::destroy_shape(&mut self.world, key.0, false);
    }

    pub fn part(&self, key: PartKey) -> &Part {
        &self.ledger.parts[key.index()]
    }

    /// Where a part is, measured from `origin`.
    pub fn seen_from(&self, origin: Vec2, part: &Part) -> Convex {
        part.convex.placed(Pose::relative_to(self.pose(part.key), origin))
    }

    /// Visits the parts on some layers that may reach into an area.
    pub fn near<'a>(&'a self, area: Rect, layers: Layers, mut visit: impl FnMut(&'a Part)) {
        for tree in &self.world.broad_phase.trees {
            tree.query(self.aabb(area), layers.bits(), |_, index| {
                visit(&self.ledger.parts[index as usize]);
                true
            });
        }
    }

    /// Visits the parts on some layers that a moving box may meet. `visit` answers with the part of
    /// the motion that is still of interest.
    pub fn along<'a>(
        &'a self,
        start: Rect,
        motion: Vec2,
        layers: Layers,
        mut visit: impl FnMut(&'a Part) -> f32,
    ) {
        let mut input =
            BoxCastInput { box_: self.aabb(start), translation: self.metres(motion), max_fraction: 1.0 };
        for tree in &self.world.broad_phase.trees {
            let mut rest = input.max_fraction;
            tree.box_cast(&input, layers.bits(), |_, _, index| {
                // Zero would end the search.
                rest = visit(&self.ledger.parts[index as usize]).clamp(f32::EPSILON, 1.0);
                rest
            });
            input.max_fraction = rest;
        }
    }

    fn aabb(&self, rect: Rect) -> Aabb {
        let range = Vec2::splat(2.0 * self.range());
        let corner = |point: Vec2| self.metres(point.clamp(-range, range));
        Aabb { lower_bound: corner(rect.min), upper_bound: corner(rect.max) }
    }
}

/// Box2D's own constructor welds points that are two pixels apart, which pixel art cannot spare.
fn polygon(convex: &Convex) -> Polygon {
    let points = convex.points();
    let mut polygon = Polygon {
        vertices: Default::default(),
        normals: Default::default(),
        centroid: plain(points.iter().sum::<Vec2>() / points.len() as f32),
        radius: 0.0,
        count: points.len() as i32,
    };
    for (index, (point, normal)) in points.iter().zip(convex.normals()).enumerate() {
        (polygon.vertices[index], polygon.normals[index]) = (plain(*point), plain(normal));
    }
    polygon
}
