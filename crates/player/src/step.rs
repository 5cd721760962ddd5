//! The order of a step.

use std::ops::RangeFrom;

use playfield_document::{Code, Diagnostic};
use playfield_nodes::{physics, steam};
use playfield_schema::NodeId;
use playfield_world::{Call, Delivery, Emitter, SceneAction, ScriptId, Stage, Turn};

use crate::Game;
use crate::profile::Phase;

/// Events may cause events this many times over, and number this many, before they count as endless.
const MAX_EVENT_ROUNDS: usize = 1000;
const MAX_EVENTS: usize = 1_000_000;

/// A node may make another of its kind as it starts, without end.
const MAX_EARLY_ROUNDS: usize = 4;

type Work = fn(&mut Game);

impl Game {
    /// Advances the game by a sixtieth of a second. Events are delivered after each phase.
    pub fn step(&mut self) {
        let phases: [(Phase, Work); _] = [
            (Phase::Input, Self::take_input),
            (Phase::Scenes, Self::change_scene),
            (Phase::Scenes, |game| game.world_mut().clock.begin_step()),
            (Phase::Interface, |game| playfield_nodes::ui::take_input(&mut game.world_mut())),
            (Phase::Updates, Self::update_globals),
            (Phase::Scenes, Self::remove_nodes),
            (Phase::Physics, |game| playfield_nodes::refresh_tile_maps(&mut game.world_mut())),
            (Phase::Scenes, Self::admit_nodes),
            (Phase::Physics, |game| physics::step(&mut game.world_mut())),
            (Phase::Updates, Self::run_timers),
            (Phase::Updates, Self::update_nodes),
            (Phase::Navigation, |game| playfield_nodes::move_agents(&mut game.world_mut())),
            (Phase::Interface, Self::move_conversations_on),
            (Phase::Physics, |game| physics::settle(&mut game.world_mut())),
            (Phase::Updates, Self::move_cameras),
            (Phase::Interface, |game| playfield_nodes::ui::lay_out(&mut game.world_mut())),
            (Phase::Updates, |game| playfield_nodes::lay_trails(&mut game.world_mut())),
            (Phase::Updates, Self::run_draw_hooks),
            (Phase::Updates, Self::serve_save_requests),
        ];
        self.timed(Phase::Recording, Self::journal_input);
        for (phase, work) in phases {
            self.timed(phase, work);
            self.timed(Phase::Events, Self::deliver_events);
        }
        self.timed(Phase::Sound, Self::end_step);
        self.timed(Phase::Recording, Self::journal_outcome);
    }

    fn end_step(&mut self) {
        let world = &mut *self.world_mut();
        world.refresh_view();
        physics::draw_debug(world);
        playfield_nodes::audio::step(world);
        steam::step(world);
        world.clock.end_step();
        world.steps += 1;
        if crate::host::ESCAPE_QUITS && world.input.asks_to_quit() {
            world.flow.request(SceneAction::Quit);
        }
    }

    /// Ends the game: calls each global's `destroy`, last first.
    pub fn finish(&mut self) {
        for global in self.globals().into_iter().rev() {
            self.call(global, Call::Destroy);
            self.world_mut().scripts.set_stage(global, Stage::Stopped);
        }
        self.serve_save_requests();
        steam::store(&mut self.world_mut());
    }

    pub(crate) fn start_globals(&mut self) {
        let globals = self.globals();
        globals.iter().for_each(|&global| self.luau.load(global));
        for global in globals {
            self.start(global);
            self.luau.catch_up(global);
        }
        self.serve_save_requests();
        self.deliver_events();
    }

    fn take_input(&mut self) {
        let world = &mut *self.world_mut();
        world.input.advance();
        playfield_nodes::work_touch_controls(world);
        world.input.point_with_free_finger();
        world.announce_input();
        world.sketch.clear();
    }

    fn change_scene(&mut self) {
        let (before, is_first_step) = (self.world().scene().root, self.world().steps == 0);
        self.follow_flow();
        if is_first_step || self.world().scene().root != before {
            let name = self.world().scene().name.clone();
            self.globals().into_iter().for_each(|global| self.call(global, Call::SceneChanged(&name)));
        }
    }

    /// Starts the nodes that wait to join the top scene, and those that they make, while `scene` is
    /// still theirs: another is about to cover it.
    pub(crate) fn start_scene_early(&mut self) {
        for _ in 0..MAX_EARLY_ROUNDS {
            if !self.world().has_newcomers() {
                break;
            }
            self.remove_nodes();
            playfield_nodes::refresh_tile_maps(&mut self.world_mut());
            self.admit_nodes();
            self.deliver_events();
        }
    }

    fn update_globals(&mut self) {
        let dt = self.world().clock.dt();
        for global in (0..).map_while(|index| self.world().scripts.globals().get(index).copied()) {
            if self.world().scripts.class(global).is_some_and(|class| class.updates) {
                self.call(global, Call::Update(dt));
            }
        }
    }

    pub(crate) fn remove_nodes(&mut self) {
        let leaving = self.world_mut().take_leaving();
        self.deliver_events();
        let nodes: Vec<_> =
            leaving.iter().flat_map(|&top| self.world().tree.subtree(top).collect::<Vec<_>>()).collect();
        self.scripts_of(&nodes).into_iter().for_each(|script| self.call(script, Call::Destroy));
        self.deliver_events();
        self.world_mut().free(&leaving, |world, node| self.luau.forget(world, node));
    }

    pub(crate) fn admit_nodes(&mut self) {
        let latecomers = self.world_mut().scripts.take_latecomers();
        let (joined, scripts) = self.join_and_connect();
        latecomers.iter().for_each(|&script| self.luau.load(script));
        {
            let world = &mut *self.world_mut();
            for &node in &joined {
                world.schedule(node);
                world.events.emit(Emitter::Node(node), "onEnter", ().into());
            }
            latecomers.iter().for_each(|&script| world.schedule_script(script));
            world.refresh_view();
        }
        scripts.into_iter().chain(latecomers).for_each(|script| self.start(script));
    }

    /// Joins the waiting nodes, loads their scripts and binds their listeners, but starts nothing.
    pub(crate) fn join_and_connect(&mut self) -> (Vec<NodeId>, Vec<ScriptId>) {
        let joined = self.world_mut().admit();
        let scripts = self.scripts_of(&joined);
        scripts.iter().for_each(|&script| self.luau.load(script));
        let world = &mut *self.world_mut();
        for &node in &joined {
            world.bind_listeners(node);
            world.connect(node);
        }
        physics::build(world);
        playfield_nodes::ui::lay_out_newcomers(world);
        (joined, scripts)
    }

    fn run_timers(&mut self) {
        self.luau.run_timers(|script, call| self.timed_script(script, call));
    }

    fn update_nodes(&mut self) {
        // A pause takes hold at the next step, so one key press cannot both pause and resume.
        let (paused, dt) = (self.world().scene().paused, self.world().clock.dt());
        let mut turns = 0..;
        let mut next_script = || self.advance_to_luau(&mut turns, paused, dt);
        if self.profile.is_some() {
            std::iter::from_fn(&mut next_script).for_each(|script| self.call(script, Call::Update(dt)));
        } else {
            self.luau.update_each(dt, next_script);
        }
        playfield_nodes::run_state_machines(&self.world, paused, &|script, call| self.call(script, call));
        playfield_nodes::run_tweens(&mut self.world_mut(), paused);
        playfield_nodes::solve_ik_chains(&mut self.world_mut(), paused);
    }

    /// Updates what is on the agenda until it comes to a Luau script, and gives that.
    #[inline]
    fn advance_to_luau(&self, turns: &mut RangeFrom<usize>, paused: bool, dt: f64) -> Option<ScriptId> {
        loop {
            let world = self.world();
            let Turn { node, script } = *world.scene().agenda.get(turns.next()?)?;
            if !world.tree.updates(node, paused) {
                continue;
            }
            let attached = script.and_then(|script| world.scripts.get(script));
            if attached.is_some_and(|attached| attached.stage == Stage::Running && !attached.is_native()) {
                return script;
            }
            drop(world);
            match script {
                Some(script) => self.call(script, Call::Update(dt)),
                None => self.world_mut().update_node(node),
            }
        }
    }

    /// Each command is heard before its box goes on, so that the handler can hold it.
    fn move_conversations_on(&mut self) {
        for _ in 0..MAX_EVENT_ROUNDS {
            if !playfield_nodes::move_conversations_on(&mut self.world_mut()) {
                break;
            }
            self.deliver_events();
        }
    }

    fn move_cameras(&mut self) {
        playfield_nodes::move_cameras(&mut self.world_mut());
    }

    fn run_draw_hooks(&mut self) {
        let world = self.world.borrow();
        self.drawing_scripts.retain(|&script| world.scripts.is_active(script));
        drop(world);
        for &script in &self.drawing_scripts {
            let node = self.world().scripts.get(script).and_then(|attached| attached.node);
            if node
                .is_none_or(|node| self.world().is_in_current_scene(node) && self.world().tree.is_shown(node))
            {
                self.call(script, Call::Draw);
            }
        }
    }

    pub(crate) fn deliver_events(&mut self) {
        let mut delivered = 0;
        for round in 0.. {
            let events = self.world_mut().events.take();
            let Some(first) = events.first() else { return };
            if round == MAX_EVENT_ROUNDS || delivered + events.len() > MAX_EVENTS {
                let world = &mut *self.world_mut();
                let message = format!(
                    "events keep causing one another without end ({})",
                    world.describe_script(first.script)
                );
                return world.stop_script(first.script, Diagnostic::new(Code::ScriptError, message));
            }
            delivered += events.len();
            events
                .iter()
                .filter(|event| self.is_deliverable(event))
                .for_each(|event| self.call(event.script, Call::Event(event)));
        }
    }

    /// A global's events reach only the scene that is playing.
    fn is_deliverable(&self, event: &Delivery) -> bool {
        let world = self.world();
        let receiver = world.scripts.get(event.script).and_then(|attached| attached.node);
        event.source.is_some() || receiver.is_none_or(|node| world.is_in_current_scene(node))
    }

    pub(crate) fn start(&mut self, script: ScriptId) {
        if self.world().scripts.stage(script) == Stage::Loaded {
            self.world_mut().scripts.set_stage(script, Stage::Running);
            if self.world().scripts.class(script).is_some_and(|class| class.draws) {
                self.drawing_scripts.push(script);
            }
            self.call(script, Call::Ready);
            self.world_mut().scripts.note_ready(script);
        }
    }

    /// Calls a script in either language, if it is running.
    #[inline]
    pub(crate) fn call(&self, script: ScriptId, call: Call<'_>) {
        self.timed_script(script, || {
            let mut world = self.world_mut();
            match world.scripts.get(script).filter(|attached| attached.stage == Stage::Running) {
                Some(attached) if attached.is_native() => world.call_native(script, call),
                Some(_) => {
                    drop(world);
                    self.luau.call(script, call);
                }
                None => {}
            }
        });
    }

    pub(crate) fn globals(&self) -> Vec<ScriptId> {
        self.world().scripts.globals().to_vec()
    }

    fn scripts_of(&self, nodes: &[NodeId]) -> Vec<ScriptId> {
        let world = self.world();
        nodes.iter().flat_map(|&node| world.tree.scripts(node)).copied().collect()
    }
}
