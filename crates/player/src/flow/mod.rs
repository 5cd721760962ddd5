//! Doing the scene changes that have been asked for: pushes and pops at once, and switches behind
//! their transition and the loading scene.

mod preload;

use playfield_document::{Diagnostic, Document};
use playfield_schema::{Text, Value};
use playfield_world::{SceneAction, SceneRequest, Transition};

use crate::Game;
use preload::Preload;

/// The loading scene stays for at least this many steps, 0.4 s, so that it is more than a flash.
const MIN_LOADING_STEPS: u32 = 24;

/// A switch that has not arrived.
pub(crate) struct Switch {
    name: Text,
    document: Document,
    data: Value,
    /// The pushes and pops that were asked for together with it, and are meant for the new scene.
    then: Vec<SceneRequest>,
    leg: Leg,
}

enum Leg {
    /// The cover grows, and then this loading scene opens.
    ToLoadingScene(Text),
    /// The loading scene has been open for this many steps.
    Loading(Preload, u32),
    /// The cover grows, and then the scene opens.
    ToScene,
}

impl Game {
    /// Follows the requests of the last step, and takes a switch one step further.
    pub(crate) fn follow_flow(&mut self) {
        let mut requests = self.world_mut().flow.take_requests();
        // Only the first can be a switch.
        if let Some(SceneAction::Switch(name)) = requests.first().map(|request| request.action.clone()) {
            let begun = self.begin_switch(name, requests.remove(0), &mut requests);
            self.world_mut().report.ok(begun);
        }
        requests.into_iter().for_each(|request| self.push_or_pop(request));
        self.switch = self.switch.take().and_then(|switch| self.advance_switch(switch));

        let (flow, leg) = (&mut self.world.borrow_mut().flow, self.switch.as_ref().map(|switch| &switch.leg));
        let progress = if let Some(Leg::Loading(preload, _)) = leg { Some(preload.progress()) } else { None };
        flow.cover.advance(matches!(leg, Some(Leg::ToLoadingScene(_) | Leg::ToScene)));
        flow.note_switch(self.switch.as_ref().map(|switch| switch.name.clone()), progress);
    }

    fn begin_switch(
        &mut self,
        name: Text,
        request: SceneRequest,
        then: &mut Vec<SceneRequest>,
    ) -> Result<(), Diagnostic> {
        // A script may well ask in every step until its scene is gone.
        if let Some(switch) = self.switch.as_mut().filter(|switch| switch.name == name) {
            (switch.data, switch.then) = (request.data, std::mem::take(then));
            return Ok(());
        }
        let world = &mut *self.world.borrow_mut();
        // Read first, so that a file that cannot be used leaves the game where it is.
        let (document, project) = (world.assets.read_scene(&name)?, world.assets.project.clone());
        let loading_scene = project.scene(request.loading_scene.as_ref().unwrap_or(&project.loading_scene));
        let leg = match loading_scene.ok().map(|scene| &scene.name).filter(|loading| **loading != name) {
            Some(loading) if *loading == world.scenes()[0].name => {
                Leg::Loading(Preload::of(&document, &mut world.assets), 0)
            }
            Some(loading) => Leg::ToLoadingScene(loading.clone()),
            None => Leg::ToScene,
        };
        world.flow.cover.transition = request.transition.unwrap_or_else(|| Transition::of_project(&project));
        self.switch = Some(Switch { name, document, data: request.data, then: std::mem::take(then), leg });
        Ok(())
    }

    /// A switch that is under way has read its scene's file already.
    pub(crate) fn read_next_scene_again(&mut self) {
        if let Some(switch) = &mut self.switch {
            let world = &mut *self.world.borrow_mut();
            if let Some(document) = world.report.ok(world.assets.read_scene(&switch.name)) {
                switch.document = document;
            }
        }
    }

    /// `None` once it has arrived.
    fn advance_switch(&mut self, mut switch: Switch) -> Option<Switch> {
        let is_hidden = self.world().flow.cover.hides_scene();
        match &mut switch.leg {
            Leg::ToLoadingScene(name) if is_hidden => {
                let opened = self.open_named(name, 0, switch.data.clone());
                let world = &mut *self.world_mut();
                switch.leg = match world.report.ok(opened) {
                    Some(()) => Leg::Loading(Preload::of(&switch.document, &mut world.assets), 0),
                    None => Leg::ToScene,
                };
            }
            Leg::Loading(preload, steps) => {
                let world = &mut *self.world_mut();
                *steps += 1;
                if preload.progress() < 1.0 {
                    preload.advance(world);
                } else if *steps >= MIN_LOADING_STEPS && !world.flow.cover.is_showing() {
                    switch.leg = Leg::ToScene;
                }
            }
            Leg::ToScene if is_hidden => {
                let opened = self.open_over(0, &switch.name, switch.document, switch.data);
                self.world_mut().report.ok(opened);
                switch.then.into_iter().for_each(|request| self.push_or_pop(request));
                return None;
            }
            Leg::ToLoadingScene(_) | Leg::ToScene => {}
        }
        Some(switch)
    }

    fn push_or_pop(&mut self, request: SceneRequest) {
        let open = self.world().scenes().len();
        match request.action {
            SceneAction::Push(name) if self.world().scenes().iter().all(|scene| scene.name != name) => {
                self.start_scene_early();
                let opened = self.open_named(&name, open, request.data);
                self.world_mut().report.ok(opened);
            }
            SceneAction::Pop => self.close_above((open - 1).max(1)),
            _ => {}
        }
    }

    fn open_named(&mut self, name: &str, keep: usize, data: Value) -> Result<(), Diagnostic> {
        let document = self.world_mut().assets.read_scene(name)?;
        self.open_over(keep, name, document, data)
    }

    /// Opens a scene over the bottom `keep`.
    fn open_over(
        &mut self,
        keep: usize,
        name: &str,
        document: Document,
        data: Value,
    ) -> Result<(), Diagnostic> {
        self.close_above(keep);
        let world = &mut *self.world_mut();
        world.open_scene(name, document).map(|()| world.scene_mut().data = data)
    }

    fn close_above(&mut self, keep: usize) {
        self.world_mut().close_scenes(keep);
        self.remove_nodes();
    }
}
