use std::cell::{Cell, OnceCell, Ref, RefCell, RefMut};
use std::collections::BTreeSet;
use std::rc::Rc;

use mlua::{Function, IntoLuaMulti, Lua, Table, Thread};
use playfield_document::{Code, Diagnostic};
use playfield_schema::{NodeId, Text, Value};
use playfield_world::{Call, Digest, Generation, Handler, ScriptId, Space, World};
use rustc_hash::FxHashSet;

use crate::fields::Fields;
use crate::instances::Instances;
use crate::modules::Modules;
use crate::raw::{Binding, PlainBody, Trail};
use crate::reload::Carrier;
use crate::saves::Loading;
use crate::tasks::Tasks;
use crate::{api, budget, literals};

/// All of a game's scripts together may hold this much memory.
const MAX_MEMORY_BYTES: usize = 512 << 20;

/// Takes each line that scripts `print`.
pub type Printer = Box<dyn FnMut(&str)>;

/// Runs a world's Luau scripts. Each failure is reported to the world, and stops only its script.
pub struct Luau {
    // Declared first, so that it is closed before the host that its functions point to.
    pub(crate) lua: Lua,
    pub(crate) host: Rc<Host>,
}

/// What the functions that scripts call can reach.
pub(crate) struct Host {
    pub world: Rc<RefCell<World>>,
    pub modules: RefCell<Modules>,
    pub instances: RefCell<Instances>,
    pub tasks: RefCell<Tasks>,
    pub loading: Loading,
    /// The script that the engine called last and that has not yet returned.
    pub current: Cell<Option<ScriptId>>,
    /// What came of a shortcut, on its way to the safe API.
    pub unfinished: Cell<Option<api::Outcome<Value>>>,
    trail: RefCell<Trail>,
    /// What `draw` measures in.
    pub sketch_space: Cell<Space>,
    pub printer: RefCell<Printer>,
    /// Errors already reported, so that a thousand nodes with one fault give one report.
    pub reported: RefCell<FxHashSet<Diagnostic>>,
    pub prelude: OnceCell<Prelude>,
    /// Only in a game that can be reloaded.
    pub carrier: OnceCell<Carrier>,
    /// Empty in a game that is only played.
    pub testing: OnceCell<crate::testing::Testing>,
}

/// What the part of the API that is written in Luau gives back.
pub(crate) struct Prelude {
    pub binding: Binding,
    pub plain_bodies: Vec<PlainBody>,
    /// `invoke(self, name, ...)` calls a method, and gives what it returns.
    pub invoke: Function,
    /// Makes a function from Rust raise its errors as plain text.
    pub wrap: Function,
    /// The methods that every script has.
    pub script_methods: Table,
    /// The metatable of what `prop.number()` and its kin return.
    pub prop_marker: Table,
    /// Makes a table that stands for a Rust script.
    pub proxy: Function,
    pub copy: Function,
    /// The helpers that the test API is built from.
    pub internals: Table,
}

impl Host {
    #[inline]
    pub fn world(&self) -> Ref<'_, World> {
        self.world.borrow()
    }

    pub fn world_mut(&self) -> RefMut<'_, World> {
        self.world.borrow_mut()
    }

    pub fn prelude(&self) -> &Prelude {
        self.prelude.get().expect("the API is installed before any script runs")
    }

    /// Runs code for a script within the time limit. If it fails, the script stops.
    pub fn run_as(&self, script: ScriptId, code: impl FnOnce() -> mlua::Result<()>) {
        let outer = self.current.replace(Some(script));
        let outcome = budget::limited(code);
        self.current.set(outer);
        if let Err(error) = outcome {
            self.fail(script, &error);
        }
    }

    /// Starts or resumes a coroutine for a script.
    pub fn resume(&self, script: ScriptId, thread: mlua::Result<Thread>, arguments: impl IntoLuaMulti) {
        self.run_as(script, || thread?.resume(arguments));
    }
}

impl Luau {
    /// A sandbox for the world's scripts, with `math.random` seeded from the world.
    pub fn new(world: Rc<RefCell<World>>, printer: Printer) -> Result<Self, Diagnostic> {
        let (modules, instances, tasks, current, reported, prelude) = Default::default();
        let (sketch_space, printer) = (Cell::new(Space::World), RefCell::new(printer));
        let host = Rc::new(Host {
            world,
            modules,
            instances,
            tasks,
            loading: Loading::default(),
            current,
            unfinished: Cell::new(None),
            trail: RefCell::default(),
            sketch_space,
            printer,
            reported,
            prelude,
            carrier: OnceCell::new(),
            testing: OnceCell::new(),
        });
        let lua = Lua::new();
        let ready = api::install(&lua, &host)
            .and_then(|()| Carrier::install(&lua, &host))
            .and_then(|()| lua.sandbox(true))
            .and_then(|()| lua.set_memory_limit(MAX_MEMORY_BYTES));
        ready.map_err(|error| Diagnostic::new(Code::ScriptError, format!("Luau cannot start: {error}")))?;
        host.world_mut().scripts.reach_fields_through(Fields::of(&lua, &host));
        Ok(Self { lua, host })
    }

    /// Every name of the API, such as `scene.spawn`, for comparing with the type definitions.
    /// A field that can only be read comes with `true`.
    #[doc(hidden)]
    pub fn offered_names(&self) -> Vec<(String, bool)> {
        self.testing()
            .and_then(|testing| crate::offered::names(&self.lua, &testing.globals))
            .unwrap_or_default()
    }

    /// Gives an attached script, in either language, its code and its props.
    pub fn load(&self, script: ScriptId) {
        self.host.load(&self.lua, script);
    }

    /// Calls a loaded Luau script. Only `ready`, `sceneChanged`, `loaded` and event handlers may wait.
    pub fn call(&self, script: ScriptId, call: Call<'_>) {
        let (lua, host) = (&self.lua, &*self.host);
        match call {
            Call::Update(dt) => {
                let mut only = Some(script);
                self.run_updates(dt, || only.take());
            }
            Call::Ready => self.start_method(script, "ready", ()),
            Call::SceneChanged(scene) => self.start_method(script, "sceneChanged", scene),
            Call::Loaded => self.start_method(script, "loaded", ()),
            Call::Destroy => self.call_method(script, "destroy"),
            Call::Ask(name, answer) => host.run_as(script, || {
                let given = host.prelude().invoke.call((host.instance(lua, script)?, name));
                given.map(|holds| answer.set(holds))
            }),
            Call::Draw => {
                let node = host.world().scripts.get(script).and_then(|attached| attached.node);
                host.sketch_space.set(node.map_or(Space::Screen, Space::Node));
                self.call_method(script, "draw");
                host.sketch_space.set(Space::World);
            }
            Call::Event(event) => match (host.event_arguments(lua, event), &event.handler) {
                (Ok(arguments), Handler::Named(name)) => self.start_method(script, name, arguments),
                (Ok(arguments), Handler::Callback(key)) => host.call_back(lua, script, *key, arguments),
                (Err(error), _) => host.fail(script, &error),
            },
        }
    }

    /// Updates each loaded script that `next` gives, far more cheaply than one [call](Self::call) after
    /// another. `next` may change the world, but not call a Luau script.
    #[doc(hidden)]
    pub fn update_each(&self, dt: f64, mut next: impl FnMut() -> Option<ScriptId>) {
        let mut trail = self.host.trail.borrow_mut();
        trail.restart();
        self.run_updates(dt, || next().inspect(|&script| trail.visit_script(&self.host, script)));
    }

    fn run_updates(&self, dt: f64, mut next: impl FnMut() -> Option<ScriptId>) {
        let host = &*self.host;
        let mut next_table = || loop {
            host.current.set(next());
            if let Some(table) = host.instances.borrow().registry_index(host.current.get()?) {
                budget::renew();
                return Some(table);
            }
        };
        while let Err(error) =
            budget::limited(|| host.prelude().binding.updater.update_each(dt, &mut next_table))
            && let Some(script) = host.current.take()
        {
            host.fail(script, &error);
        }
    }

    fn has_method(&self, script: ScriptId, name: &str) -> bool {
        self.host.world().scripts.has_handler(script, name)
    }

    fn call_method(&self, script: ScriptId, name: &str) {
        if self.has_method(script, name) {
            self.host.run_as(script, || {
                self.host.prelude().invoke.call((self.host.instance(&self.lua, script)?, name))
            });
        }
    }

    fn start_method(&self, script: ScriptId, name: &str, arguments: impl IntoLuaMulti) {
        if self.has_method(script, name) {
            self.host.run_as(script, || {
                let thread = self.lua.create_thread(self.host.prelude().invoke.clone())?;
                thread.resume((self.host.instance(&self.lua, script)?, name, arguments))
            });
        }
    }

    /// Lets a step's time pass for the timers and waits of the scripts that are running.
    /// `around` is given each script that has one due, and the call to make.
    pub fn run_timers(&self, around: impl Fn(ScriptId, &dyn Fn())) {
        for &(key, script) in self.host.due_timers().iter() {
            around(script, &|| self.host.call_back(&self.lua, script, key, ()));
        }
        self.lua.expire_registry_values();
    }

    /// The fields of those of some scripts that are in Luau.
    pub fn digest_fields(&self, scripts: &[ScriptId]) -> Digest {
        self.host.digest_fields(&self.lua, scripts)
    }

    /// The bytes that scripts hold, with their garbage.
    pub fn memory(&self) -> usize {
        self.lua.used_memory()
    }

    /// Writes the globals, in either language, to a slot. The problem may have no place.
    pub fn save(&self, slot: &str) -> Result<(), Diagnostic> {
        self.host.save(&self.lua, slot, None)
    }

    /// Gives the globals what a slot holds. False if it has no save. The problem may have no place.
    pub fn load_save(&self, slot: &str, generation: Generation) -> Result<bool, Diagnostic> {
        self.host.load_save(&self.lua, slot, generation)
    }

    /// Gives a global that has just started what an earlier one's `ready` loaded.
    pub fn catch_up(&self, global: ScriptId) {
        let outcome = self.host.catch_up(&self.lua, global);
        self.host.world_mut().report.ok(outcome);
    }

    /// Lets go of a node that is about to be freed, and of its scripts.
    pub fn forget(&self, world: &World, node: NodeId) {
        // Failing here for lack of memory only costs a later error message the node's name.
        _ = self.host.prelude().binding.retire(&self.lua, node, || world.tree.path(node));
        world.tree.scripts(node).iter().for_each(|&script| self.host.instances.borrow_mut().remove(script));
    }

    /// Reports a script file that does not parse, and each name in it that the project lacks.
    pub fn check_file(&self, path: &str, animations: &BTreeSet<Text>) -> Result<(), Diagnostic> {
        let (source, _) = self.host.compile(&self.lua, path)?;
        literals::check(&source, path, animations, &mut self.host.world_mut());
        Ok(())
    }

    /// Reports what is wrong with a data file, against the script that declares its type.
    pub fn check_data(&self, path: &str) -> Result<(), Diagnostic> {
        self.host.data(&self.lua, path).map(drop)
    }
}
