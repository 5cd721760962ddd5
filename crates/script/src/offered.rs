//! Lists what the API really holds, which scripts cannot: fields and methods hide behind metatables.

use mlua::{Lua, Table};

const FUNCTIONS: &str = "playfield.functions";
const PARTS: &str = "playfield.parts";

/// Keeps what went into the prelude, and what came out.
pub(crate) fn remember(lua: &Lua, functions: &Table, parts: &Table) -> mlua::Result<()> {
    lua.set_named_registry_value(FUNCTIONS, functions)?;
    lua.set_named_registry_value(PARTS, parts)
}

/// Each global, as `scene`, and each member, as `scene.spawn` or `Node.find`, with whether it is a
/// field that cannot be set. `for_tests` are the globals that only test files have.
pub(crate) fn names(lua: &Lua, for_tests: &Table) -> mlua::Result<Vec<(String, bool)>> {
    let (functions, parts): (Table, Table) =
        (lua.named_registry_value(FUNCTIONS)?, lua.named_registry_value(PARTS)?);
    let mut names = Vec::new();
    let mut owners = Vec::new();
    for (owner, part) in [("Node", "nodeMethods"), ("Script", "scriptMethods"), ("Tween", "tweenMethods")] {
        owners.push((owner.to_owned(), parts.get(part)?));
    }
    let standard = Lua::new();
    for globals in [&parts.get::<Table>("globals")?, for_tests] {
        globals.for_each(|name: String, value: mlua::Value| {
            if !standard.globals().contains_key(name.as_str())? {
                names.push((name.clone(), false));
                owners.push((name, value));
            }
            Ok(())
        })?;
    }
    for (owner, value) in &owners {
        let Some(table) = value.as_table() else { continue };
        names.extend(keys(table)?.iter().map(|member| (format!("{owner}.{member}"), false)));
    }
    for getter in keys(&functions)?.iter().filter(|name| name.contains(".get.")) {
        let is_read_only = !functions.contains_key(getter.replace(".get.", ".set."))?;
        names.push((getter.replace(".get.", "."), is_read_only));
    }
    Ok(names)
}

fn keys(table: &Table) -> mlua::Result<Vec<String>> {
    table.pairs::<String, mlua::Value>().map(|pair| Ok(pair?.0)).collect()
}
