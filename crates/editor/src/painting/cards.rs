//! Things to choose from, each with room for a picture.

use egui::text::{LayoutJob, TextWrapping};
use egui::{FontId, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::look::Palette;

pub const CARD_SIZE: Vec2 = vec2(76.0, 76.0);
pub const CHIP_HEIGHT: f32 = 26.0;

/// A text after a small picture. Gives the picture's place too.
pub fn chip(ui: &mut Ui, text: &str, name: &str, is_chosen: bool) -> (Response, Rect) {
    let color = Palette::of(ui).text;
    let text = ui.painter().layout_no_wrap(text.into(), FontId::proportional(13.0), color);
    let response = choice(ui, vec2(CHIP_HEIGHT + text.size().x + 8.0, CHIP_HEIGHT), name, is_chosen);
    let rect = response.rect;
    ui.painter().galley(pos2(rect.left() + CHIP_HEIGHT, rect.center().y - text.size().y / 2.0), text, color);
    (response, Rect::from_min_size(rect.min, Vec2::splat(CHIP_HEIGHT)).shrink(5.0))
}

/// A text under a picture. Gives the picture's place too.
pub fn card(ui: &mut Ui, text: &str, name: &str, is_chosen: bool) -> (Response, Rect) {
    let (color, response) = (Palette::of(ui).text, choice(ui, CARD_SIZE, name, is_chosen));
    let inner = response.rect.shrink(4.0);
    let mut job = LayoutJob::simple_singleline(text.into(), FontId::proportional(11.5), color);
    job.wrap = TextWrapping::truncate_at_width(inner.width());
    let text = ui.painter().layout_job(job);
    ui.painter().galley(inner.center_bottom() - vec2(text.size().x / 2.0, text.size().y), text, color);
    (response, Rect::from_center_size(inner.center_top() + vec2(0.0, 25.0), Vec2::splat(48.0)))
}

fn choice(ui: &mut Ui, size: Vec2, name: &str, is_chosen: bool) -> Response {
    let (palette, (rect, response)) = (Palette::of(ui), ui.allocate_exact_size(size, Sense::click()));
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, name));
    let fill = match response.hovered() {
        _ if is_chosen => palette.selected,
        true => palette.hovered,
        false => palette.raised,
    };
    ui.painter().rect_filled(rect, 4.0, fill);
    response
}
