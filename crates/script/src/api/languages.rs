//! The part of the `game` table that chooses a language and translates.

use playfield_schema::{Text, Value};
use playfield_world::Languages;

use super::Api;

pub(super) fn add(api: &Api<'_>) -> mlua::Result<()> {
    api.add_typed("game.get.locale", [], |_, world, ()| Ok(Text::from(world.assets.languages.locale())))?;
    api.add_typed("game.set.locale", ["locale"], |_, world, (name,): (Text,)| {
        world.report.ok(world.assets.languages.set_locale(&name));
        Ok(())
    })?;
    api.add_typed("game.locales", [], |_, world, ()| Ok(world.assets.languages.locales().to_vec()))?;
    api.add("game.translate", |host, lua, (key, values): (mlua::Value, mlua::Value)| {
        let (key, values) = (host.argument(lua, &key)?, host.argument(lua, &values)?);
        let key = key
            .as_text()
            .ok_or_else(|| format!("game.translate: key must be text, not {}", key.described()))?;
        let key = Languages::key_in(key).unwrap_or(key);
        let values = match values {
            Value::Nil => Vec::new(),
            Value::Map(named) => named,
            Value::List(items) => (1..).map(|place: usize| place.to_string().into()).zip(items).collect(),
            other => {
                return Err(
                    format!("game.translate: values must be a table, not {}", other.described()).into()
                );
            }
        };
        let world = &mut *host.world_mut();
        world.report.ok(world.assets.languages.expect_key(key));
        Ok(world.assets.languages.translate(key, &values))
    })
}
