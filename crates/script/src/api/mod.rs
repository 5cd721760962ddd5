//! What scripts can call. The Rust half is here, and `prelude.luau` shapes it into the tables they see.

mod bindings;
mod draw;
mod flow;
mod game;
mod input;
mod languages;
mod libraries;
mod nodes;
mod players;
mod saves;
mod scene;
mod scripts;
pub(crate) mod testing;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use mlua::{FromLuaMulti, Function, IntoLua, Lua, MultiValue, Table};
use playfield_document::{Diagnostic, did_you_mean};
use playfield_schema::Value;
use playfield_world::{Arguments, World, take_arguments};

use crate::convert::from_luau;
use crate::host::{Host, Prelude};
use crate::raw::{self, Binding, Fallbacks, PlainBody};
use crate::repeatable::{self, load_own};

/// Why a call from a script failed. It is raised in the script as plain text.
pub(crate) struct Refusal(String);

/// What a function that scripts call gives.
pub(crate) type Outcome<T = mlua::Value> = Result<T, Refusal>;

macro_rules! refusals {
    ($($ty:ty: |$error:ident| $text:expr;)*) => {$(
        impl From<$ty> for Refusal {
            fn from($error: $ty) -> Self {
                Self($text)
            }
        }
    )*};
}

refusals! {
    String: |text| text;
    &str: |text| text.into();
    Diagnostic: |problem| problem.message().into();
    playfield_world::Error: |error| error.to_string();
    mlua::Error: |error| error.to_string();
}

/// A function that returns `true, result` or `false, message`, for the prelude's `wrap` to raise.
/// mlua's own errors are userdata, which `pcall` would hand to scripts.
pub(crate) fn function<A: FromLuaMulti, R: IntoLua>(
    lua: &Lua,
    host: Weak<Host>,
    body: impl Fn(&Host, &Lua, A) -> Outcome<R> + 'static,
) -> mlua::Result<Function> {
    lua.create_function(move |lua, arguments: MultiValue| {
        let host = host.upgrade().ok_or_else(|| mlua::Error::runtime("the game has ended"))?;
        let outcome = A::from_lua_multi(arguments, lua)
            .map_err(Refusal::from)
            .and_then(|arguments| body(&host, lua, arguments));
        host.place_problems(lua);
        match outcome {
            Ok(result) => Ok((true, result.into_lua(lua)?)),
            Err(Refusal(message)) => Ok((false, message.into_lua(lua)?)),
        }
    })
}

/// Collects the Rust functions for the prelude, under names such as `scene.spawn`.
struct Api<'a> {
    lua: &'a Lua,
    host: &'a Rc<Host>,
    functions: Table,
    plain_bodies: RefCell<Vec<PlainBody>>,
    /// By name, each plain function's place among those.
    plain_numbers: Table,
}

impl<'a> Api<'a> {
    fn new(lua: &'a Lua, host: &'a Rc<Host>) -> mlua::Result<Self> {
        let (functions, plain_numbers) = (lua.create_table()?, lua.create_table()?);
        Ok(Self { lua, host, functions, plain_bodies: RefCell::default(), plain_numbers })
    }

    /// A function that works with Luau's own values.
    fn add<A: FromLuaMulti, R: IntoLua>(
        &self,
        name: &str,
        body: impl Fn(&Host, &Lua, A) -> Outcome<R> + 'static,
    ) -> mlua::Result<()> {
        self.plain_numbers.raw_remove(name)?;
        self.functions.set(name, function(self.lua, Rc::downgrade(self.host), body)?)
    }

    /// A function that works with the world's values. Most calls of it take a shortcut.
    fn add_plain(
        &self,
        name: &str,
        body: impl Fn(&Host, &mut [Value]) -> Outcome<Value> + 'static,
    ) -> mlua::Result<()> {
        let (body, mut bodies): (PlainBody, _) = (Rc::new(body), self.plain_bodies.borrow_mut());
        bodies.push(body.clone());
        self.add(name, move |host, lua, arguments: MultiValue| {
            let result = body(host, &mut host.arguments(lua, arguments.iter())?)?;
            Ok(host.to_luau(lua, &result)?)
        })?;
        self.plain_numbers.set(name, bodies.len() - 1)
    }

    /// A function whose arguments are checked as a node's methods' are.
    fn add_typed<A: Arguments, R: Into<Value>>(
        &self,
        name: &'static str,
        names: A::Names,
        body: impl Fn(&Host, &mut World, A) -> Outcome<R> + 'static,
    ) -> mlua::Result<()> {
        let parameters = A::parameters(names);
        self.add_plain(name, move |host, arguments| {
            let arguments = take_arguments(name, &parameters, arguments)?;
            Ok(body(host, &mut host.world_mut(), arguments)?.into())
        })
    }
}

impl Host {
    /// A value from a script. A node that is gone is refused by name.
    fn argument(&self, lua: &Lua, value: &mlua::Value) -> Outcome<Value> {
        match (from_luau(lua, value), value) {
            (Value::Node(node), mlua::Value::UserData(handle)) if !self.world().tree.is_alive(node) => {
                Err(format!("the node {:?} was removed", self.prelude().binding.last_path(handle)).into())
            }
            (converted, _) => Ok(converted),
        }
    }

    fn arguments<'v>(&self, lua: &Lua, values: impl Iterator<Item = &'v mlua::Value>) -> Outcome<Vec<Value>> {
        values.map(|value| self.argument(lua, value)).collect()
    }
}

/// Gives a new Luau state the API.
pub(crate) fn install(lua: &Lua, host: &Rc<Host>) -> mlua::Result<()> {
    raw::number_names(lua)?;
    repeatable::order_tables(lua)?;
    host.modules.borrow_mut().host = Rc::downgrade(host);
    let api = Api::new(lua, host)?;
    for add in [
        bindings::add,
        draw::add,
        flow::add,
        game::add,
        input::add,
        languages::add,
        nodes::add,
        players::add,
        saves::add,
        scene::add,
        scripts::add,
    ] {
        add(&api)?;
    }
    api.add("core.didYouMean", |_, _, (typed, known): (String, Vec<String>)| {
        Ok(did_you_mean(&typed, known))
    })?;
    api.add("core.finish", |host, lua, ()| {
        Ok(host.to_luau(lua, &host.unfinished.take().transpose()?.unwrap_or_default())?)
    })?;
    let libraries = libraries::add(&api)?;
    let shortcut = function(lua, Rc::downgrade(host), |host, lua, (number, slow): (usize, Function)| {
        Ok(raw::shortcut(lua, host, number, slow)?)
    })?;
    let seed = host.world_mut().random.bits() as i32;
    let parts: Table = load_own(lua, include_str!("prelude.luau"))?.call((
        &api.functions,
        seed,
        libraries,
        load_own(lua, include_str!("tween.luau"))?,
        &api.plain_numbers,
        shortcut,
    ))?;

    repeatable::install(lua, parts.get("core")?)?;
    crate::offered::remember(lua, &api.functions, &parts)?;

    let globals = lua.globals();
    for name in ["getfenv", "loadstring", "newproxy", "require", "setfenv"] {
        globals.raw_remove(name)?;
    }
    parts.get::<Table>("globals")?.for_each(|name: String, value: mlua::Value| globals.set(name, value))?;
    let fallbacks = Fallbacks {
        index: parts.get("index")?,
        new_index: parts.get("newIndex")?,
        to_string: parts.get("toString")?,
        methods: parts.get("nodeMethods")?,
        update: parts.get("update")?,
        finish: parts.get("finish")?,
    };
    let prelude = Prelude {
        binding: Binding::install(lua, host, fallbacks)?,
        plain_bodies: api.plain_bodies.take(),
        invoke: parts.get("invoke")?,
        wrap: parts.get("wrap")?,
        script_methods: parts.get("scriptMethods")?,
        prop_marker: parts.get("propMarker")?,
        proxy: parts.get("proxy")?,
        copy: parts.get("copy")?,
        internals: parts.get("internals")?,
    };
    host.prelude.get_or_init(|| prelude);
    Ok(())
}
