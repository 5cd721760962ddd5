//! Showing the clip at the playhead on the stage.
//!
//! While a pose shows, a change to a property that has a track goes into a key, since the file's own value
//! is not the one that is seen.

use std::collections::BTreeMap;

use playfield_nodes::Animator;
use playfield_schema::Text;

use super::Timeline;
use super::edits::{self, ClipAt, NewKey};
use crate::model::{Setting, Workspace, text_of};

#[derive(Default)]
pub(super) struct Pose {
    pub is_on: bool,
    /// The clip and time that the stage shows, and the workspace's revision then.
    shown: Option<(ClipAt, f64, u64)>,
    /// The name of the gesture that is under way, and its values by track.
    unwritten: Option<(Text, BTreeMap<usize, String>)>,
}

impl Timeline {
    /// Takes the settings that are to be keys, and gives back the rest.
    pub fn take_keyed(
        &mut self,
        name: &Text,
        settings: Vec<Setting>,
        workspace: &mut Workspace,
    ) -> Vec<Setting> {
        let Some(open) = self.open(workspace).filter(|_| self.pose.is_on) else { return settings };
        let (keyed, rest): (Vec<_>, _) =
            settings.into_iter().partition(|it| open.track_of(it.node, &it.property).is_some());
        if keyed.is_empty() {
            return rest;
        }
        workspace.stage_mut().show_settings(&keyed);
        let Some(open) = self.open(workspace) else { return rest };
        let (_, values) = self.pose.unwritten.get_or_insert_with(|| (name.clone(), BTreeMap::new()));
        let tracks = keyed.iter().flat_map(|it| open.tracks_of(it.node, &it.property));
        values.extend(
            tracks.filter_map(|index| Some((index, text_of(&open.value_of(&open.clip.tracks[index])?)))),
        );
        self.is_playing = false;
        rest
    }

    /// Writes the keys of the gesture that is ending.
    pub fn end_gesture(&mut self, workspace: &mut Workspace) {
        let Some(((name, values), open)) = self.pose.unwritten.take().zip(self.open(workspace)) else {
            return;
        };
        let (at, keys) =
            (open.at, values.into_iter().map(|(track, value)| (track, vec![NewKey::new(self.time, value)])));
        workspace.change(&name, |workspace| at.plan(workspace, |clip| edits::put_keys(clip, keys.collect())));
    }

    pub fn cancel_gesture(&mut self, workspace: &mut Workspace) {
        if self.pose.unwritten.take().is_some() {
            workspace.refresh();
        }
    }

    /// Brings the stage in line with the playhead, as it must be after each build.
    pub fn show_pose(&mut self, workspace: &mut Workspace) {
        let wanted = self.open(workspace).filter(|_| self.pose.is_on).map(|it| (it.at, it.clip.name.clone()));
        let standing = self.pose.shown.take().filter(|(.., revision)| *revision == workspace.revision());
        if standing.is_some_and(|(at, ..)| Some(at) != wanted.as_ref().map(|(at, _)| *at)) {
            workspace.refresh();
        }
        let Some((at, clip)) = wanted else { return };
        self.pose.shown = Some((at, self.time, workspace.revision()));
        if standing != self.pose.shown {
            workspace.stage_mut().preview(|world, outline| {
                let node = outline.get(at.animator)?.node;
                Animator::restart(world, node, &clip)
                    .and_then(|()| Animator::seek(world, node, self.time))
                    .ok()
            });
        }
    }
}
