//! Turning a chain of bones so that its end meets a goal.
//!
//! A chain is its bones' transforms, root first. The goal is in the space of the root's parent, so a
//! mirrored character bends as its mirror image does, and `tip` is in the last bone's space.

use glam::{Affine2, Mat2, Vec2};
use playfield_world::Transform;

const MAX_PASSES: usize = 48;
/// In the world's pixels.
const NEAR_ENOUGH: f32 = 0.5;
/// A pass that gains less than this has stalled.
const STALLED: f32 = 1e-3;
/// The most that a bone turns, in degrees, in a pass that turns them all together.
const MAX_TURN: f32 = 20.0;
/// How far each joint of a straight chain is bent, in degrees, when turning any one would not help.
const KINK: f32 = 10.0;

/// What a chain reaches for, and with what.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub tip: Vec2,
    pub goal: Vec2,
    /// 1 if the joints bend clockwise, and -1 if not.
    pub bend: f32,
    /// Gives a distance in the goal's space its size in the world.
    pub to_world: Mat2,
}

impl Reach {
    /// `room` is for working in.
    pub fn solve(self, chain: &mut [Transform], room: &mut Vec<Vec2>) {
        if let [upper, lower] = chain {
            self.place_two(upper, lower);
            // Only an upper bone that is stretched one way makes the triangle wrong.
            if upper.scale.x.abs() == upper.scale.y.abs() {
                return;
            }
        } else if chain.len() > 2 {
            self.bend_together(chain, room);
            // A chain that points straight through its goal has no way to bend that is better than another.
            let span = |point: Vec2| point.distance(chain[0].position);
            if self.miss(chain) > NEAR_ENOUGH && span(self.end_of(chain)) > span(self.goal) {
                chain[1..].iter_mut().for_each(|bone| turn_to(bone, bone.rotation + self.bend * KINK));
                self.bend_together(chain, room);
            }
        }
        self.descend(chain, room);
    }

    /// Damped least squares: the smallest turns of all the bones that bring the end nearer. This shares
    /// the bend among the joints, where descent alone would tie a knot at the tip.
    fn bend_together(self, chain: &mut [Transform], sweeps: &mut Vec<Vec2>) {
        let mut miss = self.miss(chain);
        for _ in 0..MAX_PASSES {
            if miss <= NEAR_ENOUGH {
                return;
            }
            // How the end moves for each radian that a bone turns.
            let end = self.end_of(chain);
            sweeps.clear();
            chain.iter().fold(Affine2::IDENTITY, |outer, bone| {
                sweeps.push(outer.matrix2 * (outer.inverse().transform_point2(end) - bone.position).perp());
                outer * bone.to_affine()
            });
            let gap = self.goal - end;
            let ease_of_moving = sweeps.iter().fold(Mat2::IDENTITY * gap.length_squared(), |sum, &sweep| {
                sum + Mat2::from_cols(sweep * sweep.x, sweep * sweep.y)
            });
            let pull = ease_of_moving.inverse() * gap;
            let turns = sweeps.iter().map(|sweep| sweep.dot(pull).to_degrees());
            let share = MAX_TURN / turns.clone().fold(MAX_TURN, |most, turn| most.max(turn.abs()));
            chain.iter_mut().zip(turns).for_each(|(bone, turn)| turn_to(bone, bone.rotation + turn * share));
            if std::mem::replace(&mut miss, self.miss(chain)) - miss < STALLED {
                return;
            }
        }
    }

    /// The law of cosines.
    fn place_two(self, upper: &mut Transform, lower: &mut Transform) {
        let (elbow, line) = (upper.scale * lower.position, self.goal - upper.position);
        let forearm = upper.scale * lower.to_affine().transform_vector2(self.tip);
        let [near, far, across] = [elbow, forearm, line].map(|side| f64::from(side.length()));
        if near > 0.0 && across > 0.0 {
            let cosine = (near * near + across * across - far * far) / (2.0 * near * across);
            let opening = libm::acos(cosine.clamp(-1.0, 1.0)).to_degrees() as f32;
            turn_to(upper, degrees_of(line) - self.bend * opening - degrees_of(elbow));
        }
        aim(lower, self.tip, upper.to_affine().inverse().transform_point2(self.goal));
    }

    /// Cyclic coordinate descent: each bone in turn, from the tip to the root, points the end at the goal.
    fn descend(self, chain: &mut [Transform], goals: &mut Vec<Vec2>) {
        let mut miss = self.miss(chain);
        for _ in 0..MAX_PASSES {
            if miss <= NEAR_ENOUGH && chain.len() > 1 {
                return;
            }
            goals.clear();
            chain.iter().fold(self.goal, |goal, bone| {
                goals.push(goal);
                bone.to_affine().inverse().transform_point2(goal)
            });
            chain.iter_mut().zip(goals.iter()).rev().fold(self.tip, |end, (bone, goal)| {
                aim(bone, end, *goal);
                bone.to_affine().transform_point2(end)
            });
            if std::mem::replace(&mut miss, self.miss(chain)) - miss < STALLED {
                return;
            }
        }
    }

    fn end_of(self, chain: &[Transform]) -> Vec2 {
        chain
            .iter()
            .fold(Affine2::IDENTITY, |outer, bone| outer * bone.to_affine())
            .transform_point2(self.tip)
    }

    fn miss(self, chain: &[Transform]) -> f32 {
        (self.to_world * (self.end_of(chain) - self.goal)).length()
    }
}

/// Turns a bone so that a point of its own space lies towards a point of its parent's.
fn aim(bone: &mut Transform, own: Vec2, goal: Vec2) {
    let (arm, line) = (bone.scale * own, goal - bone.position);
    if arm != Vec2::ZERO && line != Vec2::ZERO {
        turn_to(bone, degrees_of(line) - degrees_of(arm));
    }
}

/// A bone that is scaled to nothing gives no angle, and stays as it is.
fn turn_to(bone: &mut Transform, degrees: f32) {
    if degrees.is_finite() {
        bone.rotation = 180.0 - (180.0 - degrees).rem_euclid(360.0);
    }
}

fn degrees_of(direction: Vec2) -> f32 {
    libm::atan2f(direction.y, direction.x).to_degrees()
}
