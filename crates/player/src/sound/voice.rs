//! A cue as a sound in kira's graph: its files, resampled and added in step.

use std::convert::Infallible;

use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};
use playfield_nodes::audio::{Cue, MAX_LAYERS, Part, Samples};

use super::ramp::{Gain, Ramp, cut_frames, glide_frames};

/// What the game can change about a voice.
#[derive(Clone, Copy)]
pub(super) struct Controls {
    gain: [f32; 2],
    levels: [f32; MAX_LAYERS + 1],
    pitch: f64,
    looped: bool,
    pub stopped: bool,
}

impl Controls {
    pub fn of(cue: &Cue, parts: &[Part]) -> Self {
        let levels = std::array::from_fn(|index| parts.get(index).map_or(0.0, |part| part.level));
        Self { gain: cue.gain, levels, pitch: cue.pitch, looped: cue.looped, stopped: false }
    }
}

pub(super) struct Voice {
    commands: CommandReader<Controls>,
    controls: Controls,
    tracks: Vec<Track>,
    gain: Gain,
    /// Shuts for a stop, and opens for a start partway through.
    gate: Ramp,
    rate: u32,
}

impl Voice {
    /// Opens the files, which takes too long for the thread that plays them.
    pub fn new(cue: &Cue, parts: &[Part], rate: u32) -> (Self, CommandWriter<Controls>) {
        let (writer, commands) = command_writer_and_reader();
        let tracks = parts.iter().map(|part| Track::new(part, cue, rate)).collect();
        let mut gain = Gain::default();
        gain.aim(cue.gain, if cue.is_fading { glide_frames(rate) } else { 0 });
        // From its very start, a sound keeps its attack.
        let mut gate = Ramp::at(if parts.iter().any(|part| part.from > 0.0) { 0.0 } else { 1.0 });
        gate.aim(1.0, cut_frames(rate));
        (Self { commands, controls: Controls::of(cue, parts), tracks, gain, gate, rate }, writer)
    }
}

impl SoundData for Voice {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for Voice {
    fn on_start_processing(&mut self) {
        let Some(controls) = self.commands.read() else { return };
        let glide = glide_frames(self.rate);
        self.controls = controls;
        self.gain.aim(controls.gain, glide);
        self.tracks.iter_mut().zip(controls.levels).for_each(|(track, level)| track.level.aim(level, glide));
        if controls.stopped {
            self.gate.aim(0.0, cut_frames(self.rate));
        }
    }

    fn process(&mut self, out: &mut [Frame], _: f64, _: &Info) {
        out.fill(Frame::ZERO);
        if !self.finished() {
            self.tracks.iter_mut().for_each(|track| track.add_to(out, &self.controls));
            out.iter_mut().for_each(|frame| *frame = self.gain.apply(*frame) * self.gate.advance());
        }
    }

    fn finished(&self) -> bool {
        self.gate.rests_at(0.0) || !self.controls.looped && self.tracks.iter().all(Track::has_run_out)
    }
}

/// One file, read at the output's rate.
struct Track {
    samples: Samples,
    /// The frame that the playhead has passed last, with the one before it and the two after.
    window: [Frame; 4],
    /// How far the playhead is toward the next frame.
    fraction: f64,
    /// The file's frames in each of the output's, at a pitch of 1.
    speed: f64,
    frames_past_end: usize,
    level: Ramp,
}

impl Track {
    fn new(part: &Part, cue: &Cue, rate: u32) -> Self {
        let own_rate = f64::from(part.sound.sample_rate());
        let mut track = Self {
            samples: part.sound.samples((part.from * own_rate).round() as u64, cue.is_music),
            window: [Frame::ZERO; 4],
            fraction: 0.0,
            speed: own_rate / f64::from(rate),
            frames_past_end: 0,
            level: Ramp::at(part.level),
        };
        (0..3).for_each(|_| track.read(cue.looped));
        track
    }

    fn add_to(&mut self, out: &mut [Frame], controls: &Controls) {
        for frame in out {
            let [before, current, next, after] = self.window;
            *frame +=
                interpolate_frame(before, current, next, after, self.fraction as f32) * self.level.advance();
            self.fraction += self.speed * controls.pitch;
            while self.fraction >= 1.0 {
                self.fraction -= 1.0;
                self.read(controls.looped);
            }
        }
    }

    #[inline]
    fn read(&mut self, looped: bool) {
        let mut sample = self.samples.next();
        if sample.is_none() && looped {
            self.samples.rewind();
            sample = self.samples.next();
        }
        self.frames_past_end = if sample.is_some() { 0 } else { self.frames_past_end.saturating_add(1) };
        let ([_, before, current, next], [left, right]) = (self.window, sample.unwrap_or_default());
        self.window = [before, current, next, Frame::new(left, right)];
    }

    fn has_run_out(&self) -> bool {
        self.frames_past_end >= self.window.len()
    }
}
