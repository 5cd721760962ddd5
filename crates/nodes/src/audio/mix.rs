//! What is to be heard in a step.

use std::ops::Range;
use std::sync::Arc;

use playfield_world::{Bus, World};

use super::Sound;
use super::stage::{Stage, listener};
use super::state::gain;
use super::voice::{Status, Tuning, Voice};

/// The most voices that are heard at once: music, and then the loudest. The rest keep their time.
pub const MAX_VOICES: usize = 128;

/// What is to be heard in one step. It can be sent to another thread.
#[derive(Default)]
pub struct Mix {
    buses: Arc<Vec<Bus>>,
    wiring: u32,
    cues: Vec<Cue>,
    parts: Vec<Part>,
}

/// A voice that is heard in a step.
#[non_exhaustive]
pub struct Cue {
    /// The same in each step for as long as the voice plays on without a jump or a change of bus.
    pub take: u64,
    /// Its bus's place in [`Mix::buses`].
    pub bus: usize,
    /// Its left and right gain by the end of the step.
    pub gain: [f32; 2],
    /// Seconds of its sound in each second.
    pub pitch: f64,
    /// Each of its parts starts again at its end.
    pub looped: bool,
    /// It is a MusicPlayer's, or the game's own music.
    pub is_music: bool,
    /// It is in a fade, so if this is its first step it comes in from silence.
    pub is_fading: bool,
    /// It reaches its end in this step. If it is missing from the next, that is not a stop.
    pub runs_out: bool,
    parts: Range<usize>,
}

/// One of the files of a [`Cue`].
#[non_exhaustive]
pub struct Part {
    /// The file.
    pub sound: Sound,
    /// How far into it the step begins, in seconds.
    pub from: f64,
    /// Its gain by the end of the step, on top of the cue's.
    pub level: f32,
}

/// The left and right gain for a volume and a balance. The middle is full level on both sides.
pub fn stereo_gain(volume: f32, pan: f32) -> [f32; 2] {
    let pan = if pan.is_nan() { 0.0 } else { pan.clamp(-1.0, 1.0) };
    [1.0 - pan, 1.0 + pan].map(|side| gain(volume) * side.min(1.0))
}

impl Mix {
    /// Whether a game has played a sound, or has had a node that can.
    pub fn is_expected(world: &World) -> bool {
        world.systems.get::<Stage>().is_some_and(|stage| stage.borrow().roster.expects_sound)
    }

    /// Becomes the mix of the step that the world has just taken.
    pub fn listen(&mut self, world: &World) {
        self.cues.clear();
        self.parts.clear();
        let Some(stage) = world.systems.get::<Stage>() else { return };
        let stage = stage.borrow();
        self.buses.clone_from(&stage.buses);
        self.wiring = stage.wiring;
        stage.roster.voices().for_each(|voice| self.add(&voice.borrow(), world));
        if self.cues.len() > MAX_VOICES {
            let loudness = |cue: &Cue| if cue.is_music { f32::INFINITY } else { cue.gain[0] + cue.gain[1] };
            self.cues.sort_unstable_by(|a, b| loudness(b).total_cmp(&loudness(a)).then(b.take.cmp(&a.take)));
            self.cues.truncate(MAX_VOICES);
        }
    }

    fn add(&mut self, voice: &Voice, world: &World) {
        let Some(take) = voice.take.filter(|_| voice.status != Status::Paused) else { return };
        let mut tuning = voice.tuning;
        if let Some((node, reach)) = tuning.source.filter(|(node, _)| world.tree.is_alive(*node)) {
            let scene = world.scene_of(node);
            let listener = listener(world, scene, scene.is_screen_layer(world.tree.drawn_layer(node)));
            tuning = tuning.heard_at(world.tree.world_position(node) - listener, reach, world);
        }
        let Tuning { bus, volume, pitch, pan, looped, .. } = tuning;
        // Silent music is still played, since starting it again partway would take some work.
        if voice.stems.is_empty() || volume == 0.0 && !voice.is_music {
            return;
        }
        let first = self.parts.len();
        let parts = voice.stems.iter().map(|stem| Part {
            sound: stem.sound.clone(),
            from: stem.from,
            level: stem.level.gain,
        });
        self.parts.extend(parts);
        self.cues.push(Cue {
            take,
            bus,
            gain: stereo_gain(volume * voice.fade.gain, pan),
            pitch,
            looped,
            is_music: voice.is_music,
            is_fading: voice.was_fading,
            runs_out: voice.has_run_out(),
            parts: first..self.parts.len(),
        });
    }

    /// The buses as they are set, Master first.
    pub fn buses(&self) -> &[Bus] {
        &self.buses
    }

    /// A number that changes when a reload changes which buses there are, or which effects they have.
    pub fn wiring(&self) -> u32 {
        self.wiring
    }

    /// The voices that are heard, each with its files.
    pub fn cues(&self) -> impl Iterator<Item = (&Cue, &[Part])> {
        self.cues.iter().map(|cue| (cue, &self.parts[cue.parts.clone()]))
    }
}
