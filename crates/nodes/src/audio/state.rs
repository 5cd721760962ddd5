//! What every kind of sound player keeps, and does.

use std::cell::RefCell;
use std::rc::Rc;

use playfield_document::Report;
use playfield_schema::{NodeId, Text};
use playfield_world::{Assets, Project};

use super::stage::Roster;
use super::voice::{Fade, Reach, Status, Stem, Tuning, Voice};
use super::{MAX_LAYERS, MusicLayer, Sound};

/// Gains are kept within this, so that no sum of them overflows.
const MAX_GAIN: f32 = 1000.0;
/// The most stopped playings of one player that are still fading out.
const MAX_LEAVING: usize = 4;

/// A player's properties, whichever kind it is.
pub struct Setup<'a> {
    pub sound: &'a Text,
    pub bus: &'a Text,
    pub volume: f32,
    pub pitch: f32,
    pub pan: f32,
    pub looped: bool,
    pub autostart: bool,
    pub reach: Option<Reach>,
    pub is_music: bool,
    pub fade_in: f32,
    pub fade_out: f32,
    pub layers: &'a [MusicLayer],
}

impl Setup<'_> {
    pub(super) fn tuning(&self, project: &Project, node: Option<NodeId>) -> Tuning {
        let usual = if self.is_music { &project.music_bus } else { &project.sound_bus };
        Tuning {
            bus: project.bus(if self.bus.is_empty() { usual } else { self.bus }).unwrap_or(0),
            volume: gain(self.volume),
            pitch: if self.pitch.is_nan() { 1.0 } else { self.pitch.clamp(0.01, 100.0).into() },
            pan: self.pan,
            looped: self.looped,
            source: node.zip(self.reach),
        }
    }

    /// The layers that play, each with its place: of those with one name, the last.
    pub(super) fn live_layers(&self) -> impl Iterator<Item = (usize, &MusicLayer)> {
        let layers = &self.layers[..self.layers.len().min(MAX_LAYERS)];
        layers.iter().enumerate().filter(|(index, layer)| {
            layer.name.is_empty() || layers[index + 1..].iter().all(|later| later.name != layer.name)
        })
    }

    /// A voice at its start. A file that cannot be used is left out: it was reported when it was named.
    pub(super) fn voice(&self, node: Option<NodeId>, assets: &mut Assets, report: &mut Report) -> Voice {
        let layers = self.live_layers().map(|(index, layer)| (Some(index), &layer.sound, layer.volume));
        let stems =
            [(None, self.sound, 1.0)].into_iter().chain(layers).filter_map(|(layer, path, volume)| {
                let sound = Sound::clone(&*assets.load::<Sound>(path, report).ok()?);
                Some(Stem {
                    layer,
                    path: path.clone(),
                    sound,
                    level: Fade::at(gain(volume)),
                    from: 0.0,
                    at: 0.0,
                })
            });
        Voice {
            take: None,
            path: self.sound.clone(),
            is_music: self.is_music,
            stems: stems.collect(),
            tuning: self.tuning(&assets.project, node),
            fade: Fade::at(0.0).toward(1.0, self.fade_in),
            was_fading: false,
            status: Status::Playing,
        }
    }
}

/// Rust code can set a property to anything, so NaN is taken too, as silence.
pub(super) fn gain(volume: f32) -> f32 {
    if volume > 0.0 { volume.min(MAX_GAIN) } else { 0.0 }
}

/// What a sound player is doing. Its sound stops when it is dropped.
#[derive(Default)]
pub struct PlayerState {
    voice: Option<Rc<RefCell<Voice>>>,
    leaving: Vec<Rc<RefCell<Voice>>>,
    /// A voice reached its end, and `onFinished` has not been sent.
    finished: bool,
    /// It has been played, stopped or updated, so the time for `autostart` is past.
    pub(super) has_begun: bool,
    pub(super) duration: f64,
    /// The sound and the bus as they were last checked, so that a mistake is reported once.
    pub(super) checked: [Text; 2],
}

impl PlayerState {
    /// Whether its playhead is moving. It is not once it is paused or stopped, even if a fade goes on.
    pub fn is_playing(&self) -> bool {
        self.has_status(Status::Playing)
    }

    /// Whether it is waiting to be resumed.
    pub fn is_paused(&self) -> bool {
        self.has_status(Status::Paused)
    }

    /// How far into its sound it is, in seconds; 0 while it is stopped.
    pub fn playhead(&self) -> f64 {
        self.voice.as_ref().and_then(|voice| Some(voice.borrow().stems.first()?.at)).unwrap_or(0.0)
    }

    /// The length of its sound in seconds, at a pitch of 1.
    pub fn duration(&self) -> f64 {
        self.duration
    }

    /// Stops it, fading out for this long.
    pub fn stop(&mut self, seconds: f32) {
        self.has_begun = true;
        self.put_away_finished();
        self.leaving.retain(|voice| seconds > 0.0 && voice.borrow().status == Status::Leaving);
        if let Some(shared) =
            self.voice.take().filter(|voice| seconds > 0.0 && voice.borrow().status == Status::Playing)
        {
            let voice = &mut *shared.borrow_mut();
            (voice.status, voice.fade) = (Status::Leaving, voice.fade.toward(0.0, seconds));
            if self.leaving.len() == MAX_LEAVING {
                self.leaving.remove(0);
            }
            self.leaving.push(shared.clone());
        }
    }

    /// Takes this playing, layers and all, to a share of its volume over this long.
    pub fn fade(&mut self, volume: f32, seconds: f32) {
        self.change(|voice| voice.fade = voice.fade.toward(gain(volume), seconds));
    }

    /// Silences it, and holds its playhead and fades where they are.
    pub fn pause(&mut self) {
        if self.is_playing() {
            self.leaving.clear();
            self.change(|voice| (voice.status, voice.take) = (Status::Paused, None));
        }
    }

    /// Goes on from where it was paused.
    pub fn resume(&mut self) {
        if self.is_paused() {
            self.change(|voice| voice.status = Status::Playing);
        }
    }

    /// Moves its playhead, if it is playing or paused.
    pub fn seek(&mut self, seconds: f64) {
        self.put_away_finished();
        self.change(|voice| voice.seek(seconds));
    }

    /// Plays a voice instead of the one it has. What is fading out already goes on.
    pub(super) fn start(&mut self, voice: Voice, roster: &mut Roster) {
        self.put_away_finished();
        (self.voice, self.has_begun) = (Some(roster.enlist(voice)), true);
    }

    /// Whether it was started when its file could not be used.
    pub(super) fn has_lost_sound(&self) -> bool {
        self.voice.as_ref().is_some_and(|voice| voice.borrow().stems.iter().all(|stem| stem.layer.is_some()))
    }

    /// Whether it is playing this file, or is paused in it.
    pub(super) fn holds(&self, path: &str) -> bool {
        !self.has_status(Status::Ended)
            && self.voice.as_ref().is_some_and(|voice| voice.borrow().path == path)
    }

    pub(super) fn retune(&mut self, tuning: Tuning) {
        self.voice.iter().chain(&self.leaving).for_each(|voice| voice.borrow_mut().retune(tuning));
    }

    /// Has each layer that is not bound for its volume go there in this long.
    pub(super) fn follow_layers(&mut self, layers: &[MusicLayer], seconds: f32) {
        self.change(|voice| {
            for stem in &mut voice.stems {
                let volume = stem.layer.and_then(|index| layers.get(index)).map(|layer| gain(layer.volume));
                if let Some(volume) = volume.filter(|volume| *volume != stem.level.target()) {
                    stem.level = stem.level.toward(volume, seconds);
                }
            }
        });
    }

    /// A layer's gain at this moment, if it is playing or paused.
    pub(super) fn layer_level(&self, index: usize) -> Option<f32> {
        let voice = self.voice.as_ref()?.borrow();
        voice.stems.iter().find(|stem| stem.layer == Some(index)).map(|stem| stem.level.gain)
    }

    /// Whether it has reached its end since this was last asked.
    pub(super) fn take_finished(&mut self) -> bool {
        self.put_away_finished();
        std::mem::take(&mut self.finished)
    }

    fn put_away_finished(&mut self) {
        if self.has_status(Status::Ended) {
            (self.voice, self.finished) = (None, true);
        }
    }

    fn has_status(&self, status: Status) -> bool {
        self.voice.as_ref().is_some_and(|voice| voice.borrow().status == status)
    }

    fn change(&mut self, change: impl FnOnce(&mut Voice)) {
        if let Some(voice) = &self.voice {
            change(&mut voice.borrow_mut());
        }
    }
}
