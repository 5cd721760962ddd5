//! Between a track and the property that it changes.

use playfield_nodes::Track;
use playfield_schema::{NodeId, Prop, Text, Type, Value};

use super::Open;
use super::edits::{self, NewKey};
use crate::Requests;
use crate::model::{NodeKey, Workspace, text_of};

/// The property of a track whose keys are sent as events.
pub(super) const EVENT: &str = "event";

/// What a track calls a property: the whole vector, for a half of one. `None` if it cannot be animated.
pub(super) fn whole_property(workspace: &Workspace, node: NodeKey, name: &str) -> Option<Text> {
    let (world, node) =
        (workspace.world(), workspace.outline().get(node).filter(|_| node != NodeKey::TOP)?.node);
    let Some(property) = world.kind_of(node).property(name) else {
        return world.get(node, name).ok().map(|_| name.into());
    };
    let is_fit =
        name != "name" && !property.is_read_only() && !matches!(property.prop.ty, Type::Node | Type::Any);
    is_fit.then(|| property.prop.half_of.map_or(name, |(whole, _)| whole).into())
}

/// A track's property without `.x` or `.y`, and which of those it had.
fn split_axis(property: &str) -> (&str, Option<usize>) {
    match property.trim().rsplit_once('.') {
        Some((whole, axis @ ("x" | "y"))) if whole != "shader" && whole != "script" => {
            (whole, Some(usize::from(axis == "y")))
        }
        _ => (property.trim(), None),
    }
}

impl Open<'_> {
    pub fn node_of(&self, track: &Track) -> Option<NodeId> {
        let tree = &self.workspace.world().tree;
        tree.find(
            tree.parent(self.row.node)?,
            Some(track.node.trim()).filter(|path| !path.is_empty()).unwrap_or("."),
        )
    }

    /// The value that the stage now has for a track. A script's fields have none, since no script runs there.
    pub fn value_of(&self, track: &Track) -> Option<Value> {
        let (name, axis) = split_axis(&track.property);
        match (self.workspace.world().get(self.node_of(track)?, name).ok()?, axis) {
            (Value::Vector(vector), Some(axis)) => Some(vector[axis].into()),
            (value, _) => Some(value),
        }
    }

    /// The declaration of a track's values.
    pub fn prop_of(&self, track: &Track) -> Prop {
        let declared = self
            .node_of(track)
            .and_then(|node| self.workspace.world().kind_of(node).property(track.property.trim()));
        declared.map(|it| it.prop.clone()).unwrap_or_else(|| {
            let ty = match self.value_of(track) {
                Some(Value::Number(_)) => Type::Number,
                Some(Value::Vector(_)) => Type::Vector,
                Some(Value::Color(_)) => Type::Color,
                _ => Type::Text,
            };
            Prop::new("value", "", ty.clone(), ty.empty())
        })
    }

    pub fn is_broken(&self, track: &Track) -> bool {
        let property = track.property.trim();
        property != EVENT
            && (self.node_of(track).is_none()
                || !property.starts_with("script.") && self.value_of(track).is_none())
    }

    /// The tracks that change a node's property, by any name for it or for half of it.
    pub fn tracks_of(&self, node: NodeKey, property: &str) -> Vec<usize> {
        let Some(row) = self.workspace.outline().get(node) else { return Vec::new() };
        let reach = |name: &str| {
            let (name, axis) = split_axis(name);
            let half_of =
                self.workspace.world().kind_of(row.node).property(name).and_then(|it| it.prop.half_of);
            half_of.map_or((Text::from(name), axis), |(whole, axis)| (whole.into(), Some(axis)))
        };
        let (whole, axis) = reach(property);
        let overlaps = |track: &Track| {
            let (own, own_axis) = reach(&track.property);
            own == whole
                && own_axis.zip(axis).is_none_or(|(a, b)| a == b)
                && self.node_of(track) == Some(row.node)
        };
        (0..self.clip.tracks.len()).filter(|&index| overlaps(&self.clip.tracks[index])).collect()
    }

    pub fn track_of(&self, node: NodeKey, property: &str) -> Option<usize> {
        self.tracks_of(node, property).pop()
    }

    /// Keys some tracks with the values that they now have, or else those of the keys before.
    pub fn key_tracks(&self, tracks: impl IntoIterator<Item = usize>, time: f64, out: &mut Requests) {
        let key = |track: &Track| {
            let earlier = || track.keys.iter().rfind(|key| key.time <= time).map(|key| key.value.to_string());
            NewKey::new(
                time,
                self.value_of(track).map(|it| text_of(&it)).or_else(earlier).unwrap_or_default(),
            )
        };
        let keys = tracks.into_iter().map(|index| (index, vec![key(&self.clip.tracks[index])])).collect();
        self.at.edit("Add Key", out, |clip| edits::put_keys(clip, keys));
    }

    /// Keys a node's property with the value that it now has, on a new track if it has none.
    pub fn key_property(&self, node: NodeKey, property: &str, time: f64, out: &mut Requests) {
        let (tracks, outline) = (self.tracks_of(node, property), self.workspace.outline());
        let Some((row, from)) = outline.get(node).zip(self.row.parent).filter(|_| tracks.is_empty()) else {
            return self.key_tracks(tracks, time, out);
        };
        let path =
            Some(self.workspace.path_between(from, node)).filter(|path| path != ".").unwrap_or_default();
        let value = self.workspace.world().get(row.node, property).unwrap_or_default();
        let (key, property) = (NewKey::new(time, text_of(&value)), property.to_owned());
        self.at.edit("Add Key", out, move |clip| edits::new_track(clip, &path, &property, &key));
    }
}
