//! Mixes a little ahead of the page's speakers after each step, since there is no thread to do it on.

use std::cell::RefCell;

use kira::backend::Renderer;
use playfield_document::{Code, Diagnostic};
use playfield_nodes::audio::Mix;
use playfield_world::{Project, World};

use super::page;
use crate::sound::Mixer;

/// Long enough for the last fade.
const LAST_FRAMES: usize = 4096;

pub(crate) struct Device(RefCell<Output>);

#[derive(Default)]
struct Output {
    channels: u16,
    mix: Mix,
    /// Only while the browser allows sound. A new one starts where the game is.
    mixer: Option<(Mixer, Renderer)>,
    samples: Vec<f32>,
}

impl Device {
    pub fn open(_name: Option<String>, project: &Project) -> Option<Self> {
        let channels = if project.audio_channels == 1 { 1 } else { 2 };
        Some(Self(RefCell::new(Output { channels, ..Output::default() })))
    }

    pub fn follow(&self, world: &World) {
        let Some(rate) = page::sample_rate() else { return self.hush() };
        let output = &mut *self.0.borrow_mut();
        let Output { mix, mixer, .. } = output;
        mix.listen(world);
        *mixer = mixer.take().filter(|(mixer, _)| mixer.fits(mix)).or_else(|| Mixer::new(mix, rate));
        mixer.iter_mut().for_each(|(mixer, _)| mixer.follow(mix));
        output.enqueue(page::frames_wanted());
    }

    pub fn hush(&self) {
        self.0.borrow_mut().mixer = None;
    }

    pub fn close(self) {
        let mut output = self.0.into_inner();
        output.mixer.iter_mut().for_each(|(mixer, _)| mixer.hush());
        output.enqueue(LAST_FRAMES);
    }
}

impl Output {
    fn enqueue(&mut self, frames: usize) {
        let Some((_, renderer)) = &mut self.mixer else { return };
        renderer.on_start_processing();
        if frames > 0 {
            self.samples.resize(frames * usize::from(self.channels), 0.0);
            renderer.process(&mut self.samples, self.channels);
            page::enqueue(&self.samples, self.channels);
        }
    }
}

pub(crate) fn expect_device(name: &str) -> Result<(), Diagnostic> {
    Err(Diagnostic::new(Code::NoSoundDevice, format!("a page cannot choose the sound device {name:?}")))
}
