//! The tables that the registry declares, such as `physics`.

use mlua::MultiValue;

use super::Api;

/// Gives the tables' names.
pub(super) fn add(api: &Api<'_>) -> mlua::Result<Vec<&'static str>> {
    let registry = api.host.world().registry().clone();
    for (place, library) in registry.libraries().iter().enumerate() {
        for (index, function) in library.functions().iter().enumerate() {
            let registry = registry.clone();
            api.add(
                &format!("{}.{}", library.name(), function.name),
                move |host, lua, arguments: MultiValue| {
                    let arguments = host.arguments(lua, arguments.iter())?;
                    let result = registry.libraries()[place].functions()[index]
                        .call(&mut host.world_mut(), arguments)?;
                    Ok(host.to_luau(lua, &result)?)
                },
            )?;
        }
    }
    Ok(registry.libraries().iter().map(|library| library.name()).collect())
}
