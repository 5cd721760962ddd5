//! Reading a track's keys, and finding their mistakes.

use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_schema::{NodeId, Text, Type, Value};
use playfield_world::{Reader, TIME_SLACK, World};

use super::{Animator, Clip};
use crate::motion::{Channel, Place};
use crate::{AnimatedSprite, Ease, StateMachine, Subject};

/// For these properties, a key with no value is no key.
const NAMES: [&str; 3] = ["animation", "clip", "state"];

pub(super) struct Key {
    pub time: f64,
    pub value: Value,
    pub ease: Ease,
    pub place: Place,
}

/// Where a clip ends.
#[derive(Clone, Copy)]
pub(super) struct End {
    length: f64,
    /// Its file leaves the length to the default.
    is_unsaid: bool,
}

impl End {
    pub fn of(clip: &Clip, place: &Place) -> Self {
        let lacks_length = place.0.as_ref().is_some_and(|origin| origin.element().get("length").is_none());
        Self { length: clip.length, is_unsaid: lacks_length && clip.length == Clip::default().length }
    }

    /// The first of some keys in order that is past the end by mistake. A track that blends may well be
    /// meant to head for one.
    pub fn report_late(self, keys: &[Key], steps: bool, world: &mut World) {
        let reached = keys.partition_point(|key| key.time <= self.length + TIME_SLACK);
        let heads_on = reached == 0 || !steps && keys[reached - 1].time + TIME_SLACK < self.length;
        let Some(key) = keys.get(reached + usize::from(heads_on && !self.is_unsaid)) else { return };
        key.place.report(&mut world.report, "time", || {
            let message =
                format!("the key at {} is never reached: the clip's length is {}", key.time, self.length);
            Diagnostic::new(Code::NoEffect, message).help(format!("give the clip length=\"{}\"", key.time))
        });
    }
}

/// `None` for a key that says nothing.
pub(super) fn read_key(channel: &Channel, written: &Text) -> Result<Option<Value>, String> {
    let (text, ty) = (written.trim(), channel.ty());
    match ty.parse(text) {
        _ if text.is_empty() && NAMES.contains(&channel.name().as_str()) => Ok(None),
        None if text.is_empty() && *ty == Type::Bool => Ok(Some(false.into())),
        None => {
            let hint = match ty {
                Type::Choice(names) => did_you_mean(text, names.iter()),
                Type::Vector => "; write it like 3, -4.5".into(),
                _ => String::new(),
            };
            let (name, found) = (channel.name(), Value::from(text).described());
            Err(format!("a key of {name} must be {}, not {found}; leaving it out{hint}", ty.expects()))
        }
        value => Ok(value),
    }
}

/// Looks for the file, scene, animation, clip or state that a key names. The problem may have no place.
pub(super) fn follow_key(
    world: &mut World,
    animator: NodeId,
    channel: &Channel,
    value: &Value,
) -> Result<(), Diagnostic> {
    Reader { assets: &mut world.assets, report: &mut world.report }.follow(channel.ty(), value)?;
    let (Subject::Node(node), Some(name)) = (channel.owner, value.as_text()) else { return Ok(()) };
    // A script on or above an empty Animator or machine may be about to fill it.
    let is_scripted = || world.tree.lineage(node).any(|node| !world.tree.scripts(node).is_empty());
    let problem = match channel.name().as_str() {
        "animation" => world
            .node::<AnimatedSprite>(node)
            .and_then(|(_, playback)| playback.index_of(name).err())
            .filter(|_| !swaps_animations(world, animator)),
        "clip" => world
            .node::<Animator>(node)
            .filter(|(props, _)| !props.clips.is_empty() || !is_scripted())
            .and_then(|(_, state)| state.index_of(name).err()),
        "state" => world
            .node::<StateMachine>(node)
            .filter(|(props, _)| !props.states.is_empty() || !is_scripted())
            .and_then(|(_, state)| state.expect_state(name).err()),
        _ => None,
    };
    problem.map_or(Ok(()), Err)
}

/// Whether an Animator gives some sprite another file of animations, whose names are not known yet.
fn swaps_animations(world: &World, animator: NodeId) -> bool {
    let clips = world.node::<Animator>(animator).into_iter().flat_map(|(props, _)| &props.clips);
    clips.flat_map(|clip| &clip.tracks).any(|track| track.property.trim() == "animations")
}
