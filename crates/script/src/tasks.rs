//! Timers, waiting coroutines, and functions that listen to events.

use std::collections::{BTreeMap, BTreeSet};

use mlua::{IntoLuaMulti, Lua, RegistryKey, Table};
use playfield_world::{Emitter, Handler, Scratch, ScriptId, TIME_SLACK};

use crate::api::Outcome;
use crate::host::Host;

const MAX_TASKS: usize = 1_000_000;

/// What sets a task off.
#[derive(Clone, Copy)]
pub(crate) enum Trigger {
    Time {
        left: f64,
        period: Option<f64>,
    },
    Event(Emitter),
    /// A feature that was given the task's number, through `World::call_back`.
    Callback,
}

/// A function to start, or a coroutine to resume, on behalf of a script. It ends with that script.
struct Task {
    script: ScriptId,
    trigger: Trigger,
    code: RegistryKey,
    /// The step that it was made in, whose time does not count.
    step: u64,
}

/// By a number that only grows, so tasks that are due together run in the order they were made.
#[derive(Default)]
pub(crate) struct Tasks {
    all: BTreeMap<u64, Task>,
    last_key: u64,
}

impl Host {
    /// Adds a task, and gives the number that cancels it.
    pub fn add_task(&self, lua: &Lua, script: ScriptId, trigger: Trigger, code: mlua::Value) -> Outcome<u64> {
        let task = Task { script, trigger, code: lua.create_registry_value(code)?, step: self.world().steps };
        let mut tasks = self.tasks.borrow_mut();
        if tasks.all.len() >= MAX_TASKS {
            return Err(
                format!("there are more than the limit of {MAX_TASKS} timers, waits and listeners").into()
            );
        }
        tasks.last_key += 1;
        let key = tasks.last_key;
        tasks.all.insert(key, task);
        Ok(key)
    }

    pub fn cancel_task(&self, key: u64) {
        if let Some(Task { script, trigger: Trigger::Event(emitter), .. }) =
            self.tasks.borrow_mut().all.remove(&key)
        {
            self.world_mut().events.stop_listening(emitter, script, &Handler::Callback(key));
        }
    }

    pub fn cancel_tasks_of(&self, scripts: &[ScriptId]) {
        let scripts = BTreeSet::from_iter(scripts);
        let tasks = self.tasks.borrow();
        let keys = Vec::from_iter(
            tasks.all.iter().filter(|(_, task)| scripts.contains(&task.script)).map(|(key, _)| *key),
        );
        drop(tasks);
        keys.into_iter().for_each(|key| self.cancel_task(key));
    }

    /// Has `change` replace functions in a list of each task's.
    pub fn replace_task_codes(
        &self,
        lua: &Lua,
        change: impl FnOnce(&Table) -> mlua::Result<()>,
    ) -> mlua::Result<()> {
        let (codes, all) = (lua.create_table()?, &mut self.tasks.borrow_mut().all);
        all.values().try_for_each(|task| codes.raw_push(lua.registry_value::<mlua::Value>(&task.code)?))?;
        change(&codes)?;
        (1..).zip(all.values_mut()).try_for_each(|(index, task)| {
            lua.replace_registry_value(&mut task.code, codes.raw_get::<mlua::Value>(index)?)
        })
    }

    /// Lets a step's time pass, and gives the tasks that are then due.
    pub fn due_timers(&self) -> Scratch<(u64, ScriptId)> {
        let mut due = Scratch::default();
        let world = self.world();
        self.tasks.borrow_mut().all.retain(|&key, task| {
            match &mut task.trigger {
                Trigger::Event(Emitter::Node(node)) if !world.tree.is_alive(*node) => return false,
                Trigger::Time { left, period }
                    if task.step < world.steps && world.is_script_running(task.script) =>
                {
                    *left -= world.clock.dt();
                    if *left <= TIME_SLACK {
                        *left = (*left + period.unwrap_or(0.0)).max(0.0);
                        due.push((key, task.script));
                    }
                }
                _ => {}
            }
            world.scripts.may_run(task.script)
        });
        due
    }

    /// Sets a task off, unless it was cancelled or its script has stopped.
    pub fn call_back(&self, lua: &Lua, script: ScriptId, key: u64, arguments: impl IntoLuaMulti) {
        let task =
            self.tasks.borrow().all.get(&key).map(|task| (task.trigger, lua.registry_value(&task.code)));
        let Some((trigger, Ok(code))) = task.filter(|_| self.world().scripts.is_active(script)) else {
            return;
        };
        if matches!(code, mlua::Value::Thread(_)) || matches!(trigger, Trigger::Time { period: None, .. }) {
            self.cancel_task(key);
        }
        match code {
            mlua::Value::Function(function) => self.resume(script, lua.create_thread(function), arguments),
            // The script may have resumed or closed it by hand meanwhile.
            mlua::Value::Thread(thread) if thread.is_resumable() => {
                self.resume(script, Ok(thread), arguments)
            }
            _ => {}
        }
    }
}
