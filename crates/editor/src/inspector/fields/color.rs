//! A swatch that opens a picker, and the colour's hex digits.

use egui::color_picker::{Alpha, color_picker_hsva_2d, show_color_at};
use egui::ecolor::Hsva;
use egui::{Button, Color32, Key, Popup, PopupCloseBehavior, Ui, vec2};
use playfield_schema::{Color, Value};

use super::{Entry, Field, GAP, HEIGHT};

const SWATCH_WIDTH: f32 = 36.0;

/// What the picker holds. A grey has no hue of its own, so that is kept here.
#[derive(Clone, Copy)]
struct Picking {
    hsva: Hsva,
    is_held: bool,
}

impl Picking {
    fn of(Color { r, g, b, a }: Color) -> Self {
        Self { hsva: Hsva { a: f32::from(a) / 255.0, ..Hsva::from_srgb([r, g, b]) }, is_held: false }
    }

    fn color(self) -> Color {
        let [r, g, b, a] = self.hsva.to_srgba_unmultiplied();
        Color { r, g, b, a }
    }
}

pub fn color(ui: &mut Ui, field: Field<'_>, width: f32) -> Option<Entry> {
    let id = field.id(ui).with("picker");
    let given = if let Some(Value::Color(color)) = field.value { Some(*color) } else { None };
    let kept = ui.data(|data| data.get_temp::<Picking>(id));
    let kept = kept.filter(|kept| kept.is_held || Some(kept.color()) == given);
    let mut picking = kept.unwrap_or_else(|| Picking::of(given.unwrap_or_default()));

    let swatch = ui.add(Button::new("").min_size(vec2(SWATCH_WIDTH, HEIGHT)));
    let swatch = swatch.accessible_name(format!("Pick {}", field.name));
    if given.is_some() || picking.is_held {
        let Color { r, g, b, a } = picking.color();
        show_color_at(ui.painter(), Color32::from_rgba_unmultiplied(r, g, b, a), swatch.rect.shrink(3.0));
    }
    let popup = Popup::menu(&swatch).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.spacing_mut().slider_width = 240.0;
        // The picker's own rounding is no change.
        let before = picking.color();
        color_picker_hsva_2d(ui, &mut picking.hsva, Alpha::OnlyBlend) && picking.color() != before
    });
    let (is_down, is_cancelled) =
        ui.input(|input| (input.pointer.any_down(), input.key_pressed(Key::Escape)));
    let is_changed = popup.as_ref().is_some_and(|popup| popup.inner);
    let picked = match (is_changed, picking.is_held, is_down) {
        _ if is_cancelled => None,
        (true, _, true) => Some(Entry::Dragging(picking.color().into())),
        (true, _, false) | (_, true, false) => Some(Entry::Done(picking.color().into())),
        _ => None,
    };
    picking.is_held = is_down && (is_changed || picking.is_held);
    ui.data_mut(|data| match popup.filter(|_| !is_cancelled) {
        Some(_) => _ = data.insert_temp(id, picking),
        None => data.remove::<Picking>(id),
    });
    field.typed(ui, width - SWATCH_WIDTH - GAP).1.map(Entry::Done).or(picked)
}
