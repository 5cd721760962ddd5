//! One playing of a sound, as the game keeps track of it.

use glam::Vec2;
use playfield_schema::{NodeId, Text};
use playfield_world::{STEP_SECONDS, TIME_SLACK, World};

use super::Sound;

/// A gain on its way to another, in a straight line.
#[derive(Clone, Copy)]
pub(super) struct Fade {
    pub gain: f32,
    target: f32,
    seconds_left: f64,
}

impl Fade {
    pub fn at(gain: f32) -> Self {
        Self { gain, target: gain, seconds_left: 0.0 }
    }

    pub fn toward(self, target: f32, seconds: f32) -> Self {
        if seconds > 0.0 { Self { target, seconds_left: seconds.into(), ..self } } else { Self::at(target) }
    }

    pub fn target(self) -> f32 {
        self.target
    }

    fn is_moving(self) -> bool {
        self.seconds_left > 0.0
    }

    fn advance(&mut self) {
        // Lengths come as 32-bit numbers, and their error must not cost a step.
        if self.seconds_left < STEP_SECONDS * 1.001 {
            *self = Self::at(self.target);
        } else {
            self.gain += (self.target - self.gain) * (STEP_SECONDS / self.seconds_left) as f32;
            self.seconds_left -= STEP_SECONDS;
        }
    }
}

/// How a sound in the world dies away with distance.
#[derive(Clone, Copy)]
pub struct Reach {
    pub max_distance: f32,
    pub attenuation: f32,
}

/// What can be changed while a voice plays.
#[derive(Clone, Copy)]
pub(super) struct Tuning {
    pub bus: usize,
    pub volume: f32,
    pub pitch: f64,
    pub pan: f32,
    pub looped: bool,
    /// The node that it is heard from.
    pub source: Option<(NodeId, Reach)>,
}

impl Tuning {
    /// As it is heard from `offset` away from the listener.
    pub fn heard_at(self, offset: Vec2, reach: Reach, world: &World) -> Self {
        let nearness = 1.0 - offset.length() / reach.max_distance;
        let factor =
            if nearness > 0.0 { libm::powf(nearness.min(1.0), reach.attenuation.max(0.01)) } else { 0.0 };
        let project = &world.assets.project;
        let widest =
            if project.pan_distance > 0.0 { project.pan_distance } else { project.width as f32 / 2.0 };
        let side = (offset.x / widest).clamp(-1.0, 1.0);
        Self { volume: self.volume * factor, pan: self.pan + side, source: None, ..self }
    }
}

/// One of the files that a voice plays together.
pub(super) struct Stem {
    /// Its place among its player's layers; none for the player's own sound.
    pub layer: Option<usize>,
    pub path: Text,
    pub sound: Sound,
    pub level: Fade,
    /// Its playhead, in seconds, as the last step began.
    pub from: f64,
    /// Its playhead now.
    pub at: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Playing,
    Paused,
    /// It was stopped, and is fading out.
    Leaving,
    /// It reached its end, or the end of its fade, in the last step.
    Ended,
}

pub(super) struct Voice {
    /// Names an unbroken stretch of playing. It is given at the next step.
    pub take: Option<u64>,
    pub path: Text,
    pub is_music: bool,
    pub stems: Vec<Stem>,
    pub tuning: Tuning,
    pub fade: Fade,
    /// Its fade moved in the last step.
    pub was_fading: bool,
    pub status: Status,
}

impl Voice {
    pub fn retune(&mut self, tuning: Tuning) {
        if std::mem::replace(&mut self.tuning, tuning).bus != tuning.bus {
            self.take = None;
        }
    }

    pub fn seek(&mut self, seconds: f64) {
        self.take = None;
        for stem in &mut self.stems {
            stem.at = wrapped(seconds.clamp(0.0, f32::MAX.into()).max(0.0), stem, self.tuning.looped);
        }
    }

    pub fn advance(&mut self) {
        self.was_fading = self.fade.is_moving();
        self.fade.advance();
        let Tuning { pitch, looped, .. } = self.tuning;
        for stem in &mut self.stems {
            stem.level.advance();
            stem.from = stem.at;
            stem.at = wrapped(stem.at + STEP_SECONDS * pitch, stem, looped);
        }
        if self.has_run_out() || self.status == Status::Leaving && !self.fade.is_moving() {
            self.status = Status::Ended;
        }
    }

    /// Whether every file has been played to its end.
    pub fn has_run_out(&self) -> bool {
        !self.tuning.looped && self.stems.iter().all(|stem| stem.at + TIME_SLACK >= stem.sound.duration())
    }
}

fn wrapped(seconds: f64, stem: &Stem, looped: bool) -> f64 {
    let length = stem.sound.duration();
    if looped { seconds % length } else { seconds.min(length) }
}
