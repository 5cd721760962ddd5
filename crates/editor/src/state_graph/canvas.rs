//! The boxes, and what the pointer does to them.

use egui::emath::TSTransform;
use egui::{
    Align2, CursorIcon, Id, Key, Modifiers, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, WidgetInfo, vec2,
};
use playfield_document::Edit;

use super::arrows::{Arrow, show_transitions};
use super::layout::{BOX, Layout, SPACING, places_of};
use super::{Open, Part, edits};
use crate::Requests;
use crate::look::{self, Icon, Palette};

const GRID: f32 = 10.0;

#[derive(Default)]
pub(super) struct Canvas {
    /// From the graph to the panel's corner. `None` until it is fitted to the states.
    view: Option<TSTransform>,
    /// The state that is being dragged, and where it has come to.
    held: Option<(usize, Pos2)>,
}

impl Canvas {
    pub fn show(&mut self, ui: &mut Ui, chosen: &mut Option<Part>, open: Open<'_>, out: &mut Requests) {
        let (ground, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        let ground = ground.accessible_name("State graph");
        painter.rect_filled(ground.rect, 0.0, Palette::of(ui).well);
        let (mut places, is_arranged) = places_of(open.machine);
        let to_screen = self.steer(ui, &ground, &places);
        if let Some((index, place)) = self.held.filter(|(index, _)| *index < places.len()) {
            places[index] = place;
        }
        let layout = Layout { painter, to_screen, places, is_arranged, open };
        if ground.clicked() {
            *chosen = None;
        }
        show_transitions(ui, &ground, &layout, chosen);
        (0..layout.places.len()).for_each(|index| self.show_state(ui, index, &layout, chosen, out));

        let mut new_place = ground
            .interact_pointer_pos()
            .filter(|_| ground.double_clicked())
            .map(|it| to_screen.inverse() * it);
        ui.scope_builder(UiBuilder::new().max_rect(ground.rect.shrink(6.0)), |ui| {
            ui.horizontal(|ui| {
                if look::button(ui, Icon::Plus, "New State").clicked() {
                    let rightmost = layout.places.iter().copied().max_by(|a, b| a.x.total_cmp(&b.x));
                    (new_place, self.view) = (rightmost.map(|it| it + vec2(SPACING.x * 0.8, 0.0)), None);
                }
                if look::icon_button(ui, Icon::Maximize, "Fit Graph").clicked() {
                    self.view = None;
                }
            });
        });
        if let Some(place) = new_place {
            let places = layout.placing(None);
            out.edit_node("Add State", open.row.key, move |it| edits::place_states(it, &places));
            out.edit_node("Add State", open.row.key, move |it| edits::add_state(it, on_grid(place)));
            *chosen = Some(Part::State(open.machine.states.len()));
        }
        let has_keys = ui.rect_contains_pointer(ground.rect) && !ui.ctx().text_edit_focused();
        if has_keys && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Delete)) {
            chosen
                .take()
                .into_iter()
                .for_each(|part| out.edit_node("Remove", open.row.key, move |it| edits::remove(it, part)));
        }
    }

    /// A drag on nothing pans, and the wheel zooms.
    fn steer(&mut self, ui: &Ui, ground: &Response, places: &[Pos2]) -> TSTransform {
        let (room, corner) = (ground.rect.size(), ground.rect.min.to_vec2());
        let view = self.view.get_or_insert_with(|| {
            let all = Rect::from_points(places).expand2(BOX * vec2(0.7, 1.5));
            let scaling = (room / all.size()).min_elem().clamp(0.2, 1.0);
            TSTransform::new(room / 2.0 - all.center().to_vec2() * scaling, scaling)
        });
        view.translation += ground.drag_delta();
        if let Some(pointer) =
            ui.ctx().pointer_hover_pos().filter(|_| ground.contains_pointer()).map(|it| it - corner)
        {
            let zoom = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 300.0).exp());
            let (held, scaling) = (view.inverse() * pointer, (view.scaling * zoom).clamp(0.2, 2.0));
            if scaling != view.scaling {
                *view = TSTransform::new(pointer.to_vec2() - held.to_vec2() * scaling, scaling);
            }
        }
        TSTransform::from_translation(corner) * *view
    }

    fn show_state(
        &mut self,
        ui: &Ui,
        index: usize,
        layout: &Layout<'_>,
        chosen: &mut Option<Part>,
        out: &mut Requests,
    ) {
        let (palette, painter, Open { row, machine, .. }) = (Palette::of(ui), &layout.painter, layout.open);
        let (rect, name, is_any) =
            (layout.box_of(index), layout.name_of(index), index == machine.states.len());
        let state = ui.interact(
            rect.intersect(painter.clip_rect()),
            Id::unique(("state", index)),
            Sense::click_and_drag(),
        );
        let title = if is_any { "Any state" } else { name };
        state.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{title} box")));
        let is_start =
            !is_any && machine.states.iter().position(|it| it.name == machine.start).unwrap_or(0) == index;
        let border = match *chosen {
            Some(Part::State(own)) if own == index => palette.mark,
            _ if is_start => palette.success,
            _ => {
                if state.hovered() {
                    palette.accent
                } else {
                    palette.hovered
                }
            }
        };
        let (fill, text) =
            if is_any { (palette.panel, palette.weak_text) } else { (palette.raised, palette.text) };
        painter.rect(
            rect,
            rect.height() * if is_any { 0.5 } else { 0.2 },
            fill,
            Stroke::new(1.5, border),
            StrokeKind::Inside,
        );
        let label = if is_start { look::labelled(Icon::Play, title) } else { title.into() };
        painter.with_clip_rect(rect.shrink(3.0)).text(
            rect.center(),
            Align2::CENTER_CENTER,
            label,
            layout.font(13.0),
            text,
        );
        show_plug(ui, index, layout, chosen, out);
        if is_any {
            return;
        }
        if state.clicked() || state.drag_started() || state.secondary_clicked() {
            *chosen = Some(Part::State(index));
        }
        if let Some(pointer) = state.interact_pointer_pos().filter(|_| state.dragged()) {
            self.held = Some((index, on_grid(layout.to_screen.inverse() * pointer)));
        } else if self.held.take_if(|(own, _)| *own == index).is_some()
            && ui.input(|input| input.pointer.any_released())
        {
            let places = layout.placing(Some(index));
            out.edit_node("Move State", row.key, move |it| edits::place_states(it, &places));
        }
        state.context_menu(|ui| {
            if look::button(ui, Icon::Play, "Start Here").clicked() {
                let name = name.to_owned();
                out.edit_node("Set Start", row.key, move |it| Edit::set_attribute(it, "start", &name));
            }
            if look::button(ui, Icon::Trash2, "Remove State").clicked() {
                out.edit_node("Remove", row.key, move |it| edits::remove(it, Part::State(index)));
            }
        });
    }
}

fn on_grid(place: Pos2) -> Pos2 {
    (place / GRID).round() * GRID
}

/// The dot on a box's side, which a new transition is dragged from.
fn show_plug(ui: &Ui, index: usize, layout: &Layout<'_>, chosen: &mut Option<Part>, out: &mut Requests) {
    let (palette, painter, machine) = (Palette::of(ui), &layout.painter, layout.open.machine);
    let (at, from) = (layout.box_of(index).right_center(), layout.name_of(index).to_owned());
    let reach = Rect::from_center_size(at, vec2(16.0, 16.0)).intersect(painter.clip_rect());
    let plug =
        ui.interact(reach, Id::unique(("plug", index)), Sense::drag()).on_hover_cursor(CursorIcon::Crosshair);
    plug.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Connect {from}")));
    let plug = plug.on_hover_text("Drag to a state to add a transition.");
    painter.circle(
        at,
        if plug.hovered() { 5.5 } else { 4.0 },
        palette.accent,
        Stroke::new(1.5, palette.well),
    );
    let Some(pointer) = plug.interact_pointer_pos() else { return };
    Arrow::between(Rect::from_pos(at), Rect::from_pos(pointer + vec2(0.1, 0.0)), 0, false, 1.0)
        .paint(painter, palette.accent);
    let target = (0..machine.states.len())
        .rfind(|&other| layout.box_of(other).contains(pointer) && !reach.contains(pointer));
    if let Some(to) = target.filter(|_| plug.drag_stopped()).map(|other| layout.name_of(other).to_owned()) {
        out.edit_node("Add Transition", layout.open.row.key, move |it| edits::add_transition(it, &from, &to));
        *chosen = Some(Part::Transition(machine.transitions.len()));
    }
}
