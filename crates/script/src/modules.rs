//! Script files: each is compiled and run once, and `require` shares what it returns.

use std::rc::Rc;

use mlua::chunk::{ChunkMode, Compiler};
use mlua::{Function, Lua, RegistryKey};
use playfield_document::{Code, Diagnostic, Source};
use playfield_schema::Text;
use playfield_world::{Assets, plain_path};
use rustc_hash::FxHashMap;

use crate::api::{self, Outcome};
use crate::budget;
use crate::class::Class;
use crate::host::Host;
use crate::reload::History;
use crate::repeatable::with_ordered_loops;

const MAX_SCRIPT_BYTES: usize = 8 << 20;

/// Tables of the API whose fields change, so that the compiler must not read them in advance.
const LIVE_GLOBALS: [&str; 5] = ["game", "globals", "input", "players", "scene"];

#[derive(Default)]
pub(crate) struct Modules {
    sources: FxHashMap<Text, Rc<Source>>,
    results: FxHashMap<Text, Result<RegistryKey, Diagnostic>>,
    /// The files whose top-level code is running, outermost first.
    running: Vec<Text>,
    pub classes: FxHashMap<Text, Result<Rc<Class>, Diagnostic>>,
    /// The table of each data file.
    pub data: FxHashMap<Text, RegistryKey>,
    /// The host, for each file's own `require`.
    pub host: std::rc::Weak<Host>,
    pub history: History,
}

impl Modules {
    pub fn source(&self, path: &str) -> Option<&Rc<Source>> {
        self.sources.get(path)
    }

    pub fn is_script(&self, path: &str) -> bool {
        self.results.contains_key(path)
    }

    /// The files that have never run to their end.
    #[expect(clippy::disallowed_methods, reason = "the caller sorts them")]
    pub fn failed(&self) -> impl Iterator<Item = &Text> {
        self.results.iter().filter(|(_, result)| result.is_err()).map(|(path, _)| path)
    }

    /// The innermost file whose top-level code is running.
    pub fn loading(&self) -> Option<&Text> {
        self.running.last()
    }
}

impl Host {
    /// A file's text, and its code as a function with globals of its own.
    pub fn compile(&self, lua: &Lua, path: &str) -> Result<(Rc<Source>, Function), Diagnostic> {
        let source = Rc::new(self.world_mut().assets.folder.read_text(path)?);
        self.world_mut().report.extend(source.misreading());
        if source.text().len() > MAX_SCRIPT_BYTES {
            let message = format!("the script is larger than the limit of {} MiB", MAX_SCRIPT_BYTES >> 20);
            return Err(Diagnostic::new(Code::Limit, message).in_file(source.file()));
        }
        self.modules.borrow_mut().sources.insert(path.into(), source.clone());
        let code = self.own_globals(lua, path).and_then(|globals| {
            let registry = self.world().registry().clone();
            // A reload carries top-level locals over by their names.
            let debug_level = if self.carrier.get().is_some() { 2 } else { 1 };
            let load = |code: &str| {
                let chunk = lua.load(code).set_name(format!("={path}")).set_mode(ChunkMode::Text);
                let live = registry.libraries().iter().map(|library| library.name()).chain(LIVE_GLOBALS);
                let compiler = Compiler::new().set_mutable_globals(live).set_debug_level(debug_level);
                chunk.set_environment(globals.clone()).set_compiler(compiler).into_function()
            };
            // A mistake is explained in the words that were written.
            load(&with_ordered_loops(source.text()))
                .map_err(|error| load(source.text()).err().unwrap_or(error))
        });
        let code = code.map_err(|error| {
            source.merge_conflict(Code::ScriptError).unwrap_or_else(|| self.diagnose_file(path, &error))
        })?;
        Ok((source, code))
    }

    fn own_globals(&self, lua: &Lua, path: &str) -> mlua::Result<mlua::Table> {
        let from = Text::from(path);
        let require =
            api::function(lua, self.modules.borrow().host.clone(), move |host, lua, name: String| {
                host.require(lua, &from, &name)
            })?;
        let globals = lua.create_table_from([("require", self.prelude().wrap.call::<Function>(require)?)])?;
        if let Some(testing) = self.testing.get().filter(|_| crate::is_test_file(path)) {
            testing.globals.for_each(|name: String, value: mlua::Value| globals.set(name, value))?;
        }
        let fallback = lua.create_table_from([("__index", lua.globals())])?;
        fallback.set("__metatable", false)?;
        globals.set_metatable(Some(fallback))?;
        globals.set_safeenv(true);
        Ok(globals)
    }

    /// What a file returns. It runs the first time it is asked for.
    pub fn module(&self, lua: &Lua, path: &str) -> Result<mlua::Value, Diagnostic> {
        if let Some(start) = self.modules.borrow().running.iter().position(|running| running == path) {
            let cycle = self.modules.borrow().running[start..].join(" -> ");
            return Err(Diagnostic::new(
                Code::ScriptError,
                format!("scripts need each other to load: {cycle} -> {path}"),
            ));
        }
        let is_stale = self.modules.borrow_mut().history.stale.remove(path);
        if is_stale || !self.modules.borrow().results.contains_key(path) {
            self.run_file(lua, path);
        }
        let modules = self.modules.borrow();
        modules.history.recall(path, &mut self.world_mut());
        let key = modules.results[path].as_ref().map_err(Diagnostic::clone)?;
        Ok(lua.registry_value(key).unwrap_or_default())
    }

    /// If it fails, a file that has run before stays as it was.
    fn run_file(&self, lua: &Lua, path: &str) {
        let (good_source, had_result) = {
            let mut modules = self.modules.borrow_mut();
            modules.running.push(path.into());
            let good = modules.results.get(path).and_then(|result| result.as_ref().ok());
            let had_result = good
                .is_some_and(|key| lua.registry_value(key).is_ok_and(|value: mlua::Value| !value.is_nil()));
            (good.and(modules.sources.get(path).cloned()), had_result)
        };
        self.world_mut().assets.folder.begin_reading();
        let result = self.compile(lua, path).and_then(|(_, code)| {
            let failed = |error| self.diagnose_file(path, &error);
            let returned = budget::limited(|| code.call::<mlua::Value>(())).map_err(failed)?;
            if had_result && returned.is_nil() {
                return Err(failed(mlua::Error::runtime("the file no longer ends by returning its table")));
            }
            lua.create_registry_value(self.settle(lua, path, returned, code.environment())?).map_err(failed)
        });
        let name = self.world().assets.folder.shown_name(path);
        let modules = &mut *self.modules.borrow_mut();
        modules.running.pop();
        modules.history.end_reading(path, &mut self.world_mut());
        match (result, good_source) {
            (Err(problem), Some(source)) => {
                modules.sources.insert(path.into(), source);
                modules.history.refusals.insert(path.into(), problem.in_file(name));
            }
            (result, _) => {
                modules.history.refusals.remove(path);
                modules.results.insert(path.into(), result);
            }
        }
    }

    fn require(&self, lua: &Lua, from: &str, name: &str) -> Outcome {
        let path = resolve(from, name, &mut self.world_mut().assets)?;
        self.module(lua, &path).map_err(|problem| {
            if !problem.is_placed() {
                return problem.into();
            }
            self.world_mut().report.add(problem.clone());
            format!("the module {path} did not load: {}", problem.message()).into()
        })
    }
}

/// The file that `require(name)` means in the file `from`. The problem has no place.
pub fn resolve(from: &str, name: &str, assets: &mut Assets) -> Result<Text, Diagnostic> {
    let name = name.replace('\\', "/");
    if !name.starts_with("./") && !name.starts_with("../") {
        let message = format!("require needs a path that starts with ./ or ../, like \"./{name}\"");
        return Err(Diagnostic::new(Code::MissingScript, message));
    }
    let stem = format!("{from}/../{}", name.strip_suffix(".luau").unwrap_or(&name));
    let stem = plain_path(&stem).ok_or_else(|| {
        Diagnostic::new(Code::MissingScript, format!("{name:?} is outside the project's folder"))
    })?;
    assets.folder.locate(&format!("{stem}.luau")).or_else(|problem| {
        assets
            .folder
            .locate(&format!("{stem}/init.luau"))
            .map_err(|_| Diagnostic::new(Code::MissingScript, problem.message()))
    })
}
