use kira::Frame;
use playfield_world::BusEffect;

use super::{Ramp, Unit, audible, within};

/// Freeverb's tunings, in frames at [`TUNED_RATE`].
const COMBS: [u32; 8] = [1116, 1188, 1277, 1356, 1422, 1491, 1557, 1617];
const ALL_PASSES: [u32; 4] = [556, 441, 341, 225];
/// The right channel's lines are this much longer.
const SPREAD: u32 = 23;
const TUNED_RATE: u32 = 44_100;
const INPUT_GAIN: f32 = 0.015;
const WET_GAIN: f32 = 3.0;

/// Damped combs side by side, then all-passes in a row. Each channel hears only itself.
pub(super) struct Reverb {
    rooms: [Room; 2],
    feedback: Ramp,
    damping: Ramp,
    mix: Ramp,
}

impl Reverb {
    pub fn new(rate: u32) -> Self {
        let room = |spread| {
            let line = |frames: u32| Line {
                samples: vec![0.0; ((frames + spread) * rate / TUNED_RATE) as usize],
                at: 0,
            };
            Room { combs: COMBS.map(|frames| (line(frames), 0.0)), all_passes: ALL_PASSES.map(line) }
        };
        let (feedback, damping, mix) = Default::default();
        Self { rooms: [room(0), room(SPREAD)], feedback, damping, mix }
    }
}

impl Unit for Reverb {
    fn tune(&mut self, settings: &BusEffect, frames: u32) {
        self.feedback.aim(0.7 + 0.28 * within(settings.room_size, 0.0, 1.0), frames);
        self.damping.aim(0.4 * within(settings.damping, 0.0, 1.0), frames);
        self.mix.aim(within(settings.mix, 0.0, 1.0), frames);
    }

    fn process(&mut self, input: Frame) -> Frame {
        let (feedback, damping, mix) = (self.feedback.advance(), self.damping.advance(), self.mix.advance());
        let [left, right] = &mut self.rooms;
        let wet =
            Frame::new(left.ring(input.left, feedback, damping), right.ring(input.right, feedback, damping));
        input * (1.0 - mix) + wet * (WET_GAIN * mix)
    }

    fn clear(&mut self) {
        for room in &mut self.rooms {
            for (line, dulled) in &mut room.combs {
                line.samples.fill(0.0);
                *dulled = 0.0;
            }
            room.all_passes.iter_mut().for_each(|line| line.samples.fill(0.0));
        }
    }
}

struct Room {
    /// Each with the state of the low-pass in its loop.
    combs: [(Line, f32); 8],
    all_passes: [Line; 4],
}

impl Room {
    fn ring(&mut self, input: f32, feedback: f32, damping: f32) -> f32 {
        let mut sum = 0.0;
        for (line, dulled) in &mut self.combs {
            let oldest = line.oldest();
            *dulled = audible(oldest + (*dulled - oldest) * damping);
            line.push(input * INPUT_GAIN + *dulled * feedback);
            sum += oldest;
        }
        self.all_passes.iter_mut().fold(sum, |sample, line| {
            let oldest = line.oldest();
            line.push(audible(sample + oldest * 0.5));
            oldest - sample
        })
    }
}

struct Line {
    samples: Vec<f32>,
    at: usize,
}

impl Line {
    fn oldest(&self) -> f32 {
        self.samples[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at = if self.at + 1 == self.samples.len() { 0 } else { self.at + 1 };
    }
}
