//! A track joined to what it changes.

use glam::{Affine2, Vec2};
use playfield_document::{Code, Diagnostic};
use playfield_schema::{NodeId, Value};
use playfield_world::{Stage, TIME_SLACK, World};

use super::keys::{End, Key, follow_key, read_key};
use super::{Keyframe, Track};
use crate::motion::{Channel, Place, blend};

/// The property of a track whose keys are sent as events.
pub(super) const EVENT: &str = "event";

/// How the clip's time came to be what it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    Flowed,
    Looped,
    Jumped,
}

pub(super) struct LiveTrack {
    track: Track,
    place: Place,
    end: End,
    bound: Option<Bound>,
    /// A node that turned out to lack the property, and how many scripts it had loaded then.
    refused_by: Option<(NodeId, usize)>,
}

struct Bound {
    node: NodeId,
    channel: Channel,
    /// In order of time, and never empty.
    keys: Vec<Key>,
    steps: bool,
    /// The key that was in force when it was last applied.
    active: Option<usize>,
    /// From the space of the node's position to the Animator's, for the gizmo.
    to_animator: Affine2,
}

impl LiveTrack {
    pub fn new(track: Track, place: Place, end: End) -> Self {
        Self { track, place, end, bound: None, refused_by: None }
    }

    fn path(&self) -> &str {
        Some(self.track.node.trim()).filter(|path| !path.is_empty()).unwrap_or(".")
    }

    /// Finds what it changes, and reports it if it cannot.
    pub fn connect(&mut self, world: &mut World, animator: NodeId) {
        let Some(parent) = world.tree.parent(animator) else { return };
        // Whoever places a component may give its root more scripts.
        let is_open_root = |world: &World, node| {
            world.scene_of(node).is_partial() && world.tree.parent(node) == Some(world.tree.root_of(node))
        };
        let node = match world.follow_path(parent, self.path()) {
            Ok(Some(node)) => node,
            Ok(None) => return,
            Err(why) => {
                let problem = Diagnostic::new(Code::UnknownNode, why);
                return self.place.report(&mut world.report, "node", || {
                    problem.help("a track's path starts at the Animator's parent")
                });
            }
        };
        let Err(why) = self.bind(world, animator, node) else { return };
        let has_failed = |&script| world.scripts.stage(script) == Stage::Stopped;
        let is_unknowable = self.track.property.trim().starts_with("script.")
            && (is_open_root(world, node) || world.tree.scripts(node).iter().any(has_failed));
        if !is_unknowable {
            self.place.report(&mut world.report, "property", || Diagnostic::new(Code::UnknownName, why));
        }
    }

    /// Looks again for a node that was missing, or has gone.
    fn reconnect(&mut self, world: &mut World, animator: NodeId) {
        self.bound = None;
        let Some(node) = world.tree.parent(animator).and_then(|parent| world.tree.find(parent, self.path()))
        else {
            return;
        };
        let is_loaded = |script: &&_| world.scripts.class(**script).is_some();
        let seen = Some((node, world.tree.scripts(node).iter().filter(is_loaded).count()));
        if std::mem::replace(&mut self.refused_by, seen) != seen {
            _ = self.bind(world, animator, node);
        }
    }

    fn bind(&mut self, world: &mut World, animator: NodeId, node: NodeId) -> Result<(), String> {
        let channel =
            Channel::find(world, node.into(), self.track.property.trim()).map_err(|why| why.to_string())?;
        let mut keys = Vec::with_capacity(self.track.keys.len());
        for (&Keyframe { time, ref value, ease }, place) in self.track.keys.iter().zip(self.place.each("key"))
        {
            match read_key(&channel, value) {
                Ok(value) => keys.extend(value.map(|value| Key { time, value, ease, place })),
                Err(why) => place.report(&mut world.report, "value", || Diagnostic::new(Code::BadValue, why)),
            }
        }
        keys.sort_by(|a, b| a.time.total_cmp(&b.time));
        let Some(first) = keys.first() else { return Ok(()) };
        let steps = self.track.step || blend(&first.value, &first.value, 0.0).is_none();
        for Key { value, place, .. } in &keys {
            if let Err(problem) = follow_key(world, animator, &channel, value) {
                place.report(&mut world.report, "value", || problem);
            }
        }
        self.end.report_late(&keys, steps, world);
        let to_animator = world.tree.transform_between(world.tree.parent(node).unwrap_or(node), animator);
        self.bound = Some(Bound { node, channel, keys, steps, active: None, to_animator });
        Ok(())
    }

    /// Gives the property its value at a time of a clip of this length.
    pub fn apply(&mut self, world: &mut World, animator: NodeId, time: f64, length: f64, arrival: Arrival) {
        if !self.bound.as_ref().is_some_and(|bound| bound.channel.owner.is_alive(world)) {
            self.reconnect(world, animator);
        }
        let Some(bound) = &mut self.bound else { return };
        let active = bound.active_at(time);
        let is_same_key = bound.active.replace(active) == Some(active);
        if bound.steps && is_same_key && arrival != Arrival::Jumped {
            return;
        }
        let value = bound.value_at(time);
        let is_cut = || match arrival {
            Arrival::Jumped => true,
            Arrival::Looped => bound.steps || bound.value_at(0.0) != bound.value_at(length),
            Arrival::Flowed => bound.steps,
        };
        if bound.channel.is_position() && is_cut() && bound.channel.read(world) != value {
            world.tree.mark_jump(bound.node);
        }
        if let Err(why) = bound.channel.write(world, value)
            && !is_same_key
        {
            world.report.add(Diagnostic::new(Code::BadValue, why.to_string()));
        }
        bound.keys[active].place.claim_rest(&mut world.report, "value");
    }

    /// The places that a `position` track goes through, in the Animator's space.
    pub fn route(&self) -> impl Iterator<Item = Vec2> {
        self.bound.iter().filter(|bound| bound.channel.is_position()).flat_map(|bound| {
            bound.keys.iter().filter_map(|key| match key.value {
                Value::Vector(point) => Some(bound.to_animator.transform_point2(point)),
                _ => None,
            })
        })
    }
}

impl Bound {
    /// The last key that has been reached, or else the first.
    fn active_at(&self, time: f64) -> usize {
        self.keys.partition_point(|key| key.time <= time + TIME_SLACK).saturating_sub(1)
    }

    fn value_at(&self, time: f64) -> Value {
        let active = self.active_at(time);
        let key = &self.keys[active];
        let next = self.keys.get(active + 1).filter(|_| !self.steps && time > key.time + TIME_SLACK);
        next.and_then(|next| {
            blend(&key.value, &next.value, key.ease.at((time - key.time) / (next.time - key.time)))
        })
        .unwrap_or_else(|| key.value.clone())
    }
}
