use std::f32::consts::PI;

use kira::Frame;
use playfield_world::BusEffect;

use super::{Ramp, Unit, audible_frame, within};

/// A second-order low- or high-pass. It has the response of the Audio EQ Cookbook's, but is built from
/// two trapezoidal integrators, which stay calm while the cutoff moves.
pub(super) struct Filter {
    passes_highs: bool,
    rate: f32,
    /// The fourth root of the integrators' gain, which sets the cutoff. As a root, it sweeps through
    /// the low octaves nearly as slowly as through the high ones.
    root: Ramp,
    /// One over Q.
    damping: Ramp,
    integrators: [Frame; 2],
}

impl Filter {
    pub fn new(passes_highs: bool, rate: u32) -> Self {
        let (root, damping) = Default::default();
        Self { passes_highs, rate: rate as f32, root, damping, integrators: [Frame::ZERO; 2] }
    }
}

impl Unit for Filter {
    fn tune(&mut self, settings: &BusEffect, frames: u32) {
        let cutoff = within(settings.cutoff, 20.0, 20_000.0).min(0.45 * self.rate);
        self.root.aim(libm::tanf(PI * cutoff / self.rate).sqrt().sqrt(), frames);
        self.damping.aim(1.0 / within(settings.resonance, 0.3, 10.0), frames);
    }

    fn process(&mut self, input: Frame) -> Frame {
        let (root, damping, [first, second]) =
            (self.root.advance(), self.damping.advance(), self.integrators);
        let gain = (root * root) * (root * root);
        let high = (input - first * (damping + gain) - second) / (1.0 + gain * (damping + gain));
        let band = first + high * gain;
        let low = second + band * gain;
        self.integrators = [audible_frame(band + high * gain), audible_frame(low + band * gain)];
        if self.passes_highs { high } else { low }
    }

    fn clear(&mut self) {
        self.integrators = [Frame::ZERO; 2];
    }
}
