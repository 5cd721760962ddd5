//! The ruler, and the tracks' rows.

use egui::{
    Align2, FontId, Id, PointerButton, Rect, Role, ScrollArea, Sense, Shape, Stroke, Ui, WidgetInfo, pos2,
    vec2,
};
use playfield_document::Edit;

use super::scale::{MARGIN, Scale};
use super::{Open, Timeline};
use crate::Requests;
use crate::look::{self, Icon, Palette};

const NAMES_WIDTH: f32 = 180.0;
pub(super) const ROW_HEIGHT: f32 = 24.0;

#[derive(Default)]
pub(super) struct Sheet {
    /// The time at the left, and points for each second. `None` fits the clip.
    view: Option<(f64, f64)>,
    /// Times do not snap to the ruler's ticks.
    pub is_free: bool,
    /// How far the chosen keys have been dragged, in seconds.
    pub shift: Option<f64>,
}

impl Timeline {
    pub(super) fn show_sheet(&mut self, ui: &mut Ui, open: Open<'_>, out: &mut Requests) {
        let (room, palette) = (ui.available_rect_before_wrap(), Palette::of(ui));
        let lanes = room.with_min_x((room.left() + NAMES_WIDTH).min(room.right()));
        let scale = self.steer(ui, lanes, open.clip.length);
        let painter = ui.painter_at(lanes);
        painter.rect_filled(lanes, 0.0, palette.well);
        painter.rect_filled(
            lanes.with_min_x(scale.x_of(open.clip.length)),
            0.0,
            palette.raised.gamma_multiply(0.45),
        );
        ui.spacing_mut().item_spacing.y = 0.0;
        self.show_ruler(ui, scale, open);
        let under_ruler = lanes.with_min_y(lanes.top() + ROW_HEIGHT);
        let boxed = self.take_box(ui, under_ruler);
        if open.clip.tracks.is_empty() {
            let hint = "Select a node, then press the diamond beside a property in the Inspector.";
            painter.text(
                under_ruler.center(),
                Align2::CENTER_CENTER,
                hint,
                FontId::proportional(12.0),
                palette.weak_text,
            );
        }
        let area = ScrollArea::vertical().auto_shrink(false).scroll_source(
            egui::scroll_area::ScrollSource::MOUSE_WHEEL | egui::scroll_area::ScrollSource::SCROLL_BAR,
        );
        area.show_rows(ui, ROW_HEIGHT, open.clip.tracks.len(), |ui, shown| {
            for track in shown {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                self.show_name(ui, rect.with_max_x(lanes.left()), track, open, out);
                self.show_keys(ui, rect.with_min_x(lanes.left()), track, (scale, boxed), open, out);
            }
        });
        boxed
            .into_iter()
            .for_each(|boxed| _ = painter.rect_filled(boxed, 2.0, palette.accent.gamma_multiply(0.15)));
        let x = scale.x_of(self.time);
        painter.vline(x, lanes.y_range(), Stroke::new(1.5, palette.mark));
        let head = [pos2(x - 5.0, lanes.top()), pos2(x + 5.0, lanes.top()), pos2(x, lanes.top() + 8.0)];
        painter.add(Shape::convex_polygon(head.into(), palette.mark, Stroke::NONE));
        if ui.rect_contains_pointer(room) && !ui.ctx().text_edit_focused() {
            self.take_keys(ui, open, out);
        }
        if !ui.input(|input| input.pointer.any_down()) {
            self.sheet.shift = None;
        }
    }

    /// Ctrl and the wheel zoom; scrolling sideways, or a middle drag, pans.
    fn steer(&mut self, ui: &Ui, lanes: Rect, length: f64) -> Scale {
        let fit = (0.0, f64::from((lanes.width() - MARGIN * 3.0).max(1.0)) / length.max(0.05));
        let (start, points_a_second) = self.sheet.view.unwrap_or(fit);
        let mut scale =
            Scale { across: lanes.x_range(), start, points_a_second, is_free: self.sheet.is_free };
        let Some(pointer) = ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(lanes)) else {
            return scale;
        };
        let (zoom, pan) = ui.input(|input| {
            let dragged = if input.pointer.middle_down() { input.pointer.delta().x } else { 0.0 };
            (input.zoom_delta(), input.smooth_scroll_delta.x + dragged)
        });
        if zoom != 1.0 || pan != 0.0 {
            let held = scale.time_at(pointer.x - pan);
            scale.points_a_second = (points_a_second * f64::from(zoom)).min(20_000.0).max(fit.1 / 4.0);
            scale.start = (scale.start + held - scale.time_at(pointer.x)).clamp(0.0, length);
            self.sheet.view = Some((scale.start, scale.points_a_second));
        }
        scale
    }

    fn show_ruler(&mut self, ui: &mut Ui, scale: Scale, open: Open<'_>) {
        let (id, row) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        let (rect, palette) = (row.with_min_x(scale.across.min), Palette::of(ui));
        let ruler = ui.interact(rect, id, Sense::click_and_drag());
        ruler.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Ruler"));
        if let Some(pointer) =
            ruler.interact_pointer_pos().filter(|_| !ui.input(|input| input.pointer.middle_down()))
        {
            self.scrub_to(scale.snapped(scale.time_at(pointer.x)).min(open.clip.length));
        }
        let (painter, (tick, numbered)) = (ui.painter_at(rect), scale.ticks());
        painter.rect_filled(rect, 0.0, palette.raised);
        for index in (scale.start / tick) as i64..=(scale.time_at(rect.right()) / tick) as i64 {
            let (time, is_numbered) = (index as f64 * tick, index % numbered == 0);
            let (x, height) = (scale.x_of(time), if is_numbered { 9.0 } else { 4.0 });
            painter.vline(x, rect.bottom() - height..=rect.bottom(), Stroke::new(1.0, palette.weak_text));
            if is_numbered {
                let number = crate::model::text_of(&time.into());
                painter.text(
                    pos2(x, rect.top()),
                    Align2::CENTER_TOP,
                    number,
                    FontId::proportional(11.0),
                    palette.weak_text,
                );
            }
        }
    }

    /// The box that is being dragged round keys, if any. A click on nothing chooses nothing.
    fn take_box(&mut self, ui: &Ui, area: Rect) -> Option<Rect> {
        let ground = ui.interact(area, Id::unique("lanes"), Sense::click_and_drag());
        if ground.clicked() || ground.dragged_by(PointerButton::Primary) {
            self.chosen.clear();
        }
        let corners = ui.input(|input| input.pointer.press_origin()).zip(ground.interact_pointer_pos());
        corners
            .filter(|_| ground.dragged_by(PointerButton::Primary))
            .map(|(from, to)| Rect::from_two_pos(from, to))
    }

    fn show_name(&mut self, ui: &mut Ui, rect: Rect, index: usize, open: Open<'_>, out: &mut Requests) {
        let (track, palette, world) = (&open.clip.tracks[index], Palette::of(ui), open.workspace.world());
        let (node, is_broken) =
            (open.node_of(track).filter(|_| track.property != super::tracks::EVENT), open.is_broken(track));
        let owner = node.map_or(track.node.as_str(), |node| &world.tree.common(node).name);
        let name = ui.interact(rect, Id::unique(("track", index)), Sense::click());
        name.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, format!("Track {}", track.property)));
        let icon = if is_broken {
            Icon::TriangleAlert
        } else {
            node.map_or(Icon::Zap, |it| look::icon_of_kind(world.kind_of(it)))
        };
        let (painter, font) = (ui.painter_at(rect), FontId::proportional(12.0));
        let color = if is_broken { palette.error } else { palette.weak_text };
        let first = painter.text(
            rect.left_center() + vec2(8.0, 0.0),
            Align2::LEFT_CENTER,
            look::labelled(icon, owner),
            font.clone(),
            color,
        );
        painter.text(
            first.right_center() + vec2(5.0, 0.0),
            Align2::LEFT_CENTER,
            &track.property,
            font,
            palette.text,
        );
        if let Some(row) =
            node.and_then(|node| open.workspace.outline().of_node(node)).filter(|_| name.clicked())
        {
            out.select([row.key]);
        }
        name.context_menu(|ui| {
            let of_track =
                |name: &str,
                 out: &mut Requests,
                 edit: Box<dyn FnOnce(playfield_document::Element<'_>) -> Edit>| {
                    open.at.edit(name, out, move |clip| {
                        clip.children_named("track").nth(index).map(edit).unwrap_or_default()
                    });
                };
            if look::button(ui, Icon::DiamondPlus, "Add Key Here").clicked() {
                open.key_tracks([index], self.time, out);
            }
            let mut steps = track.step;
            if ui.checkbox(&mut steps, "Hold Each Value").changed() {
                of_track(
                    "Set Step",
                    out,
                    Box::new(move |track| Edit::set_attribute(track, "step", &steps.to_string())),
                );
            }
            if look::button(ui, Icon::Trash2, "Remove Track").clicked() {
                of_track("Remove Track", out, Box::new(Edit::remove_element));
                self.chosen.clear();
            }
        });
    }
}
