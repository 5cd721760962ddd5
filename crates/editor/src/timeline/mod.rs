//! An Animator's clips.

mod bar;
mod edits;
mod key_strip;
mod keys;
mod pose;
mod scale;
mod sheet;
mod tracks;

use std::collections::BTreeSet;

use egui::{Panel, Ui};
use playfield_nodes::{Animator, Clip};

use crate::Requests;
use crate::frame::Pane;
use crate::look::{self, Icon};
use crate::model::{NodeKey, Row, Workspace};
use crate::subject::Subject;
use edits::{ClipAt, KeyAt};

#[derive(Default)]
pub struct Timeline {
    subject: Subject<Animator>,
    clip: usize,
    /// The playhead, in seconds.
    time: f64,
    is_playing: bool,
    chosen: BTreeSet<KeyAt>,
    pose: pose::Pose,
    sheet: sheet::Sheet,
}

/// The clip that is being edited.
#[derive(Clone, Copy)]
struct Open<'w> {
    at: ClipAt,
    row: Row,
    animator: &'w Animator,
    clip: &'w Clip,
    workspace: &'w Workspace,
}

impl Timeline {
    fn open<'w>(&self, workspace: &'w Workspace) -> Option<Open<'w>> {
        let (row, animator) = self.subject.get(workspace)?;
        let at = ClipAt { animator: row.key, index: self.clip };
        Some(Open { at, row, animator, clip: animator.clips.get(self.clip)?, workspace })
    }

    pub fn follow(&mut self, context: &egui::Context, workspace: &Workspace, out: &mut Requests) {
        let before = self.subject.key();
        if self.subject.follow(workspace) {
            out.reveal(Pane::Timeline);
        }
        if self.subject.key() != before {
            self.pose.is_on = false;
            self.turn_to(0);
        }
        let clips = self.subject.get(workspace).map_or(0, |(_, animator)| animator.clips.len());
        self.clip = self.clip.min(clips.saturating_sub(1));
        let Some(Open { clip, animator, .. }) = self.open(workspace) else { return self.is_playing = false };
        self.chosen
            .retain(|key| clip.tracks.get(key.track).is_some_and(|track| key.index < track.keys.len()));
        if self.is_playing {
            self.time += f64::from(context.input(|input| input.stable_dt.min(0.1)) * animator.speed.max(0.0));
            self.is_playing = clip.length > 0.0 && (clip.looping || self.time < clip.length);
            if self.is_playing {
                self.time %= clip.length;
            }
            context.request_repaint();
        }
        self.time = self.time.min(clip.length);
    }

    fn turn_to(&mut self, clip: usize) {
        (self.clip, self.time, self.is_playing, self.sheet) = (clip, 0.0, false, sheet::Sheet::default());
        self.chosen.clear();
    }

    fn scrub_to(&mut self, time: f64) {
        (self.time, self.is_playing, self.pose.is_on) = (time, false, true);
    }

    pub fn show(&mut self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        let Some((row, _)) = self.subject.get(workspace) else {
            return self.subject.show_absence(ui, Icon::Clapperboard, workspace, out);
        };
        let Some(open) = self.open(workspace) else {
            look::empty_panel(ui, Icon::Clapperboard, "This Animator has no clips yet.");
            if ui.vertical_centered(|ui| look::button(ui, Icon::Plus, "New Clip").clicked()).inner {
                out.edit_node("New Clip", row.key, edits::new_clip);
            }
            return;
        };
        look::toolbar(ui, |ui| self.show_bar(ui, open, out));
        Panel::right("key")
            .exact_size(210.0)
            .resizable(false)
            .show(ui, |ui| self.show_key_strip(ui, open, out));
        self.show_sheet(ui, open, out);
    }

    /// The button that keys a property, for the end of its row in the inspector. It shows only while a clip is open.
    pub fn key_button(
        &self,
        ui: &mut Ui,
        node: NodeKey,
        property: &str,
        workspace: &Workspace,
        out: &mut Requests,
    ) {
        let Some(open) = self.open(workspace).filter(|open| open.at.animator != node) else { return };
        let Some(property) = tracks::whole_property(workspace, node, property) else { return };
        let track = open.track_of(node, &property).map(|index| &open.clip.tracks[index]);
        let has_key =
            track.is_some_and(|track| track.keys.iter().any(|key| edits::is_same_time(key.time, self.time)));
        let palette = look::Palette::of(ui);
        let name = format!("Key {property}");
        let (rect, button) = ui.allocate_exact_size(egui::vec2(16.0, 22.0), egui::Sense::click());
        button.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, has_key, &name));
        let color = if track.is_some() || button.hovered() { palette.accent } else { palette.weak_text };
        keys::paint_diamond(
            ui.painter(),
            rect.center(),
            4.5,
            if has_key { color } else { egui::Color32::TRANSPARENT },
            color,
        );
        if button.on_hover_text(format!("{name} at {:.2} s of {}", self.time, open.clip.name)).clicked() {
            open.key_property(node, &property, self.time, out);
        }
    }
}
