//! The timeline's toolbar: the clip, playing it, and new tracks.

use egui::{Align, Button, Layout, Popup, RichText, Ui, vec2};
use playfield_document::Edit;
use playfield_nodes::Clip;
use playfield_schema::{Props, Value};

use super::edits::{self, ClipAt, NewKey};
use super::{Open, Timeline, tracks};
use crate::Requests;
use crate::inspector::{Entry, Field, Hints, Offer, pick};
use crate::look::{self, Icon, Palette};
use crate::model::{Workspace, text_of};
use crate::requests::Dialog;

impl Timeline {
    pub(super) fn show_bar(&mut self, ui: &mut Ui, open: Open<'_>, out: &mut Requests) {
        self.show_clips(ui, open, out);
        ui.separator();
        let (icon, name) =
            if self.is_playing { (Icon::Pause, "Pause Clip") } else { (Icon::Play, "Play Clip") };
        if look::icon_button(ui, icon, name).clicked() {
            let starts = !self.is_playing;
            self.scrub_to(if self.time < open.clip.length { self.time } else { 0.0 });
            self.is_playing = starts;
        }
        ui.label(RichText::new(format!("{:5.2} /", self.time)).monospace());
        show_length(ui, open, out);
        let is_start = open.animator.autoplay == open.clip.name;
        if look::icon_toggle(ui, Icon::Repeat, "Loop", open.clip.looping).clicked() {
            let looping = (!open.clip.looping).to_string();
            open.at.edit("Set Loop", out, move |clip| Edit::set_attribute(clip, "loop", &looping));
        }
        if look::icon_toggle(ui, Icon::Zap, "Play at Start", is_start).clicked() {
            let name = Value::from(if is_start { "" } else { &open.clip.name });
            out.edit_node("Set Autoplay", open.at.animator, move |it| {
                crate::subject::write_attribute(it, "autoplay", &name)
            });
        }
        look::icon_toggle(ui, Icon::Magnet, "Snap to Ticks", !self.sheet.is_free)
            .clicked()
            .then(|| self.sheet.is_free ^= true);
        ui.separator();
        self.show_new_track(ui, open, out);
        if self.pose.is_on {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let leave = Button::new(RichText::new(look::labelled(Icon::X, "Posing")).color(Palette::of(ui).mark));
                let hint = "The scene shows this clip, and changing a property that has a track sets its key. Click to leave.";
                if ui.add(leave).accessible_name("Leave Pose").on_hover_text(hint).clicked() {
                    (self.pose.is_on, self.is_playing) = (false, false);
                }
            });
        }
    }

    fn show_clips(&mut self, ui: &mut Ui, open: Open<'_>, out: &mut Requests) {
        let (clips, ClipAt { animator, index }) = (&open.animator.clips, open.at);
        let button = Button::new(open.clip.name.as_str()).right_text(look::glyph(Icon::ChevronDown).weak());
        let button = ui.add(button.min_size(vec2(120.0, 22.0))).accessible_name("Clip");
        let picked = pick(&button, &open.clip.name, || {
            clips.iter().map(|clip| Offer::new(clip.name.clone())).collect()
        });
        if let Some(index) = picked.and_then(|name| clips.iter().position(|clip| clip.name == name)) {
            self.turn_to(index);
        }
        let mut adds = look::icon_button(ui, Icon::Plus, "New Clip").clicked();
        if adds {
            out.edit_node("New Clip", animator, edits::new_clip);
        }
        Popup::menu(&look::icon_button(ui, Icon::Ellipsis, "More for the Clip")).show(|ui| {
            if look::button(ui, Icon::Pencil, "Rename Clip…").clicked() {
                let (name, selection) = (open.clip.name.to_string(), Some(0..open.clip.name.chars().count()));
                out.ask(RenameClip { at: open.at, name, selection });
            }
            if look::button(ui, Icon::CopyPlus, "Duplicate Clip").clicked() {
                out.edit_node("Duplicate Clip", animator, move |it| edits::duplicate_clip(it, index));
                adds = true;
            }
            if look::button(ui, Icon::Trash2, "Remove Clip").clicked() {
                out.edit_node("Remove Clip", animator, move |it| {
                    edits::rename_or_remove_clip(it, index, None)
                });
            }
        });
        if adds {
            self.turn_to(clips.len());
        }
    }

    /// Offers the properties of the selected node, or else of the Animator's parent.
    fn show_new_track(&self, ui: &mut Ui, open: Open<'_>, out: &mut Requests) {
        let (workspace, world) = (open.workspace, open.workspace.world());
        let selected = workspace.selection().last().copied().filter(|&key| key != open.at.animator);
        let target = selected
            .or(open.row.parent)
            .and_then(|key| workspace.outline().get(key))
            .filter(|row| row.parent.is_some());
        let name = target.map(|row| world.tree.common(row.node).name.as_str());
        let button = ui.button(look::labelled(
            Icon::Plus,
            &name.map_or("Track".into(), |name| format!("Track of {name}")),
        ));
        let button = button
            .accessible_name("Add Track")
            .on_hover_text("Select a node to add a track for one of its properties.");
        let offers = || {
            let properties = target
                .into_iter()
                .flat_map(|row| world.kind_of(row.node).properties().iter().map(move |it| (row, it)));
            let fit = properties.filter(|(row, it)| {
                tracks::whole_property(workspace, row.key, &it.prop.name)
                    .is_some_and(|whole| whole == it.prop.name)
            });
            let offers = fit.map(|(_, it)| {
                Offer { doc: it.prop.doc, ..Offer::new(it.prop.name.clone()) }.with_icon(Icon::Diamond)
            });
            offers
                .chain([Offer { doc: "Sends onEvent at each key.", ..Offer::new(tracks::EVENT) }
                    .with_icon(Icon::Zap)])
                .collect()
        };
        match (pick(&button, "", offers), target) {
            (Some(property), _) if property == tracks::EVENT => {
                let key = NewKey::new(self.time, tracks::EVENT.into());
                open.at.edit("Add Track", out, move |clip| edits::new_track(clip, "", tracks::EVENT, &key));
            }
            (Some(property), Some(row)) => open.key_property(row.key, &property, self.time, out),
            _ => {}
        }
    }
}

fn show_length(ui: &mut Ui, open: Open<'_>, out: &mut Requests) {
    let Some((index, prop)) = Clip::schema().prop("length") else { return };
    let field =
        Field { name: "Clip length", prop, value: Some(&open.clip.get(index)), hints: &Hints::default() };
    if let Some(Entry::Done(length)) = field.show_within(ui, 54.0, open.workspace) {
        open.at.edit("Set Length", out, move |clip| Edit::set_attribute(clip, "length", &text_of(&length)));
    }
    ui.weak("s");
}

struct RenameClip {
    at: ClipAt,
    name: String,
    selection: Option<std::ops::Range<usize>>,
}

impl Dialog for RenameClip {
    fn title(&self) -> String {
        "Rename Clip".into()
    }

    fn show(&mut self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        look::dialog_field(ui, "Clip name", &mut self.name, &mut self.selection);
        let (name, ClipAt { animator, index }) = (self.name.trim().to_owned(), self.at);
        let mut clips = workspace.element(animator).into_iter().flat_map(|it| it.children_named("clip"));
        let is_free = !name.is_empty() && clips.all(|clip| clip.get("name") != Some(&name));
        if look::confirm_or_cancel(ui, "Rename", is_free) {
            out.edit_node("Rename Clip", animator, move |it| {
                edits::rename_or_remove_clip(it, index, Some(&name))
            });
        }
    }
}
