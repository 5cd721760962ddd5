//! How a camera closes on its target.

use glam::{BVec2, Vec2};
use playfield_schema::{Choice, NodeId};

use super::Camera;

/// Below this speed, in pixels a second, a target is not going anywhere to look ahead to.
const LOOK_AHEAD_SPEED: f32 = 10.0;

/// How a camera closes the gap to its target.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FollowMode {
    /// At once.
    Snap,
    /// By a share of the gap in each step, set by `smoothing`.
    #[default]
    Exponential,
    /// Like a spring that never overshoots, taking about `smoothTime`.
    SmoothDamp,
    /// At `followSpeed`.
    Linear,
}

/// A camera's pursuit of one node.
pub(super) struct Pursuit {
    pub target: NodeId,
    /// Where the target was in the last step; `None` until the camera has snapped to it.
    last_seen: Option<Vec2>,
    /// How far the target went in the last step.
    stride: Vec2,
    look_ahead: Vec2,
    spring_velocity: Vec2,
}

impl Pursuit {
    pub fn new(target: NodeId) -> Self {
        Self {
            target,
            last_seen: None,
            stride: Vec2::ZERO,
            look_ahead: Vec2::ZERO,
            spring_velocity: Vec2::ZERO,
        }
    }

    /// Whether the next move is a jump straight to the target.
    pub fn is_new(&self) -> bool {
        self.last_seen.is_none()
    }

    /// The axes on which a camera that moved by `moved` kept about the target's pace.
    pub fn paced_axes(&self, moved: Vec2) -> BVec2 {
        (moved - self.stride).abs().cmplt(self.stride.abs() * 0.25)
    }

    /// Where a camera at `from` goes in one step, with the target at `target`.
    pub fn advance(&mut self, camera: &Camera, from: Vec2, target: Vec2, dt: f32) -> Vec2 {
        let Some(last_seen) = self.last_seen.replace(target) else { return target + camera.target_offset };
        self.stride = target - last_seen;
        let travelling = self.stride.abs().cmpgt(Vec2::splat(LOOK_AHEAD_SPEED * dt));
        let wanted = Vec2::select(travelling, self.stride.signum() * camera.look_ahead, Vec2::ZERO);
        // A target that is frozen in time has not stopped.
        if dt > 0.0 {
            self.look_ahead += (wanted - self.look_ahead) * share(camera.look_ahead_smoothing, dt);
        }

        let away = target + camera.target_offset + self.look_ahead - from;
        let slack = camera.deadzone.abs() / 2.0;
        let gap = away - away.clamp(-slack, slack);
        let step = match camera.follow_mode {
            FollowMode::Snap => return from + gap,
            FollowMode::Exponential => gap * share(camera.smoothing, dt),
            FollowMode::SmoothDamp => self.spring(gap, camera.smooth_time, dt),
            FollowMode::Linear => gap.clamp_length_max(camera.follow_speed.max(0.0) * dt),
        };
        from + if camera.max_speed > 0.0 { step.clamp_length_max(camera.max_speed * dt) } else { step }
    }

    /// The exact motion of a critically damped spring over one step.
    fn spring(&mut self, gap: Vec2, smooth_time: f32, dt: f32) -> Vec2 {
        let omega = 2.0 / smooth_time.max(1e-4);
        let (decay, push) = (libm::expf(-omega * dt), (self.spring_velocity - gap * omega) * dt);
        self.spring_velocity = (self.spring_velocity - push * omega) * decay;
        gap + (push - gap) * decay
    }
}

/// The share of a gap that closes in `dt` at an exponential rate. A rate of 0 closes all of it.
fn share(rate: f32, dt: f32) -> f32 {
    if rate > 0.0 { 1.0 - libm::expf(-rate * dt) } else { 1.0 }
}
