//! An Animator's time, and the events that it passes.

use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_schema::{NodeId, Text};
use playfield_world::{Context, NodeMut, TIME_SLACK, World};

use super::keys::End;
use super::tracks::{Arrival, EVENT, LiveTrack};
use super::{Animator, Clip};
use crate::motion::Place;

/// A time before that of any key.
const BEFORE_START: f64 = -1.0;

/// A clip ready to play.
pub(super) struct LiveClip {
    pub source: Clip,
    pub tracks: Vec<LiveTrack>,
    /// In order of time.
    events: Vec<(f64, Text)>,
    /// Its tracks have looked for their nodes, and reported those that are missing.
    connected: bool,
}

impl LiveClip {
    pub fn new(clip: &Clip, place: &Place) -> Self {
        let (mut tracks, mut events, end) = (Vec::new(), Vec::new(), End::of(clip, place));
        for (track, place) in clip.tracks.iter().zip(place.each("track")) {
            if track.property.trim() == EVENT {
                events.extend(track.keys.iter().map(|key| (key.time, Text::from(key.value.trim()))));
            } else {
                tracks.push(LiveTrack::new(track.clone(), place, end));
            }
        }
        events.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        Self { source: clip.clone(), tracks, events, connected: false }
    }

    fn send_events(&self, after: f64, until: f64, context: &mut Context<'_>) {
        let reached = |time: f64| self.events.partition_point(|(at, _)| *at <= time + TIME_SLACK);
        for (_, name) in self.events.get(reached(after)..reached(until)).unwrap_or_default() {
            context.emit("onEvent", name.clone());
        }
    }
}

/// Where an [`Animator`] is in its clips.
#[derive(Default)]
pub struct AnimatorState {
    pub(super) clips: Vec<LiveClip>,
    pub(super) current: Option<usize>,
    pub(super) time: f64,
    pub(super) playing: bool,
    pub(super) paused: bool,
    /// It has updated, or been told what to do, so `autoplay` has had its chance.
    pub(super) begun: bool,
    /// Whether the current clip loops, if that is not left to the clip.
    looping: Option<bool>,
    /// The keys at time 0 have not been sent.
    fresh: bool,
    /// The tracks have yet to be applied at `time`.
    unshown: Option<Arrival>,
    /// How many times a clip has played to its end.
    pub(crate) endings: u32,
}

impl AnimatorState {
    /// The name of the clip that was played last; empty before any.
    pub fn clip(&self) -> Text {
        self.live().map(|clip| clip.source.name.clone()).unwrap_or_default()
    }

    /// Seconds into that clip.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// False once the clip has ended, or was stopped or paused.
    pub fn is_playing(&self) -> bool {
        self.playing && !self.paused
    }

    pub(super) fn live(&self) -> Option<&LiveClip> {
        self.clips.get(self.current?)
    }

    pub(super) fn clip_names(&self) -> impl Iterator<Item = &Text> {
        self.clips.iter().map(|clip| &clip.source.name)
    }

    /// A clip's number. The problem has no place.
    pub(crate) fn index_of(&self, name: &str) -> Result<usize, Diagnostic> {
        self.clip_names().position(|known| known == name).ok_or_else(|| {
            let hint = did_you_mean(name, self.clip_names());
            Diagnostic::new(Code::UnknownAnimation, format!("the Animator has no clip {name:?}{hint}"))
        })
    }

    /// Starts a clip from its beginning, and may say whether it loops this time.
    pub(crate) fn start(&mut self, index: usize, looping: Option<bool>) {
        (self.current, self.looping, self.playing, self.paused) = (Some(index), looping, true, false);
        self.seek(0.0);
        (self.begun, self.fresh) = (true, true);
    }

    /// Starts the `autoplay` clip, unless that has had its chance. Code may have paused it beforehand.
    pub(super) fn autoplay(&mut self, clip: &str) -> bool {
        let is_due = !self.begun && !clip.is_empty();
        let Some(index) = is_due.then(|| self.index_of(clip).ok()).flatten() else { return false };
        let paused = self.paused;
        self.start(index, None);
        self.paused = paused;
        true
    }

    /// Starts a clip, unless it is playing; if it is paused, it goes on.
    pub(super) fn play(&mut self, index: usize) {
        if self.playing && self.current == Some(index) {
            self.paused = false;
        } else {
            self.start(index, None);
        }
    }

    pub(super) fn seek(&mut self, time: f64) {
        self.time = time.min(self.live().map_or(0.0, |clip| clip.source.length)).max(0.0);
        (self.fresh, self.unshown) = (false, Some(Arrival::Jumped));
    }

    /// Lets time pass. What is left over at the end of a loop carries into the next lap.
    fn advance(&mut self, seconds: f64, context: &mut Context<'_>) {
        let Some(clip) = self.current.filter(|_| self.is_playing()).and_then(|index| self.clips.get(index))
        else {
            return;
        };
        let before = if std::mem::take(&mut self.fresh) { BEFORE_START } else { self.time };
        let (length, now) = (clip.source.length, self.time + seconds);
        clip.send_events(before, now.min(length), context);
        let mut arrival = Arrival::Flowed;
        if now + TIME_SLACK < length {
            self.time = now;
        } else if !self.looping.unwrap_or(clip.source.looping) {
            (self.time, self.playing, self.endings) = (length, false, self.endings.wrapping_add(1));
            context.emit("onFinished", clip.source.name.clone());
        } else if length > TIME_SLACK {
            let laps = ((now + TIME_SLACK) / length).floor();
            // However many whole laps fit in the step, their events are sent once.
            if laps > 1.0 {
                clip.send_events(0.0, length, context);
            }
            (self.time, arrival) = ((now - laps * length).clamp(0.0, length), Arrival::Looped);
            clip.send_events(0.0, self.time, context);
        }
        self.unshown.get_or_insert(arrival);
    }
}

pub(super) fn update(world: &mut World, node: NodeId, dt: f64) {
    let Ok(NodeMut { props, state, mut context }) = world.node_mut::<Animator>(node) else { return };
    let seconds = if state.autoplay(&props.autoplay) { 0.0 } else { dt * f64::from(props.speed).max(0.0) };
    state.begun = true;
    state.advance(seconds, &mut context);
    if state.unshown.is_some() {
        show_pose(world, node);
    }
}

/// Applies the current clip's tracks, if its time has changed since they were last applied.
pub(crate) fn show_pose(world: &mut World, node: NodeId) {
    let Ok(NodeMut { state, .. }) = world.node_mut::<Animator>(node) else { return };
    let (Some(arrival), Some(index), time) = (state.unshown.take(), state.current, state.time) else {
        return;
    };
    let length = state.clips[index].source.length;
    with_tracks(world, node, index, |world, track| track.apply(world, node, time, length, arrival));
}

/// Has the tracks that are new look for their nodes, and report their mistakes.
pub(super) fn connect(world: &mut World, node: NodeId) {
    for index in 0.. {
        let Ok(NodeMut { state, .. }) = world.node_mut::<Animator>(node) else { return };
        let Some(clip) = state.clips.get_mut(index) else { return };
        if !std::mem::replace(&mut clip.connected, true) {
            with_tracks(world, node, index, |world, track| track.connect(world, node));
        }
    }
}

/// The tracks are out of the Animator meanwhile, since they may change any node, itself too.
fn with_tracks(
    world: &mut World,
    node: NodeId,
    clip: usize,
    mut work: impl FnMut(&mut World, &mut LiveTrack),
) {
    let swap = |world: &mut World, tracks: &mut Vec<LiveTrack>| {
        if let Some(clip) =
            world.node_mut::<Animator>(node).ok().and_then(|own| own.state.clips.get_mut(clip))
        {
            std::mem::swap(&mut clip.tracks, tracks);
        }
    };
    let mut tracks = Vec::new();
    swap(world, &mut tracks);
    tracks.iter_mut().for_each(|track| work(world, track));
    swap(world, &mut tracks);
}
