//! What is kept beside Box2D about its bodies and shapes, and the contacts that this rules out.

use std::cell::RefCell;

use box2d_rust::ShapeId;
use box2d_rust::math_functions::Vec2 as Metres;
use glam::{Vec2, vec2};
use playfield_schema::NodeId;
use rustc_hash::FxHashMap;

use super::{Part, PartKey, Role};
use crate::physics::ONE_WAY_TOP;
use crate::physics::geometry::{Convex, Pose};

/// How far a resting body may sink into what it rests on, in metres.
const SINKING: f32 = 0.0075;
/// How far apart Box2D begins a contact, in metres.
const FORESIGHT: f32 = 0.02;

thread_local! {
    /// Box2D's callback is a bare function, so it finds the ledger here during a step.
    static LENT: RefCell<Ledger> = RefCell::default();
}

#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub node: NodeId,
    pub role: Role,
    pub pose: Pose,
    /// Its pose a step before.
    pub earlier: Pose,
    /// Whether it is on a floor, for a mover that has made a move.
    pub stands: Option<bool>,
    /// How far from it the furthest anchor of a joint has been, in metres.
    pub leverage: f32,
}

impl Placement {
    fn travel(&self) -> Vec2 {
        self.pose.position - self.earlier.position
    }
}

/// Two shapes' indexes and generations, the lesser first.
type Pair = [(i32, u16); 2];

pub(super) fn pair(a: ShapeId, b: ShapeId) -> Pair {
    let [a, b] = [a, b].map(|shape| (shape.index1, shape.generation));
    [a.min(b), a.max(b)]
}

/// Indexed as Box2D's own lists are. The entries of what has been removed are never read.
#[derive(Default)]
pub(super) struct Ledger {
    pub bodies: Vec<Placement>,
    pub parts: Vec<Part>,
    /// The bodies of each two shapes that touch.
    pub touching: FxHashMap<Pair, [NodeId; 2]>,
    pixels_per_meter: f32,
}

/// A contact as one of its two parts has it, measured from the point of contact.
struct Side<'a> {
    part: &'a Part,
    body: &'a Placement,
    convex: Convex,
    /// Toward the other.
    normal: Vec2,
}

/// Box2D asks this of each contact with a part that is one-way or not dynamic.
pub(super) fn allows_contact(a: ShapeId, b: ShapeId, point: Metres, normal: Metres, _: u64) -> bool {
    LENT.with_borrow(|ledger| {
        let point = vec2(point.x, point.y) * ledger.pixels_per_meter;
        let side = |shape, normal| {
            let part = &ledger.parts[PartKey(shape).index()];
            let body = &ledger.bodies[part.key.index()];
            Side { part, body, convex: part.convex.placed(body.pose.relative_to(point)), normal }
        };
        let (first, second) = (side(a, vec2(normal.x, normal.y)), side(b, -vec2(normal.x, normal.y)));
        let is_old = || ledger.touching.contains_key(&pair(a, b));
        [(&first, &second), (&second, &first)].into_iter().all(|(own, other)| match own.body.role {
            _ if own.part.one_way && !ledger.lands_on(own, other, is_old()) => false,
            Role::Static => !ledger.is_join(own, other),
            Role::Mover => own
                .body
                .stands
                .is_none_or(|stands| !(walks_against(own, other) || stands && other.normal.y <= ONE_WAY_TOP)),
            Role::Dynamic | Role::Area => true,
        })
    })
}

impl Ledger {
    pub fn new(pixels_per_meter: f32) -> Self {
        Self { pixels_per_meter, ..Self::default() }
    }

    /// Runs Box2D with the ledger where [`allows_contact`] can find it.
    pub fn lend(&mut self, step: impl FnOnce()) {
        LENT.set(std::mem::take(self));
        step();
        *self = LENT.take();
    }

    /// Whether a body is on top of a one-way part, and came from above rather than up through it.
    fn lands_on(&self, platform: &Side<'_>, body: &Side<'_>, already_touch: bool) -> bool {
        let depth = platform.convex.reach(platform.normal) + body.convex.reach(body.normal);
        let fallen = travel(platform, body).dot(body.normal).max(0.0);
        platform.normal.y <= ONE_WAY_TOP
            && (already_touch || depth <= fallen + FORESIGHT * self.pixels_per_meter)
    }

    /// Whether a body only grazes the end of a static part, as it does when it slides from one
    /// tile to the next. Box2D would have it trip there.
    fn is_join(&self, ground: &Side<'_>, body: &Side<'_>) -> bool {
        let sinking = SINKING * self.pixels_per_meter;
        let overlap = |direction: Vec2| ground.convex.reach(direction) + body.convex.reach(-direction);
        if body.convex.radius == 0.0 {
            // Both end where the contact is, on opposite sides of it.
            let ends =
                |across| ground.convex.reach(across).abs() < sinking && overlap(across).abs() < sinking;
            return ends(ground.normal.perp()) || ends(-ground.normal.perp());
        }
        // Something round meets a corner at an angle, though it is rolling in line with a side.
        let travel = travel(ground, body);
        let heading = travel.normalize_or_zero();
        let rolls_along = |side: Vec2| {
            let is_ahead = heading.reject_from_normalized(side).dot(body.normal) > 0.005;
            is_ahead
                && side.dot(ground.normal) > 0.0
                && side.dot(heading).abs() < 0.1
                && overlap(side).abs() < sinking
        };
        travel.length() > sinking && ground.convex.normals().any(rolls_along)
    }
}

/// Whether a mover has walked up to or along a body, which neither lies on its head nor comes at
/// it. Box2D takes a mover for infinitely heavy, and would shove or drag the body whatever it weighs.
fn walks_against(mover: &Side<'_>, body: &Side<'_>) -> bool {
    let is_struck = body.body.travel().dot(body.normal) > 0.5;
    mover.body.travel() != Vec2::ZERO && mover.normal.y > ONE_WAY_TOP && !is_struck
}

/// How far a body went in the last step, as the ground saw it.
fn travel(ground: &Side<'_>, body: &Side<'_>) -> Vec2 {
    body.body.travel() - ground.body.travel()
}
