//! A swatch that opens a picker, and the colour's hex digits.

use egui::color_picker::show_color_at;
use egui::ecolor::{hsv_from_rgb, rgb_from_hsv};
use egui::{Button, Color32, Key, Mesh, Popup, PopupCloseBehavior, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use playfield_schema::{Color, Value};

use super::{Entry, Field, GAP, HEIGHT};

const SWATCH_WIDTH: f32 = 36.0;
const SQUARE: Vec2 = vec2(220.0, 150.0);
const BAR: Vec2 = vec2(220.0, 16.0);
/// A gradient is this many flat blends each way: two for each sixth of the hues.
const STEPS: u32 = 12;

/// What the picker holds, each from 0 to 1. A grey has no hue of its own, so that is kept here.
#[derive(Clone, Copy)]
struct Picking {
    hue: f32,
    saturation: f32,
    brightness: f32,
    opacity: f32,
    is_held: bool,
}

impl Picking {
    fn of(Color { r, g, b, a }: Color) -> Self {
        let (hue, saturation, brightness) = hsv_from_rgb([r, g, b].map(|channel| f32::from(channel) / 255.0));
        Self { hue, saturation, brightness, opacity: f32::from(a) / 255.0, is_held: false }
    }

    fn color(self) -> Color {
        let [r, g, b] = rgb_from_hsv((self.hue, self.saturation, self.brightness));
        let [r, g, b, a] = [r, g, b, self.opacity].map(|channel| (channel * 255.0).round() as u8);
        Color { r, g, b, a }
    }

    fn painted(self) -> Color32 {
        let Color { r, g, b, a } = self.color();
        Color32::from_rgba_unmultiplied(r, g, b, a)
    }

    /// Says whether the pointer has set it.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let (own, solid) = (*self, Self { opacity: 1.0, ..*self });
        let shade = |own, at: Vec2| Self { saturation: at.x, brightness: 1.0 - at.y, ..own };
        let pure = |hue| Self { hue, saturation: 1.0, brightness: 1.0, ..solid };
        let mark = vec2(own.saturation, 1.0 - own.brightness);
        let picked = [
            gradient(ui, "Shade", SQUARE, mark, |at| shade(solid, at)).map(|at| shade(own, at)),
            gradient(ui, "Hue", BAR, vec2(own.hue, 0.5), |at| pure(at.x)).map(|at| Self { hue: at.x, ..own }),
            gradient(ui, "Alpha", BAR, vec2(own.opacity, 0.5), |at| Self { opacity: at.x, ..own })
                .map(|at| Self { opacity: at.x, ..own }),
        ];
        picked.into_iter().flatten().next().map(|picked| *self = picked).is_some()
    }
}

/// Colours to press on, with a ring at `mark`. Places in it go from 0 to 1.
fn gradient(ui: &mut Ui, name: &str, size: Vec2, mark: Vec2, at: impl Fn(Vec2) -> Picking) -> Option<Vec2> {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, name));
    show_color_at(ui.painter(), Color32::TRANSPARENT, rect);
    let (mut mesh, side) = (Mesh::default(), STEPS + 1);
    for corner in 0..side * side {
        let (column, row) = (corner % side, corner / side);
        let place = vec2(column as f32, row as f32) / STEPS as f32;
        mesh.colored_vertex(rect.min + place * size, at(place).painted());
        if column < STEPS && row < STEPS {
            mesh.add_triangle(corner, corner + 1, corner + side);
            mesh.add_triangle(corner + 1, corner + side, corner + side + 1);
        }
    }
    ui.painter().add(mesh);
    for (width, color) in [(3.5, Color32::BLACK), (1.5, Color32::WHITE)] {
        ui.painter().circle_stroke(rect.min + mark * size, 5.0, (width, color));
    }
    response.interact_pointer_pos().map(|pointer| (rect.clamp(pointer) - rect.min) / size)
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
        show_color_at(ui.painter(), picking.painted(), swatch.rect.shrink(3.0));
    }
    let (before, popup) =
        (picking, Popup::menu(&swatch).close_behavior(PopupCloseBehavior::CloseOnClickOutside));
    let is_set = popup.show(|ui| picking.show(ui)).map(|popup| popup.inner);
    let (is_down, is_cancelled) =
        ui.input(|input| (input.pointer.any_down(), input.key_pressed(Key::Escape)));
    let is_touched = !is_cancelled && (is_set == Some(true) || before.is_held);
    picking.is_held = is_touched && is_down;
    ui.data_mut(|data| match is_set.filter(|_| !is_cancelled) {
        Some(_) => _ = data.insert_temp(id, picking),
        None => data.remove::<Picking>(id),
    });
    let picked = if picking.is_held {
        (picking.color() != before.color()).then(|| Entry::Dragging(picking.color().into()))
    } else {
        is_touched.then(|| Entry::Done(picking.color().into()))
    };
    field.typed(ui, width - SWATCH_WIDTH - GAP).1.map(Entry::Done).or(picked)
}
