//! The hash of a game's state.
//!
//! Recordings must outlive the engine that made them. So everything goes by name, a property counts
//! only while it is not at its default, and the computed ones are listed. Any other change to what
//! counts is a new [`VERSION`], beside this one.

use std::collections::BTreeMap;

use playfield_schema::{NodeId, Prop, Props, Value};
use playfield_world::{Digest, KindInfo, Property, ScriptId, Stage, Transform, World};

use crate::Game;

pub(super) const VERSION: u32 = 1;
/// What the parts of a state are called.
pub(super) const PARTS: [&str; 3] = ["nodes' places", "nodes' properties", "scripts' fields"];
/// One for each part, and one for the whole.
pub(super) const LETTERS_PER_STEP: usize = PARTS.len() + 1;
const LETTERS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// What kinds keep outside their stored properties.
const COMPUTED: [(&str, &str); 12] = [
    ("AnimatedSprite", "playing"),
    ("Animator", "playing"),
    ("CharacterMover", "onFloor"),
    ("DialogueBox", "currentNode"),
    ("DialogueBox", "pick"),
    ("DialogueBox", "text"),
    ("DynamicBody", "angularVelocity"),
    ("DynamicBody", "velocity"),
    ("Menu", "focus"),
    ("NavAgent", "velocity"),
    ("ParticleEmitter", "aliveCount"),
    ("StateMachine", "state"),
];

/// The digest of each of [`PARTS`].
#[derive(Clone, Copy)]
pub(super) struct State([Digest; 3]);

impl State {
    pub fn whole(self) -> u64 {
        self.0.into_iter().fold(Digest::default(), Digest::then).0
    }

    pub fn letters(self) -> [u8; LETTERS_PER_STEP] {
        let [places, properties, fields] = self.0;
        [places.0, properties.0, fields.0, self.whole()].map(|hash| LETTERS[(hash >> 58) as usize])
    }
}

impl Game {
    /// A hash of the open scenes' nodes and of scripts' fields, as recordings hold it.
    pub fn state_hash(&self) -> u64 {
        self.state().whole()
    }

    pub(super) fn state(&self) -> State {
        let mut scripts = self.globals();
        let [places, properties] = digest_nodes(&self.world(), &mut scripts);
        let fields = self.luau.digest_fields(&scripts);
        let world = &mut *self.world_mut();
        State([
            places,
            properties,
            scripts.iter().fold(fields, |digest, &script| digest_script(digest, world, script)),
        ])
    }
}

/// Their places and their properties. Their scripts are added to `scripts`.
fn digest_nodes(world: &World, scripts: &mut Vec<ScriptId>) -> [Digest; 2] {
    let (mut places, mut properties) = (Digest::default(), Digest::default().number(world.clock.time()));
    for scene in world.scenes() {
        places = places.bytes(scene.name.as_bytes());
        properties = properties.flag(scene.paused);
    }
    let beneath =
        world.scenes().iter().rev().skip(1).flat_map(|scene| world.tree.subtree(scene.root).skip(1));
    let mut kinds = BTreeMap::new();
    for node in world.nodes().chain(beneath) {
        let kind = world.kind_of(node);
        let counted = kinds.entry(kind.name()).or_insert_with(|| counted_properties(kind));
        let sum = counted.iter().fold(Digest::default(), |sum, &(name, property)| {
            match world.read(node, property) {
                value if property.is_stored() && value == property.prop.default => sum,
                value => sum.beside(name.value(world, &value)),
            }
        });
        (places, properties) = (digest_place(places, world, node), properties.then(sum));
        scripts.extend(world.tree.scripts(node));
    }
    [places, properties]
}

fn digest_place(digest: Digest, world: &World, node: NodeId) -> Digest {
    let Transform { position, rotation, scale } = *world.tree.transform(node);
    let digest = digest.bytes(world.kind_name(node).as_bytes()).node(world, node);
    let digest = world.tree.parent(node).map_or(digest, |parent| digest.node(world, parent));
    [position.x, position.y, rotation, scale.x, scale.y]
        .into_iter()
        .fold(digest, |digest, part| digest.number(part.into()))
}

/// Each with the digest of its name.
fn counted_properties(kind: &KindInfo) -> Vec<(Digest, &Property)> {
    let counts = |property: &&Property| {
        let name = property.prop.name.as_str();
        property.is_stored() && Transform::schema().prop(name).is_none()
            || COMPUTED.contains(&(kind.name(), name))
    };
    kind.properties().iter().filter(counts).map(|property| (name_of(&property.prop), property)).collect()
}

fn name_of(prop: &Prop) -> Digest {
    Digest::default().bytes(prop.name.as_bytes())
}

/// Whether a script runs, and its fields if it is in Rust.
fn digest_script(digest: Digest, world: &mut World, script: ScriptId) -> Digest {
    let is_running = world.scripts.stage(script) == Stage::Running;
    let changed = |props: &mut dyn Props| -> Vec<(Digest, Value)> {
        let values =
            props.own_schema().props.iter().enumerate().map(|(index, prop)| (prop, props.get(index)));
        values
            .filter(|(prop, value)| *value != prop.default)
            .map(|(prop, value)| (name_of(prop), value))
            .collect()
    };
    // Asking a script that has not started for its props would load it.
    let fields = if is_running { world.native_props(script).map(changed) } else { None };
    fields
        .iter()
        .flatten()
        .fold(digest.flag(is_running), |sum, (name, value)| sum.beside(name.value(world, value)))
}

/// Tells whether a file has changed. Line ends do not count, since git rewrites them.
pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    let lines = bytes.split(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\r").unwrap_or(line));
    lines.fold(Digest::default(), Digest::bytes).0 as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_computed_property_that_counts_exists() {
        let registry = playfield_nodes::registry();
        for (kind, name) in COMPUTED {
            let found = registry.kinds().iter().find(|known| known.name() == kind);
            assert!(found.is_some_and(|kind| kind.property(name).is_some()), "{kind}.{name}");
        }
    }
}
