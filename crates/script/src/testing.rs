//! A game's own tests. Each is a coroutine that runs between steps, and asks its runner for more of them.

use std::cell::{Cell, OnceCell};

use glam::Vec2;
use mlua::{Function, IntoLuaMulti, Table, Thread};
use playfield_document::{Code, Diagnostic};
use playfield_schema::Text;
use playfield_world::ScriptId;

use crate::api::{self, Outcome};
use crate::host::{Host, Luau};

/// Whether a file of a project is a test's, and so sees the test API.
pub fn is_test_file(path: &str) -> bool {
    path.starts_with("tests/") && path.ends_with(".luau")
}

/// A test, as its file declares it.
pub struct Test {
    /// What it promises.
    pub name: String,
    /// The scene to start in: its name, or the path of a file to play.
    pub scene: Option<String>,
    /// Seeds all randomness.
    pub seed: Option<u64>,
    /// The language to start in.
    pub locale: Option<String>,
    /// The path of the input to play.
    pub recording: Option<String>,
    /// How many seconds it may play for.
    pub timeout: Option<f64>,
    /// Why it is not to be run.
    pub skip: Option<String>,
    /// How many times it starts the game: once for each of its functions.
    pub runs: usize,
    /// The calls that declared it.
    traceback: String,
}

/// What a test needs before it can go on.
pub enum Request {
    /// This many steps.
    Steps(u64),
    /// The steps that are left of its recording.
    RestOfRecording,
    /// A comparison of the game's picture.
    Screenshot(Screenshot),
    /// The colour at this place in the game's picture.
    Pixel(Vec2),
}

/// What to compare, and how closely.
pub struct Screenshot {
    /// The accepted picture's name.
    pub name: Text,
    /// The top left of the part to take, in the game's pixels.
    pub corner: Option<Vec2>,
    /// That part's size.
    pub size: Option<Vec2>,
    /// How far a channel may be off.
    pub tolerance: u8,
    /// How many pixels may be further off.
    pub strays: u32,
}

pub(crate) struct Testing {
    /// What test files see besides the usual globals.
    pub globals: Table,
    /// Each file's tests, in order and by name.
    declared: Table,
    run: Function,
    traceback: Function,
    /// The script that owns the running test's listeners and tweens, and the test's coroutine.
    running: OnceCell<(ScriptId, Thread)>,
    request: Cell<Option<Request>>,
}

impl Host {
    pub fn ask(&self, request: Request) -> Outcome<Option<bool>> {
        self.testing.get().ok_or("no test is running")?.request.set(Some(request));
        Ok(None)
    }

    pub fn is_test(&self, script: ScriptId) -> bool {
        self.testing.get().and_then(|testing| testing.running.get()).is_some_and(|(own, _)| *own == script)
    }
}

impl Luau {
    /// The test API, which is made when it is first needed.
    pub(crate) fn testing(&self) -> mlua::Result<&Testing> {
        if let Some(testing) = self.host.testing.get() {
            return Ok(testing);
        }
        let parts = api::testing::install(&self.lua, &self.host)?;
        let testing = Testing {
            globals: parts.get("globals")?,
            declared: parts.get("declared")?,
            run: parts.get("run")?,
            traceback: parts.get("traceback")?,
            running: OnceCell::new(),
            request: Cell::new(None),
        };
        Ok(self.host.testing.get_or_init(|| testing))
    }

    /// Runs a test file's top level, and gives the tests that it has declared.
    fn declared_in(&self, path: &str) -> Result<Option<Table>, Diagnostic> {
        let failed = |error| self.host.diagnose_file(path, &error);
        let testing = self.testing().map_err(failed)?;
        let name = self.host.world().assets.folder.shown_name(path);
        self.host.module(&self.lua, path).map_err(|problem| problem.in_file(name))?;
        testing.declared.get(path).map_err(failed)
    }

    /// The tests of a file, in order. A module that tests share has none.
    pub fn tests_in(&self, path: &str) -> Result<Vec<Test>, Diagnostic> {
        let Some(declared) = self.declared_in(path)? else { return Ok(Vec::new()) };
        let tests: mlua::Result<_> = declared.sequence_values().map(|test| read_test(&test?)).collect();
        tests.map_err(|error| self.host.diagnose_file(path, &error))
    }

    /// Runs one of a test's functions, counted from 1, until it first waits. A game can run only one.
    /// What goes wrong in it is reported to the world.
    pub fn start_test(&self, path: &str, name: &str, run: usize) -> Result<(), Diagnostic> {
        let failed = |error| self.host.diagnose_file(path, &error);
        let declared = self.declared_in(path)?.and_then(|declared| declared.get::<Table>(name).ok());
        let test = declared.ok_or_else(|| {
            let problem =
                Diagnostic::new(Code::TestFailed, "the file did not declare this test a second time");
            problem.help("declare the same tests whatever the game is doing")
        })?;
        let testing = self.testing().map_err(failed)?;
        let thread = self.lua.create_thread(testing.run.clone()).map_err(failed)?;
        testing.running.get_or_init(|| (self.host.world_mut().scripts.add_onlooker(name), thread));
        self.resume_test_with((test, run));
        Ok(())
    }

    /// Lets the test go on, now that it has what it asked for.
    pub fn resume_test(&self, answer: Option<String>) {
        self.resume_test_with(answer);
    }

    fn resume_test_with(&self, arguments: impl IntoLuaMulti) {
        if let Some((script, thread)) = self.running_test() {
            self.host.resume(*script, Ok(thread.clone()), arguments);
        }
    }

    fn running_test(&self) -> Option<&(ScriptId, Thread)> {
        self.host.testing.get()?.running.get().filter(|(_, thread)| thread.is_resumable())
    }

    /// Whether the test has neither returned nor failed.
    pub fn is_test_running(&self) -> bool {
        self.running_test().is_some()
    }

    /// What the test has asked for. With nothing, it waits for the game to resume it, as a tween does.
    pub fn take_test_request(&self) -> Option<Request> {
        self.host.testing.get()?.request.take()
    }

    /// Places a problem where a test is waiting or, if it is not, where it was declared.
    pub fn place_in_test(&self, test: &Test, problem: Diagnostic) -> Diagnostic {
        let waiting = self.host.testing.get().zip(self.running_test());
        let calls = waiting.and_then(|(testing, (_, thread))| testing.traceback.call::<String>(thread).ok());
        let problem = self.host.place_in_calls(&calls.unwrap_or_default(), problem);
        self.host.place_in_calls(&test.traceback, problem)
    }
}

fn read_test(test: &Table) -> mlua::Result<Test> {
    let options: Table = test.get("options")?;
    let text = |owner: &Table, name| {
        owner.get::<Option<mlua::LuaString>>(name).map(|text| text.map(|text| text.to_string_lossy()))
    };
    Ok(Test {
        name: test.get("name")?,
        scene: text(&options, "scene")?,
        seed: options.get::<Option<f64>>("seed")?.map(|seed| (seed as i64).cast_unsigned()),
        locale: text(&options, "locale")?,
        recording: text(&options, "recording")?,
        timeout: options.get("timeout")?,
        skip: text(&options, "skip")?,
        runs: test.get::<Table>("runs")?.raw_len(),
        traceback: text(test, "traceback")?.unwrap_or_default(),
    })
}
