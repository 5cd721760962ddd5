//! A node's properties and methods, as its kind declares them.

use std::collections::BTreeSet;

use mlua::{IntoLua, Lua, Table};
use playfield_schema::{NodeId, Value};

use super::{Api, Outcome, Refusal};
use crate::host::Host;
use crate::raw::Binding;

pub(super) fn add(api: &Api<'_>) -> mlua::Result<()> {
    let registry = api.host.world().registry().clone();
    let methods = registry.kinds().iter().flat_map(|kind| kind.methods());
    for name in BTreeSet::from_iter(methods.map(|method| method.name)) {
        api.add_plain(&format!("node.{name}"), move |host, arguments| match arguments {
            [Value::Node(node), arguments @ ..] => Ok(host.world_mut().call_with(*node, name, arguments)?),
            _ => Err(needs_colon(name)),
        })?;
    }
    api.add("node.isAlive", |host, lua, handle: mlua::AnyUserData| {
        Ok(Binding::node_of(lua, &handle).is_some_and(|node| host.world().tree.is_alive(node)))
    })?;
    api.add("node.script", script)?;
    api.add("node.addScript", |host, lua, (handle, name, props): (mlua::Value, String, mlua::Value)| {
        let node = host.receiver(lua, &handle, "addScript")?;
        let props = if let Value::Map(props) = host.argument(lua, &props)? { props } else { Vec::new() };
        let script = host.world_mut().add_script(node, &name, props)?;
        Ok(host.instance(lua, script)?)
    })?;

    api.add("core.get", |host, lua, (handle, name): (mlua::Value, String)| {
        let node = host.receiver(lua, &handle, &name)?;
        let value = host.world().get(node, &name)?;
        Ok(host.to_luau(lua, &value)?)
    })?;
    api.add("core.set", |host, lua, (handle, name, value): (mlua::Value, String, mlua::Value)| {
        let (node, value) = (host.receiver(lua, &handle, &name)?, host.argument(lua, &value)?);
        Ok(host.world_mut().set(node, &name, value).map(|()| mlua::Nil)?)
    })?;
    api.add("core.holder", holder)?;
    api.add("core.describe", |host, lua, handle: mlua::AnyUserData| {
        let world = host.world();
        Ok(match Binding::node_of(lua, &handle).filter(|&node| world.tree.is_alive(node)) {
            Some(node) => format!("{}({})", world.kind_name(node), world.tree.path(node)),
            None => format!("removed({})", host.prelude().binding.last_path(&handle)),
        })
    })
}

impl Host {
    /// The living node that `member` is asked of.
    fn receiver(&self, lua: &Lua, handle: &mlua::Value, member: &str) -> Outcome<NodeId> {
        match self.argument(lua, handle)? {
            Value::Node(node) => Ok(node),
            _ => Err(needs_colon(member)),
        }
    }
}

fn needs_colon(member: &str) -> Refusal {
    format!("call {member} with a colon, as in node:{member}(...)").into()
}

/// `node:script(name)`: a script's `self`, or with no name the first script's.
fn script(host: &Host, lua: &Lua, (handle, name): (mlua::Value, Option<String>)) -> Outcome<Option<Table>> {
    let node = host.receiver(lua, &handle, "script")?;
    let found = {
        let world = host.world();
        let scripts = world.tree.scripts(node);
        name.map_or(scripts.first().copied(), |name| world.scripts.named(scripts, &name))
    };
    Ok(found.map_or(Ok(None), |script| host.instance(lua, script))?)
}

/// The first of a node's scripts that has a field, unless the node's kind has a property of that name.
fn holder(host: &Host, lua: &Lua, (handle, name): (mlua::Value, String)) -> Outcome {
    let node = host.receiver(lua, &handle, &name)?;
    if host.world().kind_of(node).property(&name).is_some() {
        return Ok(mlua::Nil);
    }
    let scripts = host.world().tree.scripts(node).to_vec();
    for script in scripts {
        let Some(instance) = host.instance(lua, script)? else { continue };
        let declared = host.world().scripts.class(script).is_some_and(|class| {
            class.props.iter().map(|prop| &prop.name).chain(&class.handlers).any(|known| *known == name)
        });
        if declared || !instance.raw_get::<mlua::Value>(name.as_str())?.is_nil() {
            return Ok(instance.into_lua(lua)?);
        }
    }
    Ok(mlua::Nil)
}
