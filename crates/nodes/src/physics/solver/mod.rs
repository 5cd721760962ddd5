//! Box2D, in pixels. No other module names it, and no value reaches it that it cannot take.

mod dynamics;
mod joints;
mod ledger;
mod parts;

use box2d_rust::math_functions::{Rot, Vec2 as Metres};
use box2d_rust::types::{BodyDef, BodyType, WorldDef};
use box2d_rust::{BodyId, body, contact, world};
use glam::{Vec2, vec2};
use playfield_schema::NodeId;
use playfield_world::{STEP_SECONDS, Scratch};

pub(super) use dynamics::Push;
pub(super) use joints::JointKey;
use ledger::{Ledger, Placement};
pub(super) use parts::{Part, PartKey};

use super::geometry::Pose;

const STEP: f32 = STEP_SECONDS as f32;
/// For each sixtieth of a second, or part of one.
const SUBSTEPS: i32 = 4;
/// How far from the origin anything can be, in metres. Box2D gives up at a hundred kilometres.
const MAX_METRES: f32 = 20_000.0;
/// The same in pixels, past which 32 bits no longer tell one from the next.
const MAX_PIXELS: f32 = 4_000_000.0;
/// In metres a second, every second.
const MAX_GRAVITY: f32 = 100_000.0;

/// What a body is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Static,
    Dynamic,
    Mover,
    Area,
}

/// Names a body of a [`Solver`].
#[derive(Clone, Copy, Debug)]
pub(super) struct BodyKey(BodyId);

impl BodyKey {
    fn index(self) -> usize {
        self.0.index1 as usize - 1
    }
}

/// Two parts have begun to touch, or have stopped.
pub(super) enum Contact<'a> {
    /// The normal points from the first to the second.
    Began {
        parts: [&'a Part; 2],
        point: Vec2,
        normal: Vec2,
    },
    Ended {
        bodies: [NodeId; 2],
    },
}

pub(super) struct Solver {
    world: world::World,
    pixels_per_meter: f32,
    /// What a joint with one body holds on to.
    ground: BodyId,
    ledger: Ledger,
    dynamic_bodies: usize,
    /// The seconds of game time in this step, and in the last that was simulated.
    pub dt: f32,
    last_dt: f32,
}

impl Solver {
    pub fn new(pixels_per_meter: f32) -> Self {
        let mut world = world::World::new(&WorldDef { gravity: Metres::default(), ..WorldDef::default() });
        world::world_set_pre_solve_callback(&mut world, Some(ledger::allows_contact), 0);
        let ground = body::create_body(&mut world, &BodyDef::default());
        Self {
            world,
            pixels_per_meter,
            ground,
            ledger: Ledger::new(pixels_per_meter),
            dynamic_bodies: 0,
            dt: STEP,
            last_dt: STEP,
        }
    }

    fn metres(&self, pixels: Vec2) -> Metres {
        plain(pixels / self.pixels_per_meter)
    }

    fn pixels(&self, metres: Metres) -> Vec2 {
        vec2(metres.x, metres.y) * self.pixels_per_meter
    }

    /// How far from the origin a body can be, and a shape from its body, in pixels.
    pub fn range(&self) -> f32 {
        (MAX_METRES * self.pixels_per_meter).min(MAX_PIXELS)
    }

    /// False for NaN too.
    pub fn is_in_range(&self, point: Vec2) -> bool {
        point.abs().cmple(Vec2::splat(self.range())).all()
    }

    pub fn has_dynamic_bodies(&self) -> bool {
        self.dynamic_bodies > 0
    }

    /// Adds a body with no parts. Its pose must be in range.
    pub fn add_body(&mut self, node: NodeId, role: Role, pose: Pose) -> BodyKey {
        let definition = BodyDef {
            type_: match role {
                Role::Static | Role::Area => BodyType::Static,
                Role::Mover => BodyType::Kinematic,
                Role::Dynamic => BodyType::Dynamic,
            },
            position: self.metres(pose.position),
            rotation: rotation(pose),
            // A contact that is carried over from the last step is not shown to the ledger.
            enable_contact_recycling: role == Role::Dynamic,
            ..BodyDef::default()
        };
        let key = BodyKey(body::create_body(&mut self.world, &definition));
        let placement = Placement { node, role, pose, earlier: pose, stands: None, leverage: 0.0 };
        self.ledger.bodies.resize(self.ledger.bodies.len().max(key.index() + 1), placement);
        self.ledger.bodies[key.index()] = placement;
        self.dynamic_bodies += usize::from(role == Role::Dynamic);
        key
    }

    /// Removes a body with its parts and joints.
    pub fn remove_body(&mut self, key: BodyKey) {
        self.dynamic_bodies -= usize::from(self.ledger.bodies[key.index()].role == Role::Dynamic);
        body::destroy_body(&mut self.world, key.0);
    }

    pub fn pose(&self, key: BodyKey) -> Pose {
        self.ledger.bodies[key.index()].pose
    }

    /// Puts a body at a pose that is in range, without its passing the places between.
    pub fn place(&mut self, key: BodyKey, pose: Pose) {
        let position = self.metres(pose.position);
        body::body_set_transform(&mut self.world, key.0, position, rotation(pose));
        let placement = &mut self.ledger.bodies[key.index()];
        (placement.pose, placement.earlier) = (pose, pose);
    }

    /// Takes a body that code has moved back to `start`, to go the same way during the next step.
    /// So it pushes and carries dynamic bodies. [`Solver::place`] it again afterwards.
    pub fn glide(&mut self, key: BodyKey, start: Pose) {
        let end = self.pose(key);
        // Code moved it in the last step. If time has just slowed, doing all that in this one would be a blow.
        let seconds = self.dt.max(self.last_dt);
        let velocity = self.metres((end.position - start.position) / seconds);
        body::body_set_type(&mut self.world, key.0, BodyType::Kinematic);
        self.place(key, start);
        self.ledger.bodies[key.index()].earlier.position -= end.position - start.position;
        body::body_set_awake(&mut self.world, key.0, true);
        body::body_set_linear_velocity(&mut self.world, key.0, velocity);
        body::body_set_angular_velocity(&mut self.world, key.0, start.sees(end).facing.to_angle() / seconds);
    }

    /// Ends a glide.
    pub fn halt(&mut self, key: BodyKey) {
        body::body_set_linear_velocity(&mut self.world, key.0, Metres::default());
        body::body_set_angular_velocity(&mut self.world, key.0, 0.0);
    }

    /// Makes a body that has glided static again, so that no fast body can pass through it.
    pub fn fix(&mut self, key: BodyKey) {
        body::body_set_type(&mut self.world, key.0, BodyType::Static);
    }

    /// Says whether a mover is on a floor. The dynamic bodies under it are then free to lift it.
    pub fn set_standing(&mut self, key: BodyKey, stands: bool) {
        self.ledger.bodies[key.index()].stands = Some(stands);
    }

    /// Says whether it is another gravity than before.
    pub fn set_gravity(&mut self, gravity: Vec2) -> bool {
        let gravity = plain(limited(gravity / self.pixels_per_meter, MAX_GRAVITY));
        let changed = gravity != world::world_get_gravity(&self.world);
        world::world_set_gravity(&mut self.world, gravity);
        changed
    }

    /// Simulates one step, and gives the dynamic bodies that moved, each with its old pose and its new.
    pub fn step(&mut self) -> Scratch<(NodeId, Pose, Pose)> {
        // Box2D tidies its trees only if something has moved, and asserts that they are tidy even
        // when the last thing to move has since been removed.
        if self.world.broad_phase.move_array.is_empty() {
            for moving in [BodyType::Kinematic, BodyType::Dynamic] {
                self.world.broad_phase.trees[moving as usize].rebuild(false);
            }
        }
        let substeps = SUBSTEPS * (self.dt / STEP).ceil() as i32;
        self.ledger.lend(|| world::world_step(&mut self.world, self.dt, substeps));
        self.last_dt = self.dt;
        let events = world::world_get_body_events(&self.world);
        let mut moved = Scratch::default();
        for event in events {
            let (position, Rot { c, s }) = (self.pixels(event.transform.p), event.transform.q);
            let placement = &mut self.ledger.bodies[BodyKey(event.body_id).index()];
            if placement.role == Role::Dynamic {
                placement.earlier =
                    std::mem::replace(&mut placement.pose, Pose { position, facing: vec2(c, s) });
                moved.push((placement.node, placement.earlier, placement.pose));
            }
        }
        moved
    }

    /// Tells of the contacts that the last step ended and began. Call it once, right after the step.
    pub fn report_contacts(&mut self, mut tell: impl FnMut(Contact<'_>)) {
        let events = world::world_get_contact_events(&self.world);
        for event in events.end_events {
            if let Some(bodies) =
                self.ledger.touching.remove(&ledger::pair(event.shape_id_a, event.shape_id_b))
            {
                tell(Contact::Ended { bodies });
            }
        }
        for event in events.begin_events {
            let shapes = [event.shape_id_a, event.shape_id_b];
            let manifold = contact::contact_get_data(&self.world, event.contact_id).manifold;
            let parts = shapes.map(|shape| &self.ledger.parts[PartKey(shape).index()]);
            let points = &manifold.points[..manifold.point_count.clamp(1, 2) as usize];
            let arm =
                points.iter().map(|point| self.pixels(point.anchor_a)).sum::<Vec2>() / points.len() as f32;
            let point = self.pixels(body::body_get_world_center(&self.world, parts[0].key.0)) + arm;
            self.ledger.touching.insert(ledger::pair(shapes[0], shapes[1]), parts.map(|part| part.body));
            tell(Contact::Began { parts, point, normal: vec2(manifold.normal.x, manifold.normal.y) });
        }
    }
}

fn plain(Vec2 { x, y }: Vec2) -> Metres {
    Metres { x, y }
}

fn rotation(pose: Pose) -> Rot {
    let Vec2 { x: c, y: s } = pose.facing.normalize_or(Vec2::X);
    Rot { c, s }
}

/// A vector that is no longer than `most`, whatever it held.
fn limited(vector: Vec2, most: f32) -> Vec2 {
    let squarable = Vec2::splat(1e18);
    if vector.is_nan() { Vec2::ZERO } else { vector.clamp(-squarable, squarable).clamp_length_max(most) }
}
