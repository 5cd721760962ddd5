//! Where the time goes, while somebody is looking.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use playfield_schema::Text;
use playfield_world::ScriptId;

use crate::Game;

/// What a part of a frame's work counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Input,
    Scenes,
    Updates,
    Events,
    Physics,
    Navigation,
    Interface,
    Sound,
    Recording,
    Drawing,
    /// With vsync, this includes waiting for the display.
    Presenting,
}

impl Phase {
    pub const ALL: [Self; 11] = {
        use Phase::*;
        [
            Input, Scenes, Updates, Events, Physics, Navigation, Interface, Sound, Recording, Drawing,
            Presenting,
        ]
    };
}

/// The time that has been spent since this was last taken.
#[derive(Default)]
pub(crate) struct Profile {
    pub phases: [Duration; Phase::ALL.len()],
    /// By name, with how many calls it was spent in.
    pub scripts: BTreeMap<Text, (Duration, u64)>,
}

impl Game {
    /// The time now, if time is being measured.
    #[inline]
    pub(crate) fn start_timing(&self) -> Option<Instant> {
        self.profile.as_ref().map(|_| Instant::now())
    }

    #[inline]
    pub(crate) fn end_timing(&self, phase: Phase, started: Option<Instant>) {
        if let Some((profile, started)) = self.profile.as_ref().zip(started) {
            profile.borrow_mut().phases[phase as usize] += started.elapsed();
        }
    }

    #[inline]
    pub(crate) fn timed(&mut self, phase: Phase, work: impl FnOnce(&mut Self)) {
        let started = self.start_timing();
        work(self);
        self.end_timing(phase, started);
    }

    #[inline]
    pub(crate) fn timed_script(&self, script: ScriptId, call: impl FnOnce()) {
        let started = self.start_timing();
        call();
        if let Some(started) = started {
            self.charge(script, started.elapsed());
        }
    }

    #[cold]
    fn charge(&self, script: ScriptId, time: Duration) {
        if let Some((profile, attached)) = self.profile.as_ref().zip(self.world().scripts.get(script)) {
            let mut profile = profile.borrow_mut();
            let (spent, calls) = profile.scripts.entry(attached.name.clone()).or_default();
            (*spent, *calls) = (*spent + time, *calls + 1);
        }
    }
}
