//! Mixes a little ahead of the page's speakers after each step, since there is no thread to do it on.

use std::cell::RefCell;

use kira::backend::Renderer;
use playfield_document::{Code, Diagnostic};
use playfield_nodes::audio::Mix;
use playfield_world::{Project, World};

use super::page;
use crate::sound::Mixer;

pub(crate) struct Device {
    channels: u16,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    mix: Mix,
    /// Only while the browser allows sound. A new one starts where the game is.
    mixer: Option<(Mixer, Renderer)>,
    samples: Vec<f32>,
}

impl Device {
    pub fn open(_name: Option<String>, project: &Project) -> Option<Self> {
        Some(Self { channels: if project.audio_channels == 1 { 1 } else { 2 }, state: RefCell::default() })
    }

    pub fn follow(&self, world: &World) {
        let Some(rate) = page::sample_rate() else { return self.hush() };
        let State { mix, mixer, samples } = &mut *self.state.borrow_mut();
        mix.listen(world);
        *mixer = mixer.take().filter(|(mixer, _)| mixer.fits(mix)).or_else(|| Mixer::new(mix, rate));
        let Some((mixer, renderer)) = mixer else { return };
        mixer.follow(mix);
        renderer.on_start_processing();
        samples.resize(page::frames_wanted() * usize::from(self.channels), 0.0);
        if !samples.is_empty() {
            renderer.process(samples, self.channels);
            page::enqueue(samples, self.channels);
        }
    }

    pub fn hush(&self) {
        self.state.borrow_mut().mixer = None;
    }

    pub fn close(self) {}
}

pub(crate) fn expect_device(name: &str) -> Result<(), Diagnostic> {
    Err(Diagnostic::new(Code::NoSoundDevice, format!("a page cannot choose the sound device {name:?}")))
}
