//! Changes that are spread over some frames, so that they do not click.

use playfield_world::STEP_SECONDS;

/// How long a sound takes to be cut off, or to come in partway through.
const CUT_SECONDS: f64 = 0.005;

/// The frames over which a setting changes: one step's, so that a fade is one unbroken line.
pub(super) fn glide_frames(rate: u32) -> u32 {
    (f64::from(rate) * STEP_SECONDS).round() as u32
}

pub(super) fn cut_frames(rate: u32) -> u32 {
    (f64::from(rate) * CUT_SECONDS).round() as u32
}

/// A number on its way to another, a frame at a time.
#[derive(Clone, Copy, Default)]
pub(super) struct Ramp {
    target: f32,
    step: f32,
    frames_left: u32,
}

impl Ramp {
    pub fn at(value: f32) -> Self {
        Self { target: value, ..Self::default() }
    }

    /// Sets off for `target`, unless it is bound there already. Over no frames, it jumps.
    pub fn aim(&mut self, target: f32, frames: u32) {
        if target != self.target {
            *self =
                Self { target, step: (target - self.value()) / frames.max(1) as f32, frames_left: frames };
        }
    }

    /// Moves on a frame, and gives the value for it.
    #[inline]
    pub fn advance(&mut self) -> f32 {
        self.frames_left = self.frames_left.saturating_sub(1);
        self.value()
    }

    pub fn rests_at(&self, value: f32) -> bool {
        self.frames_left == 0 && self.target == value
    }

    #[inline]
    fn value(&self) -> f32 {
        self.target - self.step * self.frames_left as f32
    }
}

/// A left and a right gain.
#[derive(Clone, Copy, Default)]
pub(super) struct Gain([Ramp; 2]);

impl Gain {
    pub fn aim(&mut self, [left, right]: [f32; 2], frames: u32) {
        self.0[0].aim(left, frames);
        self.0[1].aim(right, frames);
    }

    #[inline]
    pub fn apply(&mut self, frame: kira::Frame) -> kira::Frame {
        kira::Frame::new(frame.left * self.0[0].advance(), frame.right * self.0[1].advance())
    }
}
