//! A number that is dragged sideways, or clicked and typed. With two ends, it is a slider.

use egui::{Align2, CursorIcon, Key, Rect, Sense, TextStyle, Ui, WidgetInfo, vec2};
use playfield_schema::{Prop, Type, Value};

use super::{Entry, Field, GAP, HEIGHT, text};
use crate::look::Palette;
use crate::model::text_of;

/// A drag that is under way.
#[derive(Clone, Copy)]
struct Held {
    exact: f64,
    /// How much a point of the pointer's way adds.
    speed: f64,
    rounded: f64,
}

pub fn number(ui: &mut Ui, field: Field<'_>, width: f32) -> Option<Entry> {
    let id = field.id(ui);
    if ui.memory(|memory| memory.has_focus(id)) || text::draft(ui, id).is_some() {
        if !ui.memory(|memory| memory.had_focus_last_frame(id)) {
            text::select_all(ui, id, &field.text());
        }
        return field.typed(ui, width).1.map(Entry::Done);
    }
    let rect = ui.allocate_space(vec2(width, HEIGHT)).1;
    let response = ui.interact(rect, id, Sense::click_and_drag());
    if response.clicked() || ui.memory(|memory| memory.has_focus(id)) {
        response.request_focus();
        text::select_all(ui, id, &field.text());
        ui.ctx().request_repaint();
    }
    let value = field.value.and_then(Value::as_number);
    let mut held = ui.data(|data| data.get_temp::<Held>(id));
    if response.drag_started() {
        let start = value.or(field.prop.default.as_number()).unwrap_or_default();
        held = Some(Held { exact: start, speed: speed(field, start, width), rounded: start });
    }
    let (is_fine, is_cancelled) = ui.input(|input| (input.modifiers.shift, input.key_pressed(Key::Escape)));
    let (before, way) = (held.map(|held| held.rounded), response.drag_delta().x);
    let held = held.filter(|_| !is_cancelled && (response.dragged() || response.drag_stopped()));
    let held = held.map(|held| if way == 0.0 { held } else { held.moved(field, way, is_fine) });
    ui.data_mut(|data| match held.filter(|_| response.dragged()) {
        Some(held) => _ = data.insert_temp(id, held),
        None => data.remove::<Held>(id),
    });

    let shown = held.map(|held| held.rounded).or(value);
    let text = shown.map_or_else(|| field.placeholder().into(), |number| text_of(&number.into()));
    paint(ui, field, rect, shown, &text, response.hovered() || response.dragged());
    response.widget_info(|| WidgetInfo::drag_value(ui.is_enabled(), shown.unwrap_or_default()));
    ui.ctx().accesskit_node_builder(id, |node| node.set_value(text));
    let response =
        response.accessible_name(field.name).on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal);
    let number = held?.rounded;
    if response.drag_stopped() {
        Some(Entry::Done(number.into()))
    } else {
        (before != Some(number)).then(|| Entry::Dragging(number.into()))
    }
}

impl Held {
    fn moved(self, field: Field<'_>, way: f32, is_fine: bool) -> Self {
        let speed = if is_fine { self.speed / 10.0 } else { self.speed };
        let [least, most] = field.hints.range.unwrap_or([field.prop.min, field.prop.max]);
        let exact = (self.exact + f64::from(way) * speed).max(least).min(most);
        let step = if field.prop.ty == Type::Int { 1.0 } else { 10f64.powf(speed.log10().round()) };
        Self { exact, rounded: ((exact / step).round() * step).max(least).min(most), ..self }
    }
}

/// A range so wide that a slider could not find its usual values is none.
fn slider_range(field: Field<'_>) -> Option<[f64; 2]> {
    let Prop { min, max, .. } = *field.prop;
    let is_handy = max - min <= 360.0 && (min <= 0.0 || max / min <= 500.0);
    field.hints.range.or(is_handy.then_some([min, max])).filter(|[least, most]| least < most)
}

fn speed(field: Field<'_>, start: f64, width: f32) -> f64 {
    let doc = field.prop.doc.to_lowercase();
    let size = start.abs().max(field.prop.default.as_number().unwrap_or_default().abs());
    match slider_range(field) {
        Some([least, most]) => (most - least) / f64::from(width.max(40.0)),
        None if size >= 20.0 || doc.contains("pixel") || doc.contains("degree") => 1.0,
        None if field.prop.ty == Type::Int || size > 2.0 => 0.1,
        None if size > 0.0 || doc.contains("second") => 0.01,
        None => 0.1,
    }
}

fn paint(ui: &Ui, field: Field<'_>, rect: Rect, number: Option<f64>, text: &str, is_lit: bool) {
    let (palette, painter) = (Palette::of(ui), ui.painter_at(rect));
    painter.rect_filled(rect, 4.0, if is_lit { palette.raised } else { palette.well });
    if let Some(([least, most], number)) = slider_range(field).zip(number) {
        let part = ((number - least) / (most - least)).clamp(0.0, 1.0) as f32;
        let filled = rect.with_max_x(rect.left() + (rect.width() * part).max(3.0));
        painter.with_clip_rect(filled).rect_filled(rect, 4.0, palette.selected);
    }
    let (font, mut start) = (TextStyle::Body.resolve(ui.style()), rect.left_center() + vec2(6.0, 0.0));
    if let Some((_, axis)) = field.prop.half_of {
        let (letter, color) = [("x", palette.error), ("y", palette.success)][axis];
        start.x = painter.text(start, Align2::LEFT_CENTER, letter, font.clone(), color).right() + 5.0;
    }
    let color = if number.is_some() { palette.text } else { palette.weak_text };
    painter.text(start, Align2::LEFT_CENTER, text, font, color);
}

pub fn vector(ui: &mut Ui, field: Field<'_>, width: f32) -> Option<Entry> {
    let vector_of = |value: &Value| if let Value::Vector(vector) = value { Some(*vector) } else { None };
    let (whole, default) = (field.value.and_then(vector_of), vector_of(&field.prop.default));
    let entries = [(0, "x"), (1, "y")].map(|(axis, letter)| {
        let default = default.unwrap_or_default()[axis].into();
        let half = Prop::new(format!("{} {letter}", field.prop.name), field.prop.doc, Type::Number, default);
        let (prop, name) = (&Prop { half_of: Some(("", axis)), ..half }, &format!("{} {letter}", field.name));
        let value = field.value.map(|_| whole.map_or(Value::Nil, |whole| whole[axis].into()));
        let entry = number(ui, Field { name, prop, value: value.as_ref(), ..field }, (width - GAP) / 2.0)?;
        Some(entry.map(|number| {
            let mut whole = whole.unwrap_or_default();
            whole[axis] = number.as_number().unwrap_or_default() as f32;
            whole.into()
        }))
    });
    entries.into_iter().flatten().next()
}
