use kira::backend::Renderer;
use playfield_nodes::audio::Mix;
use playfield_world::{Project, STEP_SECONDS, World};

use super::mixer::Mixer;

const USUAL_RATE: u32 = 48_000;

/// Mixes a game's sound without a device, a step at a time. A run gives the same samples every time.
pub struct Mixdown {
    rate: u32,
    is_mono: bool,
    steps: u64,
    mix: Mix,
    /// Made when the game first has sound.
    mixer: Option<(Mixer, Renderer)>,
    samples: Vec<f32>,
}

impl Mixdown {
    /// One in a project's output format.
    pub fn new(project: &Project) -> Self {
        let (rate, is_mono) = (super::asked_rate(project).unwrap_or(USUAL_RATE), project.audio_channels == 1);
        Self { rate, is_mono, steps: 0, mix: Mix::default(), mixer: None, samples: Vec::new() }
    }

    /// Its frames in a second.
    pub fn sample_rate(&self) -> u32 {
        self.rate
    }

    /// The sound of the step that the world has just taken: left and right samples in turn, from -1 to
    /// 1. Call it once after every step.
    pub fn follow(&mut self, world: &World) -> &[f32] {
        let frames_by = |steps: u64| (steps as f64 * STEP_SECONDS * f64::from(self.rate)).round() as u64;
        let frames = frames_by(self.steps + 1) - frames_by(self.steps);
        self.steps += 1;
        self.samples.resize(frames as usize * 2, 0.0);

        self.mix.listen(world);
        if self.mixer.as_ref().is_none_or(|(mixer, _)| !mixer.fits(&self.mix)) && Mix::is_expected(world) {
            self.mixer = Mixer::new(&self.mix, self.rate);
        }
        if let Some((mixer, renderer)) = &mut self.mixer {
            mixer.follow(&self.mix);
            renderer.on_start_processing();
            renderer.process(&mut self.samples, 2);
        }
        if self.is_mono {
            self.samples.chunks_exact_mut(2).for_each(|frame| frame.fill(frame[0].midpoint(frame[1])));
        }
        &self.samples
    }
}
