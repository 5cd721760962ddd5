//! Keeps kira's graph in line with the game's mix.

use std::collections::BTreeMap;
use std::convert::Infallible;

use kira::backend::{Backend, Renderer};
use kira::command::CommandWriter;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities};
use playfield_nodes::audio::{Cue, MAX_VOICES, Mix, Part};

use super::strip::{Settings, Strip};
use super::voice::{Controls, Voice};

/// Leaves room on a bus for the voices that are dying away.
const VOICES_ON_A_BUS: usize = MAX_VOICES * 3;
const BLOCK_FRAMES: usize = 256;

/// Does the slow work, and is never waited for by the [`Renderer`] that makes the samples.
pub(crate) struct Mixer {
    manager: AudioManager<Handover>,
    /// The buses after Master, which is kira's main track.
    tracks: Vec<TrackHandle>,
    strips: Vec<CommandWriter<Settings>>,
    playing: BTreeMap<u64, Playing>,
    rate: u32,
    wiring: u32,
}

struct Playing {
    commands: CommandWriter<Controls>,
    controls: Controls,
    runs_out: bool,
    is_cued: bool,
}

impl Mixer {
    /// A mixer with the buses of `mix`, and no voices yet.
    pub fn new(mix: &Mix, rate: u32) -> Option<(Self, Renderer)> {
        let buses = mix.buses().iter().enumerate();
        let (effects, strips): (Vec<_>, _) =
            buses.map(|(index, bus)| Strip::new(bus, index == 0, rate)).unzip();
        let mut effects = effects.into_iter();
        let Ok(mut manager) = AudioManager::<Handover>::new(AudioManagerSettings {
            capacities: Capacities { sub_track_capacity: effects.len(), ..Capacities::default() },
            main_track_builder: MainTrackBuilder::new()
                .sound_capacity(VOICES_ON_A_BUS)
                .with_built_effect(effects.next()?),
            internal_buffer_size: BLOCK_FRAMES,
            backend_settings: rate,
        });
        let track = || TrackBuilder::new().sound_capacity(VOICES_ON_A_BUS);
        let tracks = effects.map(|strip| manager.add_sub_track(track().with_built_effect(strip)).ok());
        let (tracks, renderer) = (tracks.collect::<Option<_>>()?, manager.backend_mut().0.take()?);
        Some((
            Self { manager, tracks, strips, playing: BTreeMap::new(), rate, wiring: mix.wiring() },
            renderer,
        ))
    }

    /// False once a reload has changed which buses and effects there are.
    pub fn fits(&self, mix: &Mix) -> bool {
        self.wiring == mix.wiring() || mix.buses().is_empty()
    }

    pub fn follow(&mut self, mix: &Mix) {
        self.strips.iter_mut().zip(mix.buses()).for_each(|(strip, bus)| strip.write(Settings::of(bus)));
        for (cue, parts) in mix.cues() {
            match self.playing.get_mut(&cue.take) {
                Some(playing) => {
                    (playing.controls, playing.runs_out, playing.is_cued) =
                        (Controls::of(cue, parts), cue.runs_out, true);
                    playing.commands.write(playing.controls);
                }
                None => self.start(cue, parts),
            }
        }
        self.playing.retain(|_, playing| {
            // A device is a little behind the game, and is left to finish a sound that has ended there.
            if !playing.is_cued && !playing.runs_out {
                playing.controls.stopped = true;
                playing.commands.write(playing.controls);
            }
            std::mem::take(&mut playing.is_cued)
        });
    }

    /// Turns everything down, tails too.
    #[cfg(not(target_family = "wasm"))]
    pub fn hush(&mut self) {
        self.strips[0].write(Settings::silence());
    }

    fn start(&mut self, cue: &Cue, parts: &[Part]) {
        let (voice, commands) = Voice::new(cue, parts, self.rate);
        // A bus is full only if the device has stalled, or the game is running far ahead of it.
        _ = match cue.bus.checked_sub(1) {
            Some(track) => self.tracks[track].play(voice),
            None => self.manager.play(voice),
        };
        let playing =
            Playing { commands, controls: Controls::of(cue, parts), runs_out: cue.runs_out, is_cued: true };
        self.playing.insert(cue.take, playing);
    }
}

/// A back end that only hands its renderer over, to be run by a device or by the game's steps.
struct Handover(Option<Renderer>);

impl Backend for Handover {
    type Settings = u32;
    type Error = Infallible;

    fn setup(rate: u32, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}
