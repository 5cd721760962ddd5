use box2d_rust::types::{
    DistanceJointDef, JointDef, PrismaticJointDef, RevoluteJointDef, WeldJointDef, WheelJointDef,
};
use box2d_rust::{
    JointId, Transform, distance_joint, joint, prismatic_joint, revolute_joint, wheel_joint, world,
};
use glam::Vec2;

use super::{BodyKey, MAX_METRES, Solver, rotation};
use crate::physics::geometry::Pose;
use crate::physics::{Joint, JointKind, within};

/// How far a hinge's limits can be from their middle, in degrees.
const MAX_SWING: f32 = 178.0;
/// The shortest rod, in metres.
const MIN_LENGTH: f32 = 0.005;

/// In newtons, or newton metres. Only joints that fight one another come near it.
const MAX_STRAIN: f32 = 1e7;

/// Names a joint of a [`Solver`], which may have ended with one of its bodies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JointKey(JointId);

impl Solver {
    /// Joins two bodies at an anchor in the space of each. With no first body it is the world.
    /// `length` is a Distance joint's, in pixels.
    pub fn add_joint(
        &mut self,
        props: &Joint,
        (a, b): (Option<BodyKey>, BodyKey),
        mut anchors: [Pose; 2],
        length: f32,
    ) -> JointKey {
        let scale = self.pixels_per_meter;
        for (key, anchor) in
            [a, Some(b)].into_iter().zip(anchors).filter_map(|(key, anchor)| Some((key?, anchor)))
        {
            let leverage = &mut self.ledger.bodies[key.index()].leverage;
            *leverage = leverage.max(anchor.position.length() / scale);
            self.weigh(key);
        }
        let metres = |pixels: f32| within(pixels / scale, -MAX_METRES, MAX_METRES);
        let (lower, upper) = (props.lower.min(props.upper), props.lower.max(props.upper));
        // Box2D's limits stop at half a turn each way, so they are measured from their middle.
        let middle =
            if props.joint == JointKind::Revolute && props.limit { f32::midpoint(lower, upper) } else { 0.0 };
        let middle = within(middle, -360.0, 360.0).to_radians();
        anchors[0].facing = anchors[0].facing.rotate(Vec2::from_angle(middle));

        let frame = |anchor: Pose| Transform { p: self.metres(anchor.position), q: rotation(anchor) };
        let base = JointDef {
            body_id_a: a.map_or(self.ground, |key| key.0),
            body_id_b: b.0,
            local_frame_a: frame(anchors[0]),
            local_frame_b: frame(anchors[1]),
            collide_connected: props.collide_connected,
            force_threshold: MAX_STRAIN,
            torque_threshold: MAX_STRAIN,
            ..WeldJointDef::default().base
        };
        let (motor_speed, strength) = (self.motor_speed(props), within(props.max_motor, 0.0, 1e15));
        let (max_motor_force, max_motor_torque) = (strength / scale, strength / (scale * scale));
        let (hertz, damping_ratio) = (within(props.hertz, 0.0, 1000.0), within(props.damping, 0.0, 1000.0));
        let (enable_spring, enable_limit, enable_motor) = (props.spring, props.limit, props.motor);
        let (lower_translation, upper_translation) = (metres(lower), metres(upper));
        let swing = within((upper - lower) / 2.0, 0.0, MAX_SWING).to_radians();

        macro_rules! definition {
            ($ty:ident { $($own:tt)* }) => {
                &$ty { base, enable_spring, hertz, damping_ratio, enable_limit, enable_motor, motor_speed, $($own)*, ..$ty::default() }
            };
        }
        let world = &mut self.world;
        let id = match props.joint {
            JointKind::Revolute => joint::create_revolute_joint(
                world,
                definition!(RevoluteJointDef {
                    target_angle: -middle,
                    lower_angle: -swing,
                    upper_angle: swing,
                    max_motor_torque
                }),
            ),
            JointKind::Distance => joint::create_distance_joint(
                world,
                definition!(DistanceJointDef {
                    length: metres(length).max(MIN_LENGTH),
                    min_length: lower_translation,
                    max_length: upper_translation,
                    max_motor_force
                }),
            ),
            JointKind::Prismatic => joint::create_prismatic_joint(
                world,
                definition!(PrismaticJointDef { lower_translation, upper_translation, max_motor_force }),
            ),
            JointKind::Wheel => joint::create_wheel_joint(
                world,
                definition!(WheelJointDef { lower_translation, upper_translation, max_motor_torque }),
            ),
            JointKind::Weld => {
                let hertz = if enable_spring { hertz } else { 0.0 };
                let definition = WeldJointDef {
                    base,
                    linear_hertz: hertz,
                    angular_hertz: hertz,
                    linear_damping_ratio: damping_ratio,
                    angular_damping_ratio: damping_ratio,
                    ..WeldJointDef::default()
                };
                joint::create_weld_joint(world, &definition)
            }
        };
        joint::joint_wake_bodies(world, id);
        JointKey(id)
    }

    /// The joints whose strain ran away in the last step. Box2D starts each step from the strain of
    /// the one before, so unless they are made afresh it grows until it is no number.
    pub fn overstrained(&self) -> Vec<JointKey> {
        world::world_get_joint_events(&self.world).iter().map(|event| JointKey(event.joint_id)).collect()
    }

    pub fn holds(&self, key: JointKey) -> bool {
        joint::joint_is_valid(&self.world, key.0)
    }

    pub fn remove_joint(&mut self, key: JointKey) {
        if self.holds(key) {
            joint::destroy_joint(&mut self.world, key.0, true);
        }
    }

    /// Changes the motor's speed of a joint that holds, and keeps the strain that it is under.
    pub fn drive(&mut self, key: JointKey, props: &Joint) {
        let set = match props.joint {
            JointKind::Revolute => revolute_joint::revolute_joint_set_motor_speed,
            JointKind::Distance => distance_joint::distance_joint_set_motor_speed,
            JointKind::Prismatic => prismatic_joint::prismatic_joint_set_motor_speed,
            JointKind::Wheel => wheel_joint::wheel_joint_set_motor_speed,
            JointKind::Weld => return,
        };
        let speed = self.motor_speed(props);
        set(&mut self.world, key.0, speed);
        joint::joint_wake_bodies(&mut self.world, key.0);
    }

    fn motor_speed(&self, props: &Joint) -> f32 {
        let speed = match props.joint {
            JointKind::Revolute | JointKind::Wheel => props.motor_speed.to_radians(),
            _ => props.motor_speed / self.pixels_per_meter,
        };
        within(speed, -1000.0, 1000.0)
    }
}
