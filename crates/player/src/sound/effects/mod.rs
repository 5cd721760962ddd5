//! The effects of a bus. kira's own follow other laws than the format's.

mod echo;
mod filter;
mod reverb;

use kira::Frame;
use playfield_world::{BusEffect, BusEffectKind};

use super::ramp::Ramp;

trait Unit: Send {
    /// Goes to these settings over some frames.
    fn tune(&mut self, settings: &BusEffect, frames: u32);
    fn process(&mut self, input: Frame) -> Frame;
    /// Forgets what it has heard.
    fn clear(&mut self);
}

/// An effect, with the switch that bypasses it.
pub(super) struct Slot {
    unit: Box<dyn Unit>,
    engaged: Ramp,
}

impl Slot {
    pub fn new(kind: BusEffectKind, rate: u32) -> Self {
        let unit: Box<dyn Unit> = match kind {
            BusEffectKind::LowPass => Box::new(filter::Filter::new(false, rate)),
            BusEffectKind::HighPass => Box::new(filter::Filter::new(true, rate)),
            BusEffectKind::Echo => Box::new(echo::Echo::new(rate)),
            BusEffectKind::Reverb => Box::new(reverb::Reverb::new(rate)),
        };
        Self { unit, engaged: Ramp::at(0.0) }
    }

    pub fn tune(&mut self, settings: &BusEffect, frames: u32) {
        let is_off = self.engaged.rests_at(0.0);
        if is_off && !settings.bypass {
            self.unit.clear();
        }
        self.unit.tune(settings, if is_off { 0 } else { frames });
        self.engaged.aim(if settings.bypass { 0.0 } else { 1.0 }, frames);
    }

    pub fn process(&mut self, frames: &mut [Frame]) {
        if self.engaged.rests_at(1.0) {
            frames.iter_mut().for_each(|frame| *frame = self.unit.process(*frame));
        } else if !self.engaged.rests_at(0.0) {
            // What goes in is faded as well as what comes out, or an echo would repeat the switch's click.
            for frame in frames {
                let engaged = self.engaged.advance();
                let fed = *frame * engaged;
                *frame += (self.unit.process(fed) - fed) * engaged;
            }
        }
    }
}

/// A setting within its range. Rust code can set anything, so NaN is taken too, as the least.
fn within(setting: f32, least: f32, most: f32) -> f32 {
    setting.max(least).min(most)
}

/// Zero for a sample so faint that the processor would slow down over it.
#[inline]
fn audible(sample: f32) -> f32 {
    if sample.abs() < 1e-15 { 0.0 } else { sample }
}

#[inline]
fn audible_frame(frame: Frame) -> Frame {
    Frame::new(audible(frame.left), audible(frame.right))
}
