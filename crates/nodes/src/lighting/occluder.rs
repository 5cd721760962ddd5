use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use playfield_document::{Code, Diagnostic};
use playfield_render::Rect;
use playfield_schema::Props;
use playfield_world::{Category, Declaration, Gizmos, Kind, NodeMut};

use super::{Edge, GIZMO};
use crate::physics::{ShapeKind, Wall};

const CIRCLE_SIDES: u8 = 16;

/// A shape that stops light, and so casts shadows. It is not drawn.
#[derive(Props, Clone, Debug)]
#[non_exhaustive]
pub struct LightOccluder {
    /// Its form. A Capsule counts as the box round it.
    pub shape: ShapeKind,
    /// A Rectangle's size, about its middle. The height is also a Capsule's.
    #[prop(attrs = ["width", "height"], default = vec2(32.0, 32.0), min = 0.0)]
    pub size: Vec2,
    /// A Circle's or a Capsule's radius.
    #[prop(default = 16.0, min = 0.0)]
    pub radius: f32,
    /// A Polygon's or a Segment's points, each an x and then a y: `0,0 16,0 16,-16`.
    pub points: Vec<f32>,
}

/// What a [`LightOccluder`]'s properties come to, in its own space.
#[derive(Default)]
pub struct Silhouette {
    pub(super) edges: Vec<Edge>,
    pub(super) bounds: Rect,
}

impl Kind for LightOccluder {
    type State = Silhouette;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Graphics);
    }

    fn prepare(occluder: &mut NodeMut<'_, Self>) {
        let NodeMut { props, state: Silhouette { edges, bounds }, context } = occluder;
        edges.clear();
        props.trace(|edge| edges.push(edge));
        let points = || edges.as_flattened().iter().copied();
        let (min, max) = points().reduce(Vec2::min).zip(points().reduce(Vec2::max)).unwrap_or_default();
        *bounds = Rect { min, max };
        // Code sets `shape` and `points` one after the other, so only a file's are judged.
        if let Some(mistake) = props.mistake().filter(|_| context.origin().is_some()) {
            context.report_at("points", mistake);
        }
    }

    fn gizmo(&self, silhouette: &Silhouette, gizmos: &mut Gizmos<'_>) {
        if gizmos.shows(silhouette.bounds) {
            silhouette.edges.iter().for_each(|&[from, to]| gizmos.line(from, to, GIZMO));
        }
    }
}

impl LightOccluder {
    fn trace(&self, add: impl FnMut(Edge)) {
        let points = self.points.as_chunks().0.iter().copied().map(Vec2::from_array);
        match self.shape {
            ShapeKind::Rectangle => {
                ring(slab(Vec2::ZERO, Vec2::X * self.size / 2.0, Vec2::Y * self.size / 2.0), add)
            }
            ShapeKind::Capsule => {
                ring(
                    slab(Vec2::ZERO, Vec2::X * self.radius, Vec2::Y * self.radius.max(self.size.y / 2.0)),
                    add,
                );
            }
            ShapeKind::Circle => ring(circle(Vec2::ZERO, self.radius), add),
            ShapeKind::Polygon => ring(points, add),
            ShapeKind::Segment => points.clone().zip(points.skip(1)).map(Edge::from).for_each(add),
        }
    }

    fn mistake(&self) -> Option<Diagnostic> {
        let problem = |message: String| Diagnostic::new(Code::BadValue, message);
        let (count, least) = (self.points.len() / 2, if self.shape == ShapeKind::Polygon { 3 } else { 2 });
        match self.shape {
            ShapeKind::Polygon | ShapeKind::Segment if count < least => Some(
                problem(format!("a {:?} needs {least} points, and has {count}", self.shape))
                    .help("write them like points=\"0,0 16,0 16,-16\""),
            ),
            ShapeKind::Polygon | ShapeKind::Segment => (self.points.len() % 2 == 1)
                .then(|| problem("the last point has an x and no y; ignoring it".into())),
            other => (!self.points.is_empty()).then(|| {
                problem(format!("a {other:?} has no points; ignoring them"))
                    .help("write shape=\"Polygon\" or shape=\"Segment\"")
            }),
        }
    }
}

/// Gives a wall's edges in the world, in the forms that a [`LightOccluder`] has.
pub(super) fn trace_wall(wall: &Wall, mut add: impl FnMut(Edge)) {
    match (wall.points(), wall.radius()) {
        (&[center], radius) => ring(circle(center, radius), add),
        (&[from, to], 0.0) => add([from, to]),
        (&[from, to], radius) => {
            let onward = (to - from).normalize_or(Vec2::Y) * radius;
            ring(slab(from.midpoint(to), (to - from) / 2.0 + onward, onward.perp()), add);
        }
        (corners, _) => ring(corners.iter().copied(), add),
    }
}

fn ring(corners: impl Iterator<Item = Vec2> + Clone, add: impl FnMut(Edge)) {
    corners.clone().zip(corners.cycle().skip(1)).map(Edge::from).for_each(add);
}

/// The corners of a box, from its middle and the way to two of its sides.
fn slab(middle: Vec2, one: Vec2, other: Vec2) -> impl Iterator<Item = Vec2> + Clone {
    [one + other, other - one, -one - other, one - other].into_iter().map(move |corner| middle + corner)
}

fn circle(center: Vec2, radius: f32) -> impl Iterator<Item = Vec2> + Clone {
    let corner =
        move |index| center + Vec2::from_angle(TAU * f32::from(index) / f32::from(CIRCLE_SIDES)) * radius;
    (0..CIRCLE_SIDES).map(corner)
}
