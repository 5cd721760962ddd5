//! A track's keys, and what the pointer and the keyboard do to them.

use egui::{
    Color32, Id, Key, Modifiers, Painter, PointerButton, Pos2, Rect, Role, Sense, Shape, Stroke, Ui,
    WidgetInfo, pos2, vec2,
};
use playfield_document::Edit;
use playfield_nodes::Ease;

use super::edits::{self, KeyAt};
use super::scale::Scale;
use super::sheet::ROW_HEIGHT;
use super::{Open, Timeline};
use crate::Requests;
use crate::look::Palette;

pub(super) fn paint_diamond(painter: &Painter, at: Pos2, reach: f32, fill: Color32, outline: Color32) {
    let corners = [vec2(0.0, -reach), vec2(reach, 0.0), vec2(0.0, reach), vec2(-reach, 0.0)];
    painter.add(Shape::convex_polygon(
        corners.map(|corner| at + corner).into(),
        fill,
        Stroke::new(1.2, outline),
    ));
}

impl Timeline {
    pub(super) fn show_keys(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        track: usize,
        (scale, boxed): (Scale, Option<Rect>),
        open: Open<'_>,
        out: &mut Requests,
    ) {
        let (own, palette, painter) = (&open.clip.tracks[track], Palette::of(ui), ui.painter_at(rect));
        painter.hline(rect.x_range(), rect.bottom(), Stroke::new(1.0, palette.line));
        let place_of = |time: f64| pos2(scale.x_of(time), rect.center().y);
        let (first, last) = own
            .keys
            .iter()
            .fold((f64::MAX, 0.0), |(first, last), key| (key.time.min(first), key.time.max(last)));
        if first < last && !own.step && own.property != super::tracks::EVENT {
            painter.line_segment(
                [place_of(first), place_of(last)],
                Stroke::new(3.0, palette.accent.gamma_multiply(0.3)),
            );
        }
        let mut is_on_key = false;
        for (index, key) in own.keys.iter().enumerate() {
            let at = KeyAt { track, index };
            let place = place_of(
                (key.time + self.sheet.shift.filter(|_| self.chosen.contains(&at)).unwrap_or(0.0)).max(0.0),
            );
            let reach = Rect::from_center_size(place_of(key.time), vec2(14.0, ROW_HEIGHT)).intersect(rect);
            let handle = ui.interact(reach, Id::unique(("key", track, index)), Sense::click_and_drag());
            handle.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, format!("{} key at {}", own.property, key.time))
            });
            is_on_key |= handle.contains_pointer();
            self.chosen.extend(boxed.is_some_and(|boxed| boxed.expand(4.0).contains(place)).then_some(at));
            self.handle_key(ui, &handle, at, scale, open, out);
            let fill = if self.chosen.contains(&at) { palette.mark } else { palette.accent };
            let outline = if handle.on_hover_text(key.value.as_str()).hovered() {
                palette.strong_text
            } else {
                palette.well
            };
            if key.ease == Ease::Linear {
                paint_diamond(&painter, place, 6.5, fill, outline);
            } else {
                painter.circle(place, 5.0, fill, Stroke::new(1.2, outline));
            }
        }
        let double_click = ui.input(|it| {
            it.pointer.interact_pos().filter(|_| it.pointer.button_double_clicked(PointerButton::Primary))
        });
        if let Some(pointer) = double_click.filter(|_| ui.rect_contains_pointer(rect) && !is_on_key) {
            let time = scale.snapped(scale.time_at(pointer.x)).min(open.clip.length);
            self.scrub_to(time);
            // The key takes the value that the track has at that time.
            out.later(move |desk, context| {
                let mut out = Requests::default();
                desk.panels.timeline.show_pose(&mut desk.workspace);
                desk.panels
                    .timeline
                    .open(&desk.workspace)
                    .into_iter()
                    .for_each(|open| open.key_tracks([track], time, &mut out));
                out.carry_out(desk, context);
            });
        }
    }

    fn handle_key(
        &mut self,
        ui: &Ui,
        handle: &egui::Response,
        at: KeyAt,
        scale: Scale,
        open: Open<'_>,
        out: &mut Requests,
    ) {
        let time_of = |at: &KeyAt| open.clip.tracks[at.track].keys[at.index].time;
        let adds = ui.input(|input| input.modifiers.shift || input.modifiers.command);
        if handle.clicked() || handle.drag_started() && !self.chosen.contains(&at) {
            self.chosen.retain(|_| adds);
            if !self.chosen.remove(&at) {
                self.chosen.insert(at);
            }
        }
        if handle.double_clicked() {
            self.scrub_to(time_of(&at));
        }
        if let Some(moved) = handle.total_drag_delta().filter(|_| handle.dragged_by(PointerButton::Primary)) {
            let earliest = self.chosen.iter().map(time_of).fold(f64::MAX, f64::min);
            let goal = scale
                .snapped(time_of(&at) + f64::from(moved.x) / scale.points_a_second)
                .min(open.clip.length);
            self.sheet.shift = Some((goal - time_of(&at)).max(-earliest));
        }
        let is_dropped = handle.drag_stopped() && ui.input(|input| input.pointer.any_released());
        if let Some(shift) = self.sheet.shift.filter(|shift| is_dropped && *shift != 0.0) {
            open.at.edit_keys("Move Keys", &self.chosen, out, move |_, key| {
                edits::set_time(key, edits::time_of(key) + shift)
            });
        }
    }

    /// The keyboard, while the pointer is over the sheet.
    pub(super) fn take_keys(&mut self, ui: &Ui, open: Open<'_>, out: &mut Requests) {
        let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(Modifiers::NONE, Key::Delete) {
            open.at.edit_keys("Delete Keys", &std::mem::take(&mut self.chosen), out, |_, key| {
                Edit::remove_element(key)
            });
        } else if pressed(Modifiers::COMMAND, Key::D) {
            let (keys, time) = (std::mem::take(&mut self.chosen), self.time);
            open.at.edit("Duplicate Keys", out, move |clip| edits::copy_keys(clip, &keys, time));
        } else if pressed(Modifiers::NONE, Key::K) {
            let tracks = (0..open.clip.tracks.len())
                .filter(|&index| open.value_of(&open.clip.tracks[index]).is_some());
            open.key_tracks(tracks, self.time, out);
            self.chosen.clear();
        }
    }
}
