//! Settings that can have no effect. Only `check` looks for them, since it takes reading every script
//! to know that none supplies what they lack.

use std::collections::BTreeSet;

use playfield_document::{Code, Diagnostic, Document, Element};
use playfield_world::{Authored, IdleSetting, ScriptId, World};

use crate::FileType;

/// What has been found in the scenes and components so far.
#[derive(Default)]
pub(super) struct IdleSettings(Vec<IdleSetting>);

impl IdleSettings {
    /// Looks at the scene or component that is open.
    pub fn inspect(&mut self, world: &mut World) {
        let (mut repeats, mut suspects) = (Vec::new(), Vec::new());
        for node in world.nodes().filter_map(|node| Authored::of(world, node)) {
            repeats.extend(repeated_settings(node));
            suspects.extend(node.idle_settings());
            suspects.extend(spaced_groups(node.element));
        }
        let mut of_scene = BTreeSet::new();
        suspects.retain(|suspect| !suspect.is_of_scene || of_scene.insert(suspect.switch.clone()));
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
                switches.retain(|switch| !(switch.contains(' ') && source.text().contains(switch)));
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

/// A group's name may hold a space, but one that no script asks for was meant as a list.
fn spaced_groups(element: Element<'_>) -> impl Iterator<Item = IdleSetting> {
    let groups = element.get("groups").unwrap_or_default().split(',').map(str::trim);
    groups.filter(|group| group.contains(' ')).map(move |group| {
        let message = format!("{group:?} is one group, which no script names");
        let help = format!("for several, write {}", Vec::from_iter(group.split_whitespace()).join(","));
        IdleSetting::new(element, "groups", group, message, help)
    })
}

fn repeated_settings(authored: Authored<'_>) -> Vec<Diagnostic> {
    let kind = authored.world.kind_of(authored.node);
    let Some(settings) = kind.settings_element() else { return Vec::new() };
    let repeats = kind.schema().props.iter().filter_map(|prop| {
        let names =
            std::iter::once(prop.name.as_str()).chain(std::iter::repeat(settings.attribute_for(&prop.name)));
        let mut givers = authored.holders().zip(names).filter(|(holder, name)| holder.get(name).is_some());
        let ((holder, name), _) = givers.next().zip(givers.next())?;
        let message = format!("{name} is given again in <{}>, so this one does nothing", settings.name);
        Some(holder.problem(name, Code::NoEffect, message).help("remove one of the two"))
    });
    repeats.collect()
}
