//! The part of the `input` table that changes bindings.

use playfield_schema::{Text, Value};
use playfield_world::Binding;

use super::Api;

pub(super) fn add(api: &Api<'_>) -> mlua::Result<()> {
    api.add_typed("input.actions", [], |_, world, ()| {
        Ok(Vec::from_iter(world.input.action_names().cloned()))
    })?;
    api.add_typed("input.bindings", ["action"], |_, world, (action,): (Text,)| {
        world.report.ok(world.input.expect_action(&action));
        Ok(Value::from_iter(world.input.bindings(&action).iter().map(|binding| binding.to_string().into())))
    })?;
    api.add_typed(
        "input.setBindings",
        ["action", "bindings"],
        |_, world, (action, texts): (Text, Vec<Text>)| {
            let bindings: Result<Vec<_>, _> = texts.iter().map(|text| Binding::parse(text)).collect();
            let outcome = bindings.and_then(|bindings| world.input.set_bindings(&action, &bindings));
            Ok(world.report.ok(outcome).is_some())
        },
    )?;
    api.add_typed("input.resetBindings", ["action"], |_, world, (action,): (Option<Text>,)| {
        world.report.ok(world.input.reset_bindings(action.as_deref()));
        Ok(())
    })?;
    api.add_typed("input.bindingName", ["binding"], |_, world, (text,): (Option<Text>,)| {
        let binding = text.and_then(|text| world.report.ok(Binding::parse(&text)));
        Ok(binding.map(Binding::label).unwrap_or_default())
    })?;
    api.add_typed("input.actionsBoundTo", ["binding"], |_, world, (text,): (Text,)| {
        let binding = world.report.ok(Binding::parse(&text));
        Ok(Vec::from_iter(
            binding.into_iter().flat_map(|binding| world.input.actions_bound_to(binding)).cloned(),
        ))
    })?;
    api.add_typed(
        "input.captureBinding",
        ["action", "index"],
        |_, world, (action, index): (Text, Option<usize>)| {
            // Luau's lists count from 1.
            let place = index.map(|index| index.saturating_sub(1));
            Ok(world.report.ok(world.input.capture_binding(&action, place)).is_some())
        },
    )?;
    api.add_typed("input.cancelCapture", [], |_, world, ()| {
        world.input.cancel_capture();
        Ok(())
    })?;
    api.add_typed("input.get.capturing", [], |_, world, ()| Ok(world.input.capturing().cloned()))?;
    api.add_typed("input.saveBindings", [], |_, world, ()| {
        let saved = world.save_bindings();
        Ok(world.report.ok(saved).is_some())
    })?;
    api.add_typed("input.loadBindings", [], |_, world, ()| {
        let loaded = world.load_bindings();
        Ok(world.report.ok(loaded) == Some(true))
    })
}
