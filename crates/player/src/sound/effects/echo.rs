use kira::Frame;
use playfield_world::BusEffect;

use super::{Ramp, Unit, audible_frame, within};

/// A delay line that feeds itself.
pub(super) struct Echo {
    rate: f32,
    line: Vec<Frame>,
    at: usize,
    /// The delay in frames, and the one before it. A change fades from one to the other.
    delays: [usize; 2],
    change: Ramp,
    feedback: Ramp,
    mix: Ramp,
}

impl Echo {
    pub fn new(rate: u32) -> Self {
        let rate = rate as f32;
        let line = vec![Frame::ZERO; (rate * BusEffect::MAX_DELAY) as usize + 1];
        Self {
            rate,
            line,
            at: 0,
            delays: [1; 2],
            change: Ramp::at(1.0),
            feedback: Ramp::at(0.0),
            mix: Ramp::at(0.0),
        }
    }

    fn tap(&self, delay: usize) -> Frame {
        self.line[(self.at + self.line.len() - delay) % self.line.len()]
    }
}

impl Unit for Echo {
    fn tune(&mut self, settings: &BusEffect, frames: u32) {
        let delay = (within(settings.delay, 0.01, BusEffect::MAX_DELAY) * self.rate).round() as usize;
        // Settings come with every step, so a change that has to wait its turn is not lost.
        if delay != self.delays[0] && (frames == 0 || self.change.rests_at(1.0)) {
            (self.delays, self.change) = ([delay, self.delays[0]], Ramp::at(0.0));
            self.change.aim(1.0, frames);
        }
        self.feedback.aim(within(settings.feedback, 0.0, 0.95), frames);
        self.mix.aim(within(settings.mix, 0.0, 1.0), frames);
    }

    fn process(&mut self, input: Frame) -> Frame {
        let change = self.change.advance();
        let repeat = self.tap(self.delays[0]) * change + self.tap(self.delays[1]) * (1.0 - change);
        self.line[self.at] = audible_frame(input + repeat * self.feedback.advance());
        self.at = (self.at + 1) % self.line.len();
        input + repeat * self.mix.advance()
    }

    fn clear(&mut self) {
        self.line.fill(Frame::ZERO);
    }
}
