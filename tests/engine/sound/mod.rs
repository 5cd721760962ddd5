//! Sound, as it comes out of the mixer.

mod buses;
mod commands;
mod formats;
mod games;
mod menus;
mod mistakes;
mod music;
mod players;
mod reloading;

use std::f64::consts::TAU;
use std::ops::Range;

use playfield::Mixdown;

use crate::support::{Project, Run};

const RATE: u32 = 48_000;

/// A WAV file of 32-bit floats. `sample` is given the time and the channel.
fn wav(rate: u32, channels: u16, seconds: f64, sample: impl Fn(f64, u16) -> f64) -> Vec<u8> {
    let times =
        (0..(seconds * f64::from(rate)).round() as u32).map(|frame| f64::from(frame) / f64::from(rate));
    let samples = times.flat_map(|time| (0..channels).map(move |channel| (time, channel)));
    let data: Vec<u8> =
        samples.flat_map(|(time, channel)| (sample(time, channel) as f32).to_le_bytes()).collect();
    let (size, block) = (data.len() as u32, u32::from(channels) * 4);
    let format =
        [16, 3 | u32::from(channels) << 16, rate, rate * block, block | 32 << 16].map(u32::to_le_bytes);
    [
        b"RIFF",
        &(size + 36).to_le_bytes()[..],
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &size.to_le_bytes(),
        &data,
    ]
    .concat()
}

/// A second of a sine wave whose peak is 0.5.
fn tone(hertz: f64) -> Vec<u8> {
    wav(RATE, 1, 1.0, |time, _| 0.5 * (TAU * hertz * time).sin())
}

/// A project with four sounds of a second each: `tone.wav` at 440 Hz, `flat.wav` that stays at 0.5,
/// `rise.wav` whose value is its own time, and `click.wav` that is 0.5 for one frame.
fn project(nodes: &str) -> Project {
    Project::new(nodes)
        .file("tone.wav", tone(440.0))
        .file("flat.wav", wav(RATE, 1, 1.0, |_, _| 0.5))
        .file("rise.wav", wav(RATE, 1, 1.0, |time, _| time))
        .file("click.wav", wav(RATE, 1, 1.0, |time, _| if time == 0.0 { 0.5 } else { 0.0 }))
}

/// [`project`], with a script that does `code` and may wait. `player` is the node named Player.
fn scripted(nodes: &str, code: &str) -> Project {
    project(&format!(r#"{nodes}<node name="Script"><script name="Main"/></node>"#))
        .script("Main", &format!("function S:ready() local player = scene.find('Player')\n{code} end"))
}

/// What a game sounded like.
struct Heard {
    frames: Vec<[f32; 2]>,
    rate: f64,
    run: Run,
}

/// Plays a project, and expects no problems.
#[track_caller]
fn hear(project: &Project, seconds: f64) -> Heard {
    let heard = Heard::of(project.start(), seconds);
    assert_eq!(heard.run.problems(), [""; 0]);
    heard
}

impl Heard {
    fn of(mut run: Run, seconds: f64) -> Self {
        let (mut mixdown, mut frames) = (Mixdown::new(&run.game.world().assets.project), Vec::new());
        for _ in 0..(seconds * 60.0).round() as u32 {
            frames.extend(mixdown.follow(&run.step(1).game.world()).as_chunks::<2>().0);
        }
        Self { frames, rate: mixdown.sample_rate().into(), run }
    }

    fn at(&self, seconds: f64) -> [f32; 2] {
        self.frames[(seconds * self.rate).round() as usize]
    }

    fn during(&self, seconds: Range<f64>) -> &[[f32; 2]] {
        &self.frames[(seconds.start * self.rate).round() as usize..(seconds.end * self.rate).round() as usize]
    }

    fn peak(&self, seconds: Range<f64>) -> f32 {
        self.during(seconds).as_flattened().iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    /// The amplitude of one frequency on each side.
    fn level(&self, hertz: f64, seconds: Range<f64>) -> [f32; 2] {
        let frames = self.during(seconds);
        [0, 1].map(|side| {
            let (sine, cosine) = frames.iter().enumerate().fold((0.0, 0.0), |sums, (index, frame)| {
                let (sine, cosine) = (TAU * hertz * index as f64 / self.rate).sin_cos();
                (sums.0 + sine * f64::from(frame[side]), sums.1 + cosine * f64::from(frame[side]))
            });
            (2.0 * f64::hypot(sine, cosine) / frames.len() as f64) as f32
        })
    }

    /// The largest change from one frame to the next, which is what a click is.
    fn sharpest_edge(&self) -> f32 {
        let edges =
            self.frames.windows(2).flat_map(|pair| [0, 1].map(|side| (pair[1][side] - pair[0][side]).abs()));
        edges.fold(0.0, f32::max)
    }
}

#[track_caller]
fn assert_near(found: [f32; 2], expected: [f32; 2]) {
    assert_within(0.002, found, expected);
}

#[track_caller]
fn assert_within(slack: f32, found: [f32; 2], expected: [f32; 2]) {
    assert!(
        (0..2).all(|side| (found[side] - expected[side]).abs() <= slack),
        "{found:?} is not {expected:?}"
    );
}
