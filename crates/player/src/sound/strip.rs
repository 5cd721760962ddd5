//! A bus as an effect in kira's graph: its volume and pan, and its own effects.

use kira::Frame;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::effect::Effect;
use kira::info::Info;
use playfield_nodes::audio::stereo_gain;
use playfield_world::{Bus, BusEffect};

use super::effects::Slot;
use super::ramp::{Gain, glide_frames};

/// What the game can change about a bus.
#[derive(Clone, Copy)]
pub(super) struct Settings {
    gain: [f32; 2],
    effects: [Option<BusEffect>; Bus::MAX_EFFECTS],
}

impl Settings {
    pub fn of(bus: &Bus) -> Self {
        let gain = stereo_gain(if bus.mute { 0.0 } else { bus.volume }, bus.pan);
        Self { gain, effects: std::array::from_fn(|index| bus.effects.get(index).copied()) }
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn silence() -> Self {
        Self { gain: [0.0; 2], effects: [None; _] }
    }
}

pub(super) struct Strip {
    commands: CommandReader<Settings>,
    gain: Gain,
    slots: Vec<Slot>,
    /// Master's gain comes after its effects. Another bus's comes before, so that tails outlast a mute.
    is_master: bool,
    glide: u32,
}

impl Strip {
    pub fn new(bus: &Bus, is_master: bool, rate: u32) -> (Box<Self>, CommandWriter<Settings>) {
        let (writer, commands) = command_writer_and_reader();
        let slots =
            bus.effects.iter().take(Bus::MAX_EFFECTS).map(|effect| Slot::new(effect.kind, rate)).collect();
        let mut strip = Self { commands, gain: Gain::default(), slots, is_master, glide: glide_frames(rate) };
        strip.tune(Settings::of(bus), 0);
        (Box::new(strip), writer)
    }

    fn tune(&mut self, settings: Settings, frames: u32) {
        self.gain.aim(settings.gain, frames);
        self.slots
            .iter_mut()
            .zip(settings.effects.iter().flatten())
            .for_each(|(slot, effect)| slot.tune(effect, frames));
    }

    fn apply_gain(&mut self, frames: &mut [Frame]) {
        frames.iter_mut().for_each(|frame| *frame = self.gain.apply(*frame));
    }
}

impl Effect for Strip {
    fn on_start_processing(&mut self) {
        if let Some(settings) = self.commands.read() {
            self.tune(settings, self.glide);
        }
    }

    fn process(&mut self, frames: &mut [Frame], _: f64, _: &Info) {
        if !self.is_master {
            self.apply_gain(frames);
        }
        self.slots.iter_mut().for_each(|slot| slot.process(frames));
        if self.is_master {
            self.apply_gain(frames);
        }
    }
}
