use std::rc::Rc;

use playfield_document::Report;
use playfield_schema::NodeId;

use crate::draw::View;
use crate::membership::Queue;
use crate::reload::Ledger;
use crate::{
    Assets, Clock, Context, Events, Flow, Input, Lens, Random, Registry, Saves, Scene, ScriptId, Scripts,
    Sketch, Stage, Systems, Tables, Tree,
};

/// How long every step is.
pub const STEP_SECONDS: f64 = 1.0 / 60.0;
/// Sums of steps fall short of round numbers of seconds by less than this, which must not cost a step.
pub const TIME_SLACK: f64 = 1e-7;

/// The settings of the window that a game can change while it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WindowSettings {
    /// Fill the display.
    pub fullscreen: bool,
    /// Wait for the display's refresh.
    pub vsync: bool,
}

/// A running game's state. Its parts are separate, so that a system takes only those it uses.
pub struct World {
    /// The nodes' hierarchy and common properties.
    pub tree: Tree,
    /// Each kind's own properties and state.
    pub tables: Tables,
    /// The scripts on nodes, and the globals.
    pub scripts: Scripts,
    /// Listeners, and events on their way.
    pub events: Events,
    /// What the player is doing.
    pub input: Input,
    /// The project's settings and files.
    pub assets: Assets,
    /// Scene changes that have been asked for.
    pub flow: Flow,
    /// The player's saved games.
    pub saves: Saves,
    /// How the game wants its window, if it has one.
    pub window: WindowSettings,
    /// Debug drawing, shown until the next step.
    pub sketch: Sketch,
    /// Each step ends by adding every node's gizmo to the debug drawing.
    pub shows_gizmos: bool,
    /// The run's random numbers.
    pub random: Random,
    /// Every problem met so far.
    pub report: Report,
    /// How many steps have been completed.
    pub steps: u64,
    /// How fast the game's time passes.
    pub clock: Clock,
    /// What features keep for the whole game, from scene to scene.
    pub systems: Systems,
    /// The open scenes, bottom first. There is always at least one.
    pub(crate) scenes: Vec<Scene>,
    pub(crate) registry: Rc<Registry>,
    pub(crate) queue: Queue,
    /// `None` unless it can be reloaded.
    pub(crate) ledger: Option<Box<Ledger>>,
}

impl World {
    /// A world with one empty scene, and the project's globals not yet loaded.
    pub fn new(registry: Rc<Registry>, assets: Assets, report: Report, seed: u64) -> Self {
        let mut world = Self {
            tree: Tree::default(),
            tables: Tables::new(&registry),
            scripts: Scripts::new(assets.folder.keeps_trail()),
            ledger: assets.folder.keeps_trail().then(Box::default),
            events: Events::default(),
            input: Input::new(&assets.project),
            window: WindowSettings { fullscreen: assets.project.fullscreen, vsync: assets.project.vsync },
            assets,
            flow: Flow::default(),
            saves: Saves::default(),
            sketch: Sketch::default(),
            shows_gizmos: false,
            random: Random::new(seed),
            report,
            steps: 0,
            clock: Clock::default(),
            systems: Systems::default(),
            scenes: Vec::new(),
            registry,
            queue: Queue::default(),
        };
        world.open_vacant_scene();
        world.attach_globals();
        world
    }

    /// The kinds and Rust scripts that it can build.
    pub fn registry(&self) -> &Rc<Registry> {
        &self.registry
    }

    /// The scene that is playing: the one opened last.
    #[inline]
    pub fn scene(&self) -> &Scene {
        &self.scenes[self.scenes.len() - 1]
    }

    /// The scene that is playing, to change it.
    pub fn scene_mut(&mut self) -> &mut Scene {
        let top = self.scenes.len() - 1;
        &mut self.scenes[top]
    }

    /// A living node's scene.
    pub fn scene_of(&self, node: NodeId) -> &Scene {
        &self.scenes[self.scene_index_of(node)]
    }

    /// A living node's scene, to change it.
    pub fn scene_of_mut(&mut self, node: NodeId) -> &mut Scene {
        let index = self.scene_index_of(node);
        &mut self.scenes[index]
    }

    /// The open scenes, bottom first.
    pub fn scenes(&self) -> &[Scene] {
        &self.scenes
    }

    /// Whether a node is in the scene that is playing.
    pub fn is_in_current_scene(&self, node: NodeId) -> bool {
        self.tree.is_alive(node) && self.tree.root_of(node) == self.scene().root
    }

    /// Whether a script's time is passing: it is a global, or its node updates in the current scene.
    pub fn is_script_running(&self, script: ScriptId) -> bool {
        let runs = |node| self.is_in_current_scene(node) && self.tree.updates(node, self.scene().paused);
        self.scripts
            .get(script)
            .is_some_and(|attached| attached.stage == Stage::Running && attached.node.is_none_or(runs))
    }

    pub(crate) fn scene_index_of(&self, node: NodeId) -> usize {
        match &self.scenes[..] {
            [_] => 0,
            scenes => {
                let root = self.tree.root_of(node);
                scenes.iter().position(|scene| scene.root == root).unwrap_or(scenes.len() - 1)
            }
        }
    }

    /// The tables, and everything else that a node's kind may use.
    pub(crate) fn split(&mut self, node: NodeId) -> (&mut Tables, Context<'_>) {
        let scene = self.scene_index_of(node);
        let Self {
            tree, tables, events, input, assets, flow, random, report, clock, systems, scenes, ..
        } = self;
        let scene = &mut scenes[scene];
        (
            tables,
            Context {
                node,
                tree,
                events,
                input,
                assets,
                flow,
                random,
                report,
                clock,
                systems,
                scene,
                building: false,
                reloading: false,
            },
        )
    }

    /// Does what a node's kind does in each step.
    pub fn update_node(&mut self, node: NodeId) {
        let record = *self.tree.record(node);
        if let Some(update) = self.registry.info(record.kind).world_step {
            return update(self, node, self.clock.dt());
        }
        let (tables, context) = self.split(node);
        tables.of_mut(record.kind).update(record.row, context);
    }

    /// How a node would show a scene, if it is a camera.
    pub fn lens(&self, node: NodeId) -> Option<Lens> {
        let record = self.tree.is_alive(node).then(|| self.tree.record(node))?;
        self.tables.of(record.kind).lens(record.row)
    }

    /// Brings [`Scene::view`] up to date with the current scene's camera.
    pub fn refresh_view(&mut self) {
        self.scene_mut().view = View::of_scene(self, self.scene(), 1.0).to_game;
    }
}
