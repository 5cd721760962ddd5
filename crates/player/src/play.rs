use std::path::PathBuf;

use playfield_document::Diagnostic;
use playfield_render::Picture;
use playfield_world::RendererChoice;

use crate::profile::Phase;
use crate::sound::Outputs;
use crate::{Game, Recording, host};

/// How a game is played through. The default is a window, in real time, until the game quits.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Playthrough {
    /// Take exactly this many steps, one for each frame drawn.
    pub frames: Option<u64>,
    /// No window and no waiting. Without `frames`, it ends with the recording or when the game quits.
    pub headless: bool,
    /// In a window, do not wait between frames.
    pub uncapped: bool,
    /// What draws, instead of the project's choice; headless, instead of `Software`.
    pub renderer: Option<RendererChoice>,
    /// Input to play. A window's own is ignored until it ends, and throughout with `frames`.
    pub input: Option<Recording>,
    /// Take a picture of the last frame, at the project's size.
    pub screenshot: bool,
    /// Write the run's sound to this WAV file.
    pub audio_out: Option<PathBuf>,
    /// With a window, the sound device to play on instead of the default one.
    pub audio_device: Option<String>,
}

impl Playthrough {
    pub(crate) fn takes_live_input(&self, game: &Game) -> bool {
        self.input.as_ref().is_none_or(|input| self.frames.is_none() && game.world().steps >= input.steps())
    }
}

impl Game {
    /// Plays until the game quits, its window closes or its frames are done, and gives the
    /// screenshot if one was asked for. Problems are printed to standard error as they come; the
    /// error is one that kept it from playing.
    pub fn play(&mut self, playthrough: &Playthrough) -> Result<Option<Picture>, Diagnostic> {
        self.print_new_problems();
        self.sound = Outputs::open(playthrough, &self.world.borrow().assets.project)?;
        let played = self.play_steps(playthrough);
        let sound = std::mem::take(&mut self.sound);
        played.inspect(|_| _ = self.world_mut().report.ok(sound.close()))
    }

    fn play_steps(&mut self, playthrough: &Playthrough) -> Result<Option<Picture>, Diagnostic> {
        if !playthrough.headless {
            return host::play(self, playthrough);
        }
        if let Some(choice) = playthrough.renderer.filter(|_| playthrough.screenshot) {
            self.use_renderer(choice)?;
        }
        let last = playthrough.frames.or(playthrough.input.as_ref().map(Recording::steps));
        while !self.is_over(last) {
            self.reload_saved();
            self.take_step(playthrough);
        }
        self.last_picture(playthrough)
    }

    pub(crate) fn last_picture(&mut self, playthrough: &Playthrough) -> Result<Option<Picture>, Diagnostic> {
        playthrough.screenshot.then(|| self.picture()).transpose()
    }

    pub(crate) fn is_over(&self, last_step: Option<u64>) -> bool {
        self.has_quit() || last_step.is_some_and(|last| self.world().steps >= last)
    }

    pub(crate) fn take_step(&mut self, playthrough: &Playthrough) {
        if let Some(recording) = &playthrough.input {
            recording.feed(self);
        }
        self.step();
        if let Some(recording) = &playthrough.input {
            self.timed(Phase::Recording, |game| recording.verify(game));
        }
        self.timed(Phase::Sound, |game| game.sound.follow(&game.world.borrow()));
        self.print_new_problems();
    }
}
