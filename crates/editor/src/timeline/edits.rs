//! What the timeline does to a file.

use std::collections::{BTreeMap, BTreeSet};

use playfield_document::{Edit, Element, empty_tag};
use playfield_schema::Value;

use crate::Requests;
use crate::model::free_name;
use crate::model::{NodeKey, Outcome, Workspace, refusal, text_of};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ClipAt {
    pub animator: NodeKey,
    pub index: usize,
}

/// A key of a clip, by its place in the file, which moving it in time does not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct KeyAt {
    pub track: usize,
    pub index: usize,
}

impl ClipAt {
    pub fn edit(self, name: &str, out: &mut Requests, edit: impl FnOnce(Element<'_>) -> Edit + 'static) {
        out.change(name, move |workspace| self.plan(workspace, edit));
    }

    pub fn plan(self, workspace: &Workspace, edit: impl FnOnce(Element<'_>) -> Edit) -> Outcome {
        let clip = workspace.element(self.animator).and_then(|it| it.children_named("clip").nth(self.index));
        Ok(edit(clip.ok_or_else(|| refusal("the clip has gone"))?).into())
    }

    /// Edits each of some keys.
    pub fn edit_keys(
        self,
        name: &str,
        keys: &BTreeSet<KeyAt>,
        out: &mut Requests,
        edit: impl Fn(KeyAt, Element<'_>) -> Edit + 'static,
    ) {
        let keys = keys.clone();
        self.edit(name, out, move |clip| {
            keys.iter().filter_map(|&at| Some(edit(at, key_of(clip, at)?))).collect()
        });
    }
}

fn key_of(clip: Element<'_>, at: KeyAt) -> Option<Element<'_>> {
    clip.children_named("track").nth(at.track)?.children_named("key").nth(at.index)
}

pub(super) fn time_of(key: Element<'_>) -> f64 {
    key.get("time").and_then(|time| time.trim().parse().ok()).unwrap_or_default()
}

/// Times are written with four decimals.
pub(super) fn is_same_time(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-4
}

pub(super) fn set_time(key: Element<'_>, time: f64) -> Edit {
    Edit::set_attribute(key, "time", &text_of(&Value::Number(time.max(0.0))))
}

fn free_clip_name(animator: Element<'_>, stem: &str) -> String {
    free_name(stem, |name| animator.children_named("clip").any(|clip| clip.get("name") == Some(name)))
}

/// An Animator's first clip plays by itself.
pub(super) fn new_clip(animator: Element<'_>) -> Edit {
    let name = free_clip_name(animator, "clip");
    let start = animator
        .children_named("clip")
        .next()
        .is_none()
        .then(|| Edit::set_attribute(animator, "autoplay", &name));
    start
        .into_iter()
        .chain([Edit::append_child(animator, &empty_tag("clip", [("name", name.as_str()), ("length", "1")]))])
        .collect()
}

pub(super) fn duplicate_clip(animator: Element<'_>, index: usize) -> Edit {
    let copy = || {
        let clip = animator.children_named("clip").nth(index)?;
        let mut copy = playfield_document::Document::parse("", &clip.to_xml()).ok()?;
        let name = free_clip_name(animator, clip.get("name").unwrap_or("clip"));
        copy.apply(Edit::set_attribute(copy.root(), "name", &name)).ok()?;
        Some(Edit::append_child(animator, copy.text()))
    };
    copy().unwrap_or_default()
}

/// Renames a clip, or removes it for `None`. `autoplay` follows.
pub(super) fn rename_or_remove_clip(animator: Element<'_>, index: usize, name: Option<&str>) -> Edit {
    let Some(clip) = animator.children_named("clip").nth(index) else { return Edit::default() };
    let [own, start] = match name {
        Some(name) => {
            [Edit::set_attribute(clip, "name", name), Edit::set_attribute(animator, "autoplay", name)]
        }
        None => [Edit::remove_element(clip), Edit::remove_attribute(animator, "autoplay")],
    };
    [own].into_iter().chain((animator.get("autoplay") == clip.get("name")).then_some(start)).collect()
}

/// A key to write: its time, its value, and its ease unless that is to stay as it is.
pub(super) struct NewKey {
    pub time: f64,
    pub value: String,
    pub ease: Option<String>,
}

impl NewKey {
    pub fn new(time: f64, value: String) -> Self {
        Self { time, value, ease: None }
    }

    fn tag(&self) -> String {
        let time = text_of(&Value::Number(self.time));
        let ease = self.ease.as_deref().map(|ease| ("ease", ease));
        empty_tag("key", [("time", time.as_str()), ("value", &self.value)].into_iter().chain(ease))
    }
}

/// Adds keys to tracks, in order of time. A key that is at the same time takes the new value instead.
pub(super) fn put_keys(clip: Element<'_>, by_track: BTreeMap<usize, Vec<NewKey>>) -> Edit {
    let mut edits = Vec::new();
    for (index, mut keys) in by_track {
        let Some(track) = clip.children_named("track").nth(index) else { continue };
        keys.sort_by(|a, b| a.time.total_cmp(&b.time));
        let mut last = Vec::new();
        for new in keys {
            let same = track.children_named("key").find(|key| is_same_time(time_of(*key), new.time));
            match (same, track.children_named("key").find(|key| time_of(*key) > new.time)) {
                (Some(same), _) => edits.push(Edit::set_attribute(same, "value", &new.value)),
                (None, Some(next)) => edits.push(Edit::insert_before(next, &new.tag())),
                (None, None) => last.push(new.tag()),
            }
        }
        edits.extend((!last.is_empty()).then(|| Edit::append_child(track, &last.join("\n"))));
    }
    edits.into_iter().collect()
}

/// `node` is empty for the Animator's parent.
pub(super) fn new_track(clip: Element<'_>, node: &str, property: &str, key: &NewKey) -> Edit {
    let tag = empty_tag(
        "track",
        [("node", node), ("property", property)].into_iter().filter(|(_, text)| !text.is_empty()),
    );
    Edit::append_child(clip, &format!("{}>\n\t{}\n</track>", tag.trim_end_matches("/>"), key.tag()))
}

/// Copies some keys, so that the earliest lands at `time`.
pub(super) fn copy_keys(clip: Element<'_>, keys: &BTreeSet<KeyAt>, time: f64) -> Edit {
    let keys = Vec::from_iter(keys.iter().filter_map(|&at| Some((at.track, key_of(clip, at)?))));
    let first = keys.iter().map(|(_, key)| time_of(*key)).fold(f64::INFINITY, f64::min);
    let mut by_track = BTreeMap::<_, Vec<_>>::new();
    for (track, key) in keys {
        let (value, ease) = (key.get("value").unwrap_or_default().into(), key.get("ease").map(String::from));
        by_track.entry(track).or_default().push(NewKey { time: time_of(key) - first + time, value, ease });
    }
    put_keys(clip, by_track)
}
