//! What scripts do with time, events and one another.

use mlua::{Function, IntoLua, Lua, MultiValue, Table};
use playfield_document::did_you_mean;
use playfield_schema::{Prop, Value};
use playfield_world::{Emitter, Handler, ScriptId};

use super::{Api, Outcome};
use crate::convert::from_luau;
use crate::host::Host;
use crate::tasks::Trigger;

pub(super) fn add(api: &Api<'_>) -> mlua::Result<()> {
    api.add("core.emit", |host, lua, (owner, event, data): (mlua::Value, String, mlua::Value)| {
        let script = host.owner(&owner)?;
        let original = data.is_table().then(|| lua.create_registry_value(&data)).transpose()?;
        let copy = from_luau(lua, &data);
        host.world_mut().emit_from_script(
            script,
            &event,
            copy,
            original.map(|key| std::rc::Rc::new(key) as _),
        );
        Ok(mlua::Nil)
    })?;
    api.add("core.start", |host, lua, (owner, code, arguments): (mlua::Value, Function, MultiValue)| {
        host.resume(host.owner(&owner)?, lua.create_thread(code), arguments);
        Ok(mlua::Nil)
    })?;
    api.add(
        "core.addTimer",
        |host, lua, (owner, seconds, repeats, code): (mlua::Value, f64, bool, mlua::Value)| {
            let trigger = Trigger::Time { left: seconds, period: repeats.then_some(seconds) };
            host.add_task(lua, host.owner(&owner)?, trigger, code)
        },
    )?;
    api.add("core.addListener", add_listener)?;
    api.add("core.addCallback", |host, lua, code: mlua::Value| {
        let script = host.owner(&mlua::Nil)?;
        let key = host.add_task(lua, script, Trigger::Callback, code)?;
        Ok(host.to_luau(lua, &Value::map([("script", script.into()), ("key", (key as f64).into())]))?)
    })?;
    api.add("core.identify", |host, lua, target: mlua::Value| {
        let identity = match &target {
            mlua::Value::Table(table) => host.script_of(table)?.into(),
            _ => match host.emitter(lua, &target)? {
                Emitter::Node(node) => Value::Node(node),
                Emitter::Global(script) => script.into(),
                Emitter::Input | Emitter::Players => Value::Nil,
            },
        };
        Ok(host.to_luau(lua, &identity)?)
    })?;
    api.add("core.cancel", |host, _, key: u64| {
        host.cancel_task(key);
        Ok(mlua::Nil)
    })?;
    api.add("core.global", |host, lua, name: String| {
        let script = host.world().scripts.expect_global(&name)?;
        Ok(host.instance(lua, script)?)
    })?;
    api.add("core.getRustField", |host, lua, (proxy, name): (mlua::Value, String)| {
        let (script, index, _) = host.rust_field(&proxy, &name)?;
        let value = host.world_mut().native_props(script).map(|props| props.get(index));
        Ok(host.to_luau(lua, &value.unwrap_or_default())?)
    })?;
    api.add("core.setRustField", |host, lua, (proxy, name, value): (mlua::Value, String, mlua::Value)| {
        let (script, index, prop) = host.rust_field(&proxy, &name)?;
        let value = prop.accept(host.argument(lua, &value)?)?;
        Ok(host.world_mut().native_props(script).map(|props| props.set(index, value)).is_some())
    })
}

impl Host {
    /// The script whose `self` this is; for nil, the one that is running.
    fn owner(&self, owner: &mlua::Value) -> Outcome<ScriptId> {
        match owner {
            mlua::Value::Nil => {
                Ok(self.current.get().ok_or("this works only while a script's function runs")?)
            }
            mlua::Value::Table(table) => self.script_of(table),
            _ => Err("call this on self with a colon, as in self:emit(...)".into()),
        }
    }

    fn script_of(&self, table: &Table) -> Outcome<ScriptId> {
        Ok(self.instances.borrow().script_of(table).ok_or("this is not a script, or its node was removed")?)
    }

    fn rust_field(&self, proxy: &mlua::Value, name: &str) -> Outcome<(ScriptId, usize, &'static Prop)> {
        let script = self.owner(proxy)?;
        let schema = self
            .world_mut()
            .native_props(script)
            .map(|props| props.own_schema())
            .ok_or("the script is busy")?;
        let hint = || did_you_mean(name, schema.props.iter().map(|prop| &prop.name));
        let (index, prop) = schema
            .prop(name)
            .ok_or_else(|| format!("the Rust script {} has no prop {name:?}{}", schema.name, hint()))?;
        Ok((script, index, prop))
    }

    /// A node, a script's `self` or a table of the API, as the sender of events. A node's scripts are
    /// loaded, so that their events are known.
    fn emitter(&self, lua: &Lua, source: &mlua::Value) -> Outcome<Emitter> {
        for (name, emitter) in [("input", Emitter::Input), ("players", Emitter::Players)] {
            if source.is_table() && lua.globals().get::<mlua::Value>(name)? == *source {
                return Ok(emitter);
            }
        }
        let node = match source {
            mlua::Value::Table(table) => {
                let script = self.script_of(table)?;
                let node = self.world().scripts.get(script).and_then(|attached| attached.node);
                return Ok(node.map_or(Emitter::Global(script), Emitter::Node));
            }
            other => match self.argument(lua, other)? {
                Value::Node(node) => node,
                other => {
                    return Err(
                        format!("events come from a node or a global, not {}", other.described()).into()
                    );
                }
            },
        };
        let scripts = self.world().tree.scripts(node).to_vec();
        scripts.into_iter().for_each(|script| self.load(lua, script));
        Ok(Emitter::Node(node))
    }
}

fn add_listener(
    host: &Host,
    lua: &Lua,
    (owner, source, event, code): (mlua::Value, mlua::Value, String, mlua::Value),
) -> Outcome {
    let (script, emitter) = (host.owner(&owner)?, host.emitter(lua, &source)?);
    let key = host.add_task(lua, script, Trigger::Event(emitter), code)?;
    let listening = host.world_mut().listen(emitter, &event, script, Handler::Callback(key));
    listening.inspect_err(|_| host.cancel_task(key))?;
    Ok(key.into_lua(lua)?)
}
