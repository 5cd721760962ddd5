//! The time, value and ease of the chosen keys.

use egui::{
    Align2, FontId, Grid, Popup, Rect, Response, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};
use playfield_document::Edit;
use playfield_nodes::{Ease, Keyframe};
use playfield_schema::{Field as _, Props, Type, Value};

use super::{Open, Timeline, edits};
use crate::Requests;
use crate::inspector::{Entry, Field, Hints};
use crate::look::{self, Icon, Palette};
use crate::model::text_of;

const FIELD_WIDTH: f32 = 146.0;

impl Timeline {
    pub(super) fn show_key_strip(&mut self, ui: &mut Ui, open: Open<'_>, out: &mut Requests) {
        let Some(&at) = self.chosen.first() else {
            return look::empty_panel(
                ui,
                Icon::Diamond,
                "Click a key to edit it. Double-click a track to add one.",
            );
        };
        let (track, keys) = (&open.clip.tracks[at.track], &self.chosen);
        let key = &track.keys[at.index];
        ui.add_space(4.0);
        ui.label(look::bold(if keys.len() == 1 {
            track.property.to_string()
        } else {
            look::count(keys.len(), "key")
        }));
        Grid::new(("key", at.track, at.index)).num_columns(2).show(ui, |ui| {
            let row = |ui: &mut Ui, label: &str, prop: &playfield_schema::Prop, value: Value| {
                ui.weak(label);
                let field = Field {
                    name: &format!("Key {}", label.to_lowercase()),
                    prop,
                    value: Some(&value),
                    hints: &Hints::default(),
                };
                let entry = field.show_within(ui, FIELD_WIDTH, open.workspace);
                ui.end_row();
                if let Some(Entry::Done(value)) = entry { Some(value) } else { None }
            };
            if let Some((_, time)) = Keyframe::schema().prop("time").filter(|_| keys.len() == 1) {
                if let Some(time) = row(ui, "Time", time, key.time.into()).and_then(|it| it.as_number()) {
                    open.at.edit_keys("Move Keys", keys, out, move |_, key| edits::set_time(key, time));
                }
                let prop = open.prop_of(track);
                if let Some(value) = row(ui, "Value", &prop, prop.read_attribute(&key.value).value) {
                    open.at.edit_keys("Set Key", keys, out, move |_, key| {
                        Edit::set_attribute(key, "value", &text_of(&value))
                    });
                }
            }
            ui.weak("Ease");
            let mut picked = None;
            Popup::menu(&ease_button(ui, key.ease, vec2(FIELD_WIDTH, 64.0), "Key ease"))
                .show(|ui| picked = show_eases(ui));
            if let Some(ease) = picked.map(|ease| Value::from(ease).to_string()) {
                open.at
                    .edit_keys("Set Ease", keys, out, move |_, key| Edit::set_attribute(key, "ease", &ease));
            }
        });
    }
}

fn show_eases(ui: &mut Ui) -> Option<Ease> {
    let Type::Choice(names) = Ease::ty() else { return None };
    let mut picked = None;
    Grid::new("eases").spacing([4.0, 4.0]).show(ui, |ui| {
        for (index, name) in names.iter().enumerate() {
            let ease = Ease::from_value(name.clone().into()).unwrap_or_default();
            picked = picked.or(ease_button(ui, ease, vec2(84.0, 64.0), name).clicked().then_some(ease));
            if index % 6 == 5 {
                ui.end_row();
            }
        }
    });
    picked
}

/// A curve over its name.
fn ease_button(ui: &mut Ui, ease: Ease, size: egui::Vec2, name: &str) -> Response {
    let (rect, button) = ui.allocate_exact_size(size, Sense::click());
    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    let (palette, painter) = (Palette::of(ui), ui.painter());
    painter.rect_filled(rect, 4.0, if button.hovered() { palette.hovered } else { palette.well });
    let plot = Rect::from_min_max(rect.min + vec2(12.0, 14.0), rect.max - vec2(12.0, 22.0));
    let point = |step: u8| {
        let part = f32::from(step) / 48.0;
        pos2(plot.left() + plot.width() * part, plot.bottom() - plot.height() * ease.at(part.into()) as f32)
    };
    painter.add(Shape::line((0..=48).map(point).collect(), Stroke::new(1.5, palette.accent)));
    let (at, font) = (rect.center_bottom() - vec2(0.0, 2.0), FontId::proportional(11.0));
    painter.text(at, Align2::CENTER_BOTTOM, Value::from(ease), font, palette.text);
    button
}
