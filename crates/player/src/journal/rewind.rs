//! Going back in time: a second game repeats the run up to the wanted step, and takes the first one's place.

use playfield_document::{Code, Diagnostic, Report};
use playfield_world::InputEvent;

use super::Tap;
use crate::recording::Recorder;
use crate::{Game, Options};

impl Game {
    /// Goes back to how a development run stood before a step, with the files as they are now.
    #[doc(hidden)]
    pub fn rewind_to(&mut self, step: u64) -> Result<(), Report> {
        let mut understudy = self.understudy()?;
        (0..step.min(self.world().steps)).for_each(|_| understudy.repeat_step());
        self.give_way_to(understudy);
        Ok(())
    }

    pub(crate) fn is_in_development(&self) -> bool {
        self.tap.as_ref().and_then(Tap::own_past).is_some()
    }

    /// Every event that this game has been given, in a development run.
    pub(crate) fn for_each_past_event(&self, mut visit: impl FnMut(&InputEvent)) {
        if let Some(past) = self.tap.as_ref().and_then(Tap::own_past) {
            past.borrow().events.iter().for_each(|(_, event)| visit(event));
        }
    }

    /// A game at the start of this one's run, which prints nothing and saves nothing.
    pub(crate) fn understudy(&self) -> Result<Self, Report> {
        let tap = self.tap.as_ref().filter(|tap| tap.own_past().is_some());
        let tap =
            tap.ok_or_else(|| Diagnostic::new(Code::BadValue, "only a development run can be rewound"))?;
        let locale = tap.journal.locale.get().cloned().flatten();
        let reloadable = self.world().assets.folder.keeps_trail();
        Tap::new(tap.journal.clone(), false).start(Options { locale, reloadable, ..Options::default() })
    }

    /// Has an understudy take its next step, with the reloads and the input that came before it.
    pub(crate) fn repeat_step(&mut self) {
        let Some(tap) = self.tap.clone() else { return };
        if let Some(past) = &tap.journal.past {
            let (past, step) = (past.borrow(), self.world().steps);
            for (_, changed) in past.reloads[tap.epoch.get()..].iter().take_while(|(own, _)| *own == step) {
                self.reload(changed);
            }
            let first = past.events.partition_point(|(own, _)| *own < step);
            let events = past.events[first..].iter().take_while(|(own, _)| *own == step);
            events.for_each(|(_, event)| self.send(event.clone()));
        }
        self.step();
    }

    /// Becomes an understudy. Gives the input that came after where it stands, which is now undone.
    pub(crate) fn give_way_to(&mut self, mut understudy: Self) -> Vec<(u64, InputEvent)> {
        let Some(tap) = understudy.tap.clone() else { return Vec::new() };
        let (step, epoch) = (understudy.world().steps, tap.epoch.get());
        let (undone, mut changed) = tap.journal.past.as_ref().map_or_else(Default::default, |past| {
            let past = &mut *past.borrow_mut();
            let kept = past.events.partition_point(|(own, _)| *own < step);
            let changed: Vec<_> = past.reloads.drain(epoch..).flat_map(|(_, changed)| changed).collect();
            (past.events.split_off(kept), changed)
        });
        tap.journal.files.borrow_mut().forget_after(epoch);

        understudy.forget_output();
        understudy.take_devices_of(self);
        *self = understudy;
        tap.is_live.set(true);
        self.record(Recorder::cut_back_to);
        changed.sort();
        changed.dedup();
        self.reload(&changed);
        undone
    }

    /// What an understudy has for the world outside was all done the first time.
    fn forget_output(&mut self) {
        self.settled_report().take_new();
        let input = &mut self.world_mut().input;
        input.take_rumbles();
        input.typing.copied = None;
    }

    fn take_devices_of(&mut self, other: &mut Self) {
        std::mem::swap(&mut self.renderer, &mut other.renderer);
        std::mem::swap(&mut self.sound, &mut other.sound);
        (self.recorder, self.profile) = (other.recorder.take(), other.profile.take());
        (self.watch, self.has_diverged) = (other.watch.take(), other.has_diverged);
    }
}
