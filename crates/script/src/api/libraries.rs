//! The tables that the registry declares, such as `physics`.

use super::Api;

/// Gives the tables' names.
pub(super) fn add(api: &Api<'_>) -> mlua::Result<Vec<&'static str>> {
    let registry = api.host.world().registry().clone();
    for (place, library) in registry.libraries().iter().enumerate() {
        for (index, function) in library.functions().iter().enumerate() {
            let registry = registry.clone();
            api.add_plain(&format!("{}.{}", library.name(), function.name), move |host, arguments| {
                let function = &registry.libraries()[place].functions()[index];
                Ok(function.call_with(&mut host.world_mut(), arguments)?)
            })?;
        }
    }
    Ok(registry.libraries().iter().map(|library| library.name()).collect())
}
