//! Settings that can have no effect. Only `check` looks for them, since it takes reading every script
//! to know that none supplies what they lack.

use std::collections::BTreeSet;

use playfield_document::{Code, Diagnostic, Document, Element};
use playfield_nodes::{IKChain, Light2D, ParticleEmitter, ParticleShape, ScreenEffect};
use playfield_schema::{NodeId, Value};
use playfield_world::{ScriptId, World};

use crate::FileType;

/// A setting that does nothing unless some property is changed.
struct Suspect {
    switch: String,
    problem: Diagnostic,
}

/// What has been found in the scenes and components so far.
#[derive(Default)]
pub(crate) struct IdleSettings(Vec<Suspect>);

impl IdleSettings {
    /// Looks at the scene or component that is open.
    pub fn inspect(&mut self, world: &mut World) {
        let (mut repeats, mut suspects) = (Vec::new(), Vec::new());
        for node in world.nodes() {
            let Some(element) = world.tree.origin(node).map(|origin| origin.element()) else { continue };
            repeats.extend(repeated_settings(world, node, element));
            suspects.extend(missing_parts(world, node, element));
            suspects.extend(idle_particle_settings(world, node, element));
        }
        suspects.extend(unlit_light(world));
        repeats.into_iter().for_each(|problem| world.report.add(problem));
        // What a script in Rust changes cannot be read.
        let is_native = |&script: &ScriptId| world.scripts.get(script).is_some_and(|own| own.is_native());
        if !world
            .nodes()
            .flat_map(|node| world.tree.scripts(node))
            .chain(world.scripts.globals())
            .any(is_native)
        {
            self.0.append(&mut suspects);
        }
    }

    /// Reports those that nothing in the project could bring to life.
    pub fn report(self, world: &mut World) {
        let mut switches: BTreeSet<_> = self.0.iter().map(|suspect| suspect.switch.clone()).collect();
        // A loose file may lie in a folder of any size, so what its scripts do is not known.
        if switches.is_empty() || world.assets.project.document.is_none() {
            return;
        }
        for path in world.assets.folder.files_under("") {
            let file_type = FileType::of_name(&path);
            let may_change =
                matches!(file_type, Some(FileType::Script | FileType::Scene | FileType::Component));
            let Some(Ok(source)) = may_change.then(|| world.assets.folder.read_text(&path)) else { continue };
            if file_type == Some(FileType::Script) {
                source
                    .text()
                    .split(|sign: char| !sign.is_alphanumeric())
                    .for_each(|word| _ = switches.remove(word));
            } else if let Ok(document) = Document::from_source(source) {
                document.root().descendants().flat_map(changed_by).for_each(|name| _ = switches.remove(name));
            }
        }
        let idle = self.0.into_iter().filter(|suspect| switches.contains(&suspect.switch));
        idle.for_each(|suspect| world.report.add(suspect.problem));
    }
}

/// The properties of other nodes that an element changes.
fn changed_by(element: Element<'_>) -> Vec<&str> {
    match element.name() {
        "track" => Vec::from_iter(element.get("property").map(str::trim)),
        name if name == "override" || element.get("component").is_some() => {
            let parts = std::iter::once(element).chain(element.descendants());
            parts.flat_map(Element::attributes).map(|attribute| attribute.name()).collect()
        }
        _ => Vec::new(),
    }
}

fn suspect(element: Element<'_>, attribute: &str, switch: &str, message: String, help: String) -> Suspect {
    Suspect { switch: switch.into(), problem: element.problem(attribute, Code::NoEffect, message).help(help) }
}

/// The first light that a scene's own file holds, if that says nothing of lighting. A component's
/// light may be for other scenes.
fn unlit_light(world: &World) -> Option<Suspect> {
    let lights = world.nodes().filter(|&node| world.node::<Light2D>(node).is_some());
    let light = lights.filter_map(|node| Some(world.tree.origin(node)?.element())).find(|light| {
        let file = light.document().root();
        light.get("kind") == Some("Light2D") && file.name() == "scene" && file.get("lighting").is_none()
    })?;
    let message = "a Light2D does nothing in a scene without lighting";
    Some(suspect(light, "kind", "lighting", message.into(), "give <scene> lighting=\"true\"".into()))
}

fn missing_parts(world: &World, node: NodeId, element: Element<'_>) -> Option<Suspect> {
    let needs: &[_] = if world.node::<ScreenEffect>(node).is_some() {
        &[("shader", "builtin:bloom")]
    } else if world.node::<IKChain>(node).is_some_and(|(chain, _)| chain.ik_enabled) {
        &[("ikTip", "../Arm/Hand"), ("ikTarget", "../Goal")]
    } else {
        &[]
    };
    let is_empty = |name| world.get(node, name).is_ok_and(|value| value.as_text() == Some(""));
    let (name, example) = needs.iter().find(|(name, _)| is_empty(name))?;
    let message = format!("the {} does nothing without {name}", world.kind_name(node));
    Some(suspect(element, "kind", name, message, format!("add one, like {name}=\"{example}\"")))
}

fn idle_particle_settings(world: &World, node: NodeId, element: Element<'_>) -> Vec<Suspect> {
    let Some((emitter, _)) = world.node::<ParticleEmitter>(node) else { return Vec::new() };
    let is_changed = |name: &str| {
        world.kind_of(node).property(name).is_some_and(|own| world.read(node, own) != own.prop.default)
    };
    let found = |holder, name: &str, switch: &str, value: &str| {
        let message = format!(
            "{name} does nothing while {switch} is {}",
            world.get(node, switch).unwrap_or(Value::Nil)
        );
        suspect(holder, name, switch, message, format!("set {switch}=\"{value}\", or remove {name}"))
    };
    let mut suspects = Vec::new();
    for (name, is_idle, switch, value) in [
        ("texture", emitter.shape != ParticleShape::Texture, "shape", "Texture"),
        ("points", emitter.shape != ParticleShape::Custom, "shape", "Custom"),
        ("particleColor", emitter.use_color_ramp, "useColorRamp", "false"),
        ("colorEnd", emitter.use_color_ramp, "useColorRamp", "false"),
        ("gpuAmount", !emitter.gpu, "gpu", "true"),
    ] {
        let holder =
            settings_holders(world, node, element).filter(|holder| holder.get(name).is_some()).last();
        suspects.extend(
            holder.filter(|_| is_idle && is_changed(name)).map(|holder| found(holder, name, switch, value)),
        );
    }
    // Files that editors save have half of a pair in <particles> as a matter of course.
    for varied in ["size", "rotation", "torque", "angle", "velocity"] {
        let [spread, variance] = ["Spread", "Variance"].map(|half| format!("{varied}{half}"));
        for (name, switch, value) in [(&spread, &variance, "1"), (&variance, &spread, "10")] {
            if element.get(name).is_some() && is_changed(name) && !is_changed(switch) {
                suspects.push(found(element, name, switch, value));
            }
        }
    }
    suspects
}

/// A node's element, and then those under it that hold its settings too. The last to give one counts.
fn settings_holders<'a>(
    world: &World,
    node: NodeId,
    element: Element<'a>,
) -> impl Iterator<Item = Element<'a>> {
    let tag = world.kind_of(node).settings_element().map(|settings| settings.name);
    std::iter::once(element).chain(element.children().filter(move |child| Some(child.name()) == tag))
}

fn repeated_settings(world: &World, node: NodeId, element: Element<'_>) -> Vec<Diagnostic> {
    let kind = world.kind_of(node);
    let Some(settings) = kind.settings_element() else { return Vec::new() };
    let repeats = kind.schema().props.iter().filter_map(|prop| {
        let names =
            std::iter::once(prop.name.as_str()).chain(std::iter::repeat(settings.attribute_for(&prop.name)));
        let mut givers = settings_holders(world, node, element)
            .zip(names)
            .filter(|(holder, name)| holder.get(name).is_some());
        let ((holder, name), _) = givers.next().zip(givers.next())?;
        let message = format!("{name} is given again in <{}>, so this one does nothing", settings.name);
        Some(holder.problem(name, Code::NoEffect, message).help("remove one of the two"))
    });
    repeats.collect()
}
