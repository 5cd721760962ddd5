//! An emitter's settings that another of them makes idle.

use playfield_document::Element;
use playfield_schema::Value;
use playfield_world::{Authored, IdleSetting};

use super::{ParticleEmitter, ParticleShape};

pub(super) fn settings(authored @ Authored { world, node, .. }: Authored<'_>) -> Vec<IdleSetting> {
    let Some((emitter, _)) = world.node::<ParticleEmitter>(node) else { return Vec::new() };
    let is_changed = |name: &str| {
        world.kind_of(node).property(name).is_some_and(|own| world.read(node, own) != own.prop.default)
    };
    let found = |holder, name: &str, switch: &str, value: &str| {
        let message = format!(
            "{name} does nothing while {switch} is {}",
            world.get(node, switch).unwrap_or(Value::Nil)
        );
        IdleSetting::new(holder, name, switch, message, format!("set {switch}=\"{value}\", or remove {name}"))
    };
    let holder_of = |name: &str| {
        authored.holders().filter(|holder| holder.get(name).is_some()).last().filter(|_| is_changed(name))
    };
    let mut idle = Vec::new();
    for (name, is_idle, switch, value) in [
        ("texture", emitter.shape != ParticleShape::Texture, "shape", "Texture"),
        ("points", emitter.shape != ParticleShape::Custom, "shape", "Custom"),
        ("particleColor", emitter.use_color_ramp, "useColorRamp", "false"),
        ("colorEnd", emitter.use_color_ramp, "useColorRamp", "false"),
        ("gpuAmount", !emitter.gpu, "gpu", "true"),
    ] {
        idle.extend(holder_of(name).filter(|_| is_idle).map(|holder| found(holder, name, switch, value)));
    }
    for varied in ["size", "rotation", "torque", "angle", "velocity"] {
        let [spread, variance] = ["Spread", "Variance"].map(|half| format!("{varied}{half}"));
        for (name, switch, value) in [(&spread, &variance, "1"), (&variance, &spread, "10")] {
            // Editors save both halves in <particles>, whether or not they are in use.
            let is_as_saved =
                |holder: &Element<'_>| holder.name() == "particles" && holder.get(switch).is_some();
            let holder = holder_of(name).filter(|holder| !is_changed(switch) && !is_as_saved(holder));
            idle.extend(holder.map(|holder| found(holder, name, switch, value)));
        }
    }
    idle
}
