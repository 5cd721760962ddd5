//! A row: its label, its fields, and the buttons that reset and key it.

use egui::{Align, Id, Layout, Popup, Rect, RichText, Sense, Ui, UiBuilder, vec2};
use playfield_schema::{Props, Text, Value};

use super::sections::menu_items;
use super::{View, next_line, paint_text, remark};
use crate::desk::Desk;
use crate::inspector::fields::{Entry, Field, GAP, HEIGHT};
use crate::inspector::form::{Action, Cell, Row, Target};
use crate::inspector::plan::reset_properties;
use crate::inspector::wording::plain;
use crate::look::{self, Icon, Palette};
use crate::model::{NodeKey, Setting, property_text, text_of};

/// The labels' share of the width, and the least and the most that they get.
const LABEL_SHARE: f32 = 0.37;
const LABEL_WIDTHS: (f32, f32) = (60.0, 190.0);
const BUTTON_WIDTH: f32 = 24.0;

impl View<'_> {
    pub(super) fn row(&mut self, ui: &mut Ui, id: Id, row: &Row) {
        let Some(line) = next_line(ui, HEIGHT) else { return };
        let child = |ui: &mut Ui, salt: &str, place: Rect, layout: Layout| {
            let mut child =
                ui.new_child(UiBuilder::new().scope_id(id.with(salt)).max_rect(place).layout(layout));
            child.spacing_mut().item_spacing.x = GAP;
            if row.is_fixed {
                child.disable();
            }
            child
        };
        let mut tail = child(ui, "tail", line, Layout::right_to_left(Align::Center));
        if let (Some(timeline), Some(node)) = (self.timeline, keyed_node(&row.target)) {
            timeline.key_button(&mut tail, node, &row.property, self.workspace, self.out);
        }
        let fields_end = tail.cursor().right() - BUTTON_WIDTH - 1.0;
        self.reset_button(&mut tail, row);

        let label_end = line.left() + (line.width() * LABEL_SHARE).clamp(LABEL_WIDTHS.0, LABEL_WIDTHS.1);
        label(ui, id, line.with_max_x(label_end - 4.0), row);
        let place = line.with_min_x(label_end).with_max_x(fields_end.max(label_end + 70.0));
        let width = (place.width() + GAP) / row.cells.len() as f32 - GAP;
        let mut fields = child(ui, "fields", place, Layout::left_to_right(Align::Min));
        for cell in &row.cells {
            let field =
                Field { name: &cell.name, prop: &cell.prop, value: cell.value.as_ref(), hints: &cell.hints };
            if let Some(entry) = field.show_within(&mut fields, width, self.workspace) {
                self.take(row, cell, entry);
            }
        }
        ui.allocate_space(vec2(line.width(), fields.min_rect().height().max(HEIGHT)));
        for problem in row.cells.iter().filter_map(|cell| cell.problem.as_ref()) {
            remark(ui, RichText::new(problem).color(Palette::of(ui).error));
        }
    }

    fn reset_button(&mut self, ui: &mut Ui, row: &Row) {
        let written =
            Vec::from_iter(row.cells.iter().filter(|it| it.is_written).map(|it| it.prop.name.clone()));
        // An item without a name is of no use.
        if written.is_empty() || row.property == "name" && matches!(row.target, Target::Attributes(_)) {
            return;
        }
        let is_override = row.cells.iter().any(|cell| cell.is_override);
        let overrides = is_override.then(|| row.target.overrides(written.clone())).flatten();
        let (icon, name, hint) = match overrides {
            Some(_) => (Icon::CircleDot, "Override of", "This instance overrides it"),
            None => (Icon::RotateCcw, "Reset", "Reset to its default"),
        };
        let color = if is_override { Palette::of(ui).mark } else { Palette::of(ui).weak_text };
        // Tab goes from field to field, past it.
        let button =
            egui::Button::selectable(false, look::glyph(icon).color(color)).small().sense(Sense::CLICK);
        let button = ui.scope(|ui| {
            ui.spacing_mut().button_padding.x = 4.0;
            ui.add(button.min_size(vec2(BUTTON_WIDTH - 2.0, HEIGHT)))
        });
        let button = button.inner.accessible_name(format!("{name} {}", row.name)).on_hover_text(hint);
        match overrides {
            Some(overrides) => {
                Popup::menu(&button)
                    .show(|ui| menu_items(ui, &Action::revert_and_apply(&overrides), self.out));
            }
            None if button.clicked() => self.reset(row, written),
            None => {}
        }
    }

    fn reset(&mut self, row: &Row, names: Vec<Text>) {
        let target = row.target.clone();
        self.out.change(format!("Reset {}", row.label), move |workspace| match target {
            Target::Nodes(nodes) => reset_properties(workspace, &nodes, &names),
            Target::Attributes(place) => place.remove(workspace, &names),
            Target::ValueAt(place) | Target::ShaderParameter(place) => place.remove(workspace, &[]),
        });
    }

    fn take(&mut self, row: &Row, cell: &Cell, entry: Entry) {
        let (step, name) = (format!("Set {}", row.label), cell.prop.name.clone());
        match (row.target.clone(), entry) {
            (_, Entry::Done(Value::Nil)) => self.reset(row, vec![name]),
            (Target::Nodes(nodes), Entry::Dragging(value) | Entry::Done(value)) => {
                self.out
                    .set(step, nodes.iter().map(|&node| Setting::new(node, &name, value.clone())).collect());
            }
            (Target::Attributes(place), Entry::Done(value)) => {
                self.out.change(step, move |workspace| {
                    place.write(workspace, &name, &property_text(&name, &value))
                });
            }
            (Target::ValueAt(place) | Target::ShaderParameter(place), Entry::Done(value)) => {
                self.out.change(step, move |workspace| place.write(workspace, "value", &text_of(&value)));
            }
            (target, Entry::Dragging(value)) => {
                let property =
                    if matches!(target, Target::ShaderParameter(_)) { row.property.clone() } else { name };
                self.out.later(move |desk, _| preview(desk, &step, &target, &property, value));
            }
        }
    }
}

/// Shows a shader's parameter or a scene's setting on the stage, while it is dragged.
fn preview(Desk { workspace, .. }: &mut Desk, step: &str, target: &Target, property: &str, value: Value) {
    if !workspace.has_nodes() {
        return;
    }
    // A gesture, so that Escape takes the preview back.
    workspace.set(step, Vec::new());
    workspace.stage_mut().preview(|world, outline| match target {
        Target::ShaderParameter(place) => {
            _ = outline.get(place.node).map(|it| world.set(it.node, property, value))
        }
        Target::Attributes(place) if place.node == NodeKey::TOP => {
            let settings = &mut world.scene_mut().settings;
            settings
                .own_schema()
                .prop(property)
                .into_iter()
                .for_each(|(index, _)| settings.set(index, value.clone()));
        }
        _ => {}
    });
}

fn keyed_node(target: &Target) -> Option<NodeKey> {
    match target {
        Target::Nodes(nodes) if nodes.len() == 1 => Some(nodes[0]),
        Target::ShaderParameter(place) => Some(place.node),
        _ => None,
    }
}

fn label(ui: &Ui, id: Id, place: Rect, row: &Row) {
    let (palette, any) = (Palette::of(ui), |is: fn(&Cell) -> bool| row.cells.iter().any(is));
    let color = if any(|cell| cell.problem.is_some()) {
        palette.error
    } else if any(|cell| cell.is_override) {
        palette.mark
    } else if any(|cell| cell.is_written) {
        palette.text
    } else {
        palette.weak_text
    };
    if any(|cell| cell.is_override) {
        ui.painter().rect_filled(
            place.with_max_x(place.left() + 2.0).shrink2(vec2(0.0, 3.0)),
            1.0,
            palette.mark,
        );
    }
    paint_text(ui, place.with_min_x(place.left() + 8.0), RichText::new(&row.label).color(color));
    ui.interact(place, id.with("label"), Sense::hover()).on_hover_ui(|ui| {
        let list = |part: fn(&Cell) -> String| Vec::from_iter(row.cells.iter().map(part)).join(", ");
        ui.horizontal(|ui| {
            ui.label(look::bold(&row.label));
            ui.label(
                RichText::new(list(|cell| cell.prop.name.to_string())).monospace().color(palette.accent),
            );
        });
        let (doc, default) = (row.cells[0].prop.doc, list(|cell| text_of(&cell.prop.default)));
        if !doc.is_empty() {
            ui.label(plain(doc));
        }
        if !default.is_empty() {
            ui.weak(format!("Default: {default}"));
        }
    });
}
